extension NSAttributedString.Key {
    /// What an `AttributedString` said of a run, such as Markdown's emphasis.
    static let swiftAttributes: Self = Self("Tintype.AttributeContainer")
}

extension NSAttributedString {
    public convenience init(_ string: AttributedString) {
        let result = NSMutableAttributedString(string: "")
        for run in string.runs {
            var attributes: [Key: Any] = [.swiftAttributes: run.attributes]
            attributes[.link] = run.link
            result.append(NSAttributedString(string: String(string[run.range].characters), attributes: attributes))
        }
        self.init(attributedString: result)
    }

    /// With one attribute replaced, or for nil removed, from end to end.
    func setting(_ key: Key, to value: Any?) -> NSAttributedString {
        let (result, whole): (NSMutableAttributedString, NSRange) = (
            NSMutableAttributedString(attributedString: self), NSRange(location: 0, length: length)
        )
        if let value {
            result.addAttributes([key: value], range: whole)
        } else {
            result.removeAttribute(key, range: whole)
        }
        return result
    }

    var runs: [(text: String, attributes: [Key: Any])] {
        var runs: [(text: String, attributes: [Key: Any])] = []
        enumerateAttributes(in: NSRange(location: 0, length: length)) { attributes, range, _ in
            runs.append((attributedSubstring(from: range).string, attributes))
        }
        return runs
    }
}

extension NSMutableAttributedString {
    /// On Linux, Foundation's own traps when it replaces a font or a colour. This one is more specific, so it is chosen.
    public func addAttribute<Value>(_ name: Key, value: Value, range: NSRange) {
        addAttributes([name: value], range: range)
    }
}

extension AttributedString {
    /// UIKit's fonts, colours and lines become SwiftUI's, which is how `Text` shows them on iOS.
    public init(_ string: NSAttributedString) {
        self.init()
        for run in string.runs {
            var container = AttributeContainer(converting: run.attributes)
            container.link =
                run.attributes[.link] as? URL ?? (run.attributes[.link] as? String).flatMap { URL(string: $0) }
            self += AttributedString(run.text, attributes: container)
        }
    }
}

extension AttributeContainer {
    init(converting attributes: [NSAttributedString.Key: Any]) {
        func number(_ key: NSAttributedString.Key) -> CGFloat? { KeyValues.number(attributes[key]).map { CGFloat($0) } }
        func line(_ style: NSAttributedString.Key, _ color: NSAttributedString.Key) -> Text.LineStyle? {
            guard let raw = number(style).flatMap({ Int(exactly: $0) }), raw != 0 else { return nil }
            let patterns: [Int: Text.LineStyle.Pattern] = [1: .dot, 2: .dash]
            return Text.LineStyle(pattern: patterns[raw >> 8] ?? .solid, color: (attributes[color] as? UIColor)?.color)
        }
        self = attributes[.swiftAttributes] as? AttributeContainer ?? AttributeContainer()
        self.font = (attributes[.font] as? UIFont).map { Font($0) }
        self.foregroundColor = (attributes[.foregroundColor] as? UIColor)?.color
        self.backgroundColor = (attributes[.backgroundColor] as? UIColor)?.color
        (self.kern, self.tracking, self.baselineOffset) = (number(.kern), number(.tracking), number(.baselineOffset))
        self.underlineStyle = line(.underlineStyle, .underlineColor)
        self.strikethroughStyle = line(.strikethroughStyle, .strikethroughColor)
    }
}
