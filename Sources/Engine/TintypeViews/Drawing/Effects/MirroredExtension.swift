import TintypeGraphics

extension View {
    /// Clips the view, and fills each safe area that it touches with a blurred mirror image of it.
    nonisolated package func mirroredIntoSafeArea(blurRadius: CGFloat) -> some View {
        modifyingBoxes(MirroredExtension(blurRadius: blurRadius))
    }
}

private struct MirroredExtension: BoxModifier {
    let blurRadius: CGFloat

    static var boxType: ModifierBox<Self>.Type { MirroredExtensionBox.self }
}

private final class MirroredExtensionBox: ModifierBox<MirroredExtension> {
    override func modifierDidChange() {}

    override func draw(into items: inout [DisplayItem]) {
        let own: CGRect = frame.snapped(toScale: environment.displayScale)
        let whole: CGRect = frame.outset(by: touchingInsets(on: .all)).snapped(toScale: environment.displayScale)
        let picture: DisplayItem = .group(.clip(Path(own), FillStyle()), child.drawnItems)
        if whole != own {
            // Each is a factor and a shift along one axis: the view itself, and its image in each edge that grew.
            let mirrors: [[(CGFloat, CGFloat)]] = [Axis.horizontal, .vertical].map { axis in
                let edges: [(own: CGFloat, whole: CGFloat)] = [
                    (own.start(axis), whole.start(axis)), (own.end(axis), whole.end(axis)),
                ]
                return [(1, 0)] + edges.filter { $0.own != $0.whole }.map { (-1, 2 * $0.own) }
            }
            let images: [DisplayItem] = mirrors[0].flatMap { x in
                mirrors[1].map { y in
                    let mirror = CGAffineTransform(a: x.0, b: 0, c: 0, d: y.0, tx: x.1, ty: y.1)
                    return DisplayItem.group(.transform(ProjectionTransform(mirror)), [picture])
                }
            }
            var band = Path(whole)
            band.addRect(own)
            let blurred: DisplayItem = .group(.blur(radius: modifier.blurRadius, opaque: true), images)
            items.append(.group(.clip(band, FillStyle(eoFill: true)), [blurred]))
        }
        items.append(picture)
    }
}
