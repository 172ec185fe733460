/// Apple's choice of the step between numeric ticks.
enum NumberStep {
    static let defaultCount: Int = 4

    /// The round step whose number of ticks is nearest to the one desired, and the smaller of two that tie.
    /// Ticks that `enclose` the range reach out to its ends or beyond, and others lie inside it.
    static func choose(
        for range: ClosedRange<Double>, desiredCount: Int = defaultCount, minimum: Double = 0, enclose: Bool = true
    ) -> Double {
        let desired = Double(max(desiredCount, 1))
        let rough: Double = max(range.upperBound / desired - range.lowerBound / desired, minimum)
        guard rough.isNormal else { return 1 }
        let exponent = Int(log10(rough).rounded(.down))
        func distance(_ step: Double) -> Double {
            let (first, last): (Double, Double) = multiples(of: step, for: range, enclose: enclose)
            return abs(last - first + 1 - desired)
        }
        return (exponent - 1...exponent + 1).flatMap(candidates).filter { $0 >= minimum && $0.isNormal }
            .min { distance($0) < distance($1) } ?? rough
    }

    /// How many steps from zero the first and last ticks are.
    static func multiples(of step: Double, for range: ClosedRange<Double>, enclose: Bool) -> (Double, Double) {
        let noise: Double = 1e-9
        let (lower, upper): (Double, Double) = (range.lowerBound / step, range.upperBound / step)
        return enclose
            ? ((lower + noise).rounded(.down), (upper - noise).rounded(.up))
            : ((lower - noise).rounded(.up), (upper + noise).rounded(.down))
    }

    /// Dividing gives 0.3 where multiplying gives 0.30000000000000004, and users compare ticks with literals.
    static func multiple(_ index: Double, of step: Double) -> Double {
        let inverse: Double = (1 / step).rounded()
        return (abs(inverse * step - 1) < 1e-12 ? index / inverse : index * step) + 0
    }

    /// There is a step of 25, but none of 2.5.
    private static func candidates(exponent: Int) -> [Double] {
        let factors: [Double] = exponent > 0 ? [1, 2, 2.5, 5] : [1, 2, 5]
        let power: Double = pow(10, Double(abs(exponent)))
        return factors.map { exponent < 0 ? $0 / power : $0 * power }
    }
}
