import Foundation
import Tintype
import TintypeDiagnostics
import TintypeGolden
import TintypeImaging
import TintypeViews

/// How a value becomes a picture or a layout, and how closely that must match its reference.
///
/// Start from `.image`, `.layout` or `.accessibility`. Each method returns a changed copy:
///
///     assertSnapshot(of: Card(), as: .image.across(colorSchemes: [.light, .dark]).allowing(.placeholder))
public struct Snapshotting<Value, Format>: Sendable {
    var recipe: Recipe
    let subject: @MainActor (Value) throws -> Subject

    /// The same strategy, for a value that `transform` turns into this one's.
    @preconcurrency public func pullback<NewValue>(
        _ transform: @escaping @MainActor (NewValue) -> Value
    ) -> Snapshotting<NewValue, Format> {
        Snapshotting<NewValue, Format>(recipe: recipe) { [subject] in try subject(transform($0)) }
    }

    /// Takes the picture this long after the view first appears. The clock is virtual, so nothing really waits.
    public static func wait(for duration: TimeInterval, on strategy: Snapshotting) -> Snapshotting {
        strategy.rendering { $0.time = ($0.time ?? 0) + duration }
    }

    /// Checks every combination, each against a reference of its own. An empty list leaves that setting as it is.
    public func across(
        devices: [Device] = [], colorSchemes: [ColorScheme] = [], typeSizes: [DynamicTypeSize] = [],
        directions: [LayoutDirection] = [], locales: [Locale] = []
    ) -> Snapshotting {
        changing { recipe in
            recipe.variants = recipe.variants.crossed(with: devices) { renderer, device in
                renderer.canvas = .device(device)
                return Device.word(for: device.name, isLandscape: device.isLandscape)
            }.crossed(with: colorSchemes) { renderer, scheme in
                renderer.colorScheme = scheme
                return scheme.optionWord
            }.crossed(with: typeSizes) { renderer, size in
                renderer.dynamicTypeSize = size
                return size.optionWord
            }.crossed(with: directions) { renderer, direction in
                renderer.layoutDirection = direction
                return direction.optionWord
            }.crossed(with: locales) { renderer, locale in
                renderer.locale = locale
                return locale.identifier
            }
        }
    }

    /// Lets a view with diagnostics of these kinds be compared and recorded. Any other diagnostic fails the test.
    public func allowing(_ kinds: Diagnostic.Kind...) -> Snapshotting {
        changing { $0.allowed.formUnion(kinds.map { Allowance($0) }) }
    }

    /// Allows only the diagnostics of this kind whose message holds `text`.
    public func allowing(_ kind: Diagnostic.Kind, containing text: String) -> Snapshotting {
        changing { $0.allowed.insert(Allowance(kind, containing: text)) }
    }

    /// Lets each channel of each pixel differ by up to this many levels of 255.
    public func tolerating(channelDifference levels: Int) -> Snapshotting {
        changing { recipe in
            recipe.tolerance.channel = levels
            if !(0...255).contains(levels) {
                recipe.fault = "the channel difference must be from 0 to 255, not \(levels)"
            }
        }
    }

    /// Changes the renderer: its assets, fonts, locale, time or scroll offset, say.
    public func rendering(_ change: (inout Renderer) -> Void) -> Snapshotting {
        changing { recipe in
            for index in recipe.variants.indices { change(&recipe.variants[index].scene) }
            recipe.changesRenderer = true
        }
    }

    private func changing(_ change: (inout Recipe) -> Void) -> Snapshotting {
        var copy: Snapshotting = self
        change(&copy.recipe)
        return copy
    }
}
