import TintypeDiagnostics
import TintypeGraphics

/// A control that picks a value from a range. iOS does not show its label.
public struct Slider<Label: View, ValueLabel: View>: View, NamedInLayoutTree {
    private let scale: SliderScale
    private let label: Label
    private let minimum: ValueLabel
    private let maximum: ValueLabel

    private init(_ scale: SliderScale, _ label: Label, _ minimum: ValueLabel, _ maximum: ValueLabel) {
        self.scale = scale
        self.label = label
        self.minimum = minimum
        self.maximum = maximum
    }

    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
        @ViewBuilder label: () -> Label, @ViewBuilder minimumValueLabel: () -> ValueLabel,
        @ViewBuilder maximumValueLabel: () -> ValueLabel, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where Value.Stride: BinaryFloatingPoint {
        self.init(
            SliderScale(value, in: bounds, step: step, onEditingChanged), label(), minimumValueLabel(),
            maximumValueLabel())
    }

    @_disfavoredOverload
    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }, minimumValueLabel: ValueLabel,
        maximumValueLabel: ValueLabel, @ViewBuilder label: () -> Label
    ) where Value.Stride: BinaryFloatingPoint {
        self.init(
            SliderScale(value, in: bounds, step: step, onEditingChanged), label(), minimumValueLabel, maximumValueLabel)
    }

    @MainActor public var body: some View {
        HStack {
            ControlPart(minimum)
            SliderTrack(fraction: scale.fraction, stepFraction: scale.stepFraction).modifier(Sliding(scale: scale))
            ControlPart(maximum)
        }
        .plainlySpaced().hiddenFromLayoutTree()
        .describing { [label, scale] semantics in
            semantics.nodes = []
            semantics.becomeControl([.adjustable], titledBy: label) { $0.value = scale.fraction.spokenAsPercentage }
        }
        .accepting(ControlInput { [scale] value, _ in try scale.set(value) })
    }
}

extension Slider where ValueLabel == EmptyView {
    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
        @ViewBuilder label: () -> Label, onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where Value.Stride: BinaryFloatingPoint {
        self.init(SliderScale(value, in: bounds, step: step, onEditingChanged), label(), EmptyView(), EmptyView())
    }

    @_disfavoredOverload
    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
        onEditingChanged: @escaping (Bool) -> Void, @ViewBuilder label: () -> Label
    ) where Value.Stride: BinaryFloatingPoint {
        self.init(SliderScale(value, in: bounds, step: step, onEditingChanged), label(), EmptyView(), EmptyView())
    }

    public init<Value: BinaryFloatingPoint>(
        value: Binding<Value>, in bounds: ClosedRange<Value> = 0...1, step: Value.Stride? = nil,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) where Value.Stride: BinaryFloatingPoint, Label == EmptyView {
        self.init(SliderScale(value, in: bounds, step: step, onEditingChanged), EmptyView(), EmptyView(), EmptyView())
    }
}

/// A slider's value, without its type.
private struct SliderScale {
    private let value: Binding<Double>
    private let bounds: ClosedRange<Double>
    private let step: Double?
    let onEditingChanged: (Bool) -> Void

    init<Value: BinaryFloatingPoint>(
        _ value: Binding<Value>, in bounds: ClosedRange<Value>, step: Value.Stride?,
        _ onEditingChanged: @escaping (Bool) -> Void
    ) where Value.Stride: BinaryFloatingPoint {
        self.value = Binding(get: { Double(value.wrappedValue) }, set: { value.wrappedValue = Value($0) })
        self.bounds = Double(bounds.lowerBound)...Double(bounds.upperBound)
        self.step = step.map { Double($0) }
        self.onEditingChanged = onEditingChanged
    }

    var fraction: Double { bounds.fraction(of: value.wrappedValue) }
    var stepFraction: Double? { step.map { $0 / (bounds.upperBound - bounds.lowerBound) } }

    func move(toFraction fraction: Double) {
        move(to: bounds.lowerBound + (bounds.upperBound - bounds.lowerBound) * min(max(fraction, 0), 1))
    }

    func set(_ text: String) throws(TintypeError) {
        guard let number = Double(text), bounds.contains(number) else {
            let ends: [String] = [bounds.lowerBound, bounds.upperBound].map { String(format: "%g", $0) }
            throw TintypeError("the slider takes a number from \(ends[0]) to \(ends[1]), not \"\(text)\"")
        }
        onEditingChanged(true)
        move(to: number)
        onEditingChanged(false)
    }

    private func move(to wanted: Double) {
        var stop: Double = wanted
        if let step, step > 0 {
            let lastStop: Double = ((bounds.upperBound - bounds.lowerBound) / step + 1e-9).rounded(.down)
            stop = min(
                bounds.lowerBound + min(((wanted - bounds.lowerBound) / step).rounded(), lastStop) * step,
                bounds.upperBound)
        }
        if stop != value.wrappedValue { value.wrappedValue = stop }
    }
}

/// Moves the knob as far as the finger goes, wherever on the track that came down.
private struct Sliding: ViewModifier {
    @Environment(\.look.slider) private var look: SliderLook
    @State private var start: Double?
    let scale: SliderScale

    func body(content: Content) -> some View {
        let drag: _Recognizer<Movement> = .drag { $0.axis == .horizontal }
        return content.handling(GestureHandler(drag.onChanged({ follow($0) }, undo: { end() })))
    }

    private func follow(_ movement: Movement) {
        if start == nil {
            start = scale.fraction
            scale.onEditingChanged(true)
        }
        let travel: CGFloat = max(movement.touch.viewSize.width - look.knobSize.width, 1)
        scale.move(toFraction: (start ?? 0) + movement.advance / travel)
    }

    private func end() {
        start = nil
        scale.onEditingChanged(false)
    }
}

private struct SliderTrack: View {
    @Environment(\.look.slider) private var look: SliderLook
    @Environment(\.controlTweaks.hidesSliderThumb) private var hidesThumb: Bool
    let fraction: Double
    let stepFraction: Double?

    var body: some View {
        GeometryReader { proxy in
            let travel: CGFloat = max(proxy.size.width - look.knobSize.width, 0) * fraction
            ZStack(alignment: .leading) {
                Capsule().fill(Color(system: .fill)).frame(height: look.trackHeight)
                Capsule().fill(.tint).frame(width: travel + look.knobSize.width / 2, height: look.trackHeight)
                if let stepFraction, let diameter = look.dotDiameter {
                    dots(every: stepFraction, diameter: diameter, in: proxy.size).fill(Color(system: .tertiaryLabel))
                }
                ControlKnob().frame(look.knobSize).opacity(hidesThumb ? 0 : 1).padding(.leading, travel)
            }
            .frame(height: look.height)
        }
        .frame(height: look.height).dimmedIfDisabled()
    }

    /// One under each place where the knob's middle can rest. Steps too fine to tell apart get none.
    private func dots(every fraction: Double, diameter: CGFloat, in size: CGSize) -> Path {
        let spacing: CGFloat = (size.width - look.knobSize.width) * fraction
        guard fraction > 0, spacing.isFinite, spacing > diameter else { return Path() }
        let first = CGPoint(x: (look.knobSize.width - diameter) / 2, y: (look.height + look.trackHeight) / 2 + diameter)
        return Path { path in
            for index in 0...Int(min(1 / fraction, 10_000) + 1e-9) {
                path.addEllipse(
                    in: CGRect(x: first.x + spacing * CGFloat(index), y: first.y, width: diameter, height: diameter))
            }
        }
    }
}
