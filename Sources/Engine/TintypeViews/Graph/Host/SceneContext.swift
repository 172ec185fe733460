import TintypeCombine
import TintypeDiagnostics
import TintypeGraphics

/// What code can ask of its scene without an environment at hand, as `UIScreen.main` and a model's `@AppStorage` do.
package final class SceneContext: @unchecked Sendable {
    /// An iPhone 15, unless the canvas is another device.
    package struct Screen: Equatable, Sendable {
        package let size: CGSize
        package let safeAreaInsets: EdgeInsets
        package let isPad: Bool
        /// The major version of iOS.
        package var systemVersion: Int = 18

        package init(
            size: CGSize = CGSize(width: 393, height: 852),
            safeAreaInsets: EdgeInsets = EdgeInsets(top: 59, leading: 0, bottom: 34, trailing: 0), isPad: Bool = false
        ) {
            (self.size, self.safeAreaInsets, self.isPad) = (size, safeAreaInsets, isPad)
        }
    }

    @TaskLocal private static var scoped: SceneContext?
    nonisolated(unsafe) private static var processWide: SceneContext?

    /// The scene whose code is running.
    package static var current: SceneContext? { scoped ?? processWide }

    package let clock: VirtualClock = VirtualClock()
    let storedValues: StoredValues = StoredValues()

    private let lock: NSLock = NSLock()
    private var settings: (screen: Screen, environment: EnvironmentValues) = (Screen(), EnvironmentValues())
    private var reported: [Diagnostic] = []
    private var attachments: [ObjectIdentifier: AnyObject] = [:]

    package init() {}

    package var screen: Screen { lock.withLock { settings.screen } }
    /// The environment at the root.
    package var environment: EnvironmentValues { lock.withLock { settings.environment } }
    var diagnostics: [Diagnostic] { lock.withLock { reported } }

    package func configure(screen: Screen, environment: EnvironmentValues) {
        lock.withLock { settings = (screen, environment) }
    }

    /// Makes this the scene of all code that runs outside one, static initialisers and other threads included. For a
    /// process that shows one scene, before the user's code runs.
    package func makeProcessWide() {
        Self.processWide = self
        VirtualClock.processWide = clock
        HostThreads.shared?.follow(clock)
    }

    /// The scene's one object of a type, in which a framework keeps what iOS keeps for the whole app.
    package func attachment<Object: AnyObject>(orMake make: () -> Object) -> Object {
        lock.withLock {
            let object: Object = attachments[ObjectIdentifier(Object.self)] as? Object ?? make()
            attachments[ObjectIdentifier(Object.self)] = object
            return object
        }
    }

    package func report(_ diagnostic: Diagnostic) {
        lock.withLock { if !reported.contains(diagnostic) { reported.append(diagnostic) } }
    }

    func run(_ action: () -> Void) {
        Self.$scoped.withValue(self) { VirtualClock.$scoped.withValue(clock, operation: action) }
    }
}
