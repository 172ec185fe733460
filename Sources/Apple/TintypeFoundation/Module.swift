// What Foundation has on iOS and lacks on Linux. Public signatures are written in Foundation's types.
@_exported import Foundation
@_exported import TintypeViews

extension SceneContext {
    /// Outside any scene, the system answers for the default device.
    package static var currentOrDefault: SceneContext {
        if let current { return current }
        let scene = SceneContext()
        var environment = EnvironmentValues()
        environment.displayScale = 3
        scene.configure(screen: Screen(), environment: environment)
        return scene
    }
}
