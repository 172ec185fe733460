@attached(member, conformances: PersistentModel, names: named(_membership), named(_describe))
@attached(memberAttribute)
@attached(extension, conformances: PersistentModel)
public macro Model() = #externalMacro(module: "TintypeMacros", type: "ModelMacro")

@attached(peer)
public macro Attribute(
    _ options: Schema.Attribute.Option..., originalName: String? = nil, hashModifier: String? = nil
) =
    #externalMacro(module: "TintypeMacros", type: "MarkerMacro")

@attached(peer)
public macro Relationship(
    _ options: Schema.Relationship.Option..., deleteRule: Schema.Relationship.DeleteRule = .nullify,
    minimumModelCount: Int? = 0,
    maximumModelCount: Int? = 0, originalName: String? = nil, inverse: AnyKeyPath? = nil, hashModifier: String? = nil
) = #externalMacro(module: "TintypeMacros", type: "MarkerMacro")

@attached(peer)
public macro Transient() = #externalMacro(module: "TintypeMacros", type: "MarkerMacro")

@freestanding(declaration)
public macro Unique<Model>(_ constraints: [PartialKeyPath<Model>]...) =
    #externalMacro(module: "TintypeMacros", type: "ModelNoteMacro")

@freestanding(declaration)
public macro Index<Model>(_ indices: [PartialKeyPath<Model>]...) =
    #externalMacro(module: "TintypeMacros", type: "ModelNoteMacro")

@attached(member, names: named(modelExecutor), named(modelContainer), named(init))
@attached(extension, conformances: ModelActor)
public macro ModelActor() = #externalMacro(module: "TintypeMacros", type: "ModelActorMacro")
