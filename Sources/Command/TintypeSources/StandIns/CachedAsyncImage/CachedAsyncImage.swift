import SwiftUI

/// Stands in for the package's view. Nothing is fetched, so nothing is cached.
public typealias CachedAsyncImage = AsyncImage

extension AsyncImage {
    public init(url: URL?, urlCache: URLCache, scale: CGFloat = 1) where Content == Image {
        self.init(url: url, scale: scale)
    }

    public init<Loaded: View, Placeholder: View>(
        url: URL?, urlCache: URLCache, scale: CGFloat = 1, @ViewBuilder content: @escaping (Image) -> Loaded,
        @ViewBuilder placeholder: @escaping () -> Placeholder
    ) where Content == _ConditionalContent<Loaded, Placeholder> {
        self.init(url: url, scale: scale, content: content, placeholder: placeholder)
    }

    public init(
        url: URL?, urlCache: URLCache, scale: CGFloat = 1, transaction: Transaction = Transaction(),
        @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
    ) {
        self.init(url: url, scale: scale, content: content)
    }

    public init(
        urlRequest: URLRequest?, urlCache: URLCache? = nil, scale: CGFloat = 1,
        transaction: Transaction = Transaction(),
        @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
    ) {
        self.init(url: urlRequest?.url, scale: scale, content: content)
    }
}
