import TintypeGraphics

/// What shaped a layout without being a view, in global coordinates.
package struct LayoutLandmarks {
    /// The line on which a stack put its children's guides.
    package struct Guide {
        package let name: String
        package let start: CGPoint
        package let end: CGPoint
    }

    /// A strip along an edge that content keeps clear of.
    package struct SafeBand: Equatable {
        package let rect: CGRect
        package let depth: CGFloat
    }

    package var guides: [Guide] = []
    package var safeBands: [SafeBand] = []

    fileprivate mutating func addBands(_ insets: EdgeInsets, around frame: CGRect, transform: ProjectionTransform) {
        for edge in Edge.allCases where insets[edge] > 0 {
            var band: CGRect = frame
            // The corners belong to the top and bottom bands.
            if edge.axis == .vertical { band = frame.outset(by: insets) }
            band.size[edge.axis] = insets[edge]
            band.origin[edge.axis] =
                edge == edge.axis.startEdge ? frame.start(edge.axis) - insets[edge] : frame.end(edge.axis)
            safeBands.append(SafeBand(rect: band.bounds(under: transform), depth: insets[edge]))
        }
    }
}

/// A container that lines its children up.
protocol AligningBox: ViewBox {
    var alignmentKeys: [AlignmentKey] { get }
}

extension Layout {
    var alignmentKeys: [AlignmentKey] {
        switch self {
        case let stack as HStackLayout: [stack.alignment.key]
        case let stack as VStackLayout: [stack.alignment.key]
        case let stack as ZStackLayout: [stack.alignment.horizontal.key, stack.alignment.vertical.key]
        default: []
        }
    }
}

extension ViewHost {
    /// The guides of all stacks, or of those with these identifiers, and the safe areas of the whole scene.
    package func landmarks(for identifiers: Set<String>?, deviceInsets: EdgeInsets) -> LayoutLandmarks {
        var landmarks = LayoutLandmarks()
        let safe: CGRect = CGRect(origin: .zero, size: canvasSize).inset(by: deviceInsets)
        landmarks.addBands(deviceInsets, around: safe, transform: ProjectionTransform())
        var chosen: Set<ObjectIdentifier> = []
        window.root?.forEachPlacedBox { box in
            if let id = box.identifier, identifiers?.contains(id) == true {
                let stack: ViewBox? = sequence(first: box) { $0.wrappedBox ?? $0.onlyPlacedChild }.first {
                    $0 is any AligningBox && $0.summary != nil
                }
                if let stack { chosen.insert(ObjectIdentifier(stack)) }
            }
            if identifiers == nil || chosen.contains(ObjectIdentifier(box)) { landmarks.guides += box.alignmentLines }
            if ["safeAreaInset", "safeAreaPadding"].contains(box.summary?.type), let content = box.wrappedBox {
                var added: EdgeInsets = content.touchingInsets
                for edge in Edge.allCases { added[edge] -= box.touchingInsets[edge] }
                landmarks.addBands(added, around: content.frame, transform: content.context.transformToGlobal)
            }
        }
        return landmarks
    }
}

extension ViewBox {
    fileprivate var onlyPlacedChild: ViewBox? { summary == nil && placedChildren.count == 1 ? placedChildren[0] : nil }

    fileprivate var alignmentLines: [LayoutLandmarks.Guide] {
        guard let stack = self as? any AligningBox, summary != nil, !environment.isHiddenFromLayoutTree,
            placedChildren.count > 1, let child = placedChildren.first(where: { !$0.isSpacer })
        else { return [] }
        let shown: CGRect = frame.intersection(context.visibleRect ?? frame)
        guard !shown.isEmpty else { return [] }
        return stack.alignmentKeys.map { key in
            let value: CGFloat = ViewDimensions(of: child, in: child.proposal)[key]
            let isMirrored: Bool = key.axis == .horizontal && environment.isRightToLeft
            let position: CGFloat = isMirrored ? child.frame.maxX - value : child.frame.origin[key.axis] + value
            let ends: [CGPoint] = [shown.start(key.axis.cross), shown.end(key.axis.cross)].map {
                CGPoint(key.axis, main: position, cross: $0).applying(context.transformToGlobal)
            }
            return LayoutLandmarks.Guide(name: key.name, start: ends[0], end: ends[1])
        }
    }
}

extension AlignmentKey {
    fileprivate var name: String {
        let standard: [(key: AlignmentKey, name: String)] = [
            (HorizontalAlignment.leading.key, ".leading"), (HorizontalAlignment.center.key, ".center"),
            (HorizontalAlignment.trailing.key, ".trailing"), (VerticalAlignment.top.key, ".top"),
            (VerticalAlignment.center.key, ".center"), (VerticalAlignment.bottom.key, ".bottom"),
            (VerticalAlignment.firstTextBaseline.key, ".firstTextBaseline"),
            (VerticalAlignment.lastTextBaseline.key, ".lastTextBaseline"),
        ]
        return standard.first { $0.key == self }?.name ?? String(describing: id)
    }
}
