private enum PreviewSettingsTrait: TraitKey {
    typealias Value = PreviewSettings
}

nonisolated extension View {
    public func previewDisplayName(_ value: String?) -> some View {
        trait(PreviewSettingsTrait.self, PreviewSettings(name: value))
    }

    public func previewLayout(_ value: PreviewLayout) -> some View {
        trait(PreviewSettingsTrait.self, PreviewSettings(layout: value))
    }

    public func previewDevice(_ value: PreviewDevice?) -> some View {
        trait(PreviewSettingsTrait.self, PreviewSettings(deviceName: value?.rawValue))
    }

    public func previewInterfaceOrientation(_ value: InterfaceOrientation) -> some View {
        trait(PreviewSettingsTrait.self, PreviewSettings(isLandscape: value.isLandscape))
    }
}

/// Splits a provider's previews as Xcode does: by the lists written there, and never by looking into a view's body.
package enum PreviewList {
    package static func entries(of view: some View) -> [(view: AnyView, settings: PreviewSettings)] {
        if let list = view as? any PreviewSplitting { return list.previewEntries }
        return [(AnyView(view), PreviewSettings())]
    }
}

/// A view that passes a list of previews through, perhaps changing each.
nonisolated protocol PreviewSplitting {
    var previewEntries: [(view: AnyView, settings: PreviewSettings)] { get }
}

/// A modifier that can be put around other content.
nonisolated protocol ContentReplacing: PreviewSplitting {
    associatedtype Content: View

    var content: Content { get }
    var previewSettings: PreviewSettings? { get }

    func replacingContent(with content: AnyView) -> any View
}

extension ContentReplacing {
    var previewSettings: PreviewSettings? { nil }

    var previewEntries: [(view: AnyView, settings: PreviewSettings)] {
        PreviewList.entries(of: content).map { entry in
            (
                AnyView(replacingContent(with: entry.view)),
                entry.settings.inheriting(from: previewSettings ?? PreviewSettings())
            )
        }
    }
}

extension ModifiedBoxes: ContentReplacing {
    var previewSettings: PreviewSettings? { (modifier as? TraitWriter<PreviewSettingsTrait>)?.value }

    func replacingContent(with content: AnyView) -> any View { content.modifyingBoxes(modifier) }
}

extension ModifiedContent: PreviewSplitting, ContentReplacing where Content: View, Modifier: ViewModifier {
    func replacingContent(with content: AnyView) -> any View { content.modifier(modifier) }
}

extension EnvironmentWriter: ContentReplacing {
    func replacingContent(with content: AnyView) -> any View { content.writingEnvironment(input, write) }
}

extension WatchedView: ContentReplacing {
    func replacingContent(with content: AnyView) -> any View { content.watched(by: Kind.self, settings) }
}

extension AnyView: PreviewSplitting {
    var previewEntries: [(view: AnyView, settings: PreviewSettings)] { PreviewList.entries(of: erased) }
}

extension Group: PreviewSplitting where Content: View {
    var previewEntries: [(view: AnyView, settings: PreviewSettings)] { PreviewList.entries(of: content) }
}

extension Optional: PreviewSplitting where Wrapped: View {
    var previewEntries: [(view: AnyView, settings: PreviewSettings)] { map { PreviewList.entries(of: $0) } ?? [] }
}

extension _ConditionalContent: PreviewSplitting where TrueContent: View, FalseContent: View {
    var previewEntries: [(view: AnyView, settings: PreviewSettings)] {
        switch storage {
        case .first(let content): PreviewList.entries(of: content)
        case .second(let content): PreviewList.entries(of: content)
        }
    }
}

extension ForEach: PreviewSplitting where Content: View {
    var previewEntries: [(view: AnyView, settings: PreviewSettings)] {
        data.flatMap { PreviewList.entries(of: content($0)) }
    }
}

extension TupleView: PreviewSplitting {
    var previewEntries: [(view: AnyView, settings: PreviewSettings)] {
        let parts: [Any] = value is any View ? [value] : Mirror(reflecting: value).children.map(\.value)
        return parts.compactMap { $0 as? any View }.flatMap { PreviewList.entries(of: $0) }
    }
}
