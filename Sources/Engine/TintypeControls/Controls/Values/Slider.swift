/// A control that picks a value from a range. iOS does not show its label.
/// Support: drawn. iOS shows no `label`, and only a drag would use `step` and `onEditingChanged`.
public struct Slider<Label: View, ValueLabel: View>: View, NamedInLayoutTree {
    private let fraction: () -> Double
    private let minimum: ValueLabel
    private let maximum: ValueLabel

    private init<Value: BinaryFloatingPoint>(
        _ value: Binding<Value>, _ bounds: ClosedRange<Value>, _ minimum: ValueLabel, _ maximum: ValueLabel
    ) {
        fraction = { bounds.fraction(of: value.wrappedValue) }
        self.minimum = minimum
        self.maximum = maximum
    }

    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride = 1,
        @ViewBuilder label: () -> Label, @ViewBuilder minimumValueLabel: () -> ValueLabel,
        @ViewBuilder maximumValueLabel: () -> ValueLabel, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where Value.Stride: BinaryFloatingPoint {
        self.init(value, bounds, minimumValueLabel(), maximumValueLabel())
    }

    @_disfavoredOverload
    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride = 1,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }, minimumValueLabel: ValueLabel,
        maximumValueLabel: ValueLabel, @ViewBuilder label: () -> Label
    ) where Value.Stride: BinaryFloatingPoint {
        self.init(value, bounds, minimumValueLabel, maximumValueLabel)
    }

    @MainActor public var body: some View {
        HStack {
            ControlPart(minimum)
            SliderTrack(fraction: fraction())
            ControlPart(maximum)
        }
        .plainlySpaced().hiddenFromLayoutTree()
    }
}

extension Slider where ValueLabel == EmptyView {
    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride = 1,
        @ViewBuilder label: () -> Label, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where Value.Stride: BinaryFloatingPoint {
        self.init(value, bounds, EmptyView(), EmptyView())
    }

    @_disfavoredOverload
    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride = 1,
        onEditingChanged: @escaping (Bool) -> Void, @ViewBuilder label: () -> Label
    ) where Value.Stride: BinaryFloatingPoint {
        self.init(value, bounds, EmptyView(), EmptyView())
    }

    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride = 1,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where Value.Stride: BinaryFloatingPoint, Label == EmptyView {
        self.init(value, bounds, EmptyView(), EmptyView())
    }
}

private struct SliderTrack: View {
    @Environment(\.look.slider) private var look: SliderLook
    @Environment(\.controlTweaks.hidesSliderThumb) private var hidesThumb: Bool
    let fraction: Double

    var body: some View {
        GeometryReader { proxy in
            let travel: CGFloat = max(proxy.size.width - look.knobSize.width, 0) * fraction
            ZStack(alignment: .leading) {
                Capsule().fill(Color(system: .fill)).frame(height: look.trackHeight)
                Capsule().fill(.tint).frame(width: travel + look.knobSize.width / 2, height: look.trackHeight)
                ControlKnob().frame(look.knobSize).opacity(hidesThumb ? 0 : 1).padding(.leading, travel)
            }
            .frame(height: look.height)
        }
        .frame(height: look.height).dimmedIfDisabled()
    }
}
