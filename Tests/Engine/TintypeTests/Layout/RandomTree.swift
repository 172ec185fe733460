import SwiftUI

@testable import SupportForTests

/// SplitMix64, so that a failure names a seed that reproduces it.
struct SeededGenerator: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let first: UInt64 = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        let second: UInt64 = (first ^ (first >> 27)) &* 0x94D0_49BB_1331_11EB
        return second ^ (second >> 31)
    }
}

/// A view tree whose structure comes from a seed, and whose sizes, branches and rows follow a few knobs.
struct RandomTree: View {
    let seed: UInt64
    let depth: Int
    let knobs: [Model<Int>]

    var body: some View {
        var random = SeededGenerator(state: seed)
        let kind: Int = depth == 0 ? Int.random(in: 0..<5, using: &random) : Int.random(in: 5..<31, using: &random)
        let knob: Int = knobs[Int.random(in: knobs.indices, using: &random)].value
        let children: [RandomTree] = (0..<3).map { _ in
            RandomTree(seed: random.next(), depth: max(0, depth - 1), knobs: knobs)
        }
        let view: any View =
            kind < 5 ? leaf(kind, knob) : kind < 16 ? container(kind, knob, children) : modified(kind, knob, children)
        return AnyView(view)
    }

    private func leaf(_ kind: Int, _ knob: Int) -> any View {
        switch kind {
        case 0: Color(hue: Double(knob) / 7, saturation: 1, brightness: 1)
        case 1: Text(String(repeating: "word ", count: knob + 1))
        case 2: Circle().fill(.teal).frame(maxWidth: CGFloat(10 + 9 * knob))
        case 3: Spacer(minLength: CGFloat(knob))
        default: Divider()
        }
    }

    private func container(_ kind: Int, _ knob: Int, _ children: [RandomTree]) -> any View {
        let rows: some View = ForEach((0..<knob % 3 + 1).map { ($0 + knob) % 3 }, id: \.self) { children[$0] }
        let all: some View = TupleView((children[0], knob.isMultiple(of: 2) ? children[1] : nil, children[2]))
        switch kind {
        case 5, 6: return HStack(alignment: [.top, .center, .firstTextBaseline][knob % 3]) { all }
        case 7, 8: return VStack(spacing: knob < 3 ? nil : CGFloat(knob)) { rows }
        case 9: return ZStack(alignment: knob < 3 ? .topLeading : .center) { all }
        case 10: return Grid { ForEach(0..<2) { _ in GridRow { rows } } }
        case 11: return ViewThatFits { all }
        case 12: return ScrollView(knob < 3 ? .vertical : .horizontal) { rows }
        case 13: return GeometryReader { children[0].frame(width: $0.size.width / CGFloat(knob + 1)) }
        case 14: return (knob < 3 ? AnyLayout(HStackLayout()) : AnyLayout(VStackLayout())) { rows }
        default: return Group { all }
        }
    }

    private func modified(_ kind: Int, _ knob: Int, _ children: [RandomTree]) -> any View {
        let child: RandomTree = children[0]
        let length = CGFloat(knob * 11)
        switch kind {
        case 16: return child.padding(CGFloat(knob))
        case 17: return child.frame(width: 20 + length)
        case 18: return child.frame(minHeight: length, maxHeight: .infinity, alignment: .bottom)
        case 19: return child.fixedSize(horizontal: knob < 3, vertical: knob.isMultiple(of: 2))
        case 20: return child.aspectRatio(0.5 + CGFloat(knob) / 4, contentMode: .fit)
        case 21: return child.overlay(alignment: .topTrailing) { children[1] }
        case 22: return child.layoutPriority(Double(knob % 3))
        case 23: return child.alignmentGuide(.top) { $0.height / CGFloat(knob + 1) }
        case 24: return child.font(knob < 3 ? .caption : .title3)
        case 25: return child.rotationEffect(.degrees(length)).offset(x: length / 4)
        case 26: return child.environment(\.layoutDirection, knob < 3 ? .leftToRight : .rightToLeft)
        case 27: return child.containerRelativeFrame(.horizontal, count: knob + 1, spacing: 2)
        case 28: return child.safeAreaInset(edge: .bottom) { children[1] }
        case 29: return child.visualEffect { $0.blur(radius: abs($1.frame(in: .global).minY) / 60) }
        default: return child.id(knob / 3).zIndex(Double(knob % 2))
        }
    }
}
