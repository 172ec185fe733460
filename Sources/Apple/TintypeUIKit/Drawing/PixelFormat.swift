/// Every image and context is sRGB.
public final class CGColorSpace: Sendable {
    public static let sRGB: String = "kCGColorSpaceSRGB"

    init() {}

    public convenience init?(name: String) {
        guard name == Self.sRGB else { return nil }
        self.init()
    }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CGColorSpaceCreateDeviceRGB() -> CGColorSpace { CGColorSpace() }

public enum CGImageAlphaInfo: UInt32, Sendable {
    case none, premultipliedLast, premultipliedFirst, last, first, noneSkipLast, noneSkipFirst
}

public struct CGBitmapInfo: RawRepresentable, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }
}

extension CGImage {
    public var colorSpace: CGColorSpace? { CGColorSpace() }
    public var bitsPerComponent: Int { 8 }
    public var bytesPerRow: Int { width * 4 }
    public var alphaInfo: CGImageAlphaInfo { .premultipliedLast }
    public var bitmapInfo: CGBitmapInfo { CGBitmapInfo(rawValue: alphaInfo.rawValue) }
}
