import Charts
import SwiftUI

/// A chart of `count` marks: a quarter each of stacked bars, an area, a curve and points.
struct ManyMarks: View {
    let count: Int

    var body: some View {
        Chart(0..<count / 4, id: \.self) { index in
            let x: PlottableValue<Date> = .value("Day", Date(timeIntervalSince1970: Double(index) * 43_200), unit: .day)
            let y: PlottableValue<Double> = .value("Level", 2 + sin(Double(index) / 40))
            BarMark(x: x, y: y).foregroundStyle(by: .value("Half", index.isMultiple(of: 2) ? "Day" : "Night"))
            AreaMark(x: x, y: y, stacking: .unstacked).opacity(0.3)
            LineMark(x: x, y: y).interpolationMethod(.monotone)
            PointMark(x: x, y: y)
        }
    }
}
