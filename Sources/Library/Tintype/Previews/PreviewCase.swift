import Foundation
import TintypeDiagnostics
import TintypeGraphics
import TintypeViews

/// One picture's worth of a `#Preview` or a `PreviewProvider`.
package struct PreviewCase {
    package var name: String?
    /// The preview's own layout or device, if it has one.
    package var canvas: Renderer.Canvas?
    package var isLandscape: Bool
    package var view: AnyView
    package var diagnostics: [Diagnostic] = []

    @MainActor package static func cases<Provider: PreviewProvider>(of provider: Provider.Type) -> [PreviewCase] {
        PreviewList.entries(of: provider.previews).map { PreviewCase(view: $0.view, settings: $0.settings) }
    }

    /// The older preview modifiers have no effect inside `#Preview`, as in Xcode.
    @MainActor package init(_ preview: Preview) {
        self.init(view: AnyView(preview.body()), settings: preview.settings)
    }

    /// The preview inside its `PreviewModifier`s, once they have made their contexts.
    @MainActor package static func prepared(_ preview: Preview) async throws -> PreviewCase {
        do {
            return PreviewCase(
                view: AnyView(try await AnyPreviewModifier.view(of: preview)), settings: preview.settings)
        } catch {
            throw TintypeError("makeSharedContext() threw an error: \(error)")
        }
    }

    private init(view: AnyView, settings: PreviewSettings) {
        self.view = view
        name = settings.name
        isLandscape = settings.isLandscape ?? false
        let device: Device? = settings.deviceName.flatMap(Device.init(xcodeName:))
        if let deviceName = settings.deviceName, device == nil {
            diagnostics.append(
                Diagnostic(
                    .unsupported, "there is no preset for the preview device \"\(deviceName)\", so the default is used")
            )
        }
        switch settings.layout ?? .device {
        case .device: canvas = device.map { .device($0) }
        case .fixed(let width, let height): canvas = .size(CGSize(width: width, height: height))
        case .sizeThatFits: canvas = .fit(in: ProposedViewSize((device ?? .iPhone15).size))
        }
    }
}

extension Device {
    /// Xcode's names may end in a generation, as in "iPhone SE (3rd generation)".
    fileprivate init?(xcodeName: String) {
        let plain: String = xcodeName.replacingOccurrences(of: "-inch", with: "")
            .replacingOccurrences(of: #"\((2nd|3rd|4th) generation\)"#, with: "", options: .regularExpression)
        self.init(named: plain)
    }
}
