import SwiftUI
import Testing
import Tintype
import TintypeGraphics
import TintypeImaging

@testable import SupportForTests

@MainActor struct ArtworkTests {
    private nonisolated static let hasConverters = ["pdftocairo", "rsvg-convert"].allSatisfy {
        FileManager.default.isExecutableFile(atPath: "/usr/bin/" + $0)
    }

    private let folder = AssetFolder()

    private func writePDF(_ name: String, page: String, drawing: String) throws {
        try folder.write(
            name + ".pdf",
            """
            %PDF-1.4
            1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
            2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
            3 0 obj <</Type /Page /Parent 2 0 R \(page) /Contents 4 0 R>> endobj
            4 0 obj <</Length \(drawing.utf8.count)>> stream
            \(drawing)
            endstream endobj
            trailer <</Root 1 0 R>>
            """)
    }

    @Test(.enabled(if: hasConverters)) func artworkOfAnySizeFillsItsPixels() throws {
        try writePDF("a", page: "/MediaBox [0 0 3.3 1.2]", drawing: "0 0 1 rg 0 0 3.3 1.2 re f")
        try writePDF("b", page: "/MediaBox [0 0 3.3 1.2] /Rotate 90", drawing: "0 0 1 rg 0 0 3.3 1.2 re f")
        try folder.write(
            "c.svg",
            #"<svg xmlns="http://www.w3.org/2000/svg" width="2.6" height="1"><path fill="blue" d="M0 0h2.6v1H0z"/></svg>"#
        )
        #expect(
            try ["a", "b", "c"].map { try folder.render(Image($0)).letters } == [["bbb"], ["b", "b", "b"], ["bbb"]])
    }

    @Test(.enabled(if: hasConverters)) func aPDFThatLosesContentSaysSo() throws {
        try writePDF("a", page: "/MediaBox [0 0 2 1]", drawing: "0 0 1 1 re f /Absent Do")
        try folder.render(Image("a")).expectDiagnostic(.missingAsset, saying: "could not draw all", "Absent")
    }

    @Test(.enabled(if: hasConverters)) func aSymbolsLayersAreJoinedFilledAndErased() throws {
        try folder.write("A.xcassets/s.symbolset/Contents.json", #"{"symbols": [{"filename": "s.svg"}]}"#)
        try folder.write(
            "A.xcassets/s.symbolset/s.svg",
            """
            <svg xmlns="http://www.w3.org/2000/svg" width="3300" height="2200"><style>
            .monochrome-1 {opacity:0.0;-sfsymbols-clear-behind:true}
            .SFSymbolsPreviewWireframe {fill:none;stroke:black;stroke-width:0.5}</style>
            <g id="Regular-M" transform="matrix(1 0 0 1 900 900)">
             <path class="monochrome-0 SFSymbolsPreviewWireframe" d="M0 0H500V300H0Z"/>
             <path class="monochrome-0 SFSymbolsPreviewWireframe" d="m100 100v100h100v-100z"/>
             <path class="monochrome-1 SFSymbolsPreviewWireframe" d="M300 100h100v100H300Z"/>
            </g></svg>
            """)
        let picture = try folder.render(Image("s").font(.system(size: 10)).foregroundStyle(Color.pureBlue))
        #expect(String(picture.letters[15].enumerated().filter { $0.offset % 10 == 5 }.map(\.element)) == "b b b")
    }

    @Test func aGoldenImageIsNoAsset() throws {
        let bitmap = Bitmap(width: 1, height: 1, bytes: [255, 0, 0, 255])
        try folder.write("golden/Logo.png", PNG.encode(bitmap, text: ["Tintype Reference": "1"]))
        try folder.render(Image("Logo")).expectDiagnostic(.missingAsset, saying: "there is no image \"Logo\"")
    }
}
