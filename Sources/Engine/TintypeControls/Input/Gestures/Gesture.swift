/// A way of touching a view. Only taps are ever recognised, when a test makes one.
@MainActor @preconcurrency public protocol Gesture<Value> {
    associatedtype Value
    associatedtype Body: Gesture

    @MainActor @preconcurrency var body: Body { get }

    /// The taps that end this gesture.
    @MainActor @preconcurrency var _taps: [_Tap<Value>] { get }
}

extension Gesture where Value == Body.Value {
    public var _taps: [_Tap<Value>] { body._taps }
}

/// A gesture that is not made of others, and whose body is never read.
package protocol PrimitiveGesture: Gesture where Body == Never {}

extension PrimitiveGesture {
    public var body: Never { fatalError("\(Self.self) is a basic gesture and has no body") }
}

extension Never: Gesture {
    public typealias Value = Never

    public var _taps: [_Tap<Never>] { [] }
}

extension Optional: Gesture where Wrapped: Gesture {
    public typealias Value = Wrapped.Value

    public var body: Never { fatalError("An optional gesture has no body") }
    public var _taps: [_Tap<Wrapped.Value>] { self?._taps ?? [] }
}

public struct _Tap<Value> {
    let count: Int
    var space: CoordinateSpace = .local
    /// Runs the callbacks for a tap at a point, and gives the gesture's value.
    let end: (CGPoint) -> Value

    func map<Other>(_ transform: @escaping (Value) -> Other) -> _Tap<Other> {
        _Tap<Other>(count: count, space: space) { transform(end($0)) }
    }
}

public struct GestureMask: OptionSet, Hashable, Sendable {
    public let rawValue: UInt32

    public static let gesture: GestureMask = GestureMask(rawValue: 1 << 0)
    public static let subviews: GestureMask = GestureMask(rawValue: 1 << 1)
    public static let all: GestureMask = [.gesture, .subviews]
    public static let none: GestureMask = []

    public init(rawValue: UInt32) {
        self.rawValue = rawValue
    }
}

extension View {
    public func gesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
        recognizing(gesture, mask, precedence: .afterContent)
    }

    public func gesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
        recognizing(gesture, isEnabled ? .all : .subviews, precedence: .afterContent)
    }

    public func highPriorityGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
        recognizing(gesture, mask, precedence: .beforeContent)
    }

    public func highPriorityGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
        recognizing(gesture, isEnabled ? .all : .subviews, precedence: .beforeContent)
    }

    public func simultaneousGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
        recognizing(gesture, mask, precedence: .withContent)
    }

    public func simultaneousGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
        recognizing(gesture, isEnabled ? .all : .subviews, precedence: .withContent)
    }

    private func recognizing(_ gesture: some Gesture, _ mask: GestureMask, precedence: TapHandler.Precedence)
        -> some View
    {
        let handlers: [TapHandler] = gesture._taps.map { tap in
            TapHandler(count: tap.count, space: tap.space, precedence: precedence) { _ = tap.end($0) }
        }
        return allowsHitTesting(mask.contains(.subviews)).handlingTaps(mask.contains(.gesture) ? handlers : [])
    }
}
