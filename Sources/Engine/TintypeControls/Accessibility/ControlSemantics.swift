// What the parts of iOS's own controls and bars say to VoiceOver. Every look uses these.
nonisolated extension View {
    /// One button. With no `label` it says what it holds.
    func spokenAsButton(_ label: Text? = nil, traits: Set<ElementTrait> = [], value: Text? = nil) -> some View {
        describing { semantics in
            let environment: EnvironmentValues = semantics.environment
            semantics.becomeControl(traits.union([.button])) { element in
                if let label { element.label = label.string(in: environment) }
                if let value { element.value = value.string(in: environment) }
            }
        }
    }

    func spokenAsBackButton() -> some View {
        describing { semantics in
            semantics.becomeControl([.button, .backButton], titledBy: Text("Back")) { $0.aliases.append("Back") }
        }
    }

    /// One of several choices that all show, such as a segment. `index` counts from 0.
    func spokenAsChoice(_ index: Int, of count: Int, isSelected: Bool, traits: Set<ElementTrait> = []) -> some View {
        describing { semantics in
            semantics.becomeControl(traits.union(isSelected ? [.button, .selected] : [.button])) {
                $0.position = (index + 1, count)
            }
        }
    }

    /// A badge inside the view must be hidden from VoiceOver, since it is the tab's value.
    func spokenAsTab(_ index: Int, of count: Int, isSelected: Bool, badge: Text?) -> some View {
        spokenAsChoice(index, of: count, isSelected: isSelected, traits: [.tab]).describing { semantics in
            guard let words = badge?.string(in: semantics.environment) else { return }
            let value: String = Int(words).map { $0 == 1 ? "1 item" : "\($0) items" } ?? words
            semantics.change { $0.value = value }
        }
    }

    func spokenAsHeading(_ isHeading: Bool = true) -> some View {
        describing { semantics in
            if isHeading { semantics.change { if !$0.isControl { $0.traits.insert(.header) } } }
        }
    }

    /// Keeps what the view holds together in the reading order, at the view's own place.
    func spokenTogether() -> some View { describing { $0.group(isPlacedByFrame: true) } }

    /// A list's row, which is the frame of its element if it has only one.
    func spokenAsRow(isSelected: Bool = false) -> some View {
        describing { semantics in
            let frame: CGRect = semantics.blank.frame
            if semantics.nodes.count == 1 { semantics.change { $0.frame = frame } }
            if isSelected { semantics.change { $0.traits.insert(.selected) } }
        }
    }
}

extension Double {
    /// A share from 0 to 1, as a slider or a progress bar says it.
    var spokenAsPercentage: String { "\(Int((self * 100).rounded()))%" }
}
