/// A grid line, a tick or a label, with the modifiers around it.
struct AxisPart {
    enum Kind {
        case grid(centered: Bool, stroke: StrokeStyle?)
        case tick(centered: Bool, length: AxisTick.Length, stroke: StrokeStyle?)
        case label(AxisLabel)
    }

    let kind: Kind
    var style: AnyShapeStyle?
    var font: Font?
    var offset: CGSize = .zero
}

/// A line across the plot at a value.
public struct AxisGridLine: AxisMark {
    public let _erasedMark: AnyAxisMark

    public init(centered: Bool? = nil, stroke: StrokeStyle? = nil) {
        _erasedMark = AnyAxisMark(parts: [AxisPart(kind: .grid(centered: centered == true, stroke: stroke))])
    }
}

/// A line outside the plot at a value.
public struct AxisTick: AxisMark {
    public struct Length: Sendable {
        enum Rule {
            case automatic
            case fixed(CGFloat)
            case label(past: CGFloat)
            case longestLabel(past: CGFloat)
        }

        let rule: Rule

        public static var automatic: Length { Length(rule: .automatic) }
        public static var label: Length { label() }
        public static var longestLabel: Length { longestLabel() }

        public static func label(extendPastBy: CGFloat = 0) -> Length { Length(rule: .label(past: extendPastBy)) }

        public static func longestLabel(extendPastBy: CGFloat = 0) -> Length {
            Length(rule: .longestLabel(past: extendPastBy))
        }
    }

    public let _erasedMark: AnyAxisMark

    public init(centered: Bool? = nil, length: Length = .automatic, stroke: StrokeStyle? = nil) {
        _erasedMark = AnyAxisMark(parts: [
            AxisPart(kind: .tick(centered: centered == true, length: length, stroke: stroke))
        ])
    }

    public init(centered: Bool? = nil, length: CGFloat, stroke: StrokeStyle? = nil) {
        self.init(centered: centered, length: Length(rule: .fixed(length)), stroke: stroke)
    }
}
