import TintypeGraphics

struct AutomaticProgress: View {
    let progress: ProgressViewStyleConfiguration

    var body: some View {
        if progress.fractionCompleted == nil {
            CircularProgress(progress: progress)
        } else {
            LinearProgress(progress: progress)
        }
    }
}

struct LinearProgress: View {
    @Environment(\.look.progress) private var look: ProgressLook
    @Environment(\.hidesLabels) private var hidesLabels: Bool
    let progress: ProgressViewStyleConfiguration

    var body: some View {
        VStack(alignment: .leading, spacing: look.labelSpacing) {
            if !hidesLabels { progress.label }
            CapacityBar(fraction: progress.fractionCompleted ?? 0, track: Color(system: .fill), height: look.barHeight)
            if !hidesLabels { progress.currentValueLabel.font(.caption).defaultForeground(Color.secondary) }
        }
        .hiddenFromLayoutTree()
    }
}

/// A capsule that is filled with the tint from its leading end.
struct CapacityBar<Track: ShapeStyle>: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let fraction: Double
    let track: Track
    let height: CGFloat

    var body: some View {
        GeometryReader { proxy in
            Capsule().fill(environment.tint?.alongBar(in: environment) ?? AnyShapeStyle(.tint)).frame(
                width: fraction > 0 ? max(proxy.size.width * fraction, height) : 0)
        }
        .frame(height: height).background(track, in: Capsule())
    }
}

/// A spinner at the start of its turn, which is what iOS shows in an app even when there is a value.
struct CircularProgress: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let progress: ProgressViewStyleConfiguration

    var body: some View {
        VStack {
            spinner
            if !environment.hidesLabels {
                progress.label
                progress.currentValueLabel.font(.caption)
            }
        }
        .defaultForeground(Color.secondary).hiddenFromLayoutTree()
    }

    private var spinner: some View {
        let look: ProgressLook = environment.look.progress
        let size: CGFloat = environment.scaled(look.spinnerSize(for: environment.controlSize))
        let style: AnyShapeStyle = environment.tint ?? AnyShapeStyle(Color.secondary)
        return ZStack {
            ForEach(look.spokeOpacities.indices, id: \.self) { index in
                Capsule().fill(style).opacity(look.spokeOpacities[index])
                    .frame(width: (2 * size * look.spoke.width).rounded(.down) / 2, height: size * look.spoke.height)
                    .frame(width: size, height: size, alignment: .top)
                    .rotationEffect(.degrees(360 * Double(index) / Double(look.spokeOpacities.count)))
            }
        }
        .environment(\.layoutDirection, .leftToRight)
    }
}
