import Charts
import SwiftUI
import Tintype

@testable import SupportForTests

func bar(_ name: String, _ value: Double) -> BarMark { BarMark(x: .value("Name", name), y: .value("Value", value)) }
func point(_ x: Double, _ y: Double) -> PointMark { PointMark(x: .value("X", x), y: .value("Y", y)) }
func line(_ x: Double, _ y: Double) -> LineMark { LineMark(x: .value("X", x), y: .value("Y", y)) }

let (blue, green, red, clear) = ([0, 122, 255, 255], [52, 199, 89, 255], [255, 0, 0, 255], [0, 0, 0, 0])

extension View {
    /// The plot alone.
    func bare() -> some View { chartXAxis(.hidden).chartYAxis(.hidden).chartLegend(.hidden) }

    /// The plot alone, from 0 to 10 each way.
    func squared() -> some View { bare().chartXScale(domain: 0...10).chartYScale(domain: 0...10) }

    /// Names the plot's frame "plot".
    func namingPlot() -> some View { chartPlotStyle { $0.accessibilityIdentifier("plot") } }
}

@MainActor func picture(_ view: some View, _ width: CGFloat = 100, _ height: CGFloat = 100) throws -> Snapshot {
    try snapshot(view, on: .size(width, height))
}

extension Snapshot {
    func frame(ofText text: String) -> CGRect { layout.nodes.first { $0.text == text }?.frame ?? .null }
}
