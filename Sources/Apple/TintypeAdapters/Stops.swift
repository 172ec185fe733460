// swift-format-ignore-file: AlwaysUseLowerCamelCase
// With one underscore, these names could meet those of the user's wrapped properties.

import Foundation
import Synchronization
internal import TintypeProcesses
import TintypeViews

// What the command puts in place of code that does not compile. Each piece has a number, by which the command knows
// its place and its cause. Further arguments are ignored: they keep a closure that used `$0` taking as many.

private let reported: Mutex<Set<Int>> = Mutex([])

private func send(_ event: String, _ number: Int) {
    let line: String = "\(event) \(number)\n"
    _ = write(ChildProcess.reportDescriptor, line, line.utf8.count)
}

/// Ends the preview. With no number to go by, the stack has to show where.
public func __stop(_ number: Int, _: Any...) -> Never {
    send("stop", number)
    if number == 0 { raise(SIGTRAP) }
    _exit(2)
}

public func __stopValue<Value>(_ number: Int, _: Any...) -> Value { __stop(number) }

/// Gives the picture a diagnostic, and goes on.
public func __skip(_ number: Int, _: Any...) {
    if reported.withLock({ $0.insert(number).inserted }) { send("skip", number) }
}

/// Leaves a task waiting, as if for an answer that has not come.
public func __abandon(_ number: Int, _: Any...) async -> Never {
    __skip(number)
    send("abandon", number)
    while true { await withUnsafeContinuation { (_: UnsafeContinuation<Void, Never>) in } }
}

/// A value that can be held and passed on, if its type is a missing one.
private func unreadable<Value>(_ number: Int, isCertain: Bool) -> Value? {
    // In these, a cast could tell it from the real value without a stop.
    let open: [Any.Type] = [Any.self, Any?.self, AnyObject.self, AnyHashable.self, AnyHashable?.self]
    guard !open.contains(where: { $0 == Value.self }) else { return nil }
    let isVoid: Bool = Value.self == Void.self
    guard let value = (isVoid ? () : _Missing(__at: number)) as Any as? Value else { return nil }
    // The real call might have given nil.
    if isVoid || !isCertain && Value.self is any ExpressibleByNilLiteral.Type { __skip(number) }
    return value
}

/// In place of a call of an initialiser.
public func __made<Value>(_ number: Int, _: Any...) -> Value {
    guard let value: Value = unreadable(number, isCertain: true) else { __stop(number) }
    return value
}

/// In place of any other expression.
public func __value<Value>(_ number: Int, _: Any...) -> Value {
    guard let value: Value = unreadable(number, isCertain: false) else { __stop(number) }
    return value
}

public func __awaited<Value>(_ number: Int, _: Any...) async -> Value {
    guard let value: Value = unreadable(number, isCertain: false) else { await __abandon(number) }
    return value
}

/// In place of an assignment, which is skipped unless it only stores a missing type's value.
public func __assign<Value>(_ number: Int, _: Any..., isCertain: Bool, to store: (Value) -> Void) {
    guard let value: Value = unreadable(number, isCertain: isCertain) else { return __skip(number) }
    store(value)
}

/// Stops only if it is shown.
public struct __StopView: View {
    private let number: Int

    public nonisolated init(_ number: Int, _: Any...) {
        self.number = number
    }

    public var body: EmptyView { return __stopValue(number) }
}

extension View {
    /// In place of a modifier. The type stays, so that the modifiers of a text, an image or a shape may follow.
    public nonisolated func _omitting(_ number: Int, _: Any...) -> Self {
        __skip(number)
        return self
    }
}
