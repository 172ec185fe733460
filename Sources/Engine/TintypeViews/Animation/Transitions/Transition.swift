public enum TransitionPhase: Hashable, Sendable {
    case willAppear, identity, didDisappear

    public var isIdentity: Bool { self == .identity }

    /// Minus one, zero and one, in the order of the phases.
    public var value: Double { self == .willAppear ? -1 : self == .identity ? 0 : 1 }
}

/// How a view looks as it enters and leaves.
@MainActor @preconcurrency public protocol Transition {
    associatedtype Body: View
    typealias Content = PlaceholderContentView<Self>

    @MainActor @preconcurrency static var properties: TransitionProperties { get }

    @ViewBuilder @MainActor @preconcurrency func body(content: Content, phase: TransitionPhase) -> Body
}

/// What Reduce Motion needs to know of a transition. That setting is always off.
public struct TransitionProperties: Sendable {
    public var hasMotion: Bool

    public init(hasMotion: Bool = true) {
        self.hasMotion = hasMotion
    }
}

extension Transition {
    nonisolated public static var properties: TransitionProperties { TransitionProperties() }

    public func apply(content: some View, phase: TransitionPhase) -> some View {
        AppliedTransition(transition: Embedded(self), content: content, phase: phase)
    }

    nonisolated public func animation(_ animation: Animation?) -> some Transition {
        ComposedTransition(erased: AnyTransition(self).animation(animation))
    }

    nonisolated public func combined(with other: some Transition) -> some Transition {
        ComposedTransition(erased: AnyTransition(self).combined(with: AnyTransition(other)))
    }
}

nonisolated struct AppliedTransition<Base: Transition, Content: View>: View {
    let transition: Embedded<Base>
    let content: Content
    let phase: TransitionPhase

    @MainActor var body: some View {
        transition.value.body(content: PlaceholderContentView(erased: content), phase: phase)
    }
}

/// A transition that is defined by an `AnyTransition`, and so keeps its animations and its asymmetry when erased again.
nonisolated package protocol ErasedTransition: Transition {
    var erased: AnyTransition { get }
}

extension ErasedTransition {
    public func body(content: Content, phase: TransitionPhase) -> AnyView {
        erased.apply(to: AnyView(content), phase: phase)
    }
}

nonisolated private struct ComposedTransition: ErasedTransition {
    let erased: AnyTransition
}

nonisolated public struct AsymmetricTransition<Insertion: Transition, Removal: Transition>: Transition, ErasedTransition
{
    public var insertion: Insertion
    public var removal: Removal

    public init(insertion: Insertion, removal: Removal) {
        self.insertion = insertion
        self.removal = removal
    }

    package var erased: AnyTransition {
        .asymmetric(insertion: AnyTransition(insertion), removal: AnyTransition(removal))
    }
}

nonisolated extension View {
    public func transition(_ transition: AnyTransition) -> some View {
        trait(TransitionTrait.self, transition)
    }

    @_disfavoredOverload
    public func transition(_ transition: some Transition) -> some View {
        self.transition(AnyTransition(transition))
    }
}

enum TransitionTrait: TraitKey {
    typealias Value = AnyTransition
}
