/// A spinner, or a bar if there is a value.
public struct ProgressView<Label: View, CurrentValueLabel: View>: View, NamedInLayoutTree {
    private let fraction: Double?
    private var timer: (interval: ClosedRange<Date>, countsDown: Bool)?
    private let label: ControlPart?
    private let currentValueLabel: ControlPart?

    public init<Value: BinaryFloatingPoint>(
        value: Value?, total: Value = 1.0, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel
    ) {
        // iOS takes a negative value for an unknown one.
        fraction = value.flatMap { $0 >= 0 && total >= 0 ? (0...total).fraction(of: $0) : nil }
        self.label = ControlPart(label()).ifPresent
        self.currentValueLabel = ControlPart(currentValueLabel()).ifPresent
    }

    public init(
        timerInterval: ClosedRange<Date>, countsDown: Bool = true, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel
    ) {
        self.init(value: Double?.none, label: label, currentValueLabel: currentValueLabel)
        timer = (timerInterval, countsDown)
    }

    @MainActor public var body: some View {
        if let timer {
            TimerShare(interval: timer.interval) { styled(fraction: timer.countsDown ? 1 - $0 : $0) }
        } else {
            styled(fraction: fraction)
        }
    }

    @MainActor private func styled(fraction: Double?) -> some View {
        let configuration = ProgressViewStyleConfiguration(
            fractionCompleted: fraction, label: label.map(ProgressViewStyleConfiguration.Label.init),
            currentValueLabel: currentValueLabel.map(ProgressViewStyleConfiguration.CurrentValueLabel.init))
        return Styled(configuration) { AutomaticProgress(progress: $0) }.asSingleView()
            .describing { semantics in
                semantics.combine {
                    $0.label = $0.label ?? (fraction == nil ? "In progress" : "Progress")
                    $0.value = fraction?.spokenAsPercentage
                }
            }
    }
}

extension ProgressView where CurrentValueLabel == Text {
    public init(timerInterval: ClosedRange<Date>, countsDown: Bool = true, @ViewBuilder label: () -> Label) {
        self.init(timerInterval: timerInterval, countsDown: countsDown, label: label) {
            Text(timerInterval: timerInterval, countsDown: countsDown)
        }
    }

    public init(timerInterval: ClosedRange<Date>, countsDown: Bool = true) where Label == EmptyView {
        self.init(timerInterval: timerInterval, countsDown: countsDown, label: EmptyView.init)
    }
}

extension ProgressView where CurrentValueLabel == EmptyView {
    public init() where Label == EmptyView {
        self.init(value: Double?.none)
    }

    public init(@ViewBuilder label: () -> Label) {
        self.init(value: Double?.none, label: label)
    }

    public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1.0) where Label == EmptyView {
        self.init(value: value, total: total, label: EmptyView.init)
    }

    public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1.0, @ViewBuilder label: () -> Label) {
        self.init(value: value, total: total, label: label, currentValueLabel: EmptyView.init)
    }
}

extension ProgressView where Label == Text, CurrentValueLabel == EmptyView {
    public init(_ titleKey: LocalizedStringKey) {
        self.init(label: { Text(titleKey) })
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol) {
        self.init(label: { Text(title) })
    }

    public init<Value: BinaryFloatingPoint>(_ titleKey: LocalizedStringKey, value: Value?, total: Value = 1.0) {
        self.init(value: value, total: total) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init<Value: BinaryFloatingPoint>(_ title: some StringProtocol, value: Value?, total: Value = 1.0) {
        self.init(value: value, total: total) { Text(title) }
    }
}

extension ProgressView
where
    Label == ProgressViewStyleConfiguration.Label, CurrentValueLabel == ProgressViewStyleConfiguration.CurrentValueLabel
{
    public init(_ configuration: ProgressViewStyleConfiguration) {
        fraction = configuration.fractionCompleted
        label = configuration.label?.part
        currentValueLabel = configuration.currentValueLabel?.part
    }
}

/// A view of how much of an interval has passed on the scene's clock.
private struct TimerShare<Content: View>: View {
    var time: SceneTime = SceneTime()
    let interval: ClosedRange<Date>
    let content: (Double) -> Content

    var body: Content {
        let length: Double = interval.upperBound.timeIntervalSince(interval.lowerBound)
        return content(length > 0 ? (0...length).fraction(of: time.date.timeIntervalSince(interval.lowerBound)) : 1)
    }
}

@MainActor @preconcurrency public protocol ProgressViewStyle {
    associatedtype Body: View
    typealias Configuration = ProgressViewStyleConfiguration

    @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

extension View {
    nonisolated public func progressViewStyle<Style: ProgressViewStyle>(_ style: Style) -> some View {
        styling(with: style) { $0.makeBody(configuration: $1) }
    }
}

public struct ProgressViewStyleConfiguration {
    nonisolated public struct Label: View {
        let part: ControlPart

        public var body: some View { part }
    }

    nonisolated public struct CurrentValueLabel: View {
        let part: ControlPart

        public var body: some View { part }
    }

    public let fractionCompleted: Double?
    public var label: Label?
    public var currentValueLabel: CurrentValueLabel?
}

public struct DefaultProgressViewStyle: ProgressViewStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View { AutomaticProgress(progress: configuration) }
}

extension ProgressViewStyle where Self == DefaultProgressViewStyle {
    public static var automatic: Self { Self() }
}

public struct LinearProgressViewStyle: ProgressViewStyle {
    private let tint: Color?

    nonisolated public init() {
        tint = nil
    }

    nonisolated public init(tint: Color) {
        self.tint = tint
    }

    public func makeBody(configuration: Configuration) -> some View {
        LinearProgress(progress: configuration).tinted(tint)
    }
}

extension ProgressViewStyle where Self == LinearProgressViewStyle {
    public static var linear: Self { Self() }
}

public struct CircularProgressViewStyle: ProgressViewStyle {
    private let tint: Color?

    nonisolated public init() {
        tint = nil
    }

    nonisolated public init(tint: Color) {
        self.tint = tint
    }

    public func makeBody(configuration: Configuration) -> some View {
        CircularProgress(progress: configuration).tinted(tint)
    }
}

extension ProgressViewStyle where Self == CircularProgressViewStyle {
    public static var circular: Self { Self() }
}

extension View {
    /// Unlike `tint(nil)`, nil keeps the tint from outside.
    fileprivate func tinted(_ color: Color?) -> some View {
        writingEnvironment(color) { environment, color in
            if let color { environment.tint = AnyShapeStyle(color) }
        }
    }
}
