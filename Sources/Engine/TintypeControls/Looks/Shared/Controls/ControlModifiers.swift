extension View {
    /// Fades the view as a whole while it is disabled.
    func dimmedIfDisabled() -> some View {
        EnvironmentReader { environment in
            compositingGroup().opacity(environment.isEnabled ? 1 : environment.look.disabledOpacity)
        }
    }

    /// Has a list row's separator start at this control's edge, and not at some text inside it.
    func startingSeparator() -> some View { alignmentGuide(.listRowSeparatorLeading) { _ in 0 } }

    func padding(_ size: CGSize) -> some View {
        padding(EdgeInsets(top: size.height, leading: size.width, bottom: size.height, trailing: size.width))
    }

    func frame(_ size: CGSize) -> some View { frame(width: size.width, height: size.height) }
}

/// The white knob of a switch or a slider.
struct ControlKnob: View {
    @Environment(\.look) private var look: Look
    var castsShadow: Bool = true

    var body: some View {
        ZStack {
            ForEach(castsShadow ? look.knobShadows.indices : 0..<0, id: \.self) { index in
                let shadow: (opacity: Double, radius: CGFloat, y: CGFloat) = look.knobShadows[index]
                look.knobShape.fill(Color.black.opacity(shadow.opacity)).blur(radius: shadow.radius).offset(y: shadow.y)
            }
            look.knobShape.fill(Color.white)
        }
    }
}

extension ClosedRange where Bound: BinaryFloatingPoint {
    /// How far along the range a value lies, from 0 to 1. An empty or endless range gives 0.
    func fraction(of value: Bound) -> Double {
        let share: Double = (Double(value) - Double(lowerBound)) / (Double(upperBound) - Double(lowerBound))
        return share.isNaN || lowerBound == upperBound ? 0 : Swift.min(Swift.max(share, 0), 1)
    }
}
