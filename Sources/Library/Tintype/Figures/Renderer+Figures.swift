import Foundation
import TintypeDiagnostics
import TintypeGraphics
import TintypeViews

extension Renderer {
    /// Takes a picture as `render(_:)` does, and makes a figure of it.
    ///
    /// The snapshot's layout is that of the scene, or of a sheet's first, and not shifted by any margin or crop.
    @MainActor public func render(_ view: some View, as style: FigureStyle) throws -> Snapshot {
        var figure = try FigureComposer(style, renderer: self)
        for cell in figure.cells { try figure.add(cell.renderer.sceneWithoutWaiting(view), as: cell) }
        return try figure.snapshot()
    }

    /// Makes a figure once `.task` and other main-actor work has run, within a limit.
    @MainActor public func renderAfterTasks(_ view: some View, as style: FigureStyle) async throws -> Snapshot {
        try await figure(style) { try await $0.sceneAfterTasks(view) }
    }

    /// `mount` makes a new scene for each picture of a sheet.
    @MainActor package func figure(_ style: FigureStyle, mount: (Renderer) async throws -> LiveScene) async throws
        -> Snapshot
    {
        var figure = try FigureComposer(style, renderer: self)
        for cell in figure.cells { try figure.add(await mount(cell.renderer), as: cell) }
        return try figure.snapshot()
    }

    /// A figure for each moment of one scene, all of one size.
    @MainActor package func figures(
        _ style: FigureStyle, at times: [Double], filmsSteps: Bool, mount: (Renderer) async throws -> LiveScene,
        onMeasure: () -> Void,
        each: (Snapshot) throws -> Void
    ) async throws {
        guard style.sheet.isEmpty else { throw TintypeError("a contact sheet is a still picture; vary its times") }
        let empty = try FigureComposer(style, renderer: self)
        func walk(_ visit: (FigureComposer) throws -> Void) async throws {
            try await empty.cells[0].renderer.play(at: times, filmsSteps: filmsSteps, mount: mount) { scene in
                var figure: FigureComposer = empty
                try figure.add(scene, as: empty.cells[0])
                try visit(figure)
            }
        }
        // Labels and crops move with the views, so a rehearsal finds the room that they need.
        var room: CGRect = .null
        if !style.annotations.isEmpty || style.showsAccessibility || style.crop != nil {
            try await walk {
                room = room.union($0.contentBounds)
                onMeasure()
            }
        }
        try await walk { try each($0.snapshot(covering: room)) }
    }
}

extension LiveScene {
    /// A figure of the scene as it is now. A scene has one state, so the style cannot ask for a sheet.
    public func snapshot(as style: FigureStyle) throws -> Snapshot {
        guard style.sheet.isEmpty else {
            throw TintypeError("a contact sheet needs a scene for each picture; use Renderer.render(_:as:)")
        }
        var figure = try FigureComposer(style, renderer: renderer)
        try figure.add(self, as: figure.cells[0])
        return try figure.snapshot()
    }
}
