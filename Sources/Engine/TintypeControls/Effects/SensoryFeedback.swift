// Support in this file: accepted.

public struct SensoryFeedback: Hashable, Sendable {
    private let name: String

    public static let success: SensoryFeedback = SensoryFeedback(name: "success")
    public static let warning: SensoryFeedback = SensoryFeedback(name: "warning")
    public static let error: SensoryFeedback = SensoryFeedback(name: "error")
    public static let selection: SensoryFeedback = SensoryFeedback(name: "selection")
    public static let increase: SensoryFeedback = SensoryFeedback(name: "increase")
    public static let decrease: SensoryFeedback = SensoryFeedback(name: "decrease")
    public static let start: SensoryFeedback = SensoryFeedback(name: "start")
    public static let stop: SensoryFeedback = SensoryFeedback(name: "stop")
    public static let alignment: SensoryFeedback = SensoryFeedback(name: "alignment")
    public static let levelChange: SensoryFeedback = SensoryFeedback(name: "levelChange")
    public static let pathComplete: SensoryFeedback = SensoryFeedback(name: "pathComplete")
    public static let impact: SensoryFeedback = SensoryFeedback(name: "impact")

    public struct Weight: Hashable, Sendable {
        private let name: String

        public static let light: Weight = Weight(name: "light")
        public static let medium: Weight = Weight(name: "medium")
        public static let heavy: Weight = Weight(name: "heavy")
    }

    public struct Flexibility: Hashable, Sendable {
        private let name: String

        public static let rigid: Flexibility = Flexibility(name: "rigid")
        public static let solid: Flexibility = Flexibility(name: "solid")
        public static let soft: Flexibility = Flexibility(name: "soft")
    }

    public static func impact(weight: Weight = .medium, intensity: Double = 1) -> SensoryFeedback { .impact }

    public static func impact(flexibility: Flexibility, intensity: Double = 1) -> SensoryFeedback { .impact }
}

nonisolated extension View {
    public func sensoryFeedback(_ feedback: SensoryFeedback, trigger: some Equatable) -> some View { self }

    public func sensoryFeedback<Value: Equatable>(
        _ feedback: SensoryFeedback, trigger: Value, condition: @escaping (Value, Value) -> Bool
    ) -> some View { self }

    public func sensoryFeedback<Value: Equatable>(
        trigger: Value, _ feedback: @escaping (Value, Value) -> SensoryFeedback?
    ) -> some View { self }

    public func sensoryFeedback(trigger: some Equatable, _ feedback: @escaping () -> SensoryFeedback?) -> some View {
        self
    }
}
