// Support in this file: accepted.

public struct KeyEquivalent: Hashable, Sendable, ExpressibleByExtendedGraphemeClusterLiteral {
    public var character: Character

    public static let upArrow: KeyEquivalent = "\u{F700}"
    public static let downArrow: KeyEquivalent = "\u{F701}"
    public static let leftArrow: KeyEquivalent = "\u{F702}"
    public static let rightArrow: KeyEquivalent = "\u{F703}"
    public static let escape: KeyEquivalent = "\u{1B}"
    public static let delete: KeyEquivalent = "\u{8}"
    public static let deleteForward: KeyEquivalent = "\u{F728}"
    public static let home: KeyEquivalent = "\u{F729}"
    public static let end: KeyEquivalent = "\u{F72B}"
    public static let pageUp: KeyEquivalent = "\u{F72C}"
    public static let pageDown: KeyEquivalent = "\u{F72D}"
    public static let clear: KeyEquivalent = "\u{F739}"
    public static let tab: KeyEquivalent = "\u{9}"
    public static let space: KeyEquivalent = "\u{20}"
    public static let `return`: KeyEquivalent = "\u{D}"

    public init(_ character: Character) {
        self.character = character
    }

    public init(extendedGraphemeClusterLiteral character: Character) {
        self.character = character
    }
}

public struct EventModifiers: OptionSet, Hashable, Sendable {
    public let rawValue: Int

    public static let capsLock: EventModifiers = EventModifiers(rawValue: 1 << 0)
    public static let shift: EventModifiers = EventModifiers(rawValue: 1 << 1)
    public static let control: EventModifiers = EventModifiers(rawValue: 1 << 2)
    public static let option: EventModifiers = EventModifiers(rawValue: 1 << 3)
    public static let command: EventModifiers = EventModifiers(rawValue: 1 << 4)
    public static let numericPad: EventModifiers = EventModifiers(rawValue: 1 << 5)
    public static let all: EventModifiers = [.capsLock, .shift, .control, .option, .command, .numericPad]

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }
}

public struct KeyboardShortcut: Hashable, Sendable {
    public var key: KeyEquivalent
    public var modifiers: EventModifiers

    public static let defaultAction: KeyboardShortcut = KeyboardShortcut(.return, modifiers: [])
    public static let cancelAction: KeyboardShortcut = KeyboardShortcut(.escape, modifiers: [])

    public init(_ key: KeyEquivalent, modifiers: EventModifiers = .command) {
        self.key = key
        self.modifiers = modifiers
    }
}

enum HasDefaultActionKey: PreferenceKey {
    static var defaultValue: Bool { false }

    static func reduce(value: inout Bool, nextValue: () -> Bool) { value = value || nextValue() }
}

private enum KeyboardShortcutKey: EnvironmentKey {
    static var defaultValue: KeyboardShortcut? { nil }
}

extension EnvironmentValues {
    public var keyboardShortcut: KeyboardShortcut? { self[KeyboardShortcutKey.self] }
}

public struct KeyPress: Sendable {
    public struct Phases: OptionSet, Hashable, Sendable {
        public let rawValue: Int

        public static let down: Phases = Phases(rawValue: 1 << 0)
        public static let `repeat`: Phases = Phases(rawValue: 1 << 1)
        public static let up: Phases = Phases(rawValue: 1 << 2)
        public static let all: Phases = [.down, .repeat, .up]

        public init(rawValue: Int) {
            self.rawValue = rawValue
        }
    }

    public enum Result: Hashable, Sendable {
        case handled, ignored
    }

    public let phase: Phases
    public let key: KeyEquivalent
    public let characters: String
    public let modifiers: EventModifiers
}

nonisolated extension View {
    /// Support: drawn. `defaultAction` chooses an alert's bold or filled button.
    public func keyboardShortcut(_ key: KeyEquivalent, modifiers: EventModifiers = .command) -> some View {
        keyboardShortcut(KeyboardShortcut(key, modifiers: modifiers))
    }

    /// Support: drawn. `defaultAction` chooses an alert's bold or filled button.
    public func keyboardShortcut(_ shortcut: KeyboardShortcut?) -> some View {
        writingEnvironment(shortcut) { $0[KeyboardShortcutKey.self] = $1 }
            .transformPreference(HasDefaultActionKey.self) { $0 = $0 || shortcut == .defaultAction }
    }

    public func onKeyPress(_ key: KeyEquivalent, action: @escaping () -> KeyPress.Result) -> some View { self }

    public func onKeyPress(
        _ key: KeyEquivalent, phases: KeyPress.Phases, action: @escaping (KeyPress) -> KeyPress.Result
    ) -> some View { self }

    public func onKeyPress(phases: KeyPress.Phases = [.down, .repeat], action: @escaping (KeyPress) -> KeyPress.Result)
        -> some View
    { self }

    public func onKeyPress(
        keys: Set<KeyEquivalent>, phases: KeyPress.Phases = [.down, .repeat],
        action: @escaping (KeyPress) -> KeyPress.Result
    ) -> some View { self }

    public func onKeyPress(
        characters: CharacterSet, phases: KeyPress.Phases = [.down, .repeat],
        action: @escaping (KeyPress) -> KeyPress.Result
    ) -> some View { self }
}
