import Testing

@Suite struct RepresentableFaultTests {
    private static let views: String = """
        import SwiftUI

        struct Caption<Made: UILabel>: UIViewRepresentable {
            func makeUIView(context: Context) -> Made { UILabel() as! Made }
            func updateUIView(_ label: Made, context: Context) { label.text = "Drawn" }
        }

        struct Confetti: UIViewRepresentable {
            func makeUIView(context: Context) -> UIView { UIView().viewThatTintypeLacks }
            func updateUIView(_ view: UIView, context: Context) {}
        }

        struct Prober: UIViewRepresentable {
            func makeUIView(context: Context) -> UIView { UIView().subviews.first! }
            func updateUIView(_ view: UIView, context: Context) {}
        }

        #Preview { VStack { Caption<UILabel>(); Confetti(); Prober(); Text("Around") } }
        """

    @Test func aRepresentableThatCannotRunCostsOnlyItsOwnView() throws {
        try Workspace.with(["Views.swift": Self.views]) { workspace in
            let run: Workspace.Run = try workspace.run("tintype layout Views.swift")
            #expect(run.status == 0, "\(run.errors)")
            #expect(run.output.contains("Drawn") && run.output.contains("Around"))
            #expect(
                run.errors.contains(
                    /Confetti is a UIViewRepresentable whose code .*Views.swift:9.*viewThatTintypeLacks/))
            #expect(run.errors.contains(/Prober is a UIViewRepresentable whose code .*found nil/))
        }
    }
}
