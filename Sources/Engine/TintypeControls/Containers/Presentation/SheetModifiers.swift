import TintypeDiagnostics
import TintypeGraphics

public enum PopoverAttachmentAnchor {
    case rect(Anchor<CGRect>.Source)
    case point(UnitPoint)
}

nonisolated extension View {
    public func sheet<Content: View>(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> Content
    ) -> some View {
        presenting(PresentationSource(isPresented), onDismiss: onDismiss) { $0.view(content).map { .sheet($0) } }
    }

    public func sheet<Item: Identifiable, Content: View>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> Content
    ) -> some View {
        presenting(PresentationSource(item), onDismiss: onDismiss) { $0.view(content).map { .sheet($0) } }
    }

    public func fullScreenCover<Content: View>(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> Content
    ) -> some View {
        presenting(PresentationSource(isPresented), onDismiss: onDismiss) { $0.view(content).map { .cover($0) } }
    }

    public func fullScreenCover<Item: Identifiable, Content: View>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> Content
    ) -> some View {
        presenting(PresentationSource(item), onDismiss: onDismiss) { $0.view(content).map { .cover($0) } }
    }

    public func popover<Content: View>(
        isPresented: Binding<Bool>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
        @ViewBuilder content: @escaping () -> Content
    ) -> some View {
        popover(PresentationSource(isPresented), anchor: attachmentAnchor, arrowEdge: arrowEdge, content: content)
    }

    public func popover<Item: Identifiable, Content: View>(
        item: Binding<Item?>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
        @ViewBuilder content: @escaping (Item) -> Content
    ) -> some View {
        popover(PresentationSource(item), anchor: attachmentAnchor, arrowEdge: arrowEdge, content: content)
    }

    private func popover<Item, Content: View>(
        _ source: PresentationSource<Item>, anchor: PopoverAttachmentAnchor, arrowEdge: Edge?,
        content: @escaping (Item) -> Content
    ) -> some View {
        let reader: GeometryReader<some View> = GeometryReader { proxy in
            var rect: CGRect = proxy.frame(in: .global)
            if case .point(let point) = anchor { rect = CGRect(origin: point.point(in: rect), size: .zero) }
            return Color.clear.presenting(source) { [rect] in
                $0.view(content).map { .popover($0, anchor: rect, arrowEdge: arrowEdge) }
            }
        }
        return hiddenFromLayoutTree(false).background(reader).hiddenFromLayoutTree()
    }

    /// Support: partial. On an iPad it is a sheet, and not a column.
    public func inspector<Content: View>(isPresented: Binding<Bool>, @ViewBuilder content: () -> Content) -> some View {
        let view = HeldView(content())
        let warning = Diagnostic(.placeholder, "an inspector is drawn as a sheet, and not as a column")
        return EnvironmentReader { environment in
            sheet(isPresented: isPresented) { view.reporting(environment.hasRoomOfPad ? warning : nil) }
        }
    }

    /// Support: drawn. It stops a tap beside a sheet. Nothing drags a sheet down.
    public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View {
        contributing(SheetSettings(isDismissDisabled: isDisabled))
    }
}
