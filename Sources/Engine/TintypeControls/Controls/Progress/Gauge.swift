/// A value shown within its range.
public struct Gauge<Label: View, CurrentValueLabel: View, BoundsLabel: View, MarkedValueLabels: View>: View,
    NamedInLayoutTree
{
    private let configuration: GaugeStyleConfiguration

    @MainActor public var body: some View {
        Styled(configuration) { LinearGauge(gauge: $0, kind: .capacity) }.asSingleView()
            .describing { [configuration] semantics in
                let offstage: Offstage = semantics.offstage
                semantics.nodes = []
                semantics.change(creating: true) {
                    $0.label = offstage.words(of: configuration.label)
                    $0.value =
                        configuration.currentValueLabel.flatMap(offstage.words)
                        ?? configuration.value.spokenAsPercentage
                }
            }
    }
}

extension Gauge where MarkedValueLabels == EmptyView {
    public init<Value: BinaryFloatingPoint>(
        value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel, @ViewBuilder minimumValueLabel: () -> BoundsLabel,
        @ViewBuilder maximumValueLabel: () -> BoundsLabel
    ) {
        typealias Parts = GaugeStyleConfiguration
        configuration = Parts(
            value: bounds.fraction(of: value), label: Parts.Label(part: ControlPart(label())),
            currentValueLabel: ControlPart(currentValueLabel()).ifPresent.map(Parts.CurrentValueLabel.init),
            minimumValueLabel: ControlPart(minimumValueLabel()).ifPresent.map(Parts.MinimumValueLabel.init),
            maximumValueLabel: ControlPart(maximumValueLabel()).ifPresent.map(Parts.MaximumValueLabel.init))
    }

    public init<Value: BinaryFloatingPoint>(
        value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel
    ) where BoundsLabel == EmptyView {
        self.init(
            value: value, in: bounds, label: label, currentValueLabel: currentValueLabel,
            minimumValueLabel: EmptyView.init, maximumValueLabel: EmptyView.init)
    }

    public init<Value: BinaryFloatingPoint>(
        value: Value, in bounds: ClosedRange<Value> = 0...1, @ViewBuilder label: () -> Label
    ) where CurrentValueLabel == EmptyView, BoundsLabel == EmptyView {
        self.init(value: value, in: bounds, label: label, currentValueLabel: EmptyView.init)
    }
}

@MainActor @preconcurrency public protocol GaugeStyle {
    associatedtype Body: View
    typealias Configuration = GaugeStyleConfiguration

    @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

extension View {
    nonisolated public func gaugeStyle<Style: GaugeStyle>(_ style: Style) -> some View {
        styling(with: style) { $0.makeBody(configuration: $1) }
    }
}

public struct GaugeStyleConfiguration {
    nonisolated public struct Label: View {
        let part: ControlPart

        public var body: some View { part }
    }

    nonisolated public struct CurrentValueLabel: View {
        let part: ControlPart

        public var body: some View { part }
    }

    nonisolated public struct MinimumValueLabel: View {
        let part: ControlPart

        public var body: some View { part }
    }

    nonisolated public struct MaximumValueLabel: View {
        let part: ControlPart

        public var body: some View { part }
    }

    /// From 0 to 1.
    public var value: Double
    public var label: Label
    public var currentValueLabel: CurrentValueLabel?
    public var minimumValueLabel: MinimumValueLabel?
    public var maximumValueLabel: MaximumValueLabel?
}

public struct DefaultGaugeStyle: GaugeStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        LinearGauge(gauge: configuration, kind: .capacity)
    }
}

extension GaugeStyle where Self == DefaultGaugeStyle {
    public static var automatic: Self { Self() }
}

public struct LinearCapacityGaugeStyle: GaugeStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        LinearGauge(gauge: configuration, kind: .capacity)
    }
}

extension GaugeStyle where Self == LinearCapacityGaugeStyle {
    public static var linearCapacity: Self { Self() }
}

public struct AccessoryLinearGaugeStyle: GaugeStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        LinearGauge(gauge: configuration, kind: .accessory)
    }
}

extension GaugeStyle where Self == AccessoryLinearGaugeStyle {
    public static var accessoryLinear: Self { Self() }
}

public struct AccessoryLinearCapacityGaugeStyle: GaugeStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        LinearGauge(gauge: configuration, kind: .accessoryCapacity)
    }
}

extension GaugeStyle where Self == AccessoryLinearCapacityGaugeStyle {
    public static var accessoryLinearCapacity: Self { Self() }
}

public struct AccessoryCircularGaugeStyle: GaugeStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        CircularGauge(gauge: configuration, isOpen: true)
    }
}

extension GaugeStyle where Self == AccessoryCircularGaugeStyle {
    public static var accessoryCircular: Self { Self() }
}

public struct AccessoryCircularCapacityGaugeStyle: GaugeStyle {
    nonisolated public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        CircularGauge(gauge: configuration, isOpen: false)
    }
}

extension GaugeStyle where Self == AccessoryCircularCapacityGaugeStyle {
    public static var accessoryCircularCapacity: Self { Self() }
}
