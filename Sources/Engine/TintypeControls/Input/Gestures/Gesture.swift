/// A way of touching a view.
@MainActor @preconcurrency public protocol Gesture<Value> {
    associatedtype Value
    associatedtype Body: Gesture

    @MainActor @preconcurrency var body: Body { get }

    /// The engine's way in. Gestures made of others take the default.
    @MainActor @preconcurrency var _recognizer: _Recognizer<Value> { get }
}

extension Gesture where Value == Body.Value {
    public var _recognizer: _Recognizer<Value> { body._recognizer }
}

/// A gesture that is not made of others, and whose body is never read.
package protocol PrimitiveGesture: Gesture where Body == Never {}

extension PrimitiveGesture {
    public var body: Never { fatalError("\(Self.self) is a basic gesture and has no body") }
}

extension Never: Gesture {
    public typealias Value = Never

    public var _recognizer: _Recognizer<Never> { .never }
}

extension Optional: Gesture where Wrapped: Gesture {
    public typealias Value = Wrapped.Value

    public var body: Never { fatalError("An optional gesture has no body") }
    public var _recognizer: _Recognizer<Wrapped.Value> { self?._recognizer ?? .never }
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

    private func recognizing(_ gesture: some Gesture, _ mask: GestureMask, precedence: GestureHandler.Precedence)
        -> some View
    {
        var handler = GestureHandler(mask.contains(.gesture) ? gesture._recognizer : .never, precedence: precedence)
        handler.excludesContent = !mask.contains(.subviews)
        return handling(handler)
    }
}
