@_spi(PluginMessage) import SwiftCompilerPluginMessageHandling
import SwiftSyntaxMacros

/// The compiler plugin. The toolchain has no `SwiftCompilerPlugin` module, so this starts the listener itself.
@main
struct Plugin: PluginProvider {
    private static var macros: [any Macro.Type] {
        [
            PreviewMacro.self, MarkerMacro.self, EntryMacro.self, AnimatableMacro.self, ModelMacro.self,
            ModelNoteMacro.self, ModelActorMacro.self,
        ]
    }

    static func main() throws {
        try CompilerPluginMessageListener(
            connection: StandardIOMessageConnection(), messageHandler: PluginProviderMessageHandler(provider: Plugin())
        ).main()
    }

    func resolveMacro(moduleName: String, typeName: String) throws -> any Macro.Type {
        guard let macro = Self.macros.first(where: { String(describing: $0) == typeName }) else {
            throw MacroExpansionErrorMessage("\(moduleName) has no macro named \(typeName)")
        }
        return macro
    }
}
