import TintypeDiagnostics

/// The graph of a function, as a series of sampled marks that is clipped to the plot.
nonisolated public struct _FunctionPlot: _PrimitiveChartContent {
    private struct Sample {
        var x: Double
        var y: Double
        /// The other edge of an area.
        var base: Double?
    }

    /// More than a phone has points across.
    private static let steps: Int = 1024
    private static let fallbackDomain: ClosedRange<Double> = -10...10

    private let domain: ClosedRange<Double>?
    /// Whether the function takes x, and not a parameter of its own.
    private var takesX: Bool = true
    private let sample: (Double) -> Sample

    init(lineOver domain: ClosedRange<Double>?, _ function: @escaping (Double) -> Double) {
        self.domain = domain
        sample = { Sample(x: $0, y: function($0)) }
    }

    init(curveOver domain: ClosedRange<Double>, _ function: @escaping (Double) -> (x: Double, y: Double)) {
        (self.domain, takesX) = (domain, false)
        sample = {
            let point: (x: Double, y: Double) = function($0)
            return Sample(x: point.x, y: point.y)
        }
    }

    init(areaOver domain: ClosedRange<Double>?, _ function: @escaping (Double) -> (yStart: Double, yEnd: Double)) {
        self.domain = domain
        sample = {
            let edges: (yStart: Double, yEnd: Double) = function($0)
            return Sample(x: $0, y: edges.yEnd, base: edges.yStart)
        }
    }

    @MainActor public func _collect(into collector: _MarkCollector) {
        let scope: Int = collector.makeID()
        let edit: (inout MarkStyle) -> Void = {
            $0.seriesScope = scope
            $0.layers.append(MarkLayer(id: scope, effect: .restyle { AnyView($0.clipped()) }))
        }
        collector.styling(edit) {
            for sample in samples(at: inputs(for: collector)) { collector.add(Self.mark(for: sample)) }
        }
    }

    private func inputs(for collector: _MarkCollector) -> [Double] {
        var range: ClosedRange<Double>? = domain
        let chart: Domain? = takesX ? collector.functionDomain : nil
        if let shown = chart?.range, range == nil || chart?.isStated == true {
            range = range?.clamped(to: shown) ?? shown
        }
        if range == nil {
            collector.functionsWithoutDomain.insert(collector.style.seriesScope)
            collector.diagnostics.append(
                Diagnostic(.unsupported, "a function plot has no x domain, and is drawn from -10 to 10; state one"))
        }
        let ends: ClosedRange<Double> = range ?? Self.fallbackDomain
        let even = Domain(
            of: [], request: ends._domain, type: ends.lowerBound > 0 ? chart?.type : nil, includesZero: false)
        return (0...Self.steps).compactMap { even.value(at: Double($0) / Double(Self.steps)) }
    }

    /// A pole between two inputs, as `tan` has, becomes a gap.
    private func samples(at inputs: [Double]) -> [Sample] {
        var samples: [Sample] = []
        for (index, input) in inputs.enumerated() {
            let next: Sample = sample(input)
            if let last = samples.last, last.y * next.y < 0 {
                var middle: Sample = sample((inputs[index - 1] + input) / 2)
                if abs(middle.y) > min(abs(last.y), abs(next.y)),
                    middle.y < min(last.y, next.y) || middle.y > max(last.y, next.y)
                {
                    middle.y = .nan
                    samples.append(middle)
                }
            }
            samples.append(next)
        }
        return samples
    }

    private static func mark(for sample: Sample) -> Mark {
        // A function may well be infinite somewhere, which is no mistake.
        func coordinate(_ value: Double) -> Coordinate { Coordinate(start: .number(value.isFinite ? value : .nan)) }
        let x: Mark.Extent = .value(coordinate(sample.x))
        guard let base = sample.base else { return Mark(.line, x: x, y: .value(coordinate(sample.y))) }
        return Mark(.area, x: x, y: .range(coordinate(base), coordinate(sample.y)))
    }
}
