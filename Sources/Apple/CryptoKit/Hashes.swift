internal import CGLib
@_exported import Foundation

// The hash functions, with which apps name cache files and choose colours. GLib, which HarfBuzz has loaded, computes them.

public protocol Digest: Sequence<UInt8>, Hashable, ContiguousBytes, CustomStringConvertible, Sendable {}

public struct HashDigest<Function: HashFunction>: Digest {
    fileprivate let bytes: [UInt8]

    public var description: String { "\(Function.self) digest: " + bytes.map { String(format: "%02x", $0) }.joined() }

    public func makeIterator() -> IndexingIterator<[UInt8]> { bytes.makeIterator() }

    public func withUnsafeBytes<Result>(_ body: (UnsafeRawBufferPointer) throws -> Result) rethrows -> Result {
        try bytes.withUnsafeBytes(body)
    }
}

public protocol HashFunction: Sendable {
    typealias Digest = HashDigest<Self>

    var _message: _HashedMessage { get set }

    init()
}

/// What has been given to a hash function so far.
public struct _HashedMessage: Sendable {
    fileprivate enum Algorithm { case md5, sha1, sha256, sha384, sha512 }

    fileprivate let algorithm: Algorithm
    fileprivate var bytes: [UInt8] = []

    fileprivate var digest: [UInt8] {
        let type: GChecksumType =
            switch algorithm {
            case .md5: G_CHECKSUM_MD5
            case .sha1: G_CHECKSUM_SHA1
            case .sha256: G_CHECKSUM_SHA256
            case .sha384: G_CHECKSUM_SHA384
            case .sha512: G_CHECKSUM_SHA512
            }
        let checksum: OpaquePointer? = g_checksum_new(type)
        defer { g_checksum_free(checksum) }
        g_checksum_update(checksum, bytes, bytes.count)
        var length = gsize(g_checksum_type_get_length(type))
        var result: [UInt8] = Array(repeating: 0, count: Int(length))
        g_checksum_get_digest(checksum, &result, &length)
        return result
    }
}

extension HashFunction {
    public static func hash(data: some DataProtocol) -> Digest {
        var function = Self()
        function.update(data: data)
        return function.finalize()
    }

    public mutating func update(data: some DataProtocol) { _message.bytes += data }
    public func finalize() -> Digest { Digest(bytes: _message.digest) }
}

public struct SHA256: HashFunction {
    public var _message: _HashedMessage = _HashedMessage(algorithm: .sha256)

    public init() {}
}

public struct SHA384: HashFunction {
    public var _message: _HashedMessage = _HashedMessage(algorithm: .sha384)

    public init() {}
}

public struct SHA512: HashFunction {
    public var _message: _HashedMessage = _HashedMessage(algorithm: .sha512)

    public init() {}
}

public enum Insecure {
    public struct MD5: HashFunction {
        public var _message: _HashedMessage = _HashedMessage(algorithm: .md5)

        public init() {}
    }

    public struct SHA1: HashFunction {
        public var _message: _HashedMessage = _HashedMessage(algorithm: .sha1)

        public init() {}
    }

}

public typealias SHA256Digest = SHA256.Digest
