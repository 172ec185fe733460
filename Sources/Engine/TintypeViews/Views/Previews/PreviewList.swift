/// Splits a provider's previews by the lists written there, and by those in a helper view that uses the preview
/// modifiers. Any other view is one preview, whatever its body lists.
package enum PreviewList {
    package typealias Entry = (view: AnyView, settings: PreviewSettings)

    @MainActor package static func entries<Content: View>(of view: Content) -> [Entry] {
        if let list = view as? any PreviewSplitting { return list.previewEntries }
        return isHelper(Content.self) ? entries(of: view.body) : [(AnyView(view), PreviewSettings())]
    }

    /// Judged by types alone, since a body may need its environment, and to run it twice could change the picture.
    fileprivate static func isHelper<Content: View>(_ type: Content.Type) -> Bool {
        Content.Body.self != Never.self && hasSettings(Content.Body.self) && !BodyPlan.of(type).hasDynamicProperties
    }

    fileprivate static func hasSettings<Content: View>(_ type: Content.Type) -> Bool {
        (type as? any PreviewSplitting.Type)?.hasPreviewSettings ?? isHelper(type)
    }
}

/// A view that passes a list of previews through, perhaps changing each.
nonisolated protocol PreviewSplitting {
    /// Whether a preview modifier is applied to any of the list.
    static var hasPreviewSettings: Bool { get }

    @MainActor var previewEntries: [PreviewList.Entry] { get }
}

/// A modifier that can be put around other content.
nonisolated protocol ContentReplacing: PreviewSplitting {
    associatedtype Content: View

    var content: Content { get }

    @MainActor func replacingContent(with content: AnyView) -> any View
    /// What the modifier makes of one preview.
    @MainActor func entries(around content: AnyView) -> [PreviewList.Entry]
}

extension ContentReplacing {
    static var hasPreviewSettings: Bool { PreviewList.hasSettings(Content.self) }

    @MainActor func entries(around content: AnyView) -> [PreviewList.Entry] {
        [(AnyView(replacingContent(with: content)), PreviewSettings())]
    }

    @MainActor var previewEntries: [PreviewList.Entry] {
        PreviewList.entries(of: content).flatMap { inner in
            entries(around: inner.view).map { ($0.view, inner.settings.inheriting(from: $0.settings)) }
        }
    }
}

extension ModifiedBoxes: ContentReplacing {
    static var hasPreviewSettings: Bool {
        Modifier.self == TraitWriter<PreviewSettingsTrait>.self || PreviewList.hasSettings(Content.self)
    }

    func replacingContent(with content: AnyView) -> any View { content.modifyingBoxes(modifier) }

    @MainActor func entries(around content: AnyView) -> [PreviewList.Entry] {
        let settings: PreviewSettings? = (modifier as? TraitWriter<PreviewSettingsTrait>)?.value
        return [(AnyView(replacingContent(with: content)), settings ?? PreviewSettings())]
    }
}

extension ModifiedContent: PreviewSplitting, ContentReplacing where Content: View, Modifier: ViewModifier {
    nonisolated static var hasPreviewSettings: Bool {
        PreviewList.isHelper(ModifiedContent<AnyView, Modifier>.self) || PreviewList.hasSettings(Content.self)
    }

    func replacingContent(with content: AnyView) -> any View { content.modifier(modifier) }

    @MainActor func entries(around content: AnyView) -> [PreviewList.Entry] {
        PreviewList.isHelper(ModifiedContent<AnyView, Modifier>.self)
            ? PreviewList.entries(of: content.modifier(modifier).body)
            : [(AnyView(replacingContent(with: content)), PreviewSettings())]
    }
}

extension EnvironmentWriter: ContentReplacing {
    func replacingContent(with content: AnyView) -> any View { content.writingEnvironment(input, write) }
}

extension WatchedView: ContentReplacing {
    func replacingContent(with content: AnyView) -> any View { content.watched(by: Kind.self, settings) }
}

extension AnyView: PreviewSplitting {
    nonisolated static var hasPreviewSettings: Bool { false }

    @MainActor var previewEntries: [PreviewList.Entry] { PreviewList.entries(of: erased) }
}

extension Group: PreviewSplitting where Content: View {
    nonisolated static var hasPreviewSettings: Bool { PreviewList.hasSettings(Content.self) }

    @MainActor var previewEntries: [PreviewList.Entry] { PreviewList.entries(of: content) }
}

extension Optional: PreviewSplitting where Wrapped: View {
    nonisolated static var hasPreviewSettings: Bool { PreviewList.hasSettings(Wrapped.self) }

    @MainActor var previewEntries: [PreviewList.Entry] { map { PreviewList.entries(of: $0) } ?? [] }
}

extension _ConditionalContent: PreviewSplitting where TrueContent: View, FalseContent: View {
    nonisolated static var hasPreviewSettings: Bool {
        PreviewList.hasSettings(TrueContent.self) || PreviewList.hasSettings(FalseContent.self)
    }

    @MainActor var previewEntries: [PreviewList.Entry] {
        switch storage {
        case .first(let content): PreviewList.entries(of: content)
        case .second(let content): PreviewList.entries(of: content)
        }
    }
}

extension ForEach: PreviewSplitting where Content: View {
    nonisolated static var hasPreviewSettings: Bool { PreviewList.hasSettings(Content.self) }

    @MainActor var previewEntries: [PreviewList.Entry] { data.flatMap { PreviewList.entries(of: content($0)) } }
}

extension TupleView: PreviewSplitting {
    nonisolated static var hasPreviewSettings: Bool {
        let parts: [Any.Type] = T.self is any View.Type ? [T.self] : Field.whole(T.self).children.map(\.type)
        return parts.compactMap { $0 as? any View.Type }.contains { PreviewList.hasSettings($0) }
    }

    @MainActor var previewEntries: [PreviewList.Entry] {
        let parts: [Any] = value is any View ? [value] : Mirror(reflecting: value).children.map(\.value)
        return parts.compactMap { $0 as? any View }.flatMap { PreviewList.entries(of: $0) }
    }
}
