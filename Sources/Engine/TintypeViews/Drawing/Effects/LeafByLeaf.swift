import TintypeGraphics

extension [DisplayItem] {
    /// Applies an effect as SwiftUI does: to each leaf on its own, so that overlapping children show through each other
    /// and shade each other. Anything already flattened counts as one leaf.
    func applyingLeafByLeaf(_ effect: Effect) -> [DisplayItem] {
        flatMap { item -> [DisplayItem] in
            guard case .group(let inner, let children) = item else { return [.group(effect, [item])] }
            switch (effect, inner) {
            case (.blend, .blend):
                return [item]
            case (.shadow, .unit):
                return [.group(effect, [item])]
            case (_, .unit), (_, .blend), (.opacity, .clip), (.opacity, .mask), (.blend, .clip):
                return [.group(inner, children.applyingLeafByLeaf(effect))]
            case (.blur, .transform(let transform)) where transform.isAffine,
                (.shadow, .transform(let transform)) where transform.isAffine:
                // Radii are in the outer coordinates, so the transform has to stay inside.
                return children.separatedLeaves.map { .group(effect, [.group(inner, [$0])]) }
            case (.blend, .transform(let transform)) where !transform.isAffine:
                return [.group(effect, [item])]
            case (.opacity, .transform), (.colorFilter, .transform), (.blend, .transform):
                return [.group(inner, children.applyingLeafByLeaf(effect))]
            default:
                return [.group(effect, [item])]
            }
        }
    }

    /// The same picture, which a shadow takes as a whole.
    var asUnit: [DisplayItem] { count > 1 ? [.group(.unit, self)] : self }

    /// The same picture, with each leaf under its own copy of the affine transforms above it.
    private var separatedLeaves: [DisplayItem] {
        flatMap { item -> [DisplayItem] in
            guard case .group(.transform(let transform), let children) = item, transform.isAffine else { return [item] }
            return children.separatedLeaves.map { .group(.transform(transform), [$0]) }
        }
    }
}
