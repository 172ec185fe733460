/// A constant plus multiples of some variables.
struct LinearExpression {
    var constant: CGFloat = 0
    var terms: [Int: CGFloat] = [:]

    static func + (lhs: Self, rhs: Self) -> Self {
        Self(
            constant: lhs.constant + rhs.constant,
            terms: lhs.terms.merging(rhs.terms, uniquingKeysWith: +).filter { abs($0.value) > 1e-9 })
    }

    static func + (lhs: Self, rhs: CGFloat) -> Self { Self(constant: lhs.constant + rhs, terms: lhs.terms) }
    static func * (lhs: Self, rhs: CGFloat) -> Self {
        Self(constant: lhs.constant * rhs, terms: lhs.terms.mapValues { $0 * rhs })
    }
    static func - (lhs: Self, rhs: Self) -> Self { lhs + rhs * -1 }

    /// In a fixed order, so that rounding is the same in every run.
    fileprivate func replacing(_ known: [Int: LinearExpression]) -> Self {
        terms.sorted { $0.key < $1.key }.reduce(Self(constant: constant)) { sum, term in
            sum + (known[term.key] ?? Self(terms: [term.key: 1])) * term.value
        }
    }
}

/// Solves equations in the order of their priority, skipping any that the earlier ones have settled. An inequality
/// counts, as an equation, once a solution breaks it. What nothing settles is zero.
struct LinearSystem {
    private struct Rule {
        let expression: LinearExpression
        let relation: NSLayoutConstraint.Relation
        let priority: UILayoutPriority
        var counts: Bool
    }

    private static let tolerance: CGFloat = 0.01

    private var rules: [Rule] = []
    private var solved: [Int: LinearExpression] = [:]
    private var variableCount: Int = 0

    mutating func makeVariable() -> LinearExpression {
        variableCount += 1
        return LinearExpression(terms: [variableCount: 1])
    }

    /// Relates the expression to zero.
    mutating func add(
        _ expression: LinearExpression, _ relation: NSLayoutConstraint.Relation, at priority: UILayoutPriority
    ) {
        guard expression.constant.isFinite else { return }
        rules.append(Rule(expression: expression, relation: relation, priority: priority, counts: relation == .equal))
    }

    /// Returns whether every required rule holds.
    mutating func solve() -> Bool {
        rules.sort { $0.priority > $1.priority }
        eliminate()
        while let index = worstIgnoredRule {
            rules[index].counts = true
            eliminate()
        }
        return rules.allSatisfy { $0.priority < .required || error(of: $0) <= Self.tolerance }
    }

    func value(of expression: LinearExpression) -> CGFloat { expression.replacing(solved).constant }

    private var worstIgnoredRule: Int? {
        rules.indices.filter { !rules[$0].counts }.map {
            (index: $0, priority: rules[$0].priority, error: error(of: rules[$0]))
        }
        .filter { $0.error > Self.tolerance }.max { ($0.priority, $0.error) < ($1.priority, $1.error) }?.index
    }

    private func error(of rule: Rule) -> CGFloat {
        let excess: CGFloat = value(of: rule.expression)
        return rule.relation == .equal ? abs(excess) : -excess * CGFloat(rule.relation.rawValue)
    }

    private mutating func eliminate() {
        solved = [:]
        for rule in rules where rule.counts {
            var rest: LinearExpression = rule.expression.replacing(solved)
            guard let pivot = rest.terms.max(by: { (abs($0.value), $1.key) < (abs($1.value), $0.key) }) else {
                continue
            }
            rest.terms[pivot.key] = nil
            let answer: LinearExpression = rest * (-1 / pivot.value)
            solved = solved.mapValues { $0.terms[pivot.key] == nil ? $0 : $0.replacing([pivot.key: answer]) }
            solved[pivot.key] = answer
        }
    }
}
