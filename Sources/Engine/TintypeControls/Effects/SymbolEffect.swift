import TintypeDiagnostics
import TintypeGraphics

// Support in this file: accepted.

/// An animation of a symbol. The symbol is drawn at rest, so the variants of an effect are all alike.
public struct SymbolEffect: Hashable, Sendable {
    private let name: String

    public static let automatic: SymbolEffect = SymbolEffect(name: "automatic")
    public static let bounce: SymbolEffect = SymbolEffect(name: "bounce")
    public static let pulse: SymbolEffect = SymbolEffect(name: "pulse")
    public static let variableColor: SymbolEffect = SymbolEffect(name: "variableColor")
    public static let scale: SymbolEffect = SymbolEffect(name: "scale")
    public static let appear: SymbolEffect = SymbolEffect(name: "appear")
    public static let disappear: SymbolEffect = SymbolEffect(name: "disappear")
    public static let replace: SymbolEffect = SymbolEffect(name: "replace")
    public static let wiggle: SymbolEffect = SymbolEffect(name: "wiggle")
    public static let rotate: SymbolEffect = SymbolEffect(name: "rotate")
    public static let breathe: SymbolEffect = SymbolEffect(name: "breathe")
    public static let drawOn: SymbolEffect = SymbolEffect(name: "drawOn")
    public static let drawOff: SymbolEffect = SymbolEffect(name: "drawOff")

    public var up: SymbolEffect { self }
    public var down: SymbolEffect { self }
    public var left: SymbolEffect { self }
    public var right: SymbolEffect { self }
    public var forward: SymbolEffect { self }
    public var backward: SymbolEffect { self }
    public var clockwise: SymbolEffect { self }
    public var counterClockwise: SymbolEffect { self }
    public var byLayer: SymbolEffect { self }
    public var individually: SymbolEffect { self }
    public var reversed: SymbolEffect { self }
    public var nonReversed: SymbolEffect { self }
    public var wholeSymbol: SymbolEffect { self }
    public var iterative: SymbolEffect { self }
    public var cumulative: SymbolEffect { self }
    public var reversing: SymbolEffect { self }
    public var nonReversing: SymbolEffect { self }
    public var hideInactiveLayers: SymbolEffect { self }
    public var dimInactiveLayers: SymbolEffect { self }
    public var downUp: SymbolEffect { self }
    public var upUp: SymbolEffect { self }
    public var offUp: SymbolEffect { self }
    public var plain: SymbolEffect { self }
    public var pulse: SymbolEffect { self }

    public func magic(fallback: SymbolEffect) -> SymbolEffect { self }

    /// For the effects that leave a symbol changed for as long as they are active.
    fileprivate var diagnostic: Diagnostic? {
        guard [.scale, .appear, .disappear, .drawOn, .drawOff].contains(self) else { return nil }
        return Diagnostic(.unsupported, "symbolEffect(.\(name)) is not drawn")
    }
}

public struct SymbolEffectOptions: Hashable, Sendable {
    public struct RepeatBehavior: Sendable {
        public static let periodic: RepeatBehavior = RepeatBehavior()
        public static let continuous: RepeatBehavior = RepeatBehavior()

        public static func periodic(_ count: Int? = nil, delay: Double? = nil) -> RepeatBehavior { .periodic }
    }

    public static let `default`: SymbolEffectOptions = SymbolEffectOptions()
    public static let repeating: SymbolEffectOptions = .default
    public static let nonRepeating: SymbolEffectOptions = .default

    public var repeating: SymbolEffectOptions { self }
    public var nonRepeating: SymbolEffectOptions { self }

    public static func speed(_ speed: Double) -> SymbolEffectOptions { .default }
    public func speed(_ speed: Double) -> SymbolEffectOptions { self }
    public static func `repeat`(_ count: Int?) -> SymbolEffectOptions { .default }
    public func `repeat`(_ count: Int?) -> SymbolEffectOptions { self }
    public static func `repeat`(_ behavior: RepeatBehavior) -> SymbolEffectOptions { .default }
    public func `repeat`(_ behavior: RepeatBehavior) -> SymbolEffectOptions { self }
}

extension AnyTransition {
    public static var symbolEffect: AnyTransition { .opacity }

    /// Support: drawn. It is a fade, whatever the `effect` and `options`.
    public static func symbolEffect(_ effect: SymbolEffect, options: SymbolEffectOptions = .default) -> AnyTransition {
        .opacity
    }
}

nonisolated extension View {
    public func symbolEffect(_ effect: SymbolEffect, options: SymbolEffectOptions = .default, value: some Equatable)
        -> some View
    { self }

    public func symbolEffectsRemoved(_ isEnabled: Bool = true) -> some View { self }

    /// Support: reported. Symbols are drawn at rest, so `scale`, `appear`, `disappear`, `drawOn` and `drawOff` are left out.
    public func symbolEffect(_ effect: SymbolEffect, options: SymbolEffectOptions = .default, isActive: Bool = true)
        -> some View
    {
        reporting(isActive ? effect.diagnostic : nil)
    }
}
