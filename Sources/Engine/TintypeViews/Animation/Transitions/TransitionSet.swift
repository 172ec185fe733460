/// The transitions of one container's children. It finds insertions and removals by comparing placements.
final class TransitionSet {
    /// Nil until the container has been placed: what it starts with makes no entrance.
    private var lastChildren: [ViewBox]?
    private var hosts: [ObjectIdentifier: TransitionBox] = [:]
    private var departing: [TransitionBox] = []

    var departingBoxes: [ViewBox] { departing }

    func isHosting(_ child: ViewBox) -> Bool { !hosts.isEmpty && hosts[ObjectIdentifier(child)] != nil }

    /// For each child, the box to place: itself, or one that applies its transition.
    func boxesToPlace(for children: [ViewBox], in container: ViewBox) -> [ViewBox] {
        let previous: [ViewBox]? = lastChildren
        lastChildren = children
        if previous?.elementsEqual(children, by: ===) != true {
            let known: Set<ObjectIdentifier> = Set((previous ?? []).map(ObjectIdentifier.init))
            for child in children where !known.contains(ObjectIdentifier(child)) {
                admit(child, isInserted: previous != nil, to: container)
            }
            for child in previous ?? [] where child.baseBox.owner?.isInRetiredSubtree != false {
                dismiss(child, from: container)
            }
        }
        return hosts.isEmpty ? children : children.map { hosts[ObjectIdentifier($0)] ?? $0 }
    }

    func placeDepartingBoxes() {
        departing.removeAll { $0.hasEnded }
        for box in departing { box.placeWhereItWas() }
    }

    private func admit(_ child: ViewBox, isInserted: Bool, to container: ViewBox) {
        let run: TransitionBox.Run? = isInserted ? TransitionBox.Run(.willAppear, of: child) : nil
        guard run != nil || child.trait(TransitionTrait.self)?.mayAlterIdentity == true, !isHosting(child),
            let host = TransitionBox(around: child, in: container)
        else { return }
        host.pendingRun = run
        hosts[ObjectIdentifier(child)] = host
    }

    private func dismiss(_ child: ViewBox, from container: ViewBox) {
        let existing: TransitionBox? = hosts.removeValue(forKey: ObjectIdentifier(child))
        guard let run = TransitionBox.Run(.didDisappear, of: child),
            let host = existing ?? TransitionBox(around: child, in: container)
        else { return }
        host.depart(run, from: existing ?? child)
        departing.append(host)
    }
}
