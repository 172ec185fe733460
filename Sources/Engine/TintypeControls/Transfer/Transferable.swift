// Support in this file: accepted.

/// A value that can be dragged or shared. Nothing ever is, so its representations are never used.
public protocol Transferable {
    associatedtype Representation: TransferRepresentation

    @TransferRepresentationBuilder<Self> static var transferRepresentation: Representation { get }
}

public protocol TransferRepresentation<Item> {
    associatedtype Item
}

extension TransferRepresentation {
    public func suggestedFileName(_ fileName: String) -> Self { self }

    public func suggestedFileName(_ fileName: @escaping @Sendable (Item) -> String?) -> Self { self }
}

/// Any list of representations.
public struct _Representations<Item>: TransferRepresentation {}

@resultBuilder public struct TransferRepresentationBuilder<Item> {
    public static func buildExpression<Content: TransferRepresentation<Item>>(_ content: Content) -> _Representations<
        Item
    > { _Representations() }

    public static func buildBlock(_ content: _Representations<Item>...) -> _Representations<Item> { _Representations() }
}

public struct CodableRepresentation<Item: Codable>: TransferRepresentation {
    public init(for itemType: Item.Type = Item.self, contentType: UTType) {}
}

public struct DataRepresentation<Item>: TransferRepresentation {
    public init(
        contentType: UTType, exporting: @escaping @Sendable (Item) async throws -> Data,
        importing: @escaping @Sendable (Data) async throws -> Item
    ) {}

    public init(exportedContentType: UTType, exporting: @escaping @Sendable (Item) async throws -> Data) {}

    public init(importedContentType: UTType, importing: @escaping @Sendable (Data) async throws -> Item) {}
}

public struct FileRepresentation<Item>: TransferRepresentation {
    public init(
        contentType: UTType, exporting: @escaping @Sendable (Item) async throws -> SentTransferredFile,
        importing: @escaping @Sendable (ReceivedTransferredFile) async throws -> Item
    ) {}

    public init(exportedContentType: UTType, exporting: @escaping @Sendable (Item) async throws -> SentTransferredFile)
    {}

    public init(
        importedContentType: UTType, importing: @escaping @Sendable (ReceivedTransferredFile) async throws -> Item
    ) {}
}

public struct ProxyRepresentation<Item, Proxy: Transferable>: TransferRepresentation {
    public init(exporting: @escaping @Sendable (Item) async throws -> Proxy) {}

    public init(importing: @escaping @Sendable (Proxy) async throws -> Item) {}

    public init(
        exporting: @escaping @Sendable (Item) async throws -> Proxy,
        importing: @escaping @Sendable (Proxy) async throws -> Item
    ) {}
}

public struct SentTransferredFile: Sendable {
    public let file: URL

    public init(_ file: URL, allowAccessingOriginalFile: Bool = false) {
        self.file = file
    }
}

public struct ReceivedTransferredFile: Sendable {
    public let file: URL
    public let isOriginalFile: Bool
}

extension String: Transferable {
    public static var transferRepresentation: some TransferRepresentation { return _Representations<Self>() }
}

extension AttributedString: Transferable {
    public static var transferRepresentation: some TransferRepresentation { return _Representations<Self>() }
}

extension URL: Transferable {
    public static var transferRepresentation: some TransferRepresentation { return _Representations<Self>() }
}

extension Data: Transferable {
    public static var transferRepresentation: some TransferRepresentation { return _Representations<Self>() }
}

extension Image: Transferable {
    public static var transferRepresentation: some TransferRepresentation { return _Representations<Self>() }
}

extension Color: Transferable {
    public static var transferRepresentation: some TransferRepresentation { return _Representations<Self>() }
}
