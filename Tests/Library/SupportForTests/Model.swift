import SwiftUI

/// State that a test changes from outside.
@Observable final class Model<Value> {
    var value: Value

    init(_ value: Value) {
        self.value = value
    }
}

/// A view whose body is a closure, so that a test can read a model in one.
struct Inline<Content: View>: View {
    @ViewBuilder let content: () -> Content

    var body: some View { content() }
}

/// A view with one piece of state.
struct Stateful<Value, Content: View>: View {
    @State private var value: Value
    private let content: (Binding<Value>) -> Content

    init(_ value: Value, @ViewBuilder content: @escaping (Binding<Value>) -> Content) {
        _value = State(initialValue: value)
        self.content = content
    }

    var body: some View { content($value) }
}

/// Shows how often it has been tapped.
struct Counter: View {
    let id: String
    @State private var count: Int = 0

    var body: some View {
        Text("\(id)=\(count)").onTapGesture { count += 1 }.accessibilityIdentifier(id)
    }
}
