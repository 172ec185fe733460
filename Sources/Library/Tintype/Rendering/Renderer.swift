import Foundation
import TintypeDiagnostics
import TintypeGraphics
import TintypeViews

/// Turns views into pictures. Everything that decides a picture is here; nothing is read from the host.
public struct Renderer: Sendable {
    /// What the view is laid out in.
    public var canvas: Canvas
    /// Pixels per point. Nil for the device's, or 3 without one.
    public var scale: CGFloat?
    /// Nil for the device's `defaultIOS`, or 18 without one. `#available` in compiled code does not follow it.
    public var ios: IOSVersion?
    /// Keeps the look of iOS 18 on iOS 26, as `UIDesignRequiresCompatibility` in an app's Info.plist does.
    public var requiresCompatibleDesign: Bool = false
    /// The appearance, unless the view prefers another.
    public var colorScheme: ColorScheme = .light
    /// The size of text styles and scaled metrics.
    public var dynamicTypeSize: DynamicTypeSize = .large
    /// Chooses string tables and formats.
    public var locale: Locale = Locale(identifier: "en_US")
    /// Nil for the locale's.
    public var layoutDirection: LayoutDirection?
    /// Bold Text, in Settings: the system font is heavier.
    public var boldText: Bool = false
    /// Increase Contrast, in Settings: system colours and assets take their high-contrast forms.
    public var increaseContrast: Bool = false
    /// Reduce Motion, in Settings, for the views that ask.
    public var reduceMotion: Bool = false
    /// Reduce Transparency, in Settings: materials and glass are opaque.
    public var reduceTransparency: Bool = false
    /// Sets what the other properties cannot, such as size classes that are not the device's.
    package var adjustEnvironment: (@Sendable (inout EnvironmentValues) -> Void)?
    /// Nil for the system background on a device, and for none otherwise.
    public var background: Color?
    /// What is done to the scene before its picture is taken.
    public var steps: [Step] = []
    /// Whether mounting leaves the steps to be played afterwards.
    var defersSteps: Bool = false
    /// Whether snapshots carry the accessibility tree.
    package var readsAccessibility: Bool = false
    /// Seconds after first appearance, or after the last step.
    /// With nil, finite animations have ended and endless ones are at their start.
    public var time: Double?
    /// The offset of the outermost scroll view, in points.
    public var scrollOffset: CGFloat?
    /// Whether the canvas grows until all of the outermost scroll view's content shows.
    public var capturesFullContent: Bool = false
    /// Font files for `Font.custom`, or for `systemFontFamily`.
    public var fontFiles: [URL] = []
    /// A family among `fontFiles` to use in place of the bundled system font.
    public var systemFontFamily: String?
    /// Where asset catalogs, image files and string tables are looked for.
    public var assetFolders: [URL] = []
    /// For each URL that an `AsyncImage` asks for, the PNG or JPEG file to show. Nothing is ever fetched.
    public var remoteImages: [URL: URL] = [:]
    /// The context for the one scene that this renderer will show, if the user's code has to run before it.
    package var scene: SceneContext?

    /// A renderer for any canvas, such as `.fit` or `.width(300)`.
    public init(_ canvas: Canvas) {
        self.canvas = canvas
    }

    /// A renderer for a device's screen.
    public init(device: Device = .iPhone15) {
        self.init(.device(device))
    }

    /// Takes a picture without suspending. A task runs up to its first `await`; what is left gets a diagnostic.
    ///
    /// - Throws: A `TintypeError` if a setting is invalid, a limit is passed, or the picture would be empty.
    @MainActor public func render(_ view: some View) throws -> Snapshot {
        try sceneWithoutWaiting(view).snapshot()
    }

    /// Takes a picture once `.task` and other main-actor work has run, within a limit.
    @MainActor public func renderAfterTasks(_ view: some View) async throws -> Snapshot {
        try await sceneAfterTasks(view).snapshot()
    }

    /// Takes a picture of one scene at each of the given times, which must not decrease.
    @MainActor public func snapshots(of view: some View, at times: [Double], each: (Snapshot) throws -> Void)
        async throws
    {
        try Self.validate(times)
        try await play(
            at: times, filmsSteps: false, mount: { try await $0.sceneAfterTasks(view) },
            each: { try each($0.snapshot()) })
    }

    /// Takes the frames of an animation, in which the steps play out with a marker under each finger.
    @MainActor public func frames(of view: some View, at times: [Double], each: (Snapshot) throws -> Void) async throws
    {
        try Self.validate(times)
        try await play(
            at: times, filmsSteps: true, mount: { try await $0.sceneAfterTasks(view) },
            each: { try each($0.snapshot()) })
    }

    private static func validate(_ times: [Double]) throws(TintypeError) {
        guard times.allSatisfy({ $0.isFinite && $0 >= 0 }), times == times.sorted() else {
            throw TintypeError("times must be zero or more, and in order")
        }
    }

    /// Shows a view in a scene that a test can go on changing. Its clock starts at `time`, or at zero.
    @MainActor public func mount(_ view: some View) throws -> LiveScene {
        let scene = try LiveScene(view, renderer: self, finishesAnimations: false)
        try scene.applyScrolling()
        try StepPlayer(scene, endsAtRest: time == nil).playWithoutWaiting()
        scene.host.advance(to: scene.time + (time ?? 0))
        return scene
    }

    @MainActor func sceneWithoutWaiting(_ view: some View) throws -> LiveScene {
        let scene = try LiveScene(view, renderer: self, finishesAnimations: finishesAnimations)
        if finishesAnimations { scene.host.finishDelayedWork() }
        try scene.applyScrolling()
        try StepPlayer(scene, endsAtRest: time == nil).playWithoutWaiting()
        if let time { scene.host.advance(to: scene.time + time) }
        return scene
    }

    @MainActor package func sceneAfterTasks(_ view: some View) async throws -> LiveScene {
        let scene = try LiveScene(view, renderer: self, finishesAnimations: finishesAnimations)
        scene.hasRunTasks = true
        if finishesAnimations { await scene.host.finishTasks() } else { await scene.host.advanceRunningTasks(to: 0) }
        if scrollOffset != nil || capturesFullContent {
            try scene.applyScrolling()
            if finishesAnimations { await scene.host.finishTasks() }
        }
        if !defersSteps {
            try await StepPlayer(scene, endsAtRest: time == nil).play { await scene.host.advanceRunningTasks(to: $0) }
        }
        if let time { await scene.host.advanceRunningTasks(to: scene.time + time) }
        try scene.host.checkLimits()
        return scene
    }
}
