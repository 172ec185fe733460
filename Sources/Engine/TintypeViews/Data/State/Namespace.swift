/// A scope for identifiers that lasts as long as its view's identity.
@propertyWrapper public struct Namespace: DynamicProperty, InitialValueProperty, Sendable {
    public struct ID: Hashable, Sendable {
        fileprivate let serial: Int
    }

    private final class Storage {
        let id: ID

        init(id: ID) {
            self.id = id
        }
    }

    public private(set) var wrappedValue: ID = ID(serial: 0)

    public init() {}

    package mutating func connect(to slot: inout AnyObject?, context: PropertyContext) -> Bool {
        let storage: Storage = slot as? Storage ?? Storage(id: ID(serial: context.node.graph.nextSerial()))
        slot = storage
        wrappedValue = storage.id
        return false
    }
}
