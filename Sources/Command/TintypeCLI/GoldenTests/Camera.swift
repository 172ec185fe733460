import Foundation
import Tintype
import TintypeGolden
import TintypeImaging
import TintypeScenes
import TintypeSources

/// Takes the picture of a test. The workflow's own tests have one that needs no compiler.
protocol Camera: Sendable {
    typealias Shot = (printed: String, result: Result<Capture, PreviewFailure>)

    var needsCompiledPreviews: Bool { get }

    func shoot(_ test: TestCase, with runner: PreviewRunner) throws -> Shot
}

/// Runs the preview.
struct RunnerCamera: Camera {
    let needsCompiledPreviews: Bool = true

    func shoot(_ test: TestCase, with runner: PreviewRunner) throws -> Shot {
        let run: PreviewRunner.Run = try runner.run(
            test.preview, scene: test.scene, product: .capture(withAccessibility: test.settings.keepsAccessibility))
        switch run.result {
        case .failure(let failure):
            return (run.printed, .failure(failure))
        case .success(let output):
            defer { try? FileManager.default.removeItem(at: output.picture) }
            var capture = Capture(
                bitmap: try PNG.decode(Data(contentsOf: output.picture)).bitmap,
                layout: output.response.layout ?? LayoutRecord(), diagnostics: output.response.diagnostics,
                provenance: Provenance(renderer: Release.renderer, fonts: output.response.fonts))
            capture.accessibility = output.response.accessibilityText ?? ""
            return (run.printed, .success(capture))
        }
    }
}
