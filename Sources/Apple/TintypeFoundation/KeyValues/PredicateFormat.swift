import TintypeDiagnostics
import TintypeGraphics

/// Support: partial. It has comparisons, their options and `ANY`, `ALL` and `NONE`, but no functions, arithmetic or subqueries.
extension NSPredicate {
    public convenience init(format: String, _ arguments: Any?...) {
        self.init(format, filledWith: arguments)
    }

    public convenience init(format: String, argumentArray: [Any]?) {
        self.init(format, filledWith: argumentArray ?? [])
    }

    private convenience init(_ format: String, filledWith arguments: [Any?]) {
        var parser = PredicateFormat(format, arguments: arguments)
        let test: PredicateFormat.Test? = parser.parse()
        self.init { object, _ in
            if test == nil {
                SceneContext.current?.report(
                    Diagnostic(.unsupported, "the predicate \"\(format)\" cannot be read, and matches nothing"))
            }
            return test?(object) ?? false
        }
    }
}

/// Reads the format string of an `NSPredicate`.
private struct PredicateFormat {
    typealias Test = (Any?) -> Bool
    typealias Operand = (Any?) -> Any?

    private struct Unreadable: Error {}

    private var tokens: ArraySlice<String>
    private var arguments: ArraySlice<Any?>

    init(_ format: String, arguments: [Any?]) {
        let token = /'[^']*'|"[^"]*"|%l*[@a-zA-Z]|\[[a-zA-Z]+\]|-?\d+(?:\.\d+)?|[@#\w][@\w.]*|[=!<>]+|&&|\|\||\S/
        (tokens, self.arguments) = (ArraySlice(format.matches(of: token).map { String($0.output) }), arguments[...])
    }

    mutating func parse() -> Test? {
        let test: Test? = try? alternatives()
        return tokens.isEmpty ? test : nil
    }

    @discardableResult private mutating func take(_ words: String...) -> String? {
        guard let word = tokens.first?.uppercased(), words.contains(word) else { return nil }
        tokens.removeFirst()
        return word
    }

    private mutating func alternatives() throws -> Test {
        var tests: [Test] = [try conjunction()]
        while take("OR", "||") != nil { tests.append(try conjunction()) }
        return { [tests] object in tests.contains { $0(object) } }
    }

    private mutating func conjunction() throws -> Test {
        var tests: [Test] = [try term()]
        while take("AND", "&&") != nil { tests.append(try term()) }
        return { [tests] object in tests.allSatisfy { $0(object) } }
    }

    private mutating func term() throws -> Test {
        if let constant = take("TRUEPREDICATE", "FALSEPREDICATE") { return { _ in constant == "TRUEPREDICATE" } }
        if take("NOT", "!") != nil {
            let inner: Test = try term()
            return { !inner($0) }
        }
        guard take("(") != nil else { return try comparison() }
        let inner: Test = try alternatives()
        guard take(")") != nil else { throw Unreadable() }
        return inner
    }

    private mutating func comparison() throws -> Test {
        let quantifier: String? = take("ANY", "SOME", "ALL", "NONE")
        let left: Operand = try operand()
        let name: String = tokens.popFirst()?.uppercased() ?? ""
        let flags: String = tokens.first?.hasPrefix("[") == true ? tokens.removeFirst().lowercased() : ""
        var options: String.CompareOptions = flags.contains("c") ? .caseInsensitive : []
        if flags.contains("d") { options.insert(.diacriticInsensitive) }
        let (holds, right): ((Any?, Any?) -> Bool, Operand) = try (Self.relation(name, options: options), operand())
        return { object in
            guard let quantifier else { return holds(left(object), right(object)) }
            let results: [Bool] = (KeyValues.elements(of: left(object)) ?? []).map { holds($0, right(object)) }
            return quantifier == "ALL" ? !results.contains(false) : results.contains(true) == (quantifier != "NONE")
        }
    }

    private mutating func operand() throws -> Operand {
        if take("{") != nil {
            var elements: [Operand] = []
            while take("}") == nil {
                elements.append(try operand())
                take(",")
            }
            return { [elements] object in elements.compactMap { $0(object) } }
        }
        if take("NIL", "NULL") != nil { return { _ in nil } }
        if let truth = take("TRUE", "YES", "FALSE", "NO") { return { _ in truth == "TRUE" || truth == "YES" } }
        guard let token = tokens.popFirst(), let first = token.first else { throw Unreadable() }
        if first == "'" || first == "\"" { return { _ in String(token.dropFirst().dropLast()) } }
        if first == "%" {
            guard let argument = arguments.popFirst().map(KeyValues.unwrapped) else { throw Unreadable() }
            return token == "%K" ? { KeyValues.value(of: $0, at: argument as? String ?? "") } : { _ in argument }
        }
        if !first.isLetter, let number = Double(token) { return { _ in number } }
        guard first.isLetter || first == "_" || first == "#", !token.replacing("@count", with: "").contains("@") else {
            throw Unreadable()
        }
        return { KeyValues.value(of: $0, at: String(token.trimmingPrefix("#"))) }
    }

    private static func relation(_ name: String, options: String.CompareOptions) throws -> (Any?, Any?) -> Bool {
        func order(_ lhs: Any?, _ rhs: Any?) -> ComparisonResult? {
            KeyValues.compare(lhs, rhs) { $0.compare($1, options: options) }
        }
        func ordered(_ results: ComparisonResult...) -> (Any?, Any?) -> Bool {
            { $0 != nil && $1 != nil && order($0, $1).map(results.contains) == true }
        }
        func finds(_ extra: String.CompareOptions, pattern: @escaping (String) -> String = { $0 }) -> (Any?, Any?) ->
            Bool
        {
            { whole, part in
                (part as? String).flatMap { (whole as? String)?.range(of: pattern($0), options: options.union(extra)) }
                    != nil
            }
        }
        func contains(_ whole: Any?, _ part: Any?) -> Bool {
            KeyValues.elements(of: whole)?.contains { order($0, part) == .orderedSame } ?? finds([])(whole, part)
        }
        switch name {
        case "=", "==": return { order($0, $1) == .orderedSame }
        case "!=", "<>": return { order($0, $1) != .orderedSame }
        case "<": return ordered(.orderedAscending)
        case ">": return ordered(.orderedDescending)
        case "<=", "=<": return ordered(.orderedAscending, .orderedSame)
        case ">=", "=>": return ordered(.orderedDescending, .orderedSame)
        case "CONTAINS": return contains
        case "IN": return { contains($1, $0) }
        case "BEGINSWITH": return finds(.anchored)
        case "ENDSWITH": return finds([.anchored, .backwards])
        case "MATCHES": return finds(.regularExpression) { "\\A(?:\($0))\\z" }
        case "LIKE":
            return finds(.regularExpression) {
                "\\A\(NSRegularExpression.escapedPattern(for: $0).replacing("\\*", with: ".*").replacing("\\?", with: "."))\\z"
            }
        case "BETWEEN":
            let isAtMost: (Any?, Any?) -> Bool = ordered(.orderedAscending, .orderedSame)
            return { isAtMost(KeyValues.elements(of: $1)?.first, $0) && isAtMost($0, KeyValues.elements(of: $1)?.last) }
        default: throw Unreadable()
        }
    }
}
