import Foundation
import Tintype
import TintypeGolden
import TintypeScenes

/// The version of iOS for a test whose settings name none. It keeps to the version that the test has a reference for,
/// so that a change of default fails nothing that was stored.
struct StoredVersion {
    let scene: SceneOptions
    /// What the version adds to the test's name.
    let suffix: String
    /// The version that the test would have with no reference, if that is another.
    let passedOver: IOSVersion?

    /// `name` is the test's, without any word for the version.
    init(of name: String, scene: SceneOptions, needsIOS26: Bool, in golden: URL) {
        func pinned(to version: IOSVersion) -> SceneOptions {
            var pinned: SceneOptions = scene
            pinned["ios"] = version.optionWord
            return pinned
        }
        func suffix(for version: IOSVersion) -> String {
            let word: String = SceneOption.iosWord(in: pinned(to: version))
            return word.isEmpty ? "" : "." + word
        }
        let stored: [IOSVersion] = IOSVersion.allCases.filter {
            FileManager.default.fileExists(atPath: Reference(name + suffix(for: $0), kind: .image, in: golden).url.path)
        }
        let preferred: IOSVersion = needsIOS26 ? .v26 : scene.deviceIOS
        let chosen: IOSVersion = stored.contains(preferred) ? preferred : stored.first ?? preferred
        // Left unset, the version can still follow a device that the preview itself asks for.
        self.scene = chosen == preferred ? scene : pinned(to: chosen)
        (self.suffix, passedOver) = (suffix(for: chosen), chosen == preferred ? nil : preferred)
    }

    /// Whether any reference in a folder is named for iOS 26.
    static func includesIOS26(_ golden: URL) -> Bool {
        ((try? FileManager.default.contentsOfDirectory(atPath: golden.path)) ?? []).contains { $0.contains(".ios26.") }
    }
}
