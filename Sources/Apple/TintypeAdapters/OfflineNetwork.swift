import Foundation
import TintypeCombine
import TintypeDiagnostics
import TintypeGraphics
import TintypeViews

/// The network of a preview, which is always offline.
public enum _Network {
    private static let diagnostic: Diagnostic = Diagnostic(
        .unsupported, "the preview tried to use the network, and is shown as on a device that is offline")

    /// Not empty once the runner has refused a connection.
    package static var diagnostics: [Diagnostic] {
        let count: Int32 = dlsym(dlopen(nil, RTLD_NOW), "tintype_refused_connections")?.load(as: Int32.self) ?? 0
        return count > 0 ? [diagnostic] : []
    }

    /// What the command makes of `dataTaskPublisher`.
    public static func request<Output>() -> AnyPublisher<Output, URLError> {
        Deferred {
            SceneContext.current?.report(diagnostic)
            return Fail<Output, URLError>(error: URLError(.notConnectedToInternet))
        }.eraseToAnyPublisher()
    }
}
