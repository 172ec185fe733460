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

nonisolated extension View {
    public func scrollIndicators(_ visibility: ScrollIndicatorVisibility, axes: Axis.Set = [.vertical, .horizontal])
        -> some View
    { self }

    public func scrollIndicatorsFlash(onAppear: Bool) -> some View { self }

    public func scrollIndicatorsFlash(trigger value: some Equatable) -> some View { self }

    public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = [.vertical]) -> some View {
        self
    }

    public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View { self }

    public func onScrollPhaseChange(_ action: @escaping (ScrollPhase, ScrollPhase) -> Void) -> some View { self }

    public func onScrollPhaseChange(_ action: @escaping (ScrollPhase, ScrollPhase, ScrollPhaseChangeContext) -> Void)
        -> some View
    { self }
}
