import TintypeGraphics

/// The outline of a bordered button.
nonisolated public struct ButtonBorderShape: Equatable, Sendable, Shape {
    private enum Kind: Equatable {
        case automatic, capsule, circle
        case roundedRectangle(radius: CGFloat?)
    }

    private let kind: Kind

    public static let automatic: ButtonBorderShape = ButtonBorderShape(kind: .automatic)
    public static let capsule: ButtonBorderShape = ButtonBorderShape(kind: .capsule)
    public static let circle: ButtonBorderShape = ButtonBorderShape(kind: .circle)
    public static let roundedRectangle: ButtonBorderShape = ButtonBorderShape(kind: .roundedRectangle(radius: nil))

    public static func roundedRectangle(radius: CGFloat) -> ButtonBorderShape {
        ButtonBorderShape(kind: .roundedRectangle(radius: radius))
    }

    public func path(in rect: CGRect) -> Path {
        switch kind {
        case .capsule: Capsule().path(in: rect)
        case .circle: Circle().path(in: rect)
        case .roundedRectangle(let radius?): RoundedRectangle(cornerRadius: radius).path(in: rect)
        case .automatic, .roundedRectangle:
            RoundedRectangle(cornerRadius: Look.classic.button.regular.cornerRadius ?? 0).path(in: rect)
        }
    }

    /// The shape for a size of button that has this radius by default, or is a capsule if it has none.
    func shape(automaticRadius: CGFloat?) -> ButtonBorderShape {
        guard self == .automatic || self == .roundedRectangle else { return self }
        return automaticRadius.map(Self.roundedRectangle(radius:)) ?? (self == .automatic ? .capsule : self)
    }
}

extension Shape where Self == ButtonBorderShape {
    public static var buttonBorder: ButtonBorderShape { .automatic }
}

extension EnvironmentValues {
    private enum BorderShapeKey: EnvironmentKey {
        static var defaultValue: ButtonBorderShape { .automatic }
    }

    var buttonBorderShape: ButtonBorderShape {
        get { self[BorderShapeKey.self] }
        set { self[BorderShapeKey.self] = newValue }
    }
}

extension View {
    nonisolated public func buttonBorderShape(_ shape: ButtonBorderShape) -> some View {
        environment(\.buttonBorderShape, shape)
    }
}
