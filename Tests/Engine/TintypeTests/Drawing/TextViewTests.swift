import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct TextViewTests {
    private func string(_ text: Text, locale: String = "en_US") throws -> String? {
        try snapshot(text.environment(\.locale, Locale(identifier: locale))).layout.texts.first
    }

    @Test func numbersAreFormattedAsPrintfWouldInTheLocale() throws {
        #expect(
            try string(Text("\(1234) \(20.0) \(-1234.567, specifier: "%.1f") \(7, specifier: "%03d") 5%"))
                == "1,234 20.000000 -1,234.6 007 5%")
        #expect(try string(Text("\(1_234_567.891, specifier: "%.2f")"), locale: "de_DE") == "1.234.567,89")
        #expect(try string(Text(verbatim: "\(1234) **x**")) == "1234 **x**")
        #expect(try string(Text("\(CGRect(x: 1, y: 2, width: 3, height: 4))")) == "(1.0, 2.0, 3.0, 4.0)")
    }

    @Test func markdownIsParsedBeforeArgumentsGoIn() throws {
        let argument: String = "*kept*"
        #expect(try string(Text("**a** \(argument)")) == "a *kept*")
    }

    @Test func specifierOfTheWrongKindIsReported() throws {
        #expect(try snapshot(Text("\(1.5, specifier: "%s")")).diagnostics.map(\.kind) == [.invalidValue])
    }

    @Test(arguments: [(DynamicTypeSize.xSmall, CGFloat(14), CGFloat(19)), (.accessibility5, 53, 62)])
    func bodyFollowsDynamicType(size: DynamicTypeSize, points: CGFloat, pitch: CGFloat) throws {
        let height: CGFloat = try snapshot(Text("a\nb").dynamicTypeSize(size), scale: 3).layout.size.height
        #expect(abs(height - ((points * 1.193359 + pitch) * 3).rounded(.up) / 3) < 0.01)
    }

    @Test func innermostModifierWinsAndBoldDependsOnTheStyle() throws {
        func picture(_ view: some View) throws -> [UInt8] { try snapshot(view).bitmap.bytes }
        #expect(try picture(Text("Ag").font(.title).font(.caption)) == picture(Text("Ag").font(.title)))
        #expect(try picture(Text("Ag").bold()) == picture(Text("Ag").fontWeight(.semibold)))
        #expect(try picture(Text("Ag").bold().font(.title)) == picture(Text("Ag").font(.title.weight(.bold))))
        #expect(try picture(Text("Ag").bold()) != picture(Text("Ag")))
    }

    @Test func limitsTruncateAndReserveLines() throws {
        let long = Text("one two three four five six seven")
        let cut: LayoutTree = try snapshot(long.lineLimit(2), on: .width(60), scale: 3).layout
        #expect(cut.root.isTruncated && abs(cut.size.height - 42.333) < 0.01)
        #expect(
            try abs(snapshot(Text("a").lineLimit(3, reservesSpace: true), scale: 3).layout.size.height - 64.333) < 0.01)
    }
}
