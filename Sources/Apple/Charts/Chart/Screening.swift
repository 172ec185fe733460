import TintypeDiagnostics

/// Keeps what cannot be drawn out of a chart, and says why. iOS stops or draws nonsense for most of it.
struct Screening {
    private var scales: PerAxis<ScaleSettings<CGFloat>>
    /// The first example of each kind of fault.
    private(set) var diagnostics: [Diagnostic] = []
    private var reported: Set<String> = []

    init(settings: ChartSettings) {
        scales = settings.scales
        for axis in Axis.allCases {
            if scales[axis].type?.isValid == false {
                scales[axis].type = nil
                report("a chart's \(axis.letter) scale needs a positive exponent or slope, and is drawn as linear")
            }
            let type: ScaleType = scales[axis].type ?? .linear
            if let end = scales[axis].domain.values?.first(where: { !type.straighten($0.magnitude ?? 1).isFinite }) {
                scales[axis].domain.values = nil
                report("a chart's \(axis.letter) domain is ignored, as its scale cannot hold", example: end)
            }
        }
    }

    func domain(of marks: [Mark], along axis: Axis) -> Domain {
        // A gap still has its place on the other axis.
        let data: [Datum] = marks.flatMap { $0.extents[axis].data }.filter { $0.magnitude?.isFinite != false }
        return Domain(of: data, request: scales[axis].domain, type: scales[axis].type, includesZero: true)
    }

    /// A line or an area keeps a gap in the place of a mark that is left out.
    mutating func drawable(among marks: [Mark]) -> [Mark] {
        let domains: PerAxis<Domain> = PerAxis { domain(of: marks, along: $0) }
        return marks.compactMap { mark in
            var isDrawable: Bool = admitsAngle(of: mark)
            for axis in Axis.allCases {
                for datum in mark.extents[axis].data where !admits(datum, of: mark, to: domains[axis], along: axis) {
                    isDrawable = false
                }
            }
            var kept: Mark = mark
            kept.isGap = !isDrawable
            return isDrawable || mark.kind.isJoined ? kept : nil
        }
    }

    mutating func checkStyles(of marks: [Mark], against styles: StyleScales) {
        func check<Visual>(_ name: String, _ look: KeyPath<MarkStyle, Styling<Visual>>, _ scale: StyleScale<Visual>) {
            let data = Categories(marks.compactMap { $0.style[keyPath: look].datum })
            guard let stray = data.values.first(where: { $0.magnitude?.isNaN != true && scale[$0] == nil }) else {
                return
            }
            report("a chart's \(name) scale has nothing for", example: stray)
        }
        check("foreground style", \.foreground, styles.foreground)
        check("symbol", \.symbol, styles.symbol)
        check("symbol size", \.symbolArea, styles.symbolSize)
        check("line style", \.lineStyle, styles.lineStyle)
    }

    /// NaN is how data says that a value is missing, so it is left out in silence.
    private mutating func admits(_ datum: Datum, of mark: Mark, to domain: Domain, along axis: Axis) -> Bool {
        let fault: String
        if datum.magnitude?.isNaN == true {
            return false
        } else if datum.magnitude?.isInfinite == true {
            fault = "is infinite"
        } else if datum.kind != domain.kind {
            fault = "is not a \(domain.kind?.rawValue ?? "value") as the rest of its scale is"
        } else if let categories = domain.categories, categories.index(of: datum) == nil {
            fault = "is not in the domain"
        } else if domain.type == .log, let value = datum.magnitude, value < 0 || value == 0 && !mark.kind.hasBaseline {
            fault = "is not positive, on a logarithmic scale"
        } else {
            return true
        }
        report("a chart leaves out a mark whose \(axis.letter) value \(fault):", example: datum)
        return false
    }

    private mutating func admitsAngle(of mark: Mark) -> Bool {
        guard
            let stray = mark.sector?.angle.data.first(where: {
                $0.kind == .number && !(0..<Double.infinity).contains($0.magnitude ?? 0)
            })
        else { return true }
        if stray.magnitude?.isNaN == false {
            report("a chart leaves out a sector whose angle is negative or infinite:", example: stray)
        }
        return false
    }

    private mutating func report(_ fault: String, example: Datum? = nil) {
        guard reported.insert(fault).inserted else { return }
        diagnostics.append(Diagnostic(.invalidValue, fault + (example.map { " \($0.spelling)" } ?? "")))
    }
}
