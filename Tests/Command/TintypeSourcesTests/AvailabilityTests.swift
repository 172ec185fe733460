import Testing

@testable import TintypeSources

struct AvailabilityTests {
    private func compiled(_ code: String) throws -> String {
        try index(["A.swift": code], mayRunIOS26: true).compiledText()
    }

    @Test func aRunWithIOS26AsksTheSceneAndStillEmptiesLaterBranches() throws {
        let text = try compiled(
            "#Preview { if #available(iOS 27, *) { A() } else if #available(iOS 26.1, *) { B() }; if #unavailable(iOS 26) { C() } }"
        )
        #expect(text.contains("if false { Swift.fatalError() } else if _Availability.hasIOS26 { B() }"))
        #expect(text.contains("if !_Availability.hasIOS26 { C() }"))
    }

    @Test func branchesThatReturnDifferentViewsAreErased() throws {
        let text = try compiled(
            """
            func a() -> some View { if #available(iOS 26, *) { return B { return 1 } }; return C() }
            func b() -> some Shape { if #available(iOS 26, *) { return D() }; return E() }
            #Preview { a().clipShape(b()) }
            """)
        #expect(text.contains("{ return SwiftUI.AnyView(B { return 1 }) }; return SwiftUI.AnyView(C()) }"))
        #expect(text.contains("if #available(iOS 26, *) { _Availability.assumeIOS26(); return D() }"))
    }

    @Test(arguments: [("iPhone 17 Pro", true), ("iPad Pro 13-inch (M5)", true), ("iPhone 16 Pro", false)])
    func aPreviewsOwnDeviceMayAskForIOS26(device: String, asks: Bool) throws {
        #expect(try index(["A.swift": "#Preview { A().previewDevice(\"\(device)\") }"]).mayRunIOS26 == asks)
    }
}
