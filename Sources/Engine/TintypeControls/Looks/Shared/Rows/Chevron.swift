import TintypeGraphics

/// The mark of a link, a disclosure or a back button. It points to the trailing side.
struct Chevron: Shape {
    let lineWidth: CGFloat

    func path(in rect: CGRect) -> Path {
        let inner: CGRect = rect.insetBy(dx: lineWidth / 2, dy: lineWidth / 2)
        var path = Path()
        path.addLines([inner.origin, CGPoint(x: inner.maxX, y: inner.midY), CGPoint(x: inner.minX, y: inner.maxY)])
        return path.strokedPath(StrokeStyle(lineWidth: lineWidth, lineCap: .round, lineJoin: .round))
    }
}

struct RowChevron: View {
    @Environment(\.self) private var environment: EnvironmentValues
    var pointsDown: Bool = false

    var body: some View {
        let look: ListLook = environment.look.list
        let scale: CGFloat = environment.scaled(look.chevronSize.height) / look.chevronSize.height
        Chevron(lineWidth: look.chevronLineWidth * scale)
            .frame(width: look.chevronSize.width * scale, height: look.chevronSize.height * scale)
            .rotationEffect(.degrees(pointsDown ? 90 : 0)).padding(.trailing, look.chevronInset * scale)
    }
}
