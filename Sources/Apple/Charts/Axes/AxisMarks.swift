/// Grid lines, ticks and labels at some values of an axis.
public struct AxisMarks<Content: AxisMark>: AxisContent {
    private let set: AxisSet

    public var _erased: AnyAxisContent { AnyAxisContent(sets: [set]) }

    public init(
        preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic,
        values: AxisMarkValues = .automatic, @AxisMarkBuilder content: @escaping (AxisValue) -> Content
    ) {
        set = AxisSet(preset: preset, position: position, values: values) { content($0)._erasedMark.parts }
    }

    public init(
        preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic,
        values: AxisMarkValues = .automatic, @AxisMarkBuilder content: @escaping () -> Content
    ) {
        set = AxisSet(preset: preset, position: position, values: values) { _ in content()._erasedMark.parts }
    }

    public init(
        preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [some Plottable],
        @AxisMarkBuilder content: @escaping (AxisValue) -> Content
    ) {
        set = AxisSet(preset: preset, position: position, values: AxisMarkValues(listing: values)) {
            content($0)._erasedMark.parts
        }
    }

    public init(
        preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [some Plottable],
        @AxisMarkBuilder content: @escaping () -> Content
    ) {
        set = AxisSet(preset: preset, position: position, values: AxisMarkValues(listing: values)) { _ in
            content()._erasedMark.parts
        }
    }
}

extension AxisMarks where Content == Never {
    public init(
        preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic,
        values: AxisMarkValues = .automatic, stroke: StrokeStyle? = nil
    ) {
        set = AxisSet(preset: preset, position: position, values: values, stroke: stroke, label: AxisValueLabel())
    }

    public init<Format: FormatStyle>(
        format: Format, preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic,
        values: AxisMarkValues = .automatic, stroke: StrokeStyle? = nil
    ) where Format.FormatInput: Plottable & Equatable, Format.FormatOutput == String {
        set = AxisSet(
            preset: preset, position: position, values: values, stroke: stroke, label: AxisValueLabel(format: format))
    }

    public init(
        preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic, values: [some Plottable],
        stroke: StrokeStyle? = nil
    ) {
        set = AxisSet(
            preset: preset, position: position, values: AxisMarkValues(listing: values), stroke: stroke,
            label: AxisValueLabel())
    }

    public init<Format: FormatStyle>(
        format: Format, preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic,
        values: [Format.FormatInput], stroke: StrokeStyle? = nil
    ) where Format.FormatInput: Plottable & Equatable, Format.FormatOutput == String {
        set = AxisSet(
            preset: preset, position: position, values: AxisMarkValues(listing: values), stroke: stroke,
            label: AxisValueLabel(format: format))
    }
}

/// What one `AxisMarks` asks for.
struct AxisSet {
    let preset: AxisMarkPreset
    let position: AxisMarkPosition
    let values: AxisMarkValues
    var restyle: (AnyView) -> AnyView = { $0 }
    let parts: (AxisValue) -> [AxisPart]
}

extension AxisSet {
    fileprivate init(
        preset: AxisMarkPreset, position: AxisMarkPosition, values: AxisMarkValues, stroke: StrokeStyle?,
        label: AxisValueLabel<Never>
    ) {
        let marks: [any AxisMark] = [AxisGridLine(stroke: stroke), AxisTick(stroke: stroke), label]
        let parts: [AxisPart] = marks.flatMap(\._erasedMark.parts)
        self.init(preset: preset, position: position, values: values, parts: { _ in parts })
    }
}

/// One of the values that an axis marks.
public struct AxisValue: Sendable {
    let datum: Datum
    public let index: Int
    public let count: Int

    public func `as`<Value: Plottable>(_ type: Value.Type) -> Value? { datum.value(as: type) }
}

/// Where an axis sets its labels: beside their lines, centred on them, or inside the plot.
public struct AxisMarkPreset: Equatable, Sendable, CustomStringConvertible {
    public let description: String

    public static let automatic: AxisMarkPreset = AxisMarkPreset(description: "automatic")
    public static let extended: AxisMarkPreset = AxisMarkPreset(description: "extended")
    public static let aligned: AxisMarkPreset = AxisMarkPreset(description: "aligned")
    public static let inset: AxisMarkPreset = AxisMarkPreset(description: "inset")
}

/// The side of the plot that an axis is on.
public struct AxisMarkPosition: Sendable, CustomStringConvertible {
    let edge: Edge?

    public static let automatic: AxisMarkPosition = AxisMarkPosition(edge: nil)
    public static let leading: AxisMarkPosition = AxisMarkPosition(edge: .leading)
    public static let trailing: AxisMarkPosition = AxisMarkPosition(edge: .trailing)
    public static let top: AxisMarkPosition = AxisMarkPosition(edge: .top)
    public static let bottom: AxisMarkPosition = AxisMarkPosition(edge: .bottom)

    public var description: String { edge.map { "\($0)" } ?? "automatic" }
}
