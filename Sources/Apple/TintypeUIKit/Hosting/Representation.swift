import TintypeDiagnostics
import TintypeGraphics

/// Lets the command's runner tell whose UIKit code ended a preview, so that the next try can draw a box in its place.
package enum RepresentableWatch {
    /// Called with a representable's name as its code starts to run, and with nil as that ends.
    nonisolated(unsafe) package static var observer: ((String?) -> Void)?
    /// What ended an earlier try, by the representable's name.
    nonisolated(unsafe) package static var faults: [String: String] = [:]
}

/// The body of either kind of representable. Its methods run in this body, so that state which they read is tracked.
struct Representation<Coordinator, Context, Object: UIResponder>: View {
    let type: Any.Type
    let kind: String
    let makeCoordinator: () -> Coordinator
    let makeContext: (Coordinator, EnvironmentValues) -> Context
    let make: (Context) -> Object
    let update: (Object, Context) -> Void
    let size: (ProposedViewSize, Object, Context) -> CGSize?
    let dismantle: (Object, Coordinator) -> Void

    var environment: Environment<EnvironmentValues> = Environment(\.self)
    var mount: Retained<Mount> = Retained { _ in Mount() }

    /// Lasts as long as the view's identity.
    final class Mount {
        var made: (host: UIKitHost, object: Object, coordinator: Coordinator)?
        var dismantle: (() -> Void)?

        deinit { dismantle?() }
    }

    private var name: String { String("\(type)".prefix { $0 != "<" }) }

    var body: some View {
        if let fault = RepresentableWatch.faults[name] {
            Placeholder(for: name, kind: "\(kind) whose code cannot run here (\(fault))")
        } else if let host = updatedHost(), !(host.root is AbsentView) {
            HostedTree(host: host, updateCount: host.updateCount)
        } else {
            Placeholder(for: name, kind: kind)
        }
    }

    private func updatedHost() -> UIKitHost? {
        guard let mount = mount.object else { return nil }
        let environment: EnvironmentValues = environment.wrappedValue
        let host: UIKitHost = mount.made?.host ?? UIKitHost(name: name)
        host.update(in: environment) {
            let coordinator: Coordinator = mount.made?.coordinator ?? makeCoordinator()
            let context: Context = makeContext(coordinator, environment)
            let object: Object = mount.made?.object ?? make(context)
            mount.made = (host, object, coordinator)
            mount.dismantle = { [dismantle] in dismantle(object, coordinator) }
            host.adopt(object)
            host.chosenSize = { [size] in size($0, object, context) }
            update(object, context)
        }
        return host
    }
}

/// A host's views. A change to one of them evaluates this again, and leaves the representable's update alone.
private struct HostedTree: View {
    let host: UIKitHost
    let updateCount: Int
    var redrawing: Retained<Redrawing> = Retained { Redrawing($0.invalidator) }
    var time: SceneTime = SceneTime()

    var body: some View {
        let layout = HostLayout(host: host, revision: redrawing.object?.nextRevision() ?? 0)
        layout {
            GeometryReader { [host, finishesAnimations = time.finishesAnimations] proxy in
                let insets: EdgeInsets = proxy.coveredInsets(pixelLength: host.environment.pixelLength)
                host.picture(of: proxy.size, under: insets, finishesAnimations: finishesAnimations)
                    .writingEnvironment(host.plainEnvironment) { $0 = $1 }
            }
        }
        .hiddenFromLayoutTree()
        .onAppear { host.didAppear() }
        .onDisappear { host.didDisappear() }
    }
}

private struct HostLayout: Layout {
    let host: UIKitHost
    let revision: Int

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        onHost { $0.size(in: proposal) }
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        subviews.first?.place(at: bounds.origin, proposal: ProposedViewSize(bounds.size))
    }

    func explicitAlignment(
        of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews,
        cache: inout Void
    ) -> CGFloat? {
        guard guide == .firstTextBaseline || guide == .lastTextBaseline else { return nil }
        let baselines: (first: CGFloat, last: CGFloat) = onHost { $0.baselines(in: bounds.size) }
        return guide == .firstTextBaseline ? baselines.first : baselines.last
    }

    /// Layout is nonisolated, but is only reached from the main actor's renderer.
    private func onHost<Result>(_ work: @escaping @MainActor (UIKitHost) -> Result) -> Result {
        unsafeBitCast(work, to: ((UIKitHost) -> Result).self)(host)
    }
}
