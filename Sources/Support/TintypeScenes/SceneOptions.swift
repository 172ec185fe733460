/// The scene and figure options that were given, checked and in their standard spelling, to be handed from one process
/// to the next. `SceneOption`, beside the renderer, says which there are and what each does.
package struct SceneOptions: Codable, Hashable, Sendable {
    package struct Setting: Codable, Hashable, Sendable {
        package let name: String
        /// Empty for a flag or a path, and the key of a `KEY=FILE`.
        package let text: String
        /// The absolute path of the file or folder that the option names.
        package let path: String?

        package init(_ name: String, text: String = "", path: String? = nil) {
            (self.name, self.text, self.path) = (name, text, path)
        }
    }

    /// In the order given, since a later one overrides an earlier one.
    package var settings: [Setting] = []

    package init() {}

    /// The text last given to the option with this name.
    package subscript(name: String) -> String? {
        get { settings.last { $0.name == name }?.text }
        set { replace(name, with: newValue.map { [Setting(name, text: $0)] } ?? []) }
    }

    /// Every file and folder that the options name.
    package var paths: [String] { settings.compactMap(\.path) }

    package var fontFiles: [String] {
        get { paths(of: "font") }
        set { replace("font", with: newValue.map { Setting("font", path: $0) }) }
    }

    package var assetFolders: [String] {
        get { paths(of: "assets") }
        set { replace("assets", with: newValue.map { Setting("assets", path: $0) }) }
    }

    private func paths(of name: String) -> [String] { settings.filter { $0.name == name }.compactMap(\.path) }

    private mutating func replace(_ name: String, with replacements: [Setting]) {
        settings = settings.filter { $0.name != name } + replacements
    }
}
