import SwiftSyntax

/// What a closure is for, judged from the name of the call and the label that take it.
enum ClosureRole {
    /// It runs on an event.
    case action
    /// It makes views whenever the code around it runs.
    case content
    /// It makes views that are not shown at first.
    case hiddenContent
    /// It gives a value that is no view.
    case computation
    case unknown

    static let actionLabels: Set<String> = [
        "action", "perform", "onCommit", "onDismiss", "onEditingChanged", "onIncrement", "onDecrement", "completion",
        "primaryAction", "set",
    ]
    private static let actionTakers: Set<String> = [
        "Button", "onTapGesture", "onLongPressGesture", "onChanged", "onEnded", "onSubmit", "onDelete", "onMove",
        "onDisappear", "onOpenURL", "onHover", "refreshable", "onChange", "onReceive", "accessibilityAction",
        "onAppear", "task", "Task", "detached", "async", "asyncAfter", "withAnimation", "forEach", "sink",
        "onPreferenceChange", "animate", "scheduledTimer",
    ]
    static let containers: Set<String> = [
        "VStack", "HStack", "ZStack", "LazyVStack", "LazyHStack", "LazyVGrid", "LazyHGrid", "Group", "ScrollView",
        "ScrollViewReader", "GeometryReader", "Form", "Section", "NavigationStack", "NavigationView", "background",
        "overlay", "ForEach", "List", "ToolbarItem", "ToolbarItemGroup", "TabView", "Grid", "GridRow", "ViewThatFits",
        "safeAreaInset", "toolbar",
    ]
    private static let computers: Set<String> = [
        "map", "compactMap", "flatMap", "filter", "sorted", "reduce", "first", "contains", "allSatisfy", "min", "max",
    ]
    private static let hiders: Set<String> = [
        "sheet", "fullScreenCover", "popover", "navigationDestination", "contextMenu", "swipeActions",
        "confirmationDialog", "Menu", "Tab",
    ]

    /// `label` is nil for the first trailing closure.
    fileprivate init(label: String?, in call: FunctionCallExprSyntax) {
        let name: String = call.calleeName ?? ""
        let labels: [String?] = call.arguments.map(\.label?.text)
        if let label, Self.actionLabels.contains(label) {
            self = .action
        } else if label == "label" || Self.containers.contains(name) {
            self = .content
        } else if label == nil, Self.actionTakers.contains(name) {
            self = labels.contains("action") ? .content : .action
        } else if Self.computers.contains(name) || label == "get" {
            self = .computation
        } else if name == "NavigationLink" {
            self =
                label == nil && (labels.contains("destination") || labels.contains("value")) ? .content : .hiddenContent
        } else {
            self = Self.hiders.contains(name) ? .hiddenContent : .unknown
        }
    }
}

extension ClosureExprSyntax {
    var role: ClosureRole {
        if let macro = parent?.asProtocol((any FreestandingMacroExpansionSyntax).self) {
            return macro.macroName.text == "Preview" ? .content : .computation
        }
        let label: TokenSyntax? =
            parent?.as(LabeledExprSyntax.self)?.label ?? parent?.as(MultipleTrailingClosureElementSyntax.self)?.label
        let call: FunctionCallExprSyntax? = (label == nil ? parent : parent?.parent?.parent)?
            .as(FunctionCallExprSyntax.self)
        guard let call else { return .unknown }
        guard call.calledExpression.id != id else { return .computation }
        return ClosureRole(label: label?.text, in: call)
    }
}

extension FunctionCallExprSyntax {
    /// The last name before the arguments.
    var calleeName: String? { calledExpression.lastToken(viewMode: .sourceAccurate)?.text }
}
