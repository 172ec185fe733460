import Foundation

/// A grid of coloured points in the unit square, with smooth patches between them.
package struct ColorMesh: Sendable {
    private struct Vertex {
        let position: SIMD2<Double>
        let color: SIMD4<Double>
    }

    /// How many flat pieces follow a patch along each side.
    private static let subdivisions: Int = 24

    /// Row by row. There are at least two columns and two rows.
    package var nodes: [(point: SIMD2<Double>, color: RGBA)]
    package let columns: Int
    package var background: RGBA
    private let smoothsColors: Bool
    private let isPerceptual: Bool

    package init(
        nodes: [(point: SIMD2<Double>, color: RGBA)], columns: Int, background: RGBA, smoothsColors: Bool,
        isPerceptual: Bool
    ) {
        (self.nodes, self.columns, self.background) = (nodes, columns, background)
        (self.smoothsColors, self.isPerceptual) = (smoothsColors, isPerceptual)
    }

    /// The unit square as a picture of this many pixels.
    package func bitmap(width: Int, height: Int) -> Bitmap {
        let size: SIMD2<Double> = SIMD2(Double(width), Double(height))
        let places: [[SIMD2<Double>]] = refined(nodes.map { $0.point * size }, isSmooth: true)
        let colors: [[SIMD4<Double>]] = refined(
            nodes.map { isPerceptual ? $0.color.perceptual : $0.color.premultiplied }, isSmooth: smoothsColors)
        let grid: [[Vertex]] = zip(places, colors).map { places, colors in
            zip(places, colors).map {
                Vertex(position: $0, color: isPerceptual ? RGBA(perceptual: $1).clamped.premultiplied : $1)
            }
        }
        var pixels: [SIMD4<Double>] = Array(repeating: background.premultiplied, count: width * height)
        for (near, far) in zip(grid, grid.dropFirst()) {
            for index in near.indices.dropLast() {
                Self.fill(near[index], near[index + 1], far[index], in: &pixels, size: size)
                Self.fill(far[index + 1], near[index + 1], far[index], in: &pixels, size: size)
            }
        }
        var bytes: [UInt8] = []
        bytes.reserveCapacity(pixels.count * 4)
        for pixel in pixels {
            let straight: SIMD4<Double> = pixel / SIMD4(pixel.w, pixel.w, pixel.w, 1)
            for channel in 0..<4 {
                bytes.append(straight[channel] > 0 ? UInt8(min(straight[channel], 1) * 255 + 0.5) : 0)
            }
        }
        return Bitmap(width: width, height: height, bytes: bytes)
    }

    /// The nodes' values on a finer grid, column by column.
    private func refined<Value: SIMD<Double>>(_ values: [Value], isSmooth: Bool) -> [[Value]] {
        let rows: [[Value]] = stride(from: 0, to: values.count, by: columns).map {
            Self.spline(through: Array(values[$0..<$0 + columns]), isSmooth: isSmooth)
        }
        return rows[0].indices.map { column in Self.spline(through: rows.map { $0[column] }, isSmooth: isSmooth) }
    }

    /// Catmull-Rom's curve, or straight lines.
    private static func spline<Value: SIMD<Double>>(through values: [Value], isSmooth: Bool) -> [Value] {
        func slope(at index: Int) -> Value {
            let (before, after): (Int, Int) = (max(index - 1, 0), min(index + 1, values.count - 1))
            return (values[after] - values[before]) / Double(after - before)
        }
        let steps: Int = max(1, min(subdivisions, 256 / values.count))
        return (0...(values.count - 1) * steps).map { step in
            let index: Int = min(step / steps, values.count - 2)
            let t: Double = Double(step - index * steps) / Double(steps)
            let run: Value = values[index + 1] - values[index]
            let straight: Value = values[index] + run * t
            guard isSmooth else { return straight }
            let leaving: Value = (slope(at: index) - run) * (1 - t)
            let arriving: Value = (slope(at: index + 1) - run) * t
            return straight + (leaving - arriving) * (t * (1 - t))
        }
    }

    private static func fill(
        _ a: Vertex, _ b: Vertex, _ c: Vertex, in pixels: inout [SIMD4<Double>], size: SIMD2<Double>
    ) {
        func cross(_ u: SIMD2<Double>, _ v: SIMD2<Double>) -> Double { u.x * v.y - u.y * v.x }
        let (toB, toC): (SIMD2<Double>, SIMD2<Double>) = (b.position - a.position, c.position - a.position)
        let area: Double = cross(toB, toC)
        guard area.isNormal else { return }
        let low: SIMD2<Double> = pointwiseMin(a.position, pointwiseMin(b.position, c.position)).clamped(
            lowerBound: .zero, upperBound: size)
        let high: SIMD2<Double> = pointwiseMax(a.position, pointwiseMax(b.position, c.position)).clamped(
            lowerBound: .zero, upperBound: size)
        let (colorToB, colorToC): (SIMD4<Double>, SIMD4<Double>) = (b.color - a.color, c.color - a.color)
        for y in Int(low.y)..<Int(high.y.rounded(.up)) {
            for x in Int(low.x)..<Int(high.x.rounded(.up)) {
                let offset: SIMD2<Double> = SIMD2(Double(x) + 0.5, Double(y) + 0.5) - a.position
                let (u, v): (Double, Double) = (cross(offset, toC) / area, cross(toB, offset) / area)
                guard min(u, v, 1 - u - v) > -1e-9 else { continue }
                let shift: SIMD4<Double> = colorToB * u + colorToC * v
                pixels[y * Int(size.x) + x] = a.color + shift
            }
        }
    }
}
