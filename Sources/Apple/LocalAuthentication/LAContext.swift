@_exported import Foundation

// Support in this file: accepted. As on a fresh simulator, no face or finger is enrolled.

public enum LAPolicy: Int, Sendable {
    case deviceOwnerAuthenticationWithBiometrics = 1
    case deviceOwnerAuthentication
}

public enum LABiometryType: Int, Sendable {
    case none, touchID, faceID
    case opticID = 4
}

public struct LAError: Error {
    public enum Code: Int, Sendable {
        case biometryLockout = -8
        case biometryNotEnrolled, biometryNotAvailable, passcodeNotSet, systemCancel, userFallback, userCancel,
            authenticationFailed
    }

    public let code: Code
}

open class LAContext: NSObject {
    open var localizedCancelTitle: String?
    open var localizedFallbackTitle: String?
    open var localizedReason: String = ""

    open var biometryType: LABiometryType { .none }

    open func canEvaluatePolicy(_ policy: LAPolicy, error: UnsafeMutablePointer<NSError?>?) -> Bool {
        guard policy == .deviceOwnerAuthenticationWithBiometrics else { return true }
        error?.pointee = NSError(
            domain: "com.apple.LocalAuthentication", code: LAError.Code.biometryNotEnrolled.rawValue)
        return false
    }

    open func evaluatePolicy(_ policy: LAPolicy, localizedReason: String) async throws -> Bool {
        throw LAError(code: .userCancel)
    }

    open func evaluatePolicy(_ policy: LAPolicy, localizedReason: String, reply: @escaping (Bool, (any Error)?) -> Void)
    {
        reply(false, LAError(code: .userCancel))
    }

    open func invalidate() {}
}
