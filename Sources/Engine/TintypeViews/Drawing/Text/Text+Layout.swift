import TintypeGraphics
import TintypeText

extension Text {
    /// The lines, runs and glyphs of a text, placed from its top left.
    public struct Layout: RandomAccessCollection, Equatable {
        public struct DrawingOptions: OptionSet, Sendable {
            public static let disablesSubpixelQuantization: DrawingOptions = DrawingOptions(rawValue: 1)

            public let rawValue: UInt32

            public init(rawValue: UInt32) { self.rawValue = rawValue }
        }

        public struct TypographicBounds: Equatable, Sendable {
            /// The left end of the baseline.
            public var origin: CGPoint = .zero
            public var width: CGFloat = 0
            public var ascent: CGFloat = 0
            public var descent: CGFloat = 0
            public var leading: CGFloat = 0

            public init() {}

            fileprivate init(_ rect: CGRect, baseline: CGFloat) {
                origin = CGPoint(x: rect.minX, y: baseline)
                (width, ascent, descent) = (rect.width, baseline - rect.minY, rect.maxY - baseline)
            }

            public var rect: CGRect {
                CGRect(x: origin.x, y: origin.y - ascent, width: width, height: ascent + descent)
            }
        }

        public struct Line: RandomAccessCollection, Equatable {
            fileprivate let runs: [Run]

            public var startIndex: Int { 0 }
            public var endIndex: Int { runs.count }
            public var origin: CGPoint { typographicBounds.origin }

            public var typographicBounds: TypographicBounds {
                guard let lettered = runs.first(where: { $0.fragment.glyphs != nil }) ?? runs.first else {
                    return TypographicBounds()
                }
                return TypographicBounds(
                    runs.reduce(CGRect.null) { $0.union($1.fragment.frame) }, baseline: lettered.baseline)
            }

            public subscript(index: Int) -> Run { runs[index] }
        }

        /// The glyphs of one line that share a look. An image counts as one glyph.
        public struct Run: RandomAccessCollection, Equatable {
            fileprivate let fragment: TextFragment
            fileprivate let attributes: CustomTextAttributes
            fileprivate let draw: ([TextFragment]) -> [DisplayItem]

            public var startIndex: Int { 0 }
            public var endIndex: Int { fragment.glyphs?.glyphs.count ?? 1 }
            public var typographicBounds: TypographicBounds { TypographicBounds(fragment.frame, baseline: baseline) }

            fileprivate var baseline: CGFloat { fragment.glyphs?.origin.y ?? fragment.frame.maxY }

            public subscript(index: Int) -> RunSlice { self[index..<index + 1] }
            public subscript(bounds: Range<Int>) -> RunSlice { RunSlice(run: self, indices: bounds) }

            public subscript<Attribute: TextAttribute>(key: Attribute.Type) -> Attribute? {
                attributes.values[ObjectIdentifier(key)]?.base as? Attribute
            }

            public static func == (lhs: Run, rhs: Run) -> Bool {
                lhs.fragment.frame == rhs.fragment.frame && lhs.fragment.glyphs?.glyphs == rhs.fragment.glyphs?.glyphs
                    && lhs.attributes == rhs.attributes
            }
        }

        public struct RunSlice: RandomAccessCollection, Equatable {
            public var run: Run
            public var indices: Range<Int>

            public init(run: Run, indices: Range<Int>) {
                (self.run, self.indices) = (run, indices)
            }

            public var startIndex: Int { indices.lowerBound }
            public var endIndex: Int { indices.upperBound }
            public var typographicBounds: TypographicBounds {
                TypographicBounds(fragment.frame, baseline: run.baseline)
            }

            var items: [DisplayItem] { run.draw([fragment]) }

            public subscript(index: Int) -> RunSlice { run[index] }
            public subscript(bounds: Range<Int>) -> RunSlice { run[bounds] }
            public subscript<Attribute: TextAttribute>(key: Attribute.Type) -> Attribute? { run[key] }

            private var fragment: TextFragment {
                var part: TextFragment = run.fragment
                guard let whole = part.glyphs, indices != run.indices else { return part }
                func edge(before index: Int) -> CGFloat {
                    index < whole.glyphs.count
                        ? whole.origin.x + whole.glyphs[index].position.x : run.fragment.frame.maxX
                }
                part.glyphs?.glyphs = Array(whole.glyphs[indices])
                for rect in [\TextFragment.frame, \.underline, \.strikethrough] {
                    part[keyPath: rect].origin.x = edge(before: startIndex)
                    part[keyPath: rect].size.width = Swift.max(0, edge(before: endIndex) - edge(before: startIndex))
                }
                return part
            }
        }

        public let isTruncated: Bool
        private let lines: [Line]

        init(_ layout: TextLayout, of runs: [StyledRun], draw: @escaping ([TextFragment]) -> [DisplayItem]) {
            isTruncated = layout.isTruncated
            lines = layout.fragmentsByLine.map { fragments in
                Line(
                    runs: fragments.map {
                        Run(fragment: $0, attributes: runs[$0.runIndex].attributes.custom, draw: draw)
                    })
            }
        }

        public var startIndex: Int { 0 }
        public var endIndex: Int { lines.count }

        public subscript(index: Int) -> Line { lines[index] }
    }

    /// The layouts of the texts inside a view.
    public struct LayoutKey: PreferenceKey, Sendable {
        public struct AnchoredLayout: Equatable {
            public var origin: Anchor<CGPoint>
            public var layout: Text.Layout
        }

        public static var defaultValue: [AnchoredLayout] { [] }

        public static func reduce(value: inout [AnchoredLayout], nextValue: () -> [AnchoredLayout]) {
            value += nextValue()
        }
    }
}
