import SwiftUI

@testable import SupportForTests

/// Ways to hand a number to SwiftUI. Each takes the number and some content, which it may ignore.
@MainActor enum OddUses {
    typealias Use = @MainActor (CGFloat, AnyView) -> any View

    static let all: [Use] = frames + containers + shapes + paints + effects + texts + controls + motion

    private static func point(_ x: CGFloat) -> CGPoint { CGPoint(x: x, y: 7) }
    private static func size(_ x: CGFloat) -> CGSize { CGSize(width: x, height: x) }
    private static func unit(_ x: CGFloat) -> UnitPoint { UnitPoint(x: x, y: x) }
    private static func whole(_ x: CGFloat) -> Int { Int(exactly: x.rounded()) ?? (x > 0 ? .max : .min) }
    private static func rows(_ view: AnyView) -> some View { ForEach(0..<3) { _ in view } }

    private static let frames: [Use] = [
        { $1.frame(width: $0, height: $0) },
        { $1.frame(minWidth: $0, minHeight: $0) },
        { $1.frame(idealWidth: $0, maxWidth: $0, idealHeight: $0, maxHeight: $0).fixedSize() },
        { $1.padding($0) },
        { $1.aspectRatio($0, contentMode: .fill) },
        { $1.position(x: $0, y: $0) },
        { x, view in VStack { rows(AnyView(view.layoutPriority(x))) } },
        { x, view in HStack(alignment: .top) { rows(AnyView(view.alignmentGuide(.top) { _ in x })) } },
        { x, view in ZStack { rows(AnyView(view.zIndex(x))) } },
        { $1.containerRelativeFrame(.horizontal, count: whole($0), span: whole(-$0), spacing: $0) },
        { x, view in view.safeAreaInset(edge: .top, spacing: x) { Color.red.frame(height: x) } },
        { $1.safeAreaPadding($0).ignoresSafeArea() },
    ]

    private static let containers: [Use] = [
        { x, view in HStack(spacing: x) { rows(view) } },
        { x, view in VStack { TupleView((view, Spacer(minLength: x))) } },
        { x, view in ScrollView { LazyVStack(spacing: x) { rows(view) } } },
        { x, view in ScrollView(.horizontal) { LazyHStack { rows(AnyView(view.frame(width: x))) } } },
        { x, view in
            ScrollView {
                LazyVStack(spacing: x, pinnedViews: [.sectionHeaders, .sectionFooters]) {
                    ForEach(0..<2) { _ in Section(content: { rows(view) }, header: { view.padding(x) }) }
                }
            }
        },
        { x, view in ScrollView { LazyVStack { rows(view) } }.frame(height: x) },
        { x, view in ScrollView { LazyVStack { rows(view) } }.contentMargins(x).defaultScrollAnchor(unit(x)) },
        { x, view in LazyVGrid(columns: [GridItem(.adaptive(minimum: x), spacing: x)], spacing: x) { rows(view) } },
        { x, view in
            LazyHGrid(rows: [GridItem(.fixed(x)), GridItem(.flexible(minimum: x, maximum: -x))]) { rows(view) }
        },
        { x, view in Grid(horizontalSpacing: x, verticalSpacing: x) { ForEach(0..<2) { _ in GridRow { rows(view) } } }
        },
        { x, view in Grid { GridRow { view.gridCellColumns(whole(x)).gridCellAnchor(unit(x)) } } },
        { x, view in ViewThatFits { rows(AnyView(view.frame(width: x))) } },
    ]

    private static let shapes: [Use] = [
        { $1.clipShape(RoundedRectangle(cornerRadius: $0)) },
        { x, _ in UnevenRoundedRectangle(topLeadingRadius: x, bottomTrailingRadius: -x).strokeBorder(lineWidth: x) },
        { x, _ in Circle().trim(from: -x, to: x).stroke(lineWidth: x) },
        { x, _ in Capsule().stroke(style: StrokeStyle(lineCap: .round, miterLimit: x, dash: [x, x], dashPhase: x)) },
        { x, _ in Ellipse().inset(by: x).rotation(.radians(x)).scale(x).offset(size(x)) },
        { x, _ in Circle().size(size(x)).stroke(style: StrokeStyle(dash: [2, 1])) },
        { x, _ in Circle().offset(x: x).union(Rectangle().scale(x)) },
        { x, _ in
            Path {
                $0.addArc(center: point(5), radius: x, startAngle: .zero, endAngle: .radians(x), clockwise: false)
                $0.addRelativeArc(center: point(x), radius: 4, startAngle: .degrees(x), delta: .degrees(x))
                $0.addArc(tangent1End: point(x), tangent2End: .zero, radius: x)
                $0.addCurve(to: point(x), control1: point(-x), control2: .zero)
            }.stroke()
        },
        { $1.border(.red, width: $0) },
        { x, _ in
            Canvas { context, _ in
                context.rotate(by: .radians(x))
                context.opacity = x
                context.fill(Path(ellipseIn: CGRect(origin: point(x), size: size(x))), with: .color(.red))
                context.draw(Text("a"), at: point(x))
            }
        },
    ]

    private static let paints: [Use] = [
        { x, _ in Color(red: x, green: -x, blue: x, opacity: x) },
        { x, _ in Color(hue: x, saturation: x, brightness: x).opacity(x) },
        { x, _ in Rectangle().fill(Color(white: x).gradient) },
        { $1.foregroundStyle(LinearGradient(colors: [], startPoint: unit($0), endPoint: unit($0))) },
        { x, _ in
            LinearGradient(
                stops: [.init(color: .red, location: x), .init(color: .blue, location: -x)], startPoint: .top,
                endPoint: unit(x))
        },
        { x, _ in RadialGradient(colors: [.red, .blue], center: unit(x), startRadius: x, endRadius: -x) },
        { x, _ in AngularGradient(colors: [.red, .blue], center: .center, startAngle: .radians(x), endAngle: .zero) },
        { x, _ in EllipticalGradient(colors: [.red, .blue], startRadiusFraction: x, endRadiusFraction: x) },
        { $1.background(.thinMaterial, in: RoundedRectangle(cornerRadius: $0)) },
    ]

    private static let effects: [Use] = [
        { $1.offset(size($0)) },
        { $1.scaleEffect($0, anchor: unit($0)) },
        { $1.rotationEffect(.radians($0)) },
        { $1.rotation3DEffect(.degrees($0), axis: (x: $0, y: 1, z: 0), anchorZ: $0, perspective: $0) },
        { $1.transformEffect(CGAffineTransform(a: $0, b: $0, c: $0, d: $0, tx: 0, ty: $0)) },
        { $1.blur(radius: $0) },
        { $1.shadow(radius: $0, x: $0, y: 1) },
        { $1.opacity($0).brightness($0).contrast($0).saturation($0).grayscale($0).hueRotation(.radians($0)) },
        { x, view in view.mask { Circle().frame(width: x) } },
    ]

    private static let texts: [Use] = [
        { x, _ in Text("Some words").font(.system(size: x)) },
        { x, _ in Text("Some words").kerning(x).baselineOffset(x).underline() + Text("more").tracking(x) },
        { x, _ in Text("Some words\nand more").lineSpacing(x).minimumScaleFactor(x).lineLimit(whole(x)) },
        { x, _ in Text("Some words").lineLimit(whole(x), reservesSpace: true) },
        { x, _ in Text("\(Double(x), specifier: "%.2f")") },
        { x, _ in Image(systemName: "wifi", variableValue: x).font(.system(size: x)) },
        { x, _ in Image(systemName: "star").resizable().frame(width: x, height: x) },
    ]

    private static let controls: [Use] = [
        { x, _ in ProgressView(value: x, total: x) },
        { x, _ in Slider(value: .constant(Double(x))).frame(width: x) },
        { x, _ in Gauge(value: x) { Text("a") }.gaugeStyle(.accessoryCircular) },
        { x, _ in DatePicker("a", selection: .constant(Date(timeIntervalSince1970: x))).datePickerStyle(.graphical) },
        { x, view in Button(action: {}, label: { view }).buttonStyle(.bordered).font(.system(size: x)) },
    ]

    private static let motion: [Use] = [
        { Moving(content: $1, animation: .linear(duration: $0)) },
        { Moving(content: $1, animation: .easeIn.delay($0).speed($0)) },
        { Moving(content: $1, animation: .easeOut(duration: $0).repeatForever()) },
        { Moving(content: $1, animation: .default.repeatCount(whole($0))) },
        { Moving(content: $1, animation: .spring(duration: $0, bounce: $0)) },
        { Moving(content: $1, animation: .spring(response: 0.5, dampingFraction: $0)) },
        {
            Moving(
                content: $1, animation: .interpolatingSpring(mass: $0, stiffness: $0, damping: $0, initialVelocity: $0))
        },
        { Moving(content: $1, animation: .timingCurve($0, $0, -$0, $0)) },
        { Moving(content: $1, animation: .bouncy, distance: $0) },
        { x, view in TimelineView(.periodic(from: Date(timeIntervalSince1970: 0), by: x)) { _ in view } },
        { x, view in
            view.phaseAnimator([0.0, 9]) {
                $0.offset(x: $1)
            } animation: { _ in
                .linear(duration: x)
            }
        },
        { x, view in
            view.keyframeAnimator(initialValue: 0.0) {
                $0.offset(x: $1)
            } keyframes: { _ in
                CubicKeyframe(Double(x), duration: x)
                SpringKeyframe(1.0, duration: x)
            }
        },
    ]
}

private struct Moving: View {
    let content: AnyView
    let animation: Animation
    var distance: CGFloat = 10
    @State private var hasMoved: Bool = false

    var body: some View {
        content.padding(.leading, hasMoved ? distance : 0).onAppear { withAnimation(animation) { hasMoved = true } }
    }
}
