import TintypeDiagnostics
import TintypeViews

/// Plays a renderer's steps on its scene. Around each step the scene comes to rest, unless a `wait` says how long to
/// leave it.
@MainActor struct StepPlayer {
    private enum Cue {
        case rest
        case step(Step)
    }

    /// Animations and delayed work are waited for this many seconds at most.
    private static let restLimit: Double = 2
    private static let longPause: Double = 0.1
    /// How long an animation shows each state.
    private static let filmedPause: Double = 0.5

    private let scene: LiveScene
    private let cues: [Cue]
    private let isFilmed: Bool

    /// `endsAtRest` is false if something else decides the time after the last step.
    init(_ scene: LiveScene, endsAtRest: Bool, isFilmed: Bool = false) {
        let steps: [Step] = scene.renderer.steps
        var cues: [Cue] = []
        for (index, step) in steps.enumerated() {
            if !step.isWait, index == 0 || !steps[index - 1].isWait { cues.append(.rest) }
            cues.append(.step(step))
        }
        if endsAtRest, steps.last?.isWait == false { cues.append(.rest) }
        (self.scene, self.cues, self.isFilmed) = (scene, cues, isFilmed)
    }

    /// Tasks that wake cannot run, since nothing suspends.
    func playWithoutWaiting() throws {
        for cue in cues {
            switch cue {
            case .step(let step): try scene.perform(step)
            case .rest where scene.host.finishesAnimations: scene.host.finishDelayedWork()
            case .rest:
                let limit: Double = scene.time + Self.restLimit
                scene.host.advance(to: scene.time)
                while let end = restingTime(by: limit) { scene.host.advance(to: end) }
            }
        }
    }

    /// `advance` moves the clock to a time, and may take pictures on the way.
    func play(advancingWith advance: (Double) async throws -> Void) async throws {
        for cue in cues {
            switch cue {
            case .step(let step):
                let beats: [Beat] = try step.explaining {
                    try Choreography(scene: scene, isFilmed: isFilmed).beats(of: step.action)
                }
                for beat in beats {
                    // Tasks run between steps and in long pauses, so that one that never ends is not waited for at
                    // every key and move.
                    if isFilmed || step.isWait || beat.delay >= Self.longPause {
                        try await advance(scene.time + beat.delay)
                    } else {
                        scene.host.advance(to: scene.time + beat.delay)
                    }
                    try step.explaining(beat.event)
                }
                try await advance(scene.time)
            case .rest where scene.host.finishesAnimations:
                await scene.host.finishTasks()
            case .rest:
                let limit: Double = scene.time + Self.restLimit
                try await advance(scene.time + (isFilmed ? Self.filmedPause : 0))
                while let end = restingTime(by: limit) { try await advance(end) }
            }
        }
    }

    /// Nil once the scene is at rest.
    private func restingTime(by limit: Double) -> Double? {
        let end: Double = scene.host.timeOfRest(within: limit)
        return end > scene.time ? end : nil
    }
}

extension Step {
    /// Names this step in any error.
    func explaining<Result>(_ work: () throws -> Result) throws(TintypeError) -> Result {
        do { return try work() } catch { throw TintypeError("the step '\(self)' cannot be done: \(error)") }
    }
}

extension Renderer {
    /// Whether the picture is of a scene whose animations have all ended.
    var finishesAnimations: Bool { time == nil && !steps.contains(where: \.isWait) }

    /// Shows `each` one scene at each of the times. With `filmsSteps` the steps play out as those pass, under a marker;
    /// otherwise the times count from the end of the last step.
    @MainActor func play(
        at times: [Double], filmsSteps: Bool, mount: (Renderer) async throws -> LiveScene,
        each: (LiveScene) throws -> Void
    ) async throws {
        var start: Renderer = self
        (start.time, start.defersSteps) = (0, filmsSteps)
        let scene: LiveScene = try await mount(start)
        var due: ArraySlice<Double> = times.map { $0 + scene.time }[...]
        func advance(to end: Double) async throws {
            while let time = due.first, time < end {
                await scene.host.advanceRunningTasks(to: due.removeFirst())
                try each(scene)
            }
            if end.isFinite { await scene.host.advanceRunningTasks(to: end) }
        }
        if filmsSteps, !steps.isEmpty {
            scene.marksTouches = true
            try await StepPlayer(scene, endsAtRest: false, isFilmed: true).play(advancingWith: advance)
            guard !due.isEmpty || steps.last?.isWait == true else {
                throw TintypeError(
                    "the steps take \(CGFloat(scene.time).shortDescription) seconds, so the animation must be longer than that"
                )
            }
        }
        try await advance(to: .infinity)
    }
}
