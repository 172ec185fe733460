import TintypeViews

extension Preview {
    /// What the command makes of a `#Preview` whose body has a `return`.
    public static func _withoutBuilder(
        _ name: String? = nil, traits: PreviewTrait<ViewTraits>..., body: @escaping @MainActor () -> any View
    ) -> Preview {
        Preview(name: name, traits: traits, body: body)
    }
}
