/// An object that is made once and lasts as long as its view's identity.
package struct Retained<Object: AnyObject>: InitialValueProperty {
    private let make: (PropertyContext) -> Object

    /// Nil only outside a scene.
    package private(set) var object: Object?

    package init(_ make: @escaping (PropertyContext) -> Object) {
        self.make = make
    }

    package mutating func connect(to slot: inout AnyObject?, context: PropertyContext) -> Bool {
        object = slot as? Object ?? make(context)
        slot = object
        return false
    }
}
