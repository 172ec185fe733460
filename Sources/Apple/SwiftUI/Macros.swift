/// Declares a preview of a view.
@freestanding(declaration)
public macro Preview(_ name: String? = nil, @ViewBuilder body: @escaping @MainActor () -> any View) =
    #externalMacro(module: "TintypeMacros", type: "PreviewMacro")

/// Declares a preview of a view, with traits such as its layout and orientation.
@freestanding(declaration)
public macro Preview(
    _ name: String? = nil, traits: PreviewTrait<Preview.ViewTraits>,
    _ additionalTraits: PreviewTrait<Preview.ViewTraits>..., @ViewBuilder body: @escaping @MainActor () -> any View
) = #externalMacro(module: "TintypeMacros", type: "PreviewMacro")

/// Lets a dynamic property, such as `@State`, be declared directly in a `#Preview`.
@attached(peer)
public macro Previewable() = #externalMacro(module: "TintypeMacros", type: "MarkerMacro")

/// Declares a value of the environment, a transaction, a container or the focus, without writing its key.
@attached(accessor)
@attached(peer, names: prefixed(__Key_))
public macro Entry() = #externalMacro(module: "TintypeMacros", type: "EntryMacro")

/// Makes a type's stored variables its `animatableData`.
@attached(extension, conformances: Animatable)
@attached(member, names: named(animatableData))
public macro Animatable() = #externalMacro(module: "TintypeMacros", type: "AnimatableMacro")

/// Leaves a variable out of what `@Animatable` animates.
@attached(peer)
public macro AnimatableIgnored() = #externalMacro(module: "TintypeMacros", type: "MarkerMacro")
