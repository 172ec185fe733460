import TintypeCombine

/// An object, owned elsewhere, whose changes update the view.
@propertyWrapper public struct ObservedObject<ObjectType: ObservableObject>: DynamicProperty, NodeProperty {
    /// Makes bindings to the object's properties.
    @dynamicMemberLookup public struct Wrapper {
        let object: () -> ObjectType

        public subscript<Subject>(dynamicMember keyPath: ReferenceWritableKeyPath<ObjectType, Subject>)
            -> Binding<Subject>
        {
            Binding(get: { object()[keyPath: keyPath] }, set: { object()[keyPath: keyPath] = $0 })
        }
    }

    private var object: ObjectType
    private var observation: ObjectObservation<ObjectType>?

    public init(wrappedValue: ObjectType) {
        object = wrappedValue
    }

    public init(initialValue: ObjectType) {
        object = initialValue
    }

    public var wrappedValue: ObjectType {
        get { observation?.read() ?? object }
        set { (object, observation) = (newValue, nil) }
    }

    public var projectedValue: Wrapper { Wrapper { wrappedValue } }

    package mutating func connect(to slot: inout AnyObject?, context: PropertyContext) -> Bool {
        observation = ObjectObservation.of(object, in: &slot, context: context)
        return false
    }
}

/// An object that is made once, lasts as long as its view's identity, and updates the view.
@propertyWrapper public struct StateObject<ObjectType: ObservableObject>: DynamicProperty, InitialValueProperty {
    private let make: () -> ObjectType
    private var observation: ObjectObservation<ObjectType>?

    public init(wrappedValue make: @autoclosure @escaping () -> ObjectType) {
        self.make = make
    }

    /// Outside a scene each access makes a new object, as on iOS.
    public var wrappedValue: ObjectType { observation?.read() ?? make() }

    public var projectedValue: ObservedObject<ObjectType>.Wrapper { ObservedObject.Wrapper { wrappedValue } }

    package mutating func connect(to slot: inout AnyObject?, context: PropertyContext) -> Bool {
        observation =
            slot as? ObjectObservation<ObjectType> ?? ObjectObservation.of(make(), in: &slot, context: context)
        return false
    }
}

/// An object that an ancestor supplies with `environmentObject`.
@propertyWrapper public struct EnvironmentObject<ObjectType: ObservableObject>: DynamicProperty, InitialValueProperty {
    public typealias Wrapper = ObservedObject<ObjectType>.Wrapper

    private var observation: ObjectObservation<ObjectType>?

    public init() {}

    public var wrappedValue: ObjectType {
        guard let observation else {
            // There is no value to go on with. iOS stops here too.
            fatalError(
                "No ObservableObject of type \(ObjectType.self) found; an ancestor needs .environmentObject(_:) for it")
        }
        return observation.read()
    }

    public var projectedValue: Wrapper { Wrapper { wrappedValue } }

    package mutating func connect(to slot: inout AnyObject?, context: PropertyContext) -> Bool {
        let previous: AnyObject? = slot
        observation = context.environment[object: ObjectType.self].map {
            ObjectObservation.of($0, in: &slot, context: context)
        }
        return observation !== previous
    }
}

extension ObservedObject: @unchecked Sendable {}
extension StateObject: @unchecked Sendable {}
extension EnvironmentObject: @unchecked Sendable {}

extension View {
    nonisolated public func environmentObject<T: ObservableObject>(_ object: T) -> some View {
        writingEnvironment(object) { $0[object: T.self] = $1 }
    }
}
