// Support in this file: accepted.

// Ways in which a view talks to the system, none of which shows in a picture.

open class NSUserActivity: NSObject {
    public let activityType: String
    public var title: String?
    public var userInfo: [AnyHashable: Any]?
    public var webpageURL: URL?
    public var isEligibleForSearch: Bool = false
    public var isEligibleForHandoff: Bool = true
    public var isEligibleForPrediction: Bool = false

    public init(activityType: String) {
        self.activityType = activityType
    }
}

public struct RequestReviewAction: Sendable {
    public func callAsFunction() {}
}

/// There is never one in the environment, as in a preview.
open class UndoManager: NSObject {
    public var canUndo: Bool { false }
    public var canRedo: Bool { false }

    public func undo() {}
    public func redo() {}
}

public enum WritingToolsBehavior: Sendable {
    case automatic, complete, limited, disabled
}

public enum SpringLoadingBehavior: Sendable {
    case automatic, enabled, disabled
}

public enum SearchPresentationToolbarBehavior: Sendable {
    case automatic, avoidHidingContent
}

public enum AccessibilityNotification {
    public struct Announcement {
        public init(_ announcement: String) {}

        public func post() {}
    }
}

extension EnvironmentValues {
    public var requestReview: RequestReviewAction { RequestReviewAction() }
    public var undoManager: UndoManager? { nil }
}

nonisolated extension View {
    public func onContinueUserActivity(_ activityType: String, perform action: @escaping (NSUserActivity) -> Void)
        -> some View
    { self }

    public func userActivity(
        _ activityType: String, isActive: Bool = true, _ update: @escaping (NSUserActivity) -> Void
    )
        -> some View
    { self }

    public func invalidatableContent(_ invalidatable: Bool = true) -> some View { self }

    public func writingToolsBehavior(_ behavior: WritingToolsBehavior) -> some View { self }

    public func springLoadingBehavior(_ behavior: SpringLoadingBehavior) -> some View { self }

    public func searchPresentationToolbarBehavior(_ behavior: SearchPresentationToolbarBehavior) -> some View { self }
}
