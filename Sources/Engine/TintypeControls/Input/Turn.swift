/// Something that one view of a scene has at a time, such as the keyboard.
final class Turn {
    private(set) weak var holder: AnyObject?
    private var giveUp: (() -> Void)?

    /// Has the last holder give it up, unless that is the same.
    func take(for newHolder: AnyObject?, giveUp newGiveUp: @escaping () -> Void) {
        if holder !== newHolder { end() }
        (holder, giveUp) = (newHolder, newGiveUp)
    }

    func end() {
        let action: (() -> Void)? = holder == nil ? nil : giveUp
        (holder, giveUp) = (nil, nil)
        action?()
    }
}

final class SceneTurns {
    let keyboard: Turn = Turn()
    /// Of the row that shows its swipe actions.
    let swipe: Turn = Turn()
}

extension EnvironmentValues {
    var turns: SceneTurns? {
        get { self[object: SceneTurns.self] }
        set { self[object: SceneTurns.self] = newValue }
    }
}
