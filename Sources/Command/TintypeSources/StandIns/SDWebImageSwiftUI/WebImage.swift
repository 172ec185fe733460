import SwiftUI

public typealias WebImagePhase = AsyncImagePhase
public typealias AnimatedImage = WebImage

/// Stands in for SDWebImage's view. It shows the file that `--remote-image` gives, or else its placeholder.
public struct WebImage: View {
    private let url: URL?
    private var content: (WebImagePhase) -> AnyView
    private var configure: (Image) -> Image = { $0 }

    public init(
        url: URL?, transaction: Transaction = Transaction(),
        @ViewBuilder content: @escaping (WebImagePhase) -> some View
    ) {
        self.url = url
        self.content = { AnyView(content($0)) }
    }

    public init(
        url: URL?, @ViewBuilder content: @escaping (Image) -> some View,
        @ViewBuilder placeholder: @escaping () -> some View
    ) {
        self.init(url: url) { phase in
            if let image = phase.image { content(image) } else { placeholder() }
        }
    }

    public init(url: URL?) {
        self.init(url: url, content: { $0 }, placeholder: { Color.clear })
    }

    public var body: some View {
        AsyncImage(url: url) { phase in content(phase.image.map { .success(configure($0)) } ?? phase) }
    }

    public func placeholder(@ViewBuilder content placeholder: () -> some View) -> WebImage {
        var copy: WebImage = self
        let view = AnyView(placeholder())
        copy.content = { [content] in $0.image == nil ? view : content($0) }
        return copy
    }

    public func resizable(capInsets: EdgeInsets = EdgeInsets(), resizingMode: Image.ResizingMode = .stretch) -> WebImage
    {
        configuring { $0.resizable(capInsets: capInsets, resizingMode: resizingMode) }
    }

    public func renderingMode(_ mode: Image.TemplateRenderingMode?) -> WebImage {
        configuring { $0.renderingMode(mode) }
    }
    public func interpolation(_ quality: Image.Interpolation) -> WebImage { configuring { $0.interpolation(quality) } }
    public func retryOnAppear(_ isOn: Bool) -> WebImage { self }
    public func cancelOnDisappear(_ isOn: Bool) -> WebImage { self }

    private func configuring(_ change: @escaping (Image) -> Image) -> WebImage {
        var copy: WebImage = self
        copy.configure = { [configure] in change(configure($0)) }
        return copy
    }
}
