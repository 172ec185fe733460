@_exported import Foundation

// Support in this file: accepted. Nothing plays, and neither the camera nor the microphone has been asked for or is granted.

public final class AVAudioSession: NSObject, Sendable {
    public enum Category: Sendable {
        case ambient, soloAmbient, playback, record, playAndRecord, multiRoute
    }

    public enum Mode: Sendable {
        case `default`, moviePlayback, spokenAudio, voiceChat, videoChat, voicePrompt, measurement
    }

    public enum InterruptionType: UInt, Sendable {
        case ended, began
    }

    public struct CategoryOptions: OptionSet, Sendable {
        public static let mixWithOthers: Self = Self(rawValue: 1)
        public static let duckOthers: Self = Self(rawValue: 2)
        public static let allowBluetooth: Self = Self(rawValue: 4)
        public static let defaultToSpeaker: Self = Self(rawValue: 8)
        public static let allowBluetoothA2DP: Self = Self(rawValue: 32)
        public static let allowAirPlay: Self = Self(rawValue: 64)

        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public enum SetActiveOptions: Sendable {
        case notifyOthersOnDeactivation
    }

    public static let interruptionNotification: Notification.Name = Notification.Name(
        "AVAudioSessionInterruptionNotification")
    public static let routeChangeNotification: Notification.Name = Notification.Name(
        "AVAudioSessionRouteChangeNotification")
    public static let mediaServicesWereResetNotification: Notification.Name = Notification.Name(
        "AVAudioSessionMediaServicesWereResetNotification")
    private static let shared: AVAudioSession = AVAudioSession()

    public static func sharedInstance() -> AVAudioSession { shared }

    public var isOtherAudioPlaying: Bool { false }

    public func setCategory(_ category: Category, mode: Mode = .default, options: CategoryOptions = []) throws {}
    public func setActive(_ active: Bool, options: SetActiveOptions? = nil) throws {}
}

public enum AVMediaType: Sendable {
    case video, audio
}

public enum AVAuthorizationStatus: Int, Sendable {
    case notDetermined, restricted, denied, authorized
}

open class AVCaptureDevice: NSObject {
    open class func `default`(for mediaType: AVMediaType) -> AVCaptureDevice? { nil }
    open class func authorizationStatus(for mediaType: AVMediaType) -> AVAuthorizationStatus { .notDetermined }
    @discardableResult open class func requestAccess(for mediaType: AVMediaType) async -> Bool { false }
    open class func requestAccess(for mediaType: AVMediaType, completionHandler: @escaping (Bool) -> Void) {
        completionHandler(false)
    }
}
