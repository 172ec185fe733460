import TintypeGraphics

struct LinearGauge: View {
    enum Kind {
        case capacity, accessory, accessoryCapacity
    }

    @Environment(\.self) private var environment: EnvironmentValues
    let gauge: GaugeStyleConfiguration
    let kind: Kind

    var body: some View {
        VStack(alignment: kind == .capacity ? .center : .leading) {
            if kind != .accessory, !environment.hidesLabels { gauge.label }
            HStack {
                gauge.minimumValueLabel
                bar
                gauge.maximumValueLabel
            }
            if kind == .capacity { gauge.currentValueLabel }
            if kind == .accessoryCapacity { gauge.currentValueLabel.font(.caption) }
        }
        .hiddenFromLayoutTree()
    }

    @ViewBuilder private var bar: some View {
        let look: GaugeLook = environment.look.gauge
        let height: CGFloat = look.accessoryBarHeight
        switch kind {
        case .capacity:
            CapacityBar(fraction: gauge.value, track: Color(system: .tertiaryFill), height: look.barHeight)
        case .accessoryCapacity:
            CapacityBar(
                fraction: gauge.value, track: environment.accessoryTint.opacity(look.trackOpacity), height: height
            )
            .tint(environment.accessoryTint)
        case .accessory:
            GeometryReader { proxy in
                Capsule().fill(Color.black)
                    .overlay(alignment: .leading) {
                        GaugeMarker(size: height).padding(.leading, max(proxy.size.width - height, 0) * gauge.value)
                    }
            }
            .painted(environment.accessoryTint.alongBar(in: environment)).frame(height: height)
        }
    }
}

struct CircularGauge: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let gauge: GaugeStyleConfiguration
    /// An open ring marks the value with a dot; a closed one fills up to it.
    let isOpen: Bool

    private var look: GaugeLook { environment.look.gauge }

    var body: some View {
        ZStack {
            if isOpen { openRing } else { closedRing }
            center.font(look.valueFont).padding(look.ringWidth * 1.5)
        }
        .frame(width: look.ringSize, height: look.ringSize)
        .overlay(alignment: .bottom) {
            if isOpen { caption.font(look.captionFont).padding(.horizontal, look.ringWidth * 2) }
        }
        .lineLimit(1).minimumScaleFactor(0.5).environment(\.layoutDirection, .leftToRight).hiddenFromLayoutTree()
    }

    @ViewBuilder private var center: some View {
        if let value = gauge.currentValueLabel { value } else if !isOpen { gauge.label }
    }

    @ViewBuilder private var caption: some View {
        if gauge.minimumValueLabel == nil {
            gauge.label
        } else {
            HStack(spacing: 0) {
                gauge.minimumValueLabel
                Spacer(minLength: 0)
                gauge.maximumValueLabel
            }
        }
    }

    private var openRing: some View {
        let start: Double = 0.75 - look.openRingSweep / 2
        return arc(from: start, sweep: look.openRingSweep)
            .overlay {
                GaugeMarker(size: look.ringWidth).frame(maxWidth: .infinity, alignment: .trailing)
                    .rotationEffect(.degrees(360 * (start + look.openRingSweep * gauge.value)))
            }
            .painted(environment.accessoryTint.aroundRing(from: start, sweep: look.openRingSweep))
    }

    private var closedRing: some View {
        arc(from: 0, sweep: 1).opacity(look.trackOpacity).overlay { arc(from: 0.75, sweep: gauge.value) }
            .painted(environment.accessoryTint.aroundRing(from: 0.75, sweep: 1))
    }

    /// Both arguments are shares of a turn, clockwise from three o'clock.
    private func arc(from start: Double, sweep: Double) -> some View {
        Circle().inset(by: look.ringWidth / 2).trim(from: 0, to: sweep).rotation(.degrees(360 * start))
            .stroke(Color.black, style: StrokeStyle(lineWidth: look.ringWidth, lineCap: .round))
    }
}

/// A dot, with a gap around it cut out of the track.
private struct GaugeMarker: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let size: CGFloat

    var body: some View {
        ZStack {
            Circle().fill(Color.black).padding(-environment.look.gauge.markerGap).blendMode(.destinationOut)
            Circle().fill(Color.black)
        }
        .frame(width: size, height: size)
    }
}

extension EnvironmentValues {
    /// Accessory gauges ignore the accent colour.
    fileprivate var accessoryTint: AnyShapeStyle { tint ?? AnyShapeStyle(.foreground) }
}
