/// A pasteboard of the process's own, which starts empty.
public final class UIPasteboard: NSObject, @unchecked Sendable {
    public static let general: UIPasteboard = UIPasteboard()

    private let lock: NSLock = NSLock()
    private var item: Any?

    public var string: String? {
        get { read() }
        set { write(newValue) }
    }

    public var url: URL? {
        get { read() }
        set { write(newValue) }
    }

    public var image: UIImage? {
        get { read() }
        set { write(newValue) }
    }

    public var hasStrings: Bool { string != nil }
    public var hasURLs: Bool { url != nil }
    public var hasImages: Bool { image != nil }

    private func read<Item>() -> Item? { lock.withLock { item as? Item } }

    private func write(_ newItem: Any?) { lock.withLock { item = newItem } }
}
