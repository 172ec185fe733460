/// A value shown within its range.
public struct Gauge<Label: View, CurrentValueLabel: View, BoundsLabel: View, MarkedValueLabels: View>: View,
    NamedInLayoutTree
{
    private let configuration: GaugeStyleConfiguration

    @MainActor public var body: some View {
        Styled(configuration) { LinearGauge(gauge: $0, kind: .capacity) }.asSingleView()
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
