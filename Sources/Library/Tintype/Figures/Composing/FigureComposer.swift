import Foundation
import TintypeDiagnostics
import TintypeGraphics
import TintypeViews

/// Takes the scenes of a figure one by one, and puts the figure together.
@MainActor struct FigureComposer {
    /// One picture of a sheet, or the only one.
    struct Cell {
        var caption: [String] = []
        var renderer: Renderer
    }

    private static let cellLimit: Int = 100
    private static let marginLimit: CGFloat = 10_000

    let cells: [Cell]
    private let style: FigureStyle
    private let scale: CGFloat
    private let background: Color?
    private var panels: [ContactSheet.Panel] = []
    private var layouts: [LayoutTree] = []
    private var diagnostics: [Diagnostic] = []
    private var fonts: Set<String> = []
    /// The environment in which the background is resolved.
    private var environment: EnvironmentValues = EnvironmentValues()

    init(_ style: FigureStyle, renderer: Renderer) throws(TintypeError) {
        try Self.validate(style)
        (self.style, scale, background) = (style, renderer.effectiveScale, renderer.background)
        environment.colorScheme = renderer.colorScheme
        var base: Renderer = renderer
        base.scale = scale
        cells = style.sheet.reduce([Cell(renderer: base)]) { cells, variation in
            cells.flatMap { cell in
                variation.steps.map { step in
                    var varied: Cell = cell
                    varied.caption.append(step.caption)
                    step.apply(&varied.renderer)
                    return varied
                }
            }
        }
        guard !style.showsDevice || cells.allSatisfy({ $0.renderer.canvas.device != nil }) else {
            throw TintypeError("a device frame needs a device as the canvas")
        }
    }

    var contentBounds: CGRect { panels[0].drawing.bounds }

    /// `entries` are numbered on the picture, and listed beside it.
    mutating func add(_ scene: LiveScene, as cell: Cell, listing entries: [Legend.Entry] = []) throws {
        let layout: LayoutTree = scene.layout
        let device: Device? = cell.renderer.canvas.device
        let isSheet: Bool = !style.sheet.isEmpty
        if !isSheet { environment = scene.host.environment }
        // The background lies around a screen that is framed or on a sheet, and behind anything else.
        let system: RGBA = Color(system: .background).rgba(in: scene.host.environment)
        let isBacked: Bool = isSheet || style.showsDevice || (device != nil && background == nil)
        let own: RGBA = background?.rgba(in: scene.host.environment) ?? .clear
        let opaqueOwn: RGBA = own.alpha == 1 ? own : .clear
        let picture = try ScenePicture(
            scene, layout: layout, crop: style.crop, spill: isSheet ? ContactSheet.cardPadding : style.margin,
            ground: isBacked ? system : opaqueOwn)
        var drawing: Drawing = picture.drawing
        var annotator = Annotator(scene, layout: layout, style: style, visible: drawing.bounds)
        let elements: [AccessibilityTree.Element] = style.showsAccessibility ? scene.accessibility.elements : []
        let legend = Legend(
            entries: entries
                + elements.filter { $0.frame.part(within: picture.drawing.bounds) != nil }.map(Legend.Entry.init),
            scale: scale, isDark: scene.host.environment.colorScheme == .dark)
        let marks: [DisplayItem] = try annotator.drawMarks() + legend.marks(within: drawing.bounds)
        if let device, style.showsDevice {
            let frame = DeviceFrame(
                device: device, ios: scene.renderer.effectiveIOS, screen: drawing.bounds,
                isDark: scene.host.environment.colorScheme == .dark, hidesStatusBar: scene.host.hidesStatusBar)
            drawing = try frame.drawing(around: drawing.items + marks, scale: scale)
            annotator.avoid(frame.furniture)
        } else {
            drawing.items += marks
        }
        drawing.add(try annotator.drawLabels())
        drawing.add(try legend.list(beside: drawing.bounds))
        let isBare: Bool = device == nil || style.crop != nil
        panels.append(
            ContactSheet.Panel(
                caption: cell.caption.joined(separator: " · "), drawing: drawing, card: isBare ? system : nil))
        layouts.append(layout)
        diagnostics += (scene.diagnostics + picture.diagnostics + annotator.diagnostics).filter {
            !diagnostics.contains($0)
        }
        fonts.formUnion(scene.host.fontsUsed)
    }

    func snapshot(covering room: CGRect = .null) throws -> Snapshot {
        var drawing: Drawing = panels[0].drawing
        var ground: RGBA = background?.rgba(in: environment) ?? .clear
        if let across = style.sheet.last?.steps.count {
            if background == nil { ground = Color(system: .gray5).rgba(in: environment) }
            let columns: Int = style.columns ?? (style.sheet.count == 1 && across > 6 ? 4 : across)
            drawing = try ContactSheet(panels: panels, columns: columns, ground: ground, scale: scale).drawing()
        }
        drawing.bounds = drawing.bounds.union(room).outset(style.margin).coveringPixels(scale: scale)
        return Snapshot(
            bitmap: try drawing.rasterized(scale: scale, on: ground).bitmap, layout: layouts[0],
            diagnostics: diagnostics, fontsUsed: fonts.sorted(),
            displayList: drawing.displayList(scale: scale, on: ground))
    }

    private static func validate(_ style: FigureStyle) throws(TintypeError) {
        guard (0...marginLimit).contains(style.margin) else {
            throw TintypeError(
                "the margin must be from 0 to \(marginLimit.shortDescription) points, not \(style.margin)")
        }
        guard style.crop == nil || !style.showsDevice else {
            throw TintypeError("a device frame goes around the whole screen, so it cannot be combined with a crop")
        }
        let count: Double = style.sheet.reduce(1) { $0 * Double($1.steps.count) }
        guard (1...Double(cellLimit)).contains(count) else {
            throw TintypeError(
                "a contact sheet holds 1 to \(cellLimit) pictures, not \(CGFloat(count).shortDescription)")
        }
        guard style.columns ?? 1 > 0 else { throw TintypeError("a contact sheet needs at least one column") }
    }
}
