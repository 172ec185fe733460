import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

/// Shows whatever view a closure makes.
struct Host<Made: UIView>: UIViewRepresentable {
    var update: @MainActor (Made) -> Void = { _ in }
    let make: @MainActor () -> Made

    init(_ make: @escaping @MainActor () -> Made, update: @escaping @MainActor (Made) -> Void = { _ in }) {
        (self.make, self.update) = (make, update)
    }

    func makeUIView(context: Context) -> Made { make() }
    func updateUIView(_ view: Made, context: Context) { update(view) }
}

struct ControllerHost: UIViewControllerRepresentable {
    let make: @MainActor () -> UIViewController

    func makeUIViewController(context: Context) -> UIViewController { make() }
    func updateUIViewController(_ controller: UIViewController, context: Context) {}
}

@MainActor func made<Made: UIView>(_ view: Made, _ setUp: (Made) -> Void) -> Made {
    setUp(view)
    return view
}

@MainActor func panel(_ color: UIColor, id: String? = nil, frame: CGRect = .zero) -> UIView {
    made(UIView(frame: frame)) { ($0.backgroundColor, $0.accessibilityIdentifier) = (color, id) }
}

@MainActor func label(_ text: String, lines: Int = 1) -> UILabel {
    made(UILabel()) { ($0.text, $0.numberOfLines, $0.accessibilityIdentifier) = (text, lines, text) }
}

@MainActor struct RepresentableTests {
    private struct Recorder: UIViewRepresentable {
        let log: Log
        let value: Int

        func makeCoordinator() -> Log {
            log.add("coordinator")
            return log
        }

        func makeUIView(context: Context) -> UIView { made(UIView()) { _ in log.add("make") } }
        func updateUIView(_ view: UIView, context: Context) { log.add("update \(value)") }
        static func dismantleUIView(_ view: UIView, coordinator: Log) { coordinator.add("dismantle") }
    }

    @Test(.tags(.measured)) func methodsRunInSwiftUIsOrder() throws {
        let (log, model) = (Log(), Model(0))
        let scene = try mount(Inline { Recorder(log: log, value: model.value).id(model.value / 2) })
        #expect(log.take() == ["coordinator", "make", "update 0"])
        scene.perform { model.value = 1 }
        #expect(log.take() == ["update 1"])
        scene.perform { model.value = 2 }
        #expect(log.take() == ["coordinator", "make", "update 2", "dismantle"])
    }

    @Test func aViewOrControllerThatDrawsNothingLeavesNothing() throws {
        let picture = try snapshot(
            Host { UIView() }.background(ControllerHost { UIViewController() }), on: .size(20, 20))
        #expect(picture.inkBounds.isNull && picture.diagnostics.isEmpty)
        picture.expectPixel(10, 10, [0, 0, 0, 0])
    }

    @Test(
        .tags(.measured),
        arguments: [(749, 750, 200, 200), (750, 750, 200, 39), (250, 750, 20, 39), (250, 749, 20, 20)])
    func prioritiesOf750KeepTheIntrinsicLength(hugging: Float, resistance: Float, offer: CGFloat, width: CGFloat) throws
    {
        let view = Host {
            made(label("Hello")) {
                $0.setContentHuggingPriority(UILayoutPriority(hugging), for: .horizontal)
                $0.setContentCompressionResistancePriority(UILayoutPriority(resistance), for: .horizontal)
            }
        }
        try snapshot(view.frame(width: offer, height: 60), scale: 2).expectFrames(
            ["Hello": [nil, 0, width, 60]], widthShare: 0.02)
    }

    @Test(.tags(.measured)) func controlsHaveTheirIdealSizes() throws {
        func size(_ make: @escaping @MainActor () -> UIView) throws -> [CGFloat] {
            let size = try snapshot(Host(make).fixedSize(), scale: 2).layout.size
            return [size.width.rounded(), size.height]
        }
        #expect(try size { UIStepper() } == [94, 32])
        #expect(try size { UISwitch() } == [49, 31])
        #expect(try size { UIActivityIndicatorView(style: .large) } == [37, 37])
        #expect(try size { made(UIPageControl()) { $0.numberOfPages = 3 } } == [74, 26])
        #expect(try size { made(UIButton(type: .system)) { $0.setTitle("Tap", for: .normal) } } == [30, 30])
        #expect(try size { made(UITextField()) { $0.borderStyle = .roundedRect } }[1] == 34)
    }

    @Test(.tags(.measured)) func aPlainViewsFirstBaselineIsItsTop() throws {
        let row = HStack(alignment: .firstTextBaseline, spacing: 0) {
            block("block", 10, 10)
            Host { panel(.blue, id: "view") }.frame(width: 10, height: 20)
        }
        try snapshot(row).expectFrames(["view": [10, 10, 10, 20]])
    }

    @Test func traitsAndTheSafeAreaReachTheView() throws {
        final class Marker: UIView {
            let inner = panel(.label, id: "inner")

            override func layoutSubviews() {
                addSubview(inner)
                inner.frame = bounds.inset(by: safeAreaInsets)
            }
        }
        let covering = try snapshot(
            Host { Marker() }.ignoresSafeArea().environment(\.colorScheme, .dark), on: .device(.iPhone15))
        covering.expectFrames(["inner": [0, 59, 393, 759]])
        covering.expectPixel(100, 100, [255, 255, 255, 255])
        try snapshot(Host { Marker() }, on: .device(.iPhone15)).expectFrames(["inner": [0, 59, 393, 759]])
    }

    @Test func aLaterChangeIsDrawnWithoutAnotherUpdate() throws {
        let (log, view) = (Log(), label("Before"))
        let scene = try mount(Host({ view }, update: { _ in log.add("update") }))
        scene.perform { view.text = "After" }
        #expect(scene.layout.texts == ["After"] && log.entries == ["update"])
    }

    @Test func swiftUIsTextStylesDoNotReachALabel() throws {
        let plain = Host { label("Hello") }.fixedSize()
        #expect(try snapshot(plain.bold().textCase(.uppercase).foregroundStyle(.red)).bitmap == snapshot(plain).bitmap)
    }

    @Test func hostedContentKeepsItsStateAndItsPlaceInTheTree() throws {
        let controller = UIHostingController(rootView: Counter(id: "count"))
        let scene = try mount(ControllerHost { controller })
        try scene.tap("count")
        scene.perform { controller.view.backgroundColor = .red }
        #expect(scene.layout.texts == ["count=1"])
        try scene.snapshot().expectPixel(1, 1, [255, 0, 0, 255])
    }

    @Test func aTapRunsAButtonsAction() throws {
        let log = Log()
        let button = UIButton(type: .system, primaryAction: UIAction(title: "Go") { _ in log.add("go") })
        button.accessibilityIdentifier = "button"
        try mount(Host { button }).tap("button")
        #expect(log.entries == ["go"])
    }

    @Test func whatIsNotDrawnIsReported() throws {
        struct Stripped: UIViewRepresentable {}
        final class Meddler: UIViewController {
            override func viewDidAppear(_ animated: Bool) {
                view.superview?.superview?.backgroundColor = .clear
                navigationController?.navigationBar.barTintColor = .red
            }
        }
        let picture = try snapshot(
            VStack {
                Stripped()
                Host { UITableView() }
                Host { made(UISlider()) { $0.thumbTintColor = .red } }
                ControllerHost { Meddler() }
            }, on: .size(100, 200))
        #expect(picture.layout.texts == ["Stripped", "UITableView"])
        for words in [
            "Stripped is a UIViewRepresentable", "a UIKit table", "own thumb", "SwiftUI keeps around",
            "its navigation bar",
        ] {
            #expect(picture.diagnostics.contains { $0.message.contains(words) }, "\(words)")
        }
    }
}
