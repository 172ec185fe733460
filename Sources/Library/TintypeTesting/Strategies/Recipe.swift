import Tintype
import TintypeGolden
import TintypeImaging

/// The part of a strategy that does not depend on the value's type.
struct Recipe: Sendable {
    let kind: Reference.Kind
    var variants: [Variant<Renderer>]
    var tolerance: ImageTolerance = .exact
    var allowed: Set<Allowance> = []
    var changesRenderer: Bool = false
    /// What is wrong with the strategy's arguments. The assertion reports it, as it knows the caller's line.
    var fault: String?

    init(_ kind: Reference.Kind, renderer: Renderer, precision: Float = 1, perceptualPrecision: Float = 1) {
        self.kind = kind
        variants = [Variant(renderer)]
        tolerance = ImageTolerance(precision: precision, perceptualPrecision: perceptualPrecision)
        for value in [precision, perceptualPrecision] where !(0...1).contains(value) {
            fault = "a precision must be from 0 to 1, not \(value)"
        }
    }
}
