public struct SymbolRenderingMode: Equatable, Sendable {
    enum Kind {
        case monochrome, multicolor, hierarchical, palette
    }

    let kind: Kind

    public static let monochrome: SymbolRenderingMode = SymbolRenderingMode(kind: .monochrome)
    public static let multicolor: SymbolRenderingMode = SymbolRenderingMode(kind: .multicolor)
    public static let hierarchical: SymbolRenderingMode = SymbolRenderingMode(kind: .hierarchical)
    public static let palette: SymbolRenderingMode = SymbolRenderingMode(kind: .palette)
}

public struct SymbolVariants: Hashable, Sendable {
    private var shape: String?
    private var isFilled: Bool = false
    private var isSlashed: Bool = false

    public static let none: SymbolVariants = SymbolVariants()
    public static let circle: SymbolVariants = SymbolVariants(shape: "circle")
    public static let square: SymbolVariants = SymbolVariants(shape: "square")
    public static let rectangle: SymbolVariants = SymbolVariants(shape: "rectangle")
    public static let fill: SymbolVariants = SymbolVariants(isFilled: true)
    public static let slash: SymbolVariants = SymbolVariants(isSlashed: true)

    public var circle: SymbolVariants { adding(.circle) }
    public var square: SymbolVariants { adding(.square) }
    public var rectangle: SymbolVariants { adding(.rectangle) }
    public var fill: SymbolVariants { adding(.fill) }
    public var slash: SymbolVariants { adding(.slash) }

    public func contains(_ other: SymbolVariants) -> Bool { adding(other) == self }

    fileprivate func adding(_ other: SymbolVariants) -> SymbolVariants {
        SymbolVariants(
            shape: other.shape ?? shape, isFilled: isFilled || other.isFilled, isSlashed: isSlashed || other.isSlashed)
    }

    /// The names to try in place of `name`, best first.
    func names(for name: String) -> [String] {
        guard self != .none else { return [] }
        let given: [String] = name.split(separator: ".").map(String.init)
        var words: [String] = given.filter { $0 != "fill" }
        if isSlashed, !words.contains("slash") { words.append("slash") }
        if let shape, !["circle", "square", "rectangle"].contains(words.last) { words.append(shape) }
        let outline: String = words.joined(separator: ".")
        return isFilled || given.contains("fill") ? [outline + ".fill", outline] : [outline]
    }
}

private struct SymbolSettings: EnvironmentKey {
    static let defaultValue: SymbolSettings = SymbolSettings()

    var scale: Image.Scale = .medium
    var variants: SymbolVariants = .none
    var mode: SymbolRenderingMode?
    var fixedSize: CGFloat?
}

extension EnvironmentValues {
    public var imageScale: Image.Scale {
        get { self[SymbolSettings.self].scale }
        set { self[SymbolSettings.self].scale = newValue }
    }

    /// The font size of symbols in a tab bar, where they don't follow the text beside them.
    package var fixedSymbolSize: CGFloat? {
        get { self[SymbolSettings.self].fixedSize }
        set { self[SymbolSettings.self].fixedSize = newValue }
    }

    public var symbolVariants: SymbolVariants {
        get { self[SymbolSettings.self].variants }
        set { self[SymbolSettings.self].variants = newValue }
    }

    public var symbolRenderingMode: SymbolRenderingMode? {
        get { self[SymbolSettings.self].mode }
        set { self[SymbolSettings.self].mode = newValue }
    }
}

nonisolated extension View {
    public func imageScale(_ scale: Image.Scale) -> some View { environment(\.imageScale, scale) }

    public func symbolVariant(_ variant: SymbolVariants) -> some View {
        writingEnvironment(variant) { $0.symbolVariants = $0.symbolVariants.adding($1) }
    }

    public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> some View {
        environment(\.symbolRenderingMode, mode)
    }
}
