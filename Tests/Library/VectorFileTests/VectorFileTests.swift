import Foundation
import SwiftUI
import Testing
import Tintype
import TintypeScenes

/// A view, and how many bitmaps its PDF and its SVG file may hold.
private struct Sample {
    let name: String
    let view: AnyView
    let bitmaps: [VectorFormat: Int]

    @MainActor init(_ name: String, pdf: Int = 0, svg: Int = 0, @ViewBuilder view: () -> some View) {
        (self.name, self.view, bitmaps) = (name, AnyView(view()), [.pdf: pdf, .svg: svg])
    }
}

@MainActor struct VectorFileTests {
    private var stripes: some View {
        HStack(spacing: 0) { ForEach([Color.red, .yellow, .green, .blue], id: \.self) { $0 } }
    }

    private var disc: some View { Circle().fill(.orange).padding(12) }

    private var samples: [Sample] {
        let fade = Gradient(colors: [.red, .blue.opacity(0.2), .clear])
        let dashes = StrokeStyle(lineWidth: 6, lineCap: .round, dash: [9, 10, 0], dashPhase: -4)
        let modes: [BlendMode] = [
            .multiply, .screen, .overlay, .darken, .lighten, .colorDodge, .colorBurn, .hardLight, .difference,
            .exclusion, .hue, .saturation, .color, .luminosity,
        ]
        let otherModes: [BlendMode] = [.softLight, .sourceAtop, .destinationOver, .plusDarker, .plusLighter]
        return [
            Sample("dashes") { Ellipse().stroke(.blue, style: dashes).padding().rotationEffect(.degrees(20)) },
            Sample("bad dashes") { Circle().stroke(.blue, style: StrokeStyle(lineWidth: 4, dash: [-1, 2])).padding() },
            Sample("linear") { LinearGradient(gradient: fade, startPoint: .topLeading, endPoint: .bottom) },
            Sample("inward") { RadialGradient(gradient: fade, center: .leading, startRadius: 70, endRadius: 20) },
            Sample("elliptical") { EllipticalGradient(gradient: fade, startRadiusFraction: 0.1) },
            Sample("angular", pdf: 1, svg: 1) {
                Circle().stroke(AngularGradient(gradient: fade, center: .center), lineWidth: 9)
            },
            Sample("group opacity") { stripes.overlay(disc).compositingGroup().opacity(0.5).clipShape(.capsule) },
            Sample("mask") {
                stripes.mask(LinearGradient(colors: [.black, .clear], startPoint: .top, endPoint: .bottom))
            },
            Sample("symbol") {
                Image(systemName: "plus.circle.fill").font(.system(size: 60)).foregroundStyle(.secondary)
            },
            Sample("cut-out") { stripes.overlay(disc.blendMode(.destinationOut)).compositingGroup() },
            Sample("faint cut-out", pdf: 1, svg: 1) {
                stripes.overlay(disc.opacity(0.5).blendMode(.destinationOut)).compositingGroup()
            },
            Sample("one colour filtered") { disc.hueRotation(.degrees(90)).saturation(0.5) },
            Sample("filter", pdf: 1, svg: 1) { stripes.compositingGroup().grayscale(0.7) },
            Sample("blur", pdf: 1, svg: 1) { stripes.overlay(disc.blur(radius: 4)) },
            Sample("shadow", pdf: 1, svg: 1) { disc.shadow(color: .black, radius: 3, y: 4) },
            Sample("material", pdf: 1, svg: 1) { stripes.overlay(Circle().fill(.ultraThinMaterial).padding(8)) },
            Sample("material in a layer", pdf: 1, svg: 1) {
                stripes.overlay(Circle().fill(.ultraThinMaterial).padding(12).blur(radius: 2).opacity(0.8))
            },
            Sample("perspective", pdf: 1, svg: 1) {
                stripes.overlay(disc.rotation3DEffect(.degrees(50), axis: (0, 1, 0)))
            },
            Sample("blend in perspective", pdf: 1, svg: 1) {
                stripes.overlay(disc.blendMode(.difference).rotation3DEffect(.degrees(50), axis: (0, 1, 0)))
            },
            Sample("enormous", pdf: 1, svg: 1) { Circle().fill(.green).frame(width: 4e7, height: 4e7) },
            // Poppler puts such glyphs on whole pixels, so each starts on one.
            Sample("rounded font") {
                HStack(spacing: 0) {
                    ForEach(["A", "a"], id: \.self) { Text($0).frame(width: 44, alignment: .leading) }
                }
                .font(.system(size: 50, design: .rounded)).italic()
            },
            Sample("emoji", pdf: 1, svg: 1) { Text("🍎🍎").font(.largeTitle).opacity(0.6) },
        ]
            + modes.map { mode in Sample("\(mode)", svg: 1) { stripes.overlay(disc.blendMode(mode)) } }
            + otherModes.map { mode in Sample("\(mode)", pdf: 1, svg: 1) { stripes.overlay(disc.blendMode(mode)) } }
    }

    private func bitmapCount(in data: Data, as format: VectorFormat) throws -> Int {
        let line =
            switch format {
            case .pdf: "pdfimages -list file | awk '$3 == \"image\" { print $11 }' | sort -u"
            case .svg: "sed -n 's/.*<image.*/image/p' file"
            }
        return try Viewer.output(of: line, on: data).split(separator: "\n").count
    }

    @Test(arguments: VectorFormat.allCases)
    func onlyWhatTheFormatLacksIsABitmap(format: VectorFormat) throws {
        for sample in samples {
            let snapshot = try Renderer(.fit).render(sample.view.frame(width: 96, height: 80))
            let data = try snapshot.data(as: format)
            let seen = try Viewer.bitmap(of: data, as: format, sizedLike: snapshot.bitmap)
            let difference = try Difference(snapshot.bitmap, seen)
            #expect(difference.worst < 32 && difference.mean < 1, "\(sample.name)")
            #expect(try bitmapCount(in: data, as: format) == sample.bitmaps[format], "\(sample.name)")
        }
    }

    @Test func textInAPDFCanBeSearched() throws {
        let page = VStack {
            Text("Office waffles → café").shadow(radius: 2)
            Text("Rounded corners").fontDesign(.rounded)
            Text("On a material").foregroundStyle(.secondary).background(.thinMaterial)
            Text("東京")
            Text("Far away").offset(y: 900)
        }
        let data = try Renderer(.fit).render(page.background(.teal)).pdfData()
        let lines = try Viewer.output(of: "pdftotext file -", on: data).split(whereSeparator: \.isNewline)
        #expect(lines == ["Office waffles → café", "Rounded corners", "On a material", "東京"])
        #expect(try Viewer.output(of: "pdffonts file", on: data).contains("+Inter-Regular"))
    }

    @Test(arguments: VectorFormat.allCases)
    func aFigureStaysVectorAndRepeatsItsBytes(format: VectorFormat) throws {
        let style = FigureStyle(annotations: .all, showsDevice: true, sheet: [.colorSchemes()])
        var renderer = Renderer()
        renderer.scale = 2
        let view = VStack { Text("Harbour") }.padding().overlay(disc).compositingGroup().opacity(0.7)
        let snapshot = try renderer.render(view, as: style)
        let data = try snapshot.data(as: format)
        let seen = try Viewer.bitmap(of: data, as: format, sizedLike: snapshot.bitmap)
        #expect(try Difference(snapshot.bitmap, seen).worst < 64)
        #expect(try bitmapCount(in: data, as: format) == 0)
        #expect(try renderer.render(view, as: style).data(as: format) == data)
    }
}
