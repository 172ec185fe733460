import Foundation
import TintypeUIKit

// What the command puts behind the questions that Foundation would answer with the host's version.

extension ProcessInfo {
    public var _operatingSystemVersion: OperatingSystemVersion {
        let parts: [Int] = UIDevice.current.systemVersion.split(separator: ".").compactMap { Int($0) } + [0, 0, 0]
        return OperatingSystemVersion(majorVersion: parts[0], minorVersion: parts[1], patchVersion: parts[2])
    }

    public var _operatingSystemVersionString: String {
        "Version \(_operatingSystemVersion.majorVersion).\(_operatingSystemVersion.minorVersion)"
    }

    public func _isOperatingSystemAtLeast(_ wanted: OperatingSystemVersion) -> Bool {
        let own: OperatingSystemVersion = _operatingSystemVersion
        return (own.majorVersion, own.minorVersion, own.patchVersion)
            >= (wanted.majorVersion, wanted.minorVersion, wanted.patchVersion)
    }
}
