import Foundation
import Tintype
import TintypeGolden
import TintypeScenes

/// The version of iOS for a test whose settings name none. It keeps to the version that the test has a reference for,
/// so that a change of default fails nothing that was stored.
struct StoredVersion {
    /// Nil for the default, which can still follow a device that the preview itself asks for.
    let version: IOSVersion?
    /// What the version adds to the test's name.
    let suffix: String
    /// The version that the test would have with no reference, if that is another.
    let passedOver: IOSVersion?

    /// `name` is the test's, without any word for the version.
    init(of name: String, scene: SceneOptions, needsIOS26: Bool, in golden: URL) {
        func suffix(for version: IOSVersion) -> String {
            var pinned: SceneOptions = scene
            pinned["ios"] = version.optionWord
            let word: String = SceneOption.iosWord(in: pinned)
            return word.isEmpty ? "" : "." + word
        }
        let stored: [IOSVersion] = IOSVersion.allCases.filter {
            FileManager.default.fileExists(atPath: Reference(name + suffix(for: $0), kind: .image, in: golden).url.path)
        }
        let preferred: IOSVersion = needsIOS26 ? .v26 : scene.deviceIOS
        let chosen: IOSVersion = stored.contains(preferred) ? preferred : stored.first ?? preferred
        (version, passedOver) = chosen == preferred ? (nil, nil) : (chosen, preferred)
        self.suffix = suffix(for: chosen)
    }

    /// Whether any reference in a folder is named for iOS 26.
    static func includesIOS26(_ golden: URL) -> Bool {
        ((try? FileManager.default.contentsOfDirectory(atPath: golden.path)) ?? []).contains { $0.contains(".ios26.") }
    }
}
