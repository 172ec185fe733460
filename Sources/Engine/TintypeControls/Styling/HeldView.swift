/// A view that counts as unchanged until it is made again, for containers that rebuild themselves around their content.
nonisolated struct HeldView: View, Equatable {
    private final class Storage {
        let view: AnyView

        init(view: AnyView) {
            self.view = view
        }
    }

    private let storage: Storage

    init(_ content: some View) {
        storage = Storage(view: AnyView(content))
    }

    var body: some View { storage.view.hiddenFromLayoutTree(false) }

    static func == (lhs: HeldView, rhs: HeldView) -> Bool { lhs.storage === rhs.storage }
}
