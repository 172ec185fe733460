// swift-format-ignore-file: AlwaysUseLowerCamelCase

// What `#Predicate` can say on iOS and not on Linux.
extension PredicateExpressions {
    public struct TextComparison<Root: PredicateExpression, Other: PredicateExpression, Output>: PredicateExpression
    where Root.Output: StringProtocol, Other.Output: StringProtocol {
        let root: Root
        let other: Other
        let method: Method

        enum Method: String, Codable {
            case contains, localized, caseInsensitive
        }

        public func evaluate(_ bindings: PredicateBindings) throws -> Output {
            let (text, argument): (String, String) = try (
                String(root.evaluate(bindings)), String(other.evaluate(bindings))
            )
            let result: Any =
                switch method {
                case .contains: text.localizedStandardContains(argument)
                case .localized: text.localizedCompare(argument)
                case .caseInsensitive: text.caseInsensitiveCompare(argument)
                }
            guard let output = result as? Output else { throw PredicateError.forceCastFailure }
            return output
        }
    }

    public static func build_localizedStandardContains<Root, Other>(_ root: Root, _ other: Other) -> TextComparison<
        Root, Other, Bool
    > {
        TextComparison(root: root, other: other, method: .contains)
    }

    public static func build_localizedCompare<Root, Other>(_ root: Root, _ other: Other) -> TextComparison<
        Root, Other, ComparisonResult
    > {
        TextComparison(root: root, other: other, method: .localized)
    }

    public static func build_caseInsensitiveCompare<Root, Other>(_ root: Root, _ other: Other) -> TextComparison<
        Root, Other, ComparisonResult
    > {
        TextComparison(root: root, other: other, method: .caseInsensitive)
    }
}

extension PredicateExpressions.TextComparison: Codable where Root: Codable, Other: Codable {
    public init(from decoder: any Decoder) throws {
        var container: any UnkeyedDecodingContainer = try decoder.unkeyedContainer()
        try self.init(
            root: container.decode(Root.self), other: container.decode(Other.self),
            method: container.decode(Method.self))
    }

    public func encode(to encoder: any Encoder) throws {
        var container: any UnkeyedEncodingContainer = encoder.unkeyedContainer()
        for part in [root, other, method] as [any Encodable] { try container.encode(part) }
    }
}

extension PredicateExpressions.TextComparison: Sendable where Root: Sendable, Other: Sendable {}

extension PredicateExpressions.TextComparison: StandardPredicateExpression
where Root: StandardPredicateExpression, Other: StandardPredicateExpression {}
