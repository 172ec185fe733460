import Foundation
import TintypeMessages
import TintypeSources

/// Draws every chosen preview, in every variant, into a gallery's folder.
struct GalleryRun {
    let plan: TestPlan
    let folder: GalleryFolder

    /// `title` stands for the target of previews that have none.
    func previews(in session: PreviewSession, title: String, results: inout RunResults) throws -> [Gallery.Preview] {
        let tests: [TestCase] = try plan.choose(from: plan.tests(of: session.previews))
        let progress = ProgressCounter(total: tests.count, unit: "pictures")
        var previews: [Gallery.Preview] = []
        var keys: Set<String> = []
        var last: LoadedPreview?
        try plan.settings.previews.loading.workers.stream(tests) { [runner = session.runner] test in
            defer { progress.advance() }
            return try runner.run(test.preview, scene: test.scene, product: .inspection)
        } receive: { test, run in
            let preview: LoadedPreview = test.preview
            if last?.identifier != preview.identifier || last?.place != preview.place {
                // Only previews that failed can share an identifier.
                let isFirst: Bool = keys.insert(preview.identifier).inserted
                previews.append(
                    Gallery.Preview(
                        key: isFirst ? preview.identifier : "\(preview.identifier) \(preview.place)",
                        title: preview.name, target: preview.target ?? title, file: preview.place.path,
                        line: preview.place.line))
            }
            last = preview
            var variant = Gallery.Variant(values: Self.axisValues(of: test))
            var result: PreviewResult = try session.receive(run, of: preview) { output, result in
                guard let inspection = output.response.inspection else { return }
                let picture: Gallery.Picture = try folder.store(
                    Data(contentsOf: output.picture), with: inspection, as: test.name)
                (variant.picture, result.picture) = (picture, folder.file(at: picture.path).relativePath)
            }
            (variant.diagnostics, variant.errors, result.name) = (result.diagnostics, result.errors, test.name)
            previews[previews.count - 1].variants.append(variant)
            results.previews.append(result)
        }
        session.summarize()
        return previews
    }

    private static func axisValues(of test: TestCase) -> [String: String] {
        var values: [String: String] = [:]
        for axis in SceneMatrix.axes { values[axis] = test.scene[axis] }
        return values
    }
}
