/// The version of iOS that a scene is drawn as. It decides the look, the palette, a device's insets and `systemVersion`.
public struct IOSVersion: Hashable, Comparable, CaseIterable, Sendable {
    /// The number before the first dot.
    public let major: Int

    /// The look of iOS 17 and 18.
    public static let v18: IOSVersion = IOSVersion(major: 18)
    /// The look of Liquid Glass.
    public static let v26: IOSVersion = IOSVersion(major: 26)

    /// Oldest first.
    public static let allCases: [IOSVersion] = [v18, v26]

    public static func < (lhs: IOSVersion, rhs: IOSVersion) -> Bool { lhs.major < rhs.major }
}
