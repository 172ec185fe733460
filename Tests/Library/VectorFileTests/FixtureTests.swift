import Foundation
import Testing
import TintypeFiles
import TintypeImaging
import TintypeProcesses
import TintypeScenes

@Test func everyFixtureLooksTheSameInAViewer() throws {
    let fixtures = URL(fileURLWithPath: #filePath + "/../../../../fixtures").standardized.path
    try Cleanup.withScratchFolder { folder in
        let render = "'\(Installation.folder.path)/tintype' render '\(fixtures)' --scale 2 --timeout 300"
        try Viewer.shell("for type in png pdf svg; do \(render) --file-type $type || exit; done", in: folder)
        let names = try FileManager.default.contentsOfDirectory(atPath: folder.path).filter { $0.hasSuffix(".png") }
        #expect(names.count > 25)
        for name in names.sorted() {
            let file = folder.appendingPathComponent(name)
            let png = try PNG.decode(Data(contentsOf: file)).bitmap
            for format in VectorFormat.allCases {
                let data = try Data(contentsOf: file.deletingPathExtension().appendingPathExtension(format.rawValue))
                let difference = try Difference(png, Viewer.bitmap(of: data, as: format, sizedLike: png))
                #expect(difference.worst < 64 && difference.mean < 1.5, "\(name) as \(format)")
            }
        }
    }
}
