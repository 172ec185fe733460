/// The system's button for pasting, which is disabled while the pasteboard is empty, as a fresh one is.
/// Support: drawn. There is nothing to paste, so `supportedContentTypes`, `onPaste` and `payloadAction` are unused.
public struct PasteButton: View, NamedInLayoutTree {
    public init<Payload: Transferable>(payloadType: Payload.Type, onPaste: @escaping ([Payload]) -> Void) {}
    public init(supportedContentTypes: [UTType], payloadAction: @escaping ([NSItemProvider]) -> Void) {}

    public var body: some View {
        Button("Paste", systemImage: "doc.on.clipboard") {}.buttonStyle(.borderedProminent).disabled(true)
            .hiddenFromLayoutTree()
    }
}
