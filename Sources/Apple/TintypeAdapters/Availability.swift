import TintypeDiagnostics
import TintypeViews

/// Stands in for `#available(iOS 26, *)` in code that may be drawn as either version.
public enum _Availability {
    public static var hasIOS26: Bool { (SceneContext.current?.screen.systemVersion ?? 18) >= 26 }

    /// For a check that cannot be replaced, and so always passes.
    public static func assumeIOS26() {
        guard !hasIOS26 else { return }
        SceneContext.current?.report(
            Diagnostic(
                .unsupported,
                "an #available that chooses an opaque type took its branch for iOS 26; draw iOS 18 in a run of its own")
        )
    }
}
