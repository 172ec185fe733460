import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct HitTests {
    private let log = Log()

    private func tile(_ name: String, _ side: CGFloat = 20) -> some View {
        Color.red.frame(width: side, height: side).onTapGesture { log.add(name) }
    }

    /// What a tap at each point of a 100-point square reaches.
    private func hits(_ view: some View, at points: (CGFloat, CGFloat)...) throws -> [String] {
        let scene = try mount(view)
        return try points.map {
            try scene.tap(at: CGPoint(x: $0, y: $1))
            return log.take().joined(separator: "+")
        }
    }

    @Test func theFrontViewTakesTheTouchEvenWithNoGesture() throws {
        let pile = ZStack {
            tile("back", 100)
            tile("front", 40).zIndex(1)
            Color.blue.frame(width: 60, height: 60)
            Color.green.allowsHitTesting(false)
            tile("unseen", 100).opacity(0)
        }
        #expect(try hits(pile, at: (50, 50), (25, 50), (5, 5)) == ["front", "", "back"])
    }

    @Test func hitsFollowOffsetsAndTransforms() throws {
        #expect(try hits(tile("a").offset(x: 30), at: (50, 50), (80, 50)) == ["", "a"])
        #expect(try hits(tile("a").scaleEffect(3), at: (22, 50), (18, 50)) == ["a", ""])
        #expect(try hits(tile("a", 40).rotationEffect(.degrees(45)), at: (50, 24), (32, 32)) == ["a", ""])
    }

    @Test func onlyWhatIsDrawnIsHitUnlessAShapeIsGiven() throws {
        func tapping(_ view: some View) -> some View { view.onTapGesture { log.add("a") } }
        #expect(try hits(tapping(Circle()), at: (50, 50), (5, 5)) == ["a", ""])
        #expect(try hits(tapping(Circle().stroke(lineWidth: 10)), at: (50, 50), (50, 2)) == ["", "a"])
        #expect(try hits(tapping(Color.red.padding(30)), at: (50, 50), (10, 10)) == ["a", ""])
        #expect(try hits(tapping(Color.clear), at: (50, 50)) == [""])
        #expect(try hits(tapping(Color.clear.contentShape(Rectangle())), at: (50, 50)) == ["a"])
        #expect(try hits(tapping(Color.red.contentShape(Circle())), at: (50, 50), (5, 5)) == ["a", ""])
        #expect(try hits(tapping(Color.clear.contentShape(.dragPreview, Rectangle())), at: (50, 50)) == [""])
    }

    @Test func aClipOrMaskDoesNotLimitHitsButAScrollViewDoes() throws {
        #expect(try hits(tile("a", 100).frame(width: 20, height: 20).clipped(), at: (5, 5)) == ["a"])
        #expect(try hits(tile("a", 100).mask(Color.black), at: (5, 5)) == ["a"])
        #expect(try hits(ScrollView { tile("a", 100) }.frame(height: 20), at: (50, 50), (50, 70)) == ["a", ""])
    }

    @Test func hitsFollowTheScrollOffset() throws {
        let scene = try mount(ScrollView { VStack(spacing: 0) { ForEach(0..<9) { tile("\($0)", 100) } } })
        try scene.play("scroll 250", "tap @50,40", "tap @50,60")
        #expect(log.take() == ["2", "3"])
    }

    @Test func aLocationIsGivenInTheSpaceAskedFor() throws {
        let view = Color.red.frame(width: 20, height: 20)
            .onTapGesture { log.add("\($0)") }
            .simultaneousGesture(
                SpatialTapGesture(coordinateSpace: .named("card")).onEnded { log.add("\($0.location)") }
            )
            .scaleEffect(2).padding(10).coordinateSpace(name: "card")
        #expect(try hits(view, at: (60, 50)) == ["(15.0, 10.0)+(30.0, 20.0)"])
    }

    @Test func aPresentationShutsOffWhatIsBehindIt() throws {
        let scene = try phone(
            Stateful(true) { isShown in
                VStack {
                    Button("Behind") { log.add("behind") }.accessibilityIdentifier("behind")
                    Spacer()
                }
                .sheet(isPresented: isShown) { Text("Sheet").presentationDetents([.medium]) }
            })
        #expect(scene.refusal(of: "tap behind").contains("is behind a presentation; the scene offers \"Sheet\""))
        try scene.play("tap @196,70")
        #expect(log.take() == [] && scene.layout.texts == ["Behind"])
    }

    @Test func aTargetIsReachedAsAFingerWouldReachIt() throws {
        let scene = try mount(
            ZStack {
                Button("Under") {}
                Color.gray
                Text("Plain")
            })
        #expect(scene.refusal(of: "tap Under").contains("is covered by another view"))
        #expect(scene.refusal(of: "tap Plain").contains("is not a control"))
        #expect(scene.refusal(of: "tap Other").hasSuffix("the scene offers \"Under\", \"Plain\""))
        #expect(scene.refusal(of: "tap @100,5").contains("lies outside the canvas"))
    }

    @Test func aControlIsPreferredToATextOfTheSameNameAndTwinsAreRefused() throws {
        let scene = try phone(
            VStack {
                Text("Save")
                Button("Save") { log.add("saved") }
                ForEach(0..<2) { _ in Button("Twin") {} }
            })
        try scene.tap("Save")
        #expect(log.take() == ["saved"])
        #expect(scene.refusal(of: "tap Twin").contains("2 views are called \"Twin\""))
    }

    @Test func aRowOutOfSightIsScrolledTo() throws {
        let scene = try phone(
            NavigationStack {
                List(0..<80) { row in Button("Row \(row)") { log.add("\(row)") } }.navigationTitle("Rows")
            })
        try scene.play("tap 'Row 70'", "tap 'Row 2'")
        #expect(log.take() == ["70", "2"])
    }

    @Test func aWholeRowBelongsToItsButtonButNotToABorderlessOneOrAToggle() throws {
        let scene = try phone(
            List {
                Button("A") { log.add("a") }
                Button("B") { log.add("b") }.buttonStyle(.borderless)
                Toggle("C", isOn: Binding(get: { false }, set: { _ in log.add("c") }))
            })
        for element in scene.accessibility.elements { try scene.tap(at: CGPoint(x: 200, y: element.frame.midY)) }
        #expect(log.take() == ["a"])
        try scene.play("tap B", "tap C")
        #expect(log.take() == ["b", "c"])
    }
}
