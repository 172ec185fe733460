/// A placed view as the user would recognise it, without the engine's plumbing.
package struct ViewOutline {
    package let type: String
    package var detail: String?
    package var identifier: String?
    package var text: String?
    package var isTruncated: Bool = false
    /// In global coordinates.
    package var frame: CGRect
    package var children: [ViewOutline] = []
    /// The box that was measured. Nil for a view that only has a body.
    var box: ViewBox?
    /// Set for a named view, whose body may be a list and so turn up in several pieces.
    fileprivate var nodeSerial: Int?
}

extension ViewOutline {
    /// One outline for the views at the top of a scene, which form an implicit stack if there are several.
    package init(rootOf outlines: [ViewOutline]) {
        guard let first = outlines.first else {
            self.init(type: "EmptyView", frame: .zero)
            return
        }
        let frame: CGRect = outlines.reduce(first.frame) { $0.union($1.frame) }
        self = outlines.count == 1 ? first : ViewOutline(type: "VStack", frame: frame, children: outlines)
    }
}

extension ViewBox {
    /// Usually one outline. A box that is only plumbing gives those of its children.
    final var outlines: [ViewOutline] {
        var result: [ViewOutline] = placedChildren.flatMap(\.outlines).joiningPieces
        let frame: CGRect = globalFrame
        if let summary, summary.text != nil || !environment.isHiddenFromLayoutTree {
            result = [
                ViewOutline(
                    type: summary.type, detail: summary.detail, text: summary.text, isTruncated: summary.isTruncated,
                    frame: frame,
                    children: result, box: self)
            ]
        }
        if let identifier {
            if result.count == 1, result[0].identifier == nil, result[0].frame == frame {
                (result[0].identifier, result[0].nodeSerial) = (identifier, nil)
            } else {
                result = [
                    ViewOutline(type: "accessibilityIdentifier", identifier: identifier, frame: frame, children: result)
                ]
            }
        }
        for node in enclosingNodes {
            // A user's shape is a view with a body, and is named by its box already.
            guard let name = node.nameInLayoutTree, name != summary?.type else { continue }
            result = [ViewOutline(type: name, frame: frame, children: result, nodeSerial: node.serial)]
        }
        return result
    }

    /// The nodes whose list holds this very box, innermost first.
    final var enclosingNodes: [ViewNode] {
        guard let owner, !(self is TransitionBox) else { return [] }
        return Array(sequence(first: owner) { $0.parent }.dropFirst().prefix { $0.passesBoxesUp })
    }
}

extension [ViewOutline] {
    fileprivate var joiningPieces: [ViewOutline] {
        var result: [ViewOutline] = []
        var hasJoined: Bool = false
        for outline in self {
            guard let serial = outline.nodeSerial, result.last?.nodeSerial == serial else {
                result.append(outline)
                continue
            }
            result[result.count - 1].frame = result[result.count - 1].frame.union(outline.frame)
            result[result.count - 1].children += outline.children
            hasJoined = true
        }
        for index in result.indices where hasJoined { result[index].children = result[index].children.joiningPieces }
        return result
    }
}
