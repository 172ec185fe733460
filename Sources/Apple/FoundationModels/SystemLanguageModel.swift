/// The on-device model, on a device where Apple Intelligence has not been turned on.
public final class SystemLanguageModel: Sendable {
    @frozen public enum Availability: Equatable, Sendable {
        public enum UnavailableReason: Hashable, Sendable {
            case deviceNotEligible, appleIntelligenceNotEnabled, modelNotReady
        }

        case available
        case unavailable(UnavailableReason)
    }

    public static let `default`: SystemLanguageModel = SystemLanguageModel()

    public init() {}

    public var availability: Availability { .unavailable(.appleIntelligenceNotEnabled) }
    public var isAvailable: Bool { availability == .available }
}
