/// Opens a URL. Unless a handler is put in the environment, nothing is opened and the URL counts as accepted.
public struct OpenURLAction: Sendable {
    public struct Result: Sendable {
        fileprivate let isAccepted: Bool

        public static let handled: Result = Result(isAccepted: true)
        public static let discarded: Result = Result(isAccepted: false)
        public static let systemAction: Result = Result(isAccepted: true)

        /// Support: drawn. Nothing opens, so `url` is unused.
        public static func systemAction(_ url: URL) -> Result { .systemAction }
    }

    private let handler: @MainActor (URL) -> Result

    @preconcurrency public init(handler: @escaping @MainActor (URL) -> Result) {
        self.handler = handler
    }

    @MainActor @preconcurrency public func callAsFunction(_ url: URL) {
        _ = handler(url)
    }

    @MainActor @preconcurrency public func callAsFunction(_ url: URL, completion: @escaping (_ accepted: Bool) -> Void)
    {
        completion(handler(url).isAccepted)
    }
}

extension EnvironmentValues {
    private enum OpenURLKey: EnvironmentKey {
        static let defaultValue: OpenURLAction = OpenURLAction { _ in .systemAction }
    }

    public var openURL: OpenURLAction {
        get { self[OpenURLKey.self] }
        set { self[OpenURLKey.self] = newValue }
    }
}

extension View {
    /// Support: accepted.
    nonisolated public func onOpenURL(perform action: @escaping (URL) -> Void) -> some View { self }
}
