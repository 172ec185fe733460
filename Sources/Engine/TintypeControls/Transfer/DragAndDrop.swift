// Support in this file: accepted.

/// What a drag carries. No drag ever starts, so it holds nothing.
open class NSItemProvider: NSObject {
    public var suggestedName: String?

    public override init() {}

    public init(object: Any) {}

    public init(item: Any?, typeIdentifier: String?) {}

    public init?(contentsOf url: URL?) {}

    public func hasItemConformingToTypeIdentifier(_ typeIdentifier: String) -> Bool { false }

    public func canLoadObject(ofClass type: Any.Type) -> Bool { false }
}

public enum DropOperation: Hashable, Sendable {
    case cancel, forbidden, copy, move
}

public struct DropProposal: Sendable {
    public let operation: DropOperation

    public init(operation: DropOperation) {
        self.operation = operation
    }
}

public struct DropInfo {
    public let location: CGPoint

    public func hasItemsConforming(to contentTypes: [UTType]) -> Bool { false }

    public func itemProviders(for contentTypes: [UTType]) -> [NSItemProvider] { [] }

    @_disfavoredOverload
    public func hasItemsConforming(to types: [String]) -> Bool { false }

    @_disfavoredOverload
    public func itemProviders(for types: [String]) -> [NSItemProvider] { [] }
}

@MainActor @preconcurrency public protocol DropDelegate {
    func validateDrop(info: DropInfo) -> Bool
    func performDrop(info: DropInfo) -> Bool
    func dropEntered(info: DropInfo)
    func dropUpdated(info: DropInfo) -> DropProposal?
    func dropExited(info: DropInfo)
}

extension DropDelegate {
    public func validateDrop(info: DropInfo) -> Bool { true }
    public func dropEntered(info: DropInfo) {}
    public func dropUpdated(info: DropInfo) -> DropProposal? { nil }
    public func dropExited(info: DropInfo) {}
}

nonisolated extension View {
    public func onDrag(_ data: @escaping () -> NSItemProvider) -> some View { self }

    public func onDrag(_ data: @escaping () -> NSItemProvider, @ViewBuilder preview: () -> some View) -> some View {
        self
    }

    public func draggable(_ payload: @autoclosure @escaping () -> some Transferable) -> some View { self }

    public func draggable(
        _ payload: @autoclosure @escaping () -> some Transferable, @ViewBuilder preview: () -> some View
    ) -> some View { self }

    public func dropDestination<Item: Transferable>(
        for payloadType: Item.Type = Item.self, action: @escaping ([Item], CGPoint) -> Bool,
        isTargeted: @escaping (Bool) -> Void = { _ in }
    ) -> some View { self }

    public func onDrop(of types: [UTType], delegate: any DropDelegate) -> some View { self }

    public func onDrop(
        of types: [UTType], isTargeted: Binding<Bool>?, perform action: @escaping ([NSItemProvider]) -> Bool
    ) -> some View { self }

    public func onDrop(
        of types: [UTType], isTargeted: Binding<Bool>?, perform action: @escaping ([NSItemProvider], CGPoint) -> Bool
    ) -> some View { self }

    @_disfavoredOverload
    public func onDrop(of types: [String], delegate: any DropDelegate) -> some View { self }

    @_disfavoredOverload
    public func onDrop(
        of types: [String], isTargeted: Binding<Bool>?, perform action: @escaping ([NSItemProvider]) -> Bool
    ) -> some View { self }

    @_disfavoredOverload
    public func onDrop(
        of types: [String], isTargeted: Binding<Bool>?, perform action: @escaping ([NSItemProvider], CGPoint) -> Bool
    ) -> some View { self }
}
