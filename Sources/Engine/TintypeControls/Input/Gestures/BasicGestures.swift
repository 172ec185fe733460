import TintypeGraphics

public struct TapGesture: PrimitiveGesture {
    public typealias Value = Void

    public var count: Int

    public init(count: Int = 1) {
        self.count = count
    }

    public var _recognizer: _Recognizer<Value> { _Recognizer<CGPoint>.tap(count: count).map { _ in } }
}

public struct SpatialTapGesture: PrimitiveGesture {
    public struct Value: Equatable, Sendable {
        public var location: CGPoint
    }

    public var count: Int
    public var coordinateSpace: CoordinateSpace

    public init(count: Int = 1, coordinateSpace: CoordinateSpace = .local) {
        self.count = count
        self.coordinateSpace = coordinateSpace
    }

    @_disfavoredOverload
    public init(count: Int = 1, coordinateSpace: some CoordinateSpaceProtocol) {
        self.init(count: count, coordinateSpace: coordinateSpace.coordinateSpace)
    }

    public var _recognizer: _Recognizer<Value> {
        _Recognizer<CGPoint>.tap(count: count, in: coordinateSpace).map(Value.init)
    }
}

public struct LongPressGesture: PrimitiveGesture {
    public typealias Value = Bool

    public var minimumDuration: Double
    public var maximumDistance: CGFloat

    public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {
        self.minimumDuration = minimumDuration
        self.maximumDistance = maximumDistance
    }

    public var _recognizer: _Recognizer<Value> {
        .longPress(duration: minimumDuration, maximumDistance: maximumDistance)
    }
}

public struct DragGesture: PrimitiveGesture {
    public struct Value: Equatable, Sendable {
        public var time: Date
        public var location: CGPoint
        public var startLocation: CGPoint
        public var translation: CGSize
        public var velocity: CGSize
        public var predictedEndLocation: CGPoint
        public var predictedEndTranslation: CGSize
    }

    public var minimumDistance: CGFloat
    public var coordinateSpace: CoordinateSpace

    public init(minimumDistance: CGFloat = 10, coordinateSpace: CoordinateSpace = .local) {
        self.minimumDistance = minimumDistance
        self.coordinateSpace = coordinateSpace
    }

    @_disfavoredOverload
    public init(minimumDistance: CGFloat = 10, coordinateSpace: some CoordinateSpaceProtocol) {
        self.init(minimumDistance: minimumDistance, coordinateSpace: coordinateSpace.coordinateSpace)
    }

    public var _recognizer: _Recognizer<Value> {
        _Recognizer<Movement>.drag(minimumDistance: minimumDistance).map { [coordinateSpace] in
            Value($0, in: coordinateSpace)
        }
    }
}

public struct MagnifyGesture: PrimitiveGesture {
    public struct Value: Equatable, Sendable {
        public var time: Date
        public var magnification: CGFloat
        public var velocity: CGFloat
        public var startAnchor: UnitPoint
        public var startLocation: CGPoint
    }

    public var minimumScaleDelta: CGFloat

    public init(minimumScaleDelta: CGFloat = 0.01) {
        self.minimumScaleDelta = minimumScaleDelta
    }

    public var _recognizer: _Recognizer<Value> {
        _Recognizer<Movement>.magnify(minimumChange: minimumScaleDelta).map {
            Value(
                time: $0.date, magnification: $0.last.magnification, velocity: $0.touch.speed(of: \.magnification),
                startAnchor: $0.startAnchor, startLocation: $0.startLocation)
        }
    }
}

public struct MagnificationGesture: PrimitiveGesture {
    public typealias Value = CGFloat

    public var minimumScaleDelta: CGFloat

    public init(minimumScaleDelta: CGFloat = 0.01) {
        self.minimumScaleDelta = minimumScaleDelta
    }

    public var _recognizer: _Recognizer<Value> {
        _Recognizer<Movement>.magnify(minimumChange: minimumScaleDelta).map(\.last.magnification)
    }
}

public struct RotateGesture: PrimitiveGesture {
    public struct Value: Equatable, Sendable {
        public var time: Date
        public var rotation: Angle
        public var velocity: Angle
        public var startAnchor: UnitPoint
        public var startLocation: CGPoint
    }

    public var minimumAngleDelta: Angle

    public init(minimumAngleDelta: Angle = .degrees(1)) {
        self.minimumAngleDelta = minimumAngleDelta
    }

    public var _recognizer: _Recognizer<Value> {
        _Recognizer<Movement>.rotate(minimumChange: minimumAngleDelta).map { movement in
            Value(
                time: movement.date, rotation: movement.last.rotation,
                velocity: .radians(movement.touch.speed { CGFloat($0.rotation.radians) }),
                startAnchor: movement.startAnchor,
                startLocation: movement.startLocation)
        }
    }
}

public struct RotationGesture: PrimitiveGesture {
    public typealias Value = Angle

    public var minimumAngleDelta: Angle

    public init(minimumAngleDelta: Angle = .degrees(1)) {
        self.minimumAngleDelta = minimumAngleDelta
    }

    public var _recognizer: _Recognizer<Value> {
        _Recognizer<Movement>.rotate(minimumChange: minimumAngleDelta).map(\.last.rotation)
    }
}

extension DragGesture.Value {
    /// The predicted end lies where the finger would be this many seconds later.
    private static let foresight: CGFloat = 0.25

    fileprivate init(_ movement: Movement, in space: CoordinateSpace) {
        let touch: Touch = movement.touch
        time = movement.date
        startLocation = touch.location(of: movement.first, in: space)
        location = touch.location(of: movement.last, in: space)
        translation = movement.translation(in: space)
        velocity = CGSize(
            width: touch.speed { touch.location(of: $0, in: space).x },
            height: touch.speed { touch.location(of: $0, in: space).y })
        let coast = CGSize(width: velocity.width * Self.foresight, height: velocity.height * Self.foresight)
        predictedEndLocation = CGPoint(x: location.x + coast.width, y: location.y + coast.height)
        predictedEndTranslation = CGSize(
            width: translation.width + coast.width, height: translation.height + coast.height)
    }
}

extension Movement {
    fileprivate var startLocation: CGPoint { touch.location(of: first, in: .local) }

    fileprivate var startAnchor: UnitPoint {
        UnitPoint(x: startLocation.x / max(touch.viewSize.width, 1), y: startLocation.y / max(touch.viewSize.height, 1))
    }
}
