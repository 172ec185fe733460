import Foundation

/// A kind of fault that an audit looks for.
public enum AuditRule: String, CaseIterable, Codable, Sendable {
    /// A text ends in an ellipsis, or loses lines.
    case truncated
    /// A text is cut off by the screen or by a clip.
    case clipped
    /// Two texts are drawn over each other.
    case overlap
    /// A button or a tap gesture is too small for a finger.
    case smallTarget = "small-target"
    /// VoiceOver has no words for a control.
    case unlabelled
    /// A text is too faint against what is behind it.
    case contrast
}

/// One fault that an audit found in a scene.
public struct AuditFinding: Codable, Equatable, Sendable {
    public let rule: AuditRule
    /// What is wrong, and with which view.
    public let message: String
    /// The numbers behind it, which may differ from one variant to the next.
    public let measure: String?
    /// The places concerned, in points.
    public let frames: [CGRect]
    /// The nearest `accessibilityIdentifier`.
    public let identifier: String?
    /// The types of the views around it, innermost first.
    package let views: [String]
    /// The string literal that its text was made from.
    package let literal: String?

    package init(
        rule: AuditRule, message: String, measure: String?, frames: [CGRect], identifier: String?, views: [String],
        literal: String?
    ) {
        (self.rule, self.message, self.measure, self.frames) = (rule, message, measure, frames)
        (self.identifier, self.views, self.literal) = (identifier, views, literal)
    }
}
