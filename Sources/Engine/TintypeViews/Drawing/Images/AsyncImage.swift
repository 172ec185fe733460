import TintypeAssets
import TintypeDiagnostics
import TintypeGraphics

public enum AsyncImagePhase: Sendable {
    case empty
    case success(Image)
    case failure(any Error)

    public var image: Image? { if case .success(let image) = self { image } else { nil } }
    public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
}

/// The image at a URL. Nothing is ever fetched: it shows a local file, or stays at its placeholder.
/// Support: partial. Nothing is fetched. A supplied file shows at once, with no `transaction`.
public struct AsyncImage<Content: View>: View {
    private let url: URL?
    private let scale: CGFloat
    /// Nil for the standard look.
    private let content: ((AsyncImagePhase) -> Content)?

    public init(url: URL?, scale: CGFloat = 1) where Content == Image {
        (self.url, self.scale, content) = (url, scale, nil)
    }

    public init<Loaded: View, Placeholder: View>(
        url: URL?, scale: CGFloat = 1, @ViewBuilder content: @escaping (Image) -> Loaded,
        @ViewBuilder placeholder: @escaping () -> Placeholder
    ) where Content == _ConditionalContent<Loaded, Placeholder> {
        self.init(url: url, scale: scale) { (phase: AsyncImagePhase) in
            if let image = phase.image { content(image) } else { placeholder() }
        }
    }

    public init(
        url: URL?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
        @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
    ) {
        (self.url, self.scale, self.content) = (url, scale, content)
    }

    public var body: some View {
        EnvironmentReader { environment in
            let (phase, diagnostic): (AsyncImagePhase, Diagnostic?) = load(in: environment)
            return ZStack {
                if let content {
                    content(phase)
                } else if let image = phase.image {
                    image
                } else {
                    Color(system: .secondaryBackground)
                }
            }
            .reporting(diagnostic)
        }
    }

    /// A `*` in a key matches anything. Of several keys that match, the one that spells out most is taken.
    private static func file(for url: URL, among files: [URL: URL]) -> URL? {
        func matches(_ pattern: URL) -> Bool {
            let escaped: String = pattern.absoluteString.map { "?[]\\".contains($0) ? "\\\($0)" : "\($0)" }.joined()
            return fnmatch(escaped, url.absoluteString, 0) == 0
        }
        func rank(_ pattern: URL) -> (Int, String) {
            (pattern.absoluteString.count { $0 != "*" }, pattern.absoluteString)
        }
        return files[url] ?? files.filter { matches($0.key) }.max { rank($0.key) < rank($1.key) }?.value
    }

    private func load(in environment: EnvironmentValues) -> (AsyncImagePhase, Diagnostic?) {
        guard let url else { return (.empty, nil) }
        guard let file = Self.file(for: url, among: environment.remoteImages) ?? (url.isFileURL ? url : nil) else {
            let message: String =
                "AsyncImage shows its placeholder, since \"\(url.absoluteString)\" is not fetched; "
                + "--remote-image or Renderer.remoteImages can supply a file for it"
            return (.empty, Diagnostic(.placeholder, message))
        }
        do {
            return (.success(Image(bitmap: try environment.assets.bitmap(at: file), scale: scale)), nil)
        } catch {
            return (.failure(error), Diagnostic(.missingAsset, error.description))
        }
    }
}

extension EnvironmentValues {
    private enum RemoteImagesKey: EnvironmentKey {
        static var defaultValue: [URL: URL] { [:] }
    }

    /// The file that stands for each URL.
    package var remoteImages: [URL: URL] {
        get { self[RemoteImagesKey.self] }
        set { self[RemoteImagesKey.self] = newValue }
    }
}
