public enum EditMode: Hashable, Sendable {
    case inactive, transient, active

    public var isEditing: Bool { self != .inactive }
}

extension EnvironmentValues {
    private enum EditModeKey: EnvironmentKey {
        static var defaultValue: Binding<EditMode>? { nil }
    }

    public var editMode: Binding<EditMode>? {
        get { self[EditModeKey.self] }
        set { self[EditModeKey.self] = newValue }
    }
}

/// Turns the edit mode on and off.
public struct EditButton: View, NamedInLayoutTree {
    @Environment(\.editMode) private var editMode: Binding<EditMode>?
    @Environment(\.controlContext) private var context: ControlContext

    public init() {}

    public var body: some View {
        let isEditing: Bool = editMode?.wrappedValue.isEditing == true
        Button {
            editMode?.wrappedValue = isEditing ? .inactive : .active
        } label: {
            isEditing && context == .toolbar ? Text("Done").fontWeight(.semibold) : Text(isEditing ? "Done" : "Edit")
        }
    }
}

nonisolated private struct EditableContent<Content: DynamicViewContent>: DynamicViewContent {
    let content: Content
    let setting: RowSetting

    @MainActor var data: Content.Data { content.data }
    var body: some View { content.rowSetting(setting) }
}

nonisolated private struct Deletable<Content: DynamicViewContent>: DynamicViewContent {
    let content: Content
    let action: ((IndexSet) -> Void)?

    @MainActor var data: Content.Data { content.data }

    var body: some View {
        content.rowSetting(action == nil ? .deleteDisabled(true) : .deletable)
            .trait(DeletionTrait.self, action.map { delete in { delete([$0]) } })
    }
}

extension DynamicViewContent {
    nonisolated public func onDelete(perform action: ((IndexSet) -> Void)?) -> some DynamicViewContent {
        Deletable(content: self, action: action)
    }

    nonisolated public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> some DynamicViewContent {
        EditableContent(content: self, setting: action == nil ? .moveDisabled(true) : .movable)
    }

    /// Support: accepted.
    nonisolated public func onInsert(
        of supportedContentTypes: [UTType], perform action: @escaping (Int, [NSItemProvider]) -> Void
    ) -> some DynamicViewContent { self }
}

nonisolated extension View {
    public func deleteDisabled(_ isDisabled: Bool) -> some View { rowSetting(.deleteDisabled(isDisabled)) }

    public func moveDisabled(_ isDisabled: Bool) -> some View { rowSetting(.moveDisabled(isDisabled)) }
}

/// What a row shows before its content while the list is edited.
struct EditingMark: View {
    enum Kind {
        case delete, selected, unselected
    }

    @Environment(\.self) private var environment: EnvironmentValues
    let kind: Kind

    var body: some View {
        let size: CGFloat = environment.scaled(environment.look.list.editingMarkSize)
        ZStack {
            switch kind {
            case .delete:
                Circle().fill(.red)
                Capsule().fill(.white).frame(width: size / 2, height: size / 12)
            case .selected:
                Circle().fill(.tint)
                Image(systemName: "checkmark").font(.system(size: size / 2, weight: .bold)).foregroundStyle(.white)
            case .unselected:
                Circle().strokeBorder(Color(system: .gray3), lineWidth: size / 15)
            }
        }
        .frame(width: size, height: size)
    }
}

struct ReorderingGrip: View {
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        let width: CGFloat = environment.scaled(environment.look.list.editingMarkSize)
        VStack(spacing: width / 7) {
            ForEach(0..<3) { _ in Capsule().fill(Color(system: .gray3)).frame(width: width, height: width / 14) }
        }
    }
}
