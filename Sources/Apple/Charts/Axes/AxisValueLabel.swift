/// The label of a value on an axis.
public struct AxisValueLabel<Content: View>: AxisMark {
    private let label: AxisLabel

    public var _erasedMark: AnyAxisMark { AnyAxisMark(parts: [AxisPart(kind: .label(label))]) }

    public init(
        centered: Bool? = nil, anchor: UnitPoint? = nil, multiLabelAlignment: Alignment? = nil,
        collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
        orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
        verticalSpacing: CGFloat? = nil
    ) where Content == Never {
        label = AxisLabel(
            source: .automatic, centered: centered, anchor: anchor, multiLabelAlignment: multiLabelAlignment,
            collisionResolution: collisionResolution, offsetsMarks: offsetsMarks, orientation: orientation,
            horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing)
    }

    public init(
        centered: Bool? = nil, anchor: UnitPoint? = nil, multiLabelAlignment: Alignment? = nil,
        collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
        orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
        verticalSpacing: CGFloat? = nil, @ViewBuilder content: () -> Content
    ) {
        label = AxisLabel(
            source: .view(AnyView(content())), centered: centered, anchor: anchor,
            multiLabelAlignment: multiLabelAlignment, collisionResolution: collisionResolution,
            offsetsMarks: offsetsMarks, orientation: orientation, horizontalSpacing: horizontalSpacing,
            verticalSpacing: verticalSpacing)
    }

    public init(
        _ titleKey: LocalizedStringKey, centered: Bool? = nil, anchor: UnitPoint? = nil,
        multiLabelAlignment: Alignment? = nil, collisionResolution: AxisValueLabelCollisionResolution = .automatic,
        offsetsMarks: Bool? = nil, orientation: AxisValueLabelOrientation = .automatic,
        horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil
    ) where Content == Text {
        label = AxisLabel(
            source: .text { _ in Text(titleKey) }, centered: centered, anchor: anchor,
            multiLabelAlignment: multiLabelAlignment, collisionResolution: collisionResolution,
            offsetsMarks: offsetsMarks, orientation: orientation, horizontalSpacing: horizontalSpacing,
            verticalSpacing: verticalSpacing)
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, centered: Bool? = nil, anchor: UnitPoint? = nil,
        multiLabelAlignment: Alignment? = nil, collisionResolution: AxisValueLabelCollisionResolution = .automatic,
        offsetsMarks: Bool? = nil, orientation: AxisValueLabelOrientation = .automatic,
        horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil
    ) where Content == Text {
        label = AxisLabel(
            source: .text { _ in Text(title) }, centered: centered, anchor: anchor,
            multiLabelAlignment: multiLabelAlignment, collisionResolution: collisionResolution,
            offsetsMarks: offsetsMarks, orientation: orientation, horizontalSpacing: horizontalSpacing,
            verticalSpacing: verticalSpacing)
    }

    public init<Format: FormatStyle>(
        format: Format, centered: Bool? = nil, anchor: UnitPoint? = nil, multiLabelAlignment: Alignment? = nil,
        collisionResolution: AxisValueLabelCollisionResolution = .automatic, offsetsMarks: Bool? = nil,
        orientation: AxisValueLabelOrientation = .automatic, horizontalSpacing: CGFloat? = nil,
        verticalSpacing: CGFloat? = nil
    ) where Content == Never, Format.FormatInput: Plottable & Equatable, Format.FormatOutput == String {
        label = AxisLabel(
            source: .text { $0.value(as: Format.FormatInput.self).map { Text($0, format: format) } },
            centered: centered, anchor: anchor, multiLabelAlignment: multiLabelAlignment,
            collisionResolution: collisionResolution, offsetsMarks: offsetsMarks, orientation: orientation,
            horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing)
    }
}

/// What an `AxisValueLabel` asks for.
struct AxisLabel {
    enum Source {
        case automatic
        case text((Datum) -> Text?)
        case view(AnyView)
    }

    let source: Source
    let centered: Bool?
    let anchor: UnitPoint?
    let multiLabelAlignment: Alignment?
    let collisionResolution: AxisValueLabelCollisionResolution
    let offsetsMarks: Bool?
    let orientation: AxisValueLabelOrientation
    let horizontalSpacing: CGFloat?
    let verticalSpacing: CGFloat?

    func spacing(along axis: Axis) -> CGFloat {
        (axis == .horizontal ? horizontalSpacing : verticalSpacing) ?? ChartLook.spacing
    }
}

public struct AxisValueLabelOrientation: Sendable {
    /// Quarter turns clockwise.
    let turns: Int

    public static let automatic: AxisValueLabelOrientation = horizontal
    public static let horizontal: AxisValueLabelOrientation = AxisValueLabelOrientation(turns: 0)
    public static let vertical: AxisValueLabelOrientation = AxisValueLabelOrientation(turns: 1)
    public static let verticalReversed: AxisValueLabelOrientation = AxisValueLabelOrientation(turns: -1)
}

/// What becomes of labels that would overlap.
public struct AxisValueLabelCollisionResolution: Sendable {
    enum Method {
        case automatic, greedy, truncate, disabled
    }

    let method: Method
    var priority: Double = 0
    var minimumSpacing: CGFloat?

    public static let automatic: Self = Self(method: .automatic)
    public static let truncate: Self = Self(method: .truncate)
    public static let disabled: Self = Self(method: .disabled)

    public static var greedy: Self { greedy() }

    public static func greedy(priority: Double = 0, minimumSpacing: CGFloat? = nil) -> Self {
        Self(method: .greedy, priority: priority, minimumSpacing: minimumSpacing)
    }
}
