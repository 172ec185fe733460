import TintypeGraphics

public struct UIHostingControllerSizingOptions: OptionSet, Sendable {
    public static let preferredContentSize: Self = Self(rawValue: 1)
    public static let intrinsicContentSize: Self = Self(rawValue: 2)

    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }
}

@MainActor @preconcurrency open class UIHostingController<Content: View>: UIViewController {
    @_Drawn public var rootView: Content
    @_Drawn public var safeAreaRegions: SafeAreaRegions = .all
    public var sizingOptions: UIHostingControllerSizingOptions = []

    public init(rootView: Content) {
        _rootView = _Drawn(wrappedValue: rootView)
        super.init(nibName: nil, bundle: nil)
    }

    /// Always nil, as there are no storyboards to read.
    /// Support: accepted.
    public required init?(coder: NSCoder) { nil }

    override package var hostedView: AnyView? { AnyView(rootView) }

    open override func loadView() {
        let hosting = HostingView(frame: .zero)
        hosting.latest = (AnyView(rootView), safeAreaRegions)
        hosting.source = { [weak self] in self.map { (AnyView($0.rootView), $0.safeAreaRegions) } }
        view = hosting
    }

    public func sizeThatFits(in size: CGSize) -> CGSize { view.sizeThatFits(size) }
}

/// Shows SwiftUI content inside UIKit's, in the scene's own graph.
private final class HostingView: UIView {
    typealias Hosted = (content: AnyView, regions: SafeAreaRegions)

    /// What it last showed, which it keeps when nothing holds on to its controller.
    var latest: Hosted = (AnyView(EmptyView()), .all)
    var source: () -> Hosted? = { nil }

    private var hosted: Hosted {
        latest = source() ?? latest
        return latest
    }

    override func prepare() { backgroundColor = .systemBackground }

    /// Measuring mounts the content a second time, so a representable that takes any offer is spared it.
    override var host: UIKitHost? {
        didSet { resistancePriorities = [.horizontal: .defaultLow, .vertical: .defaultLow] }
    }

    override var intrinsicContentSize: CGSize { size(in: .unspecified) }
    override var wrapsText: Bool { !translatesAutoresizingMaskIntoConstraints }

    override func intrinsicSize(atWidth width: CGFloat?) -> CGSize {
        size(in: ProposedViewSize(width: width, height: nil))
    }
    override func sizeThatFits(_ size: CGSize) -> CGSize { self.size(in: ProposedViewSize(size)) }

    private func size(in proposal: ProposedViewSize) -> CGSize {
        let host: UIKitHost? = sequence(first: self as UIView, next: \.superview).lazy.compactMap(\.host).first
        let content: some View = hosted.content.writingEnvironment(host?.environment) { $0 = $1 ?? $0 }
        return OffscreenScene(content, proposal: proposal, scale: traitCollection.displayScale, traits: traitCollection)
            .size
    }

    override func content(in host: UIKitHost) -> AnyView? {
        let filling: some View = VStack { hosted.content }.frame(
            minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
        return AnyView(
            Group { if hosted.regions.contains(.container) { filling.keepingToSafeArea() } else { filling } }
                .hiddenFromLayoutTree(false)
                .writingEnvironment((host.environment, traitCollection)) {
                    $0 = $1.0
                    $1.1.apply(to: &$0)
                })
    }
}
