import TintypeGraphics

/// A mark that a control draws in the foreground style.
struct ControlGlyph: View {
    nonisolated enum Mark: Shape {
        case plus, minus, tick, forward, backward, upAndDown

        /// Lines through points of the unit square.
        private var strokes: [[(x: CGFloat, y: CGFloat)]] {
            switch self {
            case .plus: [[(0, 0.5), (1, 0.5)], [(0.5, 0), (0.5, 1)]]
            case .minus: [[(0, 0.5), (1, 0.5)]]
            case .tick: [[(0, 0.56), (0.36, 1), (1, 0)]]
            case .forward: [[(0, 0), (1, 0.5), (0, 1)]]
            case .backward: [[(1, 0), (0, 0.5), (1, 1)]]
            case .upAndDown: [[(0, 0.32), (0.5, 0), (1, 0.32)], [(0, 0.68), (0.5, 1), (1, 0.68)]]
            }
        }

        var layoutDirectionBehavior: LayoutDirectionBehavior { self == .tick ? .fixed : .mirrors }

        func path(in rect: CGRect) -> Path {
            var path = Path()
            for stroke in strokes {
                path.addLines(
                    stroke.map { CGPoint(x: rect.minX + $0.x * rect.width, y: rect.minY + $0.y * rect.height) })
            }
            return path
        }
    }

    @Environment(\.self) private var environment: EnvironmentValues
    let mark: Mark
    let size: CGSize
    var weight: CGFloat = 2
    var growsWithText: Bool = true

    var body: some View {
        let scale: CGFloat = growsWithText ? environment.textGrowth : 1
        mark.stroke(style: StrokeStyle(lineWidth: weight * scale, lineCap: .round, lineJoin: .round))
            .padding(weight * scale / 2)
            .frame(width: size.width * scale, height: size.height * scale)
    }
}
