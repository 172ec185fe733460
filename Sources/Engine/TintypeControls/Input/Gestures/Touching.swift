// Support in this file: accepted.

public struct ContentShapeKinds: OptionSet, Hashable, Sendable {
    public let rawValue: Int

    public static let interaction: ContentShapeKinds = ContentShapeKinds(rawValue: 1 << 0)
    public static let dragPreview: ContentShapeKinds = ContentShapeKinds(rawValue: 1 << 1)
    public static let contextMenuPreview: ContentShapeKinds = ContentShapeKinds(rawValue: 1 << 2)
    public static let hoverEffect: ContentShapeKinds = ContentShapeKinds(rawValue: 1 << 3)
    public static let accessibility: ContentShapeKinds = ContentShapeKinds(rawValue: 1 << 4)

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }
}

public struct HoverEffect: Hashable, Sendable {
    private let name: String

    public static let automatic: HoverEffect = HoverEffect(name: "automatic")
    public static let highlight: HoverEffect = HoverEffect(name: "highlight")
    public static let lift: HoverEffect = HoverEffect(name: "lift")
}

public enum HoverPhase: Equatable {
    case active(CGPoint)
    case ended
}

public struct ButtonRepeatBehavior: Hashable, Sendable {
    private let name: String

    public static let automatic: ButtonRepeatBehavior = ButtonRepeatBehavior(name: "automatic")
    public static let enabled: ButtonRepeatBehavior = ButtonRepeatBehavior(name: "enabled")
    public static let disabled: ButtonRepeatBehavior = ButtonRepeatBehavior(name: "disabled")
}

nonisolated extension View {
    /// Support: drawn.
    public func onLongPressGesture(
        minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, perform action: @escaping () -> Void,
        onPressingChanged: ((Bool) -> Void)? = nil
    ) -> some View {
        handling(
            GestureHandler(
                _Recognizer<Bool>.longPress(duration: minimumDuration, maximumDistance: maximumDistance)
                    .onChanged({ onPressingChanged?($0) }, undo: { onPressingChanged?(false) })
                    .onEnded { _ in action() }))
    }

    /// Support: drawn.
    @_disfavoredOverload
    public func onLongPressGesture(
        minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, pressing: ((Bool) -> Void)?,
        perform action: @escaping () -> Void
    ) -> some View {
        onLongPressGesture(
            minimumDuration: minimumDuration, maximumDistance: maximumDistance, perform: action,
            onPressingChanged: pressing)
    }

    /// Support: drawn. Only the shape for `interaction` is used.
    public func contentShape(_ kind: ContentShapeKinds, _ shape: some Shape, eoFill: Bool = false) -> some View {
        takingTouches(in: kind.contains(.interaction) ? shape : nil, eoFill: eoFill)
    }

    public func hoverEffect(_ effect: HoverEffect = .automatic, isEnabled: Bool = true) -> some View { self }

    public func hoverEffectDisabled(_ disabled: Bool = true) -> some View { self }

    public func onHover(perform action: @escaping (Bool) -> Void) -> some View { self }

    public func onContinuousHover(
        coordinateSpace: CoordinateSpace = .local, perform action: @escaping (HoverPhase) -> Void
    ) -> some View { self }

    public func buttonRepeatBehavior(_ behavior: ButtonRepeatBehavior) -> some View { self }

    public func defersSystemGestures(on edges: Edge.Set) -> some View { self }

    public func help(_ text: Text) -> some View { accessibilityHint(text) }

    public func help(_ text: LocalizedStringKey) -> some View { accessibilityHint(text) }

    @_disfavoredOverload
    public func help(_ text: some StringProtocol) -> some View { accessibilityHint(text) }
}
