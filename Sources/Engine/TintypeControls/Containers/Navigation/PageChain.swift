import TintypeDiagnostics
import TintypeGraphics

/// A page, and whatever has been pushed on top of it. Covered pages stay laid out, since they say what follows them.
struct PageChain: View {
    let content: HeldView
    var entry: PageEntry = PageEntry()
    let path: Binding<NavigationPath>
    /// How many of the path's values have their pages before or at this one.
    var depth: Int = 0
    var destinations: [Contribution<NavigationRequest>] = []
    /// The later columns of a split view that has no room for them, which follow when there is a selection.
    var columns: [HeldView] = []
    var forcedColumns: Binding<Int> = .constant(0)
    var isColumn: Bool = false

    /// The pages under these are not built, which bounds the depth of the views.
    private static let pageLimit: Int = 32

    var body: some View {
        PreferenceFeedback(Contributions<NavigationRequest>.self) { requests in
            PreferenceFeedback(Contributions<BarSetting>.self) { contributions in
                let settings = BarSettings(contributions)
                let next: (id: AnyHashable, page: PageChain)? = next(after: settings, requests: requests)
                ZStack {
                    NavigationPage(content: content, settings: settings, entry: entry)
                        .modifier(Dismissible(action: entry.goBack))
                        .modifier(OfferingEntry(entry: isColumn ? entry : nil))
                        .covered(next != nil)
                    if let next { AnyView(next.page).id(next.id) }
                }
            }
        }
        .withholdingContributions(of: NavigationRequest.self).withholdingContributions(of: BarSetting.self)
    }

    private func next(after settings: BarSettings, requests: [Contribution<NavigationRequest>])
        -> (id: AnyHashable, page: PageChain)?
    {
        let known: [Contribution<NavigationRequest>] = destinations + requests.destinations
        func page(_ content: HeldView, depth: Int, goBack: @escaping () -> Void) -> PageChain {
            let entry = PageEntry(
                goBack: goBack, previousTitle: settings.title, titleMode: settings.titleMode ?? entry.titleMode)
            return PageChain(content: content, entry: entry, path: path, depth: depth, destinations: known)
        }
        if let pushed = requests.pushed {
            return (pushed.id, page(pushed.content, depth: depth, goBack: pushed.dismiss))
        }
        let values: [AnyHashable] = path.wrappedValue.elements
        if depth < values.count {
            let index: Int = max(depth, values.count - Self.pageLimit)
            let content = HeldView(DestinationPage(value: values[index], destinations: known).equatable())
            let next: PageChain = page(content, depth: index + 1) {
                path.wrappedValue.removeLast(path.wrappedValue.count - index)
            }
            return ([AnyHashable(index), values[index]], next)
        }
        guard let column = columns.first, requests.selection?.isEmpty() == false || forcedColumns.wrappedValue > 0
        else {
            return nil
        }
        var next: PageChain = page(column, depth: depth) {
            requests.selection?.clear()
            forcedColumns.wrappedValue = 0
        }
        (next.columns, next.isColumn) = (Array(columns.dropFirst()), true)
        if forcedColumns.wrappedValue > 1 { next.forcedColumns = .constant(1) }
        return ("column", next)
    }
}

/// The view for a value of the path. It is built again only when the value or the destinations change.
nonisolated struct DestinationPage: View, Equatable {
    let value: AnyHashable
    let destinations: [Contribution<NavigationRequest>]

    var body: some View {
        if let view {
            view
        } else {
            Image(systemName: "exclamationmark.triangle.fill").foregroundStyle(.yellow)
                .reporting(
                    Diagnostic(
                        .invalidValue,
                        "the navigation path has a value of type \(type(of: value.base)), and no navigationDestination takes it"
                    ))
        }
    }

    private var view: AnyView? {
        for request in destinations {
            if case .destination(let make) = request.value, let view = make(value) { return view }
        }
        return nil
    }
}

/// The entry of a split view's column, for a navigation stack inside it, which takes the column's bar over.
final class ColumnEntry {
    var entry: PageEntry = PageEntry()
}

private struct OfferingEntry: ViewModifier {
    private var holder: Retained<ColumnEntry> = Retained { _ in ColumnEntry() }
    let entry: PageEntry?

    init(entry: PageEntry?) {
        self.entry = entry
    }

    func body(content: Content) -> some View {
        if let entry { holder.object?.entry = entry }
        // The title is part of the input so that the stack hears of a new one.
        return content.writingEnvironment((entry == nil ? nil : holder.object, entry?.previousTitle)) {
            $0[object: ColumnEntry.self] = $1.0
        }
    }
}
