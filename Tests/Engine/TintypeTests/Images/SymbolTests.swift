import SwiftUI
import Testing
import Tintype

@testable import SupportForTests
@testable import TintypeSymbols

@MainActor struct SymbolTests {
    @Test func everyRecipeDrawsSomethingOfASymbolsSize() throws {
        let catalog: SymbolCatalog = try SymbolCatalog.installed.get()
        for name in catalog.recipes.keys where !name.hasPrefix("_") {
            let ink: CGRect = try #require(catalog.symbol(named: String(name)), "\(name)").metrics(
                fontSize: 17, weight: 400
            ).ink
            #expect((8...34).contains(max(ink.width, ink.height)), "\(name) is \(ink.size)")
            #expect(catalog.layers(for: name.split(separator: "."), isFilled: true) != nil, "\(name).fill")
        }
    }

    @Test func arcsBulgeTheRightWay() throws {
        let arc: CGRect = try #require(SVGPathData.path("M0 0a2 1 0 014 0")).boundingRect
        #expect(abs(arc.minY + 1) < 0.01 && abs(arc.maxY) < 0.01 && abs(arc.width - 4) < 0.01)
        #expect(SVGPathData.path("M0 0L1") == nil)
    }

    @Test func sizesFollowTheFont() throws {
        let circle = Image(systemName: "checkmark.circle.fill")
        #expect(try snapshot(circle, scale: 3).inkBounds.size == CGSize(width: 51, height: 51))
        #expect(try snapshot(circle).bitmap.width == 20)
        #expect(try abs(snapshot(circle.font(.system(size: 34)), scale: 3).inkBounds.width - 102) <= 1)
        #expect(try snapshot(circle.imageScale(.large)).inkBounds.width > 20)
        #expect(
            try snapshot(circle.resizable().frame(width: 40, height: 20)).inkBounds
                == CGRect(x: 0, y: 0, width: 40, height: 20))
        #expect(try snapshot(Image(systemName: "chevron.right")).inkBounds.width < 10)
        let thickness: [CGFloat] = try [Font.Weight.thin, .regular, .bold].map {
            try snapshot(Image(systemName: "minus").fontWeight($0), scale: 6).inkBounds.height
        }
        #expect(thickness[0] < thickness[1] && thickness[1] < thickness[2])
    }

    /// Heights read from pictures of iOS 18, which the table of boxes was not made from.
    @Test(
        arguments: [
            ("tray", 80, 78), ("magnifyingglass", 80, 88), ("bell.slash", 80, 98), ("house.fill", 80, 93),
            ("square.and.arrow.up", 17, 22), ("doc.on.doc", 17, 23), ("document.on.document", 16, 21.67),
            ("trash", 17, 20.67),
        ] as [(String, CGFloat, CGFloat)])
    func aSymbolTakesApplesRoom(name: String, size: CGFloat, height: CGFloat) throws {
        let symbol: some View = Image(systemName: name).font(.system(size: size)).accessibilityIdentifier("a")
        try snapshot(symbol, scale: 3).expectFrames(["a": [nil, nil, nil, height]], within: max(0.34, size / 100))
    }

    @Test func everyMeasuredSymbolFillsItsBoxAndStaysInside() throws {
        let catalog: SymbolCatalog = try SymbolCatalog.installed.get()
        for (name, entry) in catalog.boxes {
            let box: CGRect = try #require(SymbolBox(entry), "\(name)").frame
            guard let metrics = catalog.symbol(named: String(name))?.metrics(fontSize: 16, weight: 400) else {
                continue
            }
            #expect(abs(metrics.size.height - box.height) < 0.01, "\(name)")
            guard !name.contains("badge") else { continue }
            #expect(abs(metrics.size.width - box.width) < 0.01, "\(name)")
            let slack = CGSize(
                width: metrics.size.width - metrics.ink.width, height: metrics.size.height - metrics.ink.height)
            #expect(slack.width > 1 && slack.height > 0.6 && (slack.width < 6.5 || slack.height < 3.6), "\(name)")
        }
    }

    @Test func fillsAndEnclosuresTakeTheRoomOfTheirShape() throws {
        func size(_ name: String) throws -> CGSize {
            try snapshot(Image(systemName: name).accessibilityIdentifier("a"), scale: 3).frame("a").size
        }
        #expect(try size("envelope.fill") == size("envelope") && size("lock.shield.fill") == size("shield"))
        #expect(try size("chevron.forward") == size("chevron.right"))
    }

    @Test func aBadgeHangsOutOfItsBasesRoom() throws {
        let shot: Snapshot = try snapshot(
            Image(systemName: "calendar.badge.clock").font(.system(size: 60)).accessibilityIdentifier("a").padding(20))
        #expect(try shot.frame("a").width == 71 && shot.inkBounds.maxX > shot.frame("a").maxX + 3)
    }

    @Test func aMeasuredSymbolWithNoStandInKeepsItsRoom() throws {
        let shot: Snapshot = try snapshot(Image(systemName: "dog.fill").font(.system(size: 26)))
        shot.expectDiagnostic(.missingAsset, saying: "dog.fill")
        #expect(shot.bitmap.width == 41 && shot.bitmap.height == 33)
    }

    @Test func aSymbolFromUIKitIsBlackUnlessItIsATemplate() throws {
        let star = Image(uiImage: try #require(UIImage(systemName: "star.fill")))
        try snapshot(star.font(.largeTitle), colorScheme: .dark).expectPixel(10, 10, [0, 0, 0, 255])
        try snapshot(star.renderingMode(.template), colorScheme: .dark).expectPixel(10, 10, [255, 255, 255, 255])
    }

    @Test func aSymbolIsCentredOnTheCapitalsBesideIt() throws {
        func ink(symbol: Double, text: Double) throws -> CGRect {
            let row: some View = HStack(alignment: .firstTextBaseline) {
                Image(systemName: "circle").opacity(symbol)
                Text("H").opacity(text)
            }
            return try snapshot(row, scale: 3).inkBounds
        }
        #expect(try abs(ink(symbol: 1, text: 0).midY - ink(symbol: 0, text: 1).midY) <= 1)
    }

    @Test func variantsApplyWhereTheyExist() throws {
        func bitmap(_ name: String, _ variant: SymbolVariants = .none) throws -> Bitmap {
            try snapshot(Image(systemName: name).symbolVariant(variant)).bitmap
        }
        #expect(try bitmap("heart", .fill) == bitmap("heart.fill"))
        #expect(try bitmap("heart", .fill) != bitmap("heart"))
        #expect(try bitmap("bell.fill", .slash.circle) == bitmap("bell.slash.circle.fill"))
        #expect(try bitmap("xmark", .fill) == bitmap("xmark"))
    }

    @Test func onlyForwardAndBackwardTurnRound() throws {
        func ink(_ name: String, _ direction: LayoutDirection) throws -> Bool {
            let picture: Snapshot = try snapshot(
                Image(systemName: name).environment(\.layoutDirection, direction), scale: 3)
            return picture.bitmap[Int(picture.inkBounds.maxX) - 2, picture.bitmap.height / 2].alpha > 128
        }
        #expect(try ink("chevron.forward", .leftToRight) && ink("chevron.right", .rightToLeft))
        #expect(try !ink("chevron.forward", .rightToLeft))
    }

    @Test func aKnockoutIsAHoleUnlessAPalettePaintsIt() throws {
        let plus: some View = Image(systemName: "plus.circle.fill").resizable().frame(width: 60, height: 60)
        let plain: Snapshot = try snapshot(plus.foregroundStyle(Color.pureRed.opacity(0.5)))
        plain.expectPixel(30, 30, [0, 0, 0, 0])
        plain.expectPixel(30, 4, [255, 0, 0, 128])
        let palette: Snapshot = try snapshot(plus.foregroundStyle(Color.pureRed, Color.pureBlue))
        palette.expectPixel(30, 30, [255, 0, 0, 255])
        palette.expectPixel(30, 4, [0, 0, 255, 255])
        try snapshot(plus.symbolRenderingMode(.multicolor)).expectPixel(30, 4, [52, 199, 89, 255])
    }

    @Test func aVariableValueDimsTheLaterParts() throws {
        let dots: Snapshot = try snapshot(
            Image(systemName: "ellipsis", variableValue: 0.5).resizable().frame(width: 60, height: 12))
        #expect([6, 30, 54].map { dots.bitmap[$0, 6].alpha > 128 } == [true, true, false])
        try snapshot(Image(systemName: "star", variableValue: 0.5)).expectDiagnostic(.unsupported, saying: "\"star\"")
    }

    @Test(arguments: ["no.such.symbol", "xmark.fill", "51.circle", "q", "_a", "star..fill", "badge", "fill", "."])
    func anUnknownNameIsAMissingAsset(name: String) throws {
        try snapshot(Image(systemName: name)).expectDiagnostic(.missingAsset, saying: "\"\(name)\"")
    }

    @Test func anEmptyNameIsNoImage() throws {
        let picture: Snapshot = try snapshot(Image(systemName: "").padding(2))
        #expect(picture.bitmap.width == 4 && picture.diagnostics.isEmpty)
    }

    @Test func aVariantCanCompleteANameThatIsNoSymbolAlone() throws {
        let shot: Snapshot = try snapshot(Image(systemName: "3").symbolVariant(.circle.fill))
        #expect(shot.diagnostics.isEmpty)
        #expect(try shot.bitmap == snapshot(Image(systemName: "3.circle.fill")).bitmap)
    }
}
