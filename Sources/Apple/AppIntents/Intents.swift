@_exported import Foundation
import TintypeControls
@_exported import TintypeViews

// Support in this file: accepted. An intent holds its parameters. Siri and Shortcuts never run it.

public protocol AppIntent: Sendable {
    typealias Parameter = IntentParameter
    typealias Summary = IntentParameterSummary<Self>

    init()
}

public protocol WidgetConfigurationIntent: AppIntent {}
public protocol ControlConfigurationIntent: AppIntent {}
public protocol AudioPlaybackIntent: AppIntent {}
public protocol LiveActivityIntent: AppIntent {}
public protocol SetValueIntent: AppIntent {}

@propertyWrapper public final class IntentParameter<Value>: @unchecked Sendable {
    private var value: Value?

    public init(
        title: LocalizedStringResource = "", description: LocalizedStringResource? = nil, default value: Value,
        requestValueDialog: IntentDialog? = nil
    ) {
        self.value = value
    }

    public init(
        title: LocalizedStringResource = "", description: LocalizedStringResource? = nil,
        requestValueDialog: IntentDialog? = nil
    ) {
        value = (Value.self as? any ExpressibleByNilLiteral.Type)?.init(nilLiteral: ()) as? Value
    }

    public convenience init() {
        self.init(title: "")
    }

    public var projectedValue: IntentParameter { self }

    public var wrappedValue: Value {
        get {
            // There is no value to go on with. iOS stops here too.
            guard let value else {
                fatalError("an intent's parameter of type \(Value.self) was read before it was set")
            }
            return value
        }
        set { value = newValue }
    }
}

public protocol ParameterSummary {}

public struct IntentParameterSummary<Intent: AppIntent>: ParameterSummary {
    public struct Wording: ExpressibleByStringInterpolation {
        public init(stringLiteral value: String) {}
        public init(stringInterpolation: Interpolation) {}
    }

    public struct Interpolation: StringInterpolationProtocol {
        public init(literalCapacity: Int, interpolationCount: Int) {}

        public func appendLiteral(_ literal: String) {}
        public func appendInterpolation<Value>(_ parameter: KeyPath<Intent, IntentParameter<Value>>) {}
    }

    public init(_ wording: Wording) {}
}

public struct IntentDescription: ExpressibleByStringLiteral, Sendable {
    public init(
        _ description: LocalizedStringResource, categoryName: LocalizedStringResource? = nil,
        searchKeywords: [LocalizedStringResource] = []
    ) {}
    public init(stringLiteral value: String) {}
}

public struct IntentDialog: ExpressibleByStringInterpolation, Sendable {
    public init(_ text: LocalizedStringResource) {}
    public init(stringLiteral value: String) {}
}

public protocol IntentResult: Sendable {}
public protocol ProvidesDialog: IntentResult {}

public protocol ReturnsValue<Value>: IntentResult {
    associatedtype Value
}

public struct IntentResultContainer<Value>: ReturnsValue, ProvidesDialog {}

extension IntentResult {
    public static func result(dialog: IntentDialog? = nil) -> Self where Self == IntentResultContainer<Never> {
        IntentResultContainer()
    }

    public static func result<Value>(value: Value, dialog: IntentDialog? = nil) -> Self
    where Self == IntentResultContainer<Value> { IntentResultContainer() }
}

public struct DisplayRepresentation: ExpressibleByStringInterpolation, Sendable {
    public struct Image: Sendable {
        public init(systemName: String) {}
        public init(named: String) {}
    }

    public var title: LocalizedStringResource
    public var subtitle: LocalizedStringResource?

    public init(title: LocalizedStringResource, subtitle: LocalizedStringResource? = nil, image: Image? = nil) {
        (self.title, self.subtitle) = (title, subtitle)
    }

    public init(stringLiteral value: String) {
        title = LocalizedStringResource(stringLiteral: value)
    }
}

public struct TypeDisplayRepresentation: ExpressibleByStringLiteral, Sendable {
    public init(name: LocalizedStringResource) {}
    public init(stringLiteral value: String) {}
}

public protocol AppEnum: CaseIterable, RawRepresentable, Hashable, Sendable {}
public protocol AppEntity: Identifiable, Sendable {}

public protocol EntityQuery: Sendable {}
public protocol EntityStringQuery: EntityQuery {}

/// Support: drawn. A tap does not run its `intent`.
extension Button {
    public init(role: ButtonRole? = nil, intent: some AppIntent, @ViewBuilder label: () -> Label) {
        self.init(role: role, action: {}, label: label)
    }

    public init(_ titleKey: LocalizedStringKey, role: ButtonRole? = nil, intent: some AppIntent) where Label == Text {
        self.init(role: role, action: {}, label: { Text(titleKey) })
    }
}

/// Support: drawn. A tap does not run its `intent`.
extension Toggle {
    public init(isOn: Bool, intent: some AppIntent, @ViewBuilder label: () -> Label) {
        self.init(isOn: .constant(isOn), label: label)
    }

    public init(_ titleKey: LocalizedStringKey, isOn: Bool, intent: some AppIntent) where Label == Text {
        self.init(isOn: .constant(isOn)) { Text(titleKey) }
    }
}
