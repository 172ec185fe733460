import Foundation
import Tintype
import TintypeDiagnostics
import TintypeViews

/// What an assertion looks at.
@MainActor enum Subject {
    case view(AnyView)
    /// A picture that has been taken already.
    case snapshot(Snapshot)

    nonisolated func checkSuits(_ recipe: Recipe) throws(TintypeError) {
        guard case .snapshot = self, recipe.changesRenderer || recipe.variants.contains(where: { $0.suffix != "" })
        else { return }
        throw TintypeError("a Snapshot is drawn already, so across, rendering and wait cannot change it; pass the view")
    }

    /// Tasks run first where the main thread can be lent to them, as in a synchronous XCTest method.
    func snapshot(with renderer: Renderer) throws -> Snapshot {
        switch self {
        case .snapshot(let snapshot):
            return snapshot
        case .view(let view):
            guard MainThread.canWait else { return try renderer.render(view) }
            return try MainThread.wait { await snapshotAfterTasks(with: renderer) }.get()
        }
    }

    func snapshotAfterTasks(with renderer: Renderer) async -> Result<Snapshot, any Error> {
        switch self {
        case .snapshot(let snapshot):
            return .success(snapshot)
        case .view(let view):
            do { return .success(try await renderer.renderAfterTasks(view)) } catch { return .failure(error) }
        }
    }
}
