import TintypeDiagnostics
import TintypeScenes

/// What a list of options comes to: a renderer, and the style of the figure.
package struct SceneSetup: Sendable {
    /// Before the device is turned, which may be asked for ahead of the device.
    var upright: Renderer
    var isLandscape: Bool
    /// Without its sheet, whose devices may have to be turned too.
    var style: FigureStyle = FigureStyle()
    /// For each direction of a sheet, the option that varies and its values.
    var variations: [(option: SceneOption, values: [SceneOptions])] = []

    /// An option wins over what the preview asks for, and that over the default device.
    package init(_ options: SceneOptions, for preview: PreviewCase? = nil) throws {
        upright = preview?.canvas.map { Renderer($0) } ?? Renderer()
        isLandscape = preview?.isLandscape ?? false
        for setting in options.settings {
            guard let option = SceneOption.all.first(where: { $0.name == setting.name }) else {
                throw TintypeError("unknown option '\(setting.name)'")
            }
            try option.effect(&self, setting)
        }
    }

    package var renderer: Renderer { isLandscape ? upright.turned : upright }

    /// Whether the scene, or any panel of its sheet, is drawn as iOS 26.
    package func includesIOS26() throws -> Bool {
        let panels: [Renderer] = try variations.flatMap(\.values).map { try SceneSetup($0).upright }
        return ([upright] + panels).contains { $0.effectiveIOS >= .v26 }
    }

    package func figure() throws -> FigureStyle {
        var figure: FigureStyle = style
        for (option, values) in variations {
            let renderers: [Renderer] = try values.map { try SceneSetup($0).upright }
            if let sheet = option.sheet {
                figure.sheet.append(sheet(isLandscape ? renderers.map(\.turned) : renderers))
            }
        }
        return figure
    }
}

extension Renderer {
    fileprivate var turned: Renderer {
        var copy: Renderer = self
        if let device = canvas.device { copy.canvas = .device(device.landscape) }
        return copy
    }
}
