/// The colours and measurements of a chart, in points.
enum ChartLook {
    /// Between the plot and its labels, a mark and its annotation, and the axis and the legend.
    static let spacing: CGFloat = 4
    /// For a chart that is offered no size.
    static let idealLength: CGFloat = 100

    static let labelFont: Font = .caption2
    static let labelColor: Color = .secondary
    static let gridColor: Color = Color(system: .tertiaryLabel)
    static var gridStrokes: PerAxis<StrokeStyle> {
        PerAxis(x: StrokeStyle(lineWidth: 0.5, dash: [2, 2]), y: StrokeStyle(lineWidth: 0.5))
    }

    /// Of its band, for a bar or a group of them.
    static let bandShare: CGFloat = 0.7
    /// On a bare number or date, which has no band.
    static let barWidth: CGFloat = 8
    static let barCornerRadius: CGFloat = 2
    static let line: StrokeStyle = StrokeStyle(lineWidth: 2, lineCap: .round, lineJoin: .round)
    static let symbolArea: CGFloat = 50

    static let palette: [Color] = [.blue, .green, .orange, .purple, .red, .teal, .yellow]
    static let ramp: [Color] = [Color(red: 210 / 255, green: 231 / 255, blue: 1), .blue]
    static let symbolAreas: [CGFloat] = [20, 200]
    static let symbols: [AnyChartSymbolShape] =
        [BasicChartSymbolShape.circle, .cross, .triangle, .plus, .square, .asterisk, .diamond].map {
            AnyChartSymbolShape($0)
        }
    static let lineSymbols: [AnyChartSymbolShape] =
        [BasicChartSymbolShape.circle, .square, .triangle, .diamond, .pentagon]
        .map { AnyChartSymbolShape($0.strokeBorder(lineWidth: line.lineWidth)) }
    static let lineStyles: [StrokeStyle] = [[], [4, 4], [8, 4], [0, 4], [8, 4, 0, 4]].map {
        StrokeStyle(lineWidth: line.lineWidth, lineCap: .round, lineJoin: .round, dash: $0)
    }

    static let legendSymbolGap: CGFloat = 5
    static let legendEntryGap: CGFloat = 8
    static let legendLineLength: CGFloat = 16
    static let legendRampSize: CGSize = CGSize(width: 120, height: 12)
}

nonisolated extension View {
    func styledAsChartLabel(_ style: AnyShapeStyle? = nil, font: Font? = nil) -> some View {
        self.font(font ?? ChartLook.labelFont).foregroundStyle(style ?? AnyShapeStyle(ChartLook.labelColor))
    }
}
