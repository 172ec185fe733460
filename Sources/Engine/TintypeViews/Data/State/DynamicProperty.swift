import TintypeCombine
import TintypeDiagnostics
import TintypeGraphics

/// A stored property of a view that the engine brings up to date before it reads the body.
public protocol DynamicProperty {
    mutating func update()
}

extension DynamicProperty {
    public mutating func update() {}
}

/// A property wrapper that the engine connects to storage on the view's node.
package protocol NodeProperty: DynamicProperty {
    /// `storage` is nil the first time and lasts as long as the view's identity. Returns whether the value differs from
    /// the one that the body last saw.
    mutating func connect(to storage: inout AnyObject?, context: PropertyContext) -> Bool
}

/// A property wrapper that holds only an initial value, so a new one is no reason to evaluate the body.
package protocol InitialValueProperty: NodeProperty {}

package struct PropertyContext {
    let node: ViewNode
    package let environment: EnvironmentValues

    /// Has the body evaluated again.
    package var invalidator: Invalidator { Invalidator(node) }

    package var clock: VirtualClock { node.graph.clock }

    package func report(_ diagnostic: Diagnostic) {
        node.graph.report(diagnostic)
    }
}

protocol EmbeddingProperty {}

/// Holds a modifier or style inside a view, so that its property wrappers work as if they were the view's own.
package struct Embedded<Value>: EmbeddingProperty {
    package var value: Value

    package init(_ value: Value) {
        self.value = value
    }
}
