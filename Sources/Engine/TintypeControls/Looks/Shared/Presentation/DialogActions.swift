/// A dialog's actions, sorted by what they are.
struct DialogActions {
    let buttons: [Subview]
    let cancel: Subview?
    /// Whatever is not a button, such as a text field.
    let fields: [Subview]

    init(_ views: [Subview]) {
        buttons = views.filter { $0[ButtonRoleTrait.self].map { $0 != .cancel } ?? false }
        cancel = views.first { $0[ButtonRoleTrait.self] == .some(.cancel) }
        fields = views.filter { $0.values(of: ButtonRoleTrait.self).isEmpty }
    }

    var areAllDestructive: Bool { buttons.allSatisfy { $0[ButtonRoleTrait.self] == .some(.destructive) } }
}
