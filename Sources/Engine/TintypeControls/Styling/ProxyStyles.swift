import Observation
import TintypeDiagnostics

/// What an app has set through UIKit's `appearance()`. Whatever is nil is left to the look.
package struct ProxyStyles {
    package struct Title {
        package var font: Font?
        package var color: Color?
    }

    /// What lies behind a bar, in place of the system's material and hairline.
    package struct Backing {
        package let material: Material?
        package let color: Color?
        package let line: Color?

        package init(material: Material?, color: Color?, line: Color?) {
            (self.material, self.color, self.line) = (material, color, line)
        }
    }

    package struct BarState {
        package var backing: Backing?
        package var title: Title = Title()
        package var largeTitle: Title = Title()
        package var idleItem: Title = Title()
        package var selectedItem: Title = Title()
    }

    package struct Bar {
        package var atEdge: BarState = BarState()
        package var overContent: BarState = BarState()
        /// The colour of the bar's own view, under any backing.
        package var ground: Color?
        package var isHidden: Bool = false
        /// Names what was set and is not drawn.
        package var diagnostic: Diagnostic?

        func state(overContent isOverContent: Bool) -> BarState { isOverContent ? overContent : atEdge }

        /// What SwiftUI's own modifiers say of a bar's background comes first.
        func backing(overContent isOverContent: Bool, unless own: BarAppearance) -> Backing? {
            own.background == nil && own.backgroundVisibility != .hidden
                ? state(overContent: isOverContent).backing : nil
        }
    }

    package struct Segments {
        package var track: Color?
        package var thumb: Color?
        package var title: Title = Title()
        package var selectedTitle: Title = Title()
    }

    package struct Dots {
        package var idle: Color?
        package var current: Color?
    }

    package var navigationBar: Bar = Bar()
    package var tabBar: Bar = Bar()
    package var toolbar: Bar = Bar()
    package var segments: Segments = Segments()
    package var dots: Dots = Dots()

    /// What was set outside any scene, which lasts as long as the process, under what was set in this scene.
    @MainActor package static var current: ProxyStyles {
        var styles = ProxyStyles()
        ProxySource.process.restyle?(&styles)
        ProxySource.scene?.restyle?(&styles)
        return styles
    }
}

/// How UIKit's proxies reach the controls, which cannot import them. Bars that read it are drawn again when it is set.
@MainActor @Observable package final class ProxySource {
    package static let process: ProxySource = ProxySource()
    package static var scene: ProxySource? { SceneContext.current?.attachment(orMake: ProxySource.init) }

    package var restyle: ((inout ProxyStyles) -> Void)?
}

extension EnvironmentValues {
    private enum ProxyStylesKey: EnvironmentKey {
        static var defaultValue: ProxyStyles? { nil }
    }

    /// Set by a UIKit control that has styles of its own.
    package var proxyStyles: ProxyStyles? {
        get { self[ProxyStylesKey.self] }
        set { self[ProxyStylesKey.self] = newValue }
    }

    @MainActor var proxies: ProxyStyles { proxyStyles ?? .current }
}

extension View {
    /// Imposes the look's font and colour, or those that a proxy has in their place.
    func imposing(_ font: Font, _ foreground: some ShapeStyle, unless title: ProxyStyles.Title) -> some View {
        imposing(title.font ?? font, title.color.map { AnyShapeStyle($0) } ?? AnyShapeStyle(foreground))
    }
}

extension ProxyStyles.Backing {
    @MainActor func view(lineAt edge: Alignment, hairline: CGFloat) -> some View {
        ZStack {
            if let material { Rectangle().fill(material) }
            color ?? .clear
        }
        .overlay(alignment: edge) { line?.frame(height: hairline) }
        .ignoresSafeArea()
    }
}
