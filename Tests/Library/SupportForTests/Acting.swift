import SwiftUI
import Tintype

extension LiveScene {
    /// Carries out steps, and lets each one's animations end.
    @discardableResult func play(_ steps: String...) throws -> LiveScene {
        for step in steps {
            try perform(Step(step))
            try advance(by: 2)
        }
        return self
    }

    /// Why a step cannot be done, or an empty string if it can.
    func refusal(of step: String) -> String {
        do { try play(step) } catch { return "\(error)" }
        return ""
    }

    var spoken: [String] { accessibility.elements.map(\.spoken) }
}

@MainActor func phone(_ view: some View) throws -> LiveScene { try mount(view, on: .device(.iPhone15)) }
