/// What a layout tree says about a box.
struct BoxSummary {
    let type: String
    /// A modifier's main arguments, as in `width: 100`.
    let detail: String?
    var text: String?
    var isTruncated: Bool = false

    init(_ type: String, arguments: KeyValuePairs<String, CGFloat?> = [:]) {
        self.type = type
        let given: [String] = arguments.compactMap { name, value in value.map { "\(name): \($0.shortDescription)" } }
        detail = given.isEmpty ? nil : given.joined(separator: ", ")
    }
}

extension CGFloat {
    /// At most two decimals, which tells thirds of a point apart and hides rounding noise.
    package var shortDescription: String {
        guard isFinite else { return isNaN ? "NaN" : self > 0 ? "∞" : "-∞" }
        let text: String = "\((self * 100).rounded() / 100 + 0)"
        return text.hasSuffix(".0") ? String(text.dropLast(2)) : text
    }
}

extension EnvironmentValues {
    private enum HiddenKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    package var isHiddenFromLayoutTree: Bool {
        get { self[HiddenKey.self] }
        set { self[HiddenKey.self] = newValue }
    }
}

extension View {
    /// Marks the inner workings of a control, of which a layout tree shows only texts and the user's own views.
    /// Passing false brings back content that the user wrote.
    nonisolated package func hiddenFromLayoutTree(_ isHidden: Bool = true) -> some View {
        writingEnvironment(isHidden) { $0.isHiddenFromLayoutTree = $1 }
    }
}
