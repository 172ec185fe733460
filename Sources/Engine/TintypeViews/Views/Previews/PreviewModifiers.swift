enum PreviewSettingsTrait: TraitKey {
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
