import TintypeGraphics

// Support in this file: accepted.

public struct ScrollIndicatorVisibility: Hashable, Sendable {
    private let name: String

    public static let automatic: ScrollIndicatorVisibility = ScrollIndicatorVisibility(name: "automatic")
    public static let visible: ScrollIndicatorVisibility = ScrollIndicatorVisibility(name: "visible")
    public static let hidden: ScrollIndicatorVisibility = ScrollIndicatorVisibility(name: "hidden")
    public static let never: ScrollIndicatorVisibility = ScrollIndicatorVisibility(name: "never")
}

public struct ScrollBounceBehavior: Hashable, Sendable {
    private let name: String

    public static let automatic: ScrollBounceBehavior = ScrollBounceBehavior(name: "automatic")
    public static let always: ScrollBounceBehavior = ScrollBounceBehavior(name: "always")
    public static let basedOnSize: ScrollBounceBehavior = ScrollBounceBehavior(name: "basedOnSize")
}

public struct ScrollDismissesKeyboardMode: Hashable, Sendable {
    private let name: String

    public static let automatic: ScrollDismissesKeyboardMode = ScrollDismissesKeyboardMode(name: "automatic")
    public static let immediately: ScrollDismissesKeyboardMode = ScrollDismissesKeyboardMode(name: "immediately")
    public static let interactively: ScrollDismissesKeyboardMode = ScrollDismissesKeyboardMode(name: "interactively")
    public static let never: ScrollDismissesKeyboardMode = ScrollDismissesKeyboardMode(name: "never")
}

public enum ScrollPhase: Hashable, Sendable {
    case idle, tracking, interacting, decelerating, animating

    public var isScrolling: Bool { self != .idle }
}

public struct ScrollPhaseChangeContext {
    public let geometry: ScrollGeometry
    public let velocity: CGVector?
}

/// What a scroll view would do while it moves, which views can read though no picture shows it.
private struct ScrollManners: EnvironmentKey {
    static var defaultValue: ScrollManners { ScrollManners() }

    var indicators: (horizontal: ScrollIndicatorVisibility, vertical: ScrollIndicatorVisibility) = (
        .automatic, .automatic
    )
    var bounce: (horizontal: ScrollBounceBehavior, vertical: ScrollBounceBehavior) = (.automatic, .automatic)
    var keyboard: ScrollDismissesKeyboardMode = .automatic
}

extension EnvironmentValues {
    public var horizontalScrollIndicatorVisibility: ScrollIndicatorVisibility {
        get { self[ScrollManners.self].indicators.horizontal }
        set { self[ScrollManners.self].indicators.horizontal = newValue }
    }

    public var verticalScrollIndicatorVisibility: ScrollIndicatorVisibility {
        get { self[ScrollManners.self].indicators.vertical }
        set { self[ScrollManners.self].indicators.vertical = newValue }
    }

    public var horizontalScrollBounceBehavior: ScrollBounceBehavior {
        get { self[ScrollManners.self].bounce.horizontal }
        set { self[ScrollManners.self].bounce.horizontal = newValue }
    }

    public var verticalScrollBounceBehavior: ScrollBounceBehavior {
        get { self[ScrollManners.self].bounce.vertical }
        set { self[ScrollManners.self].bounce.vertical = newValue }
    }

    public var scrollDismissesKeyboardMode: ScrollDismissesKeyboardMode {
        get { self[ScrollManners.self].keyboard }
        set { self[ScrollManners.self].keyboard = newValue }
    }
}

nonisolated extension View {
    public func scrollIndicators(_ visibility: ScrollIndicatorVisibility, axes: Axis.Set = [.vertical, .horizontal])
        -> some View
    {
        writingEnvironment((visibility, axes)) { environment, input in
            if input.1.contains(.horizontal) { environment.horizontalScrollIndicatorVisibility = input.0 }
            if input.1.contains(.vertical) { environment.verticalScrollIndicatorVisibility = input.0 }
        }
    }

    public func scrollIndicatorsFlash(onAppear: Bool) -> some View { self }

    public func scrollIndicatorsFlash(trigger value: some Equatable) -> some View { self }

    public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = [.vertical]) -> some View {
        writingEnvironment((behavior, axes)) { environment, input in
            if input.1.contains(.horizontal) { environment.horizontalScrollBounceBehavior = input.0 }
            if input.1.contains(.vertical) { environment.verticalScrollBounceBehavior = input.0 }
        }
    }

    public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View {
        environment(\.scrollDismissesKeyboardMode, mode)
    }

    public func onScrollPhaseChange(_ action: @escaping (ScrollPhase, ScrollPhase) -> Void) -> some View { self }

    public func onScrollPhaseChange(_ action: @escaping (ScrollPhase, ScrollPhase, ScrollPhaseChangeContext) -> Void)
        -> some View
    { self }
}
