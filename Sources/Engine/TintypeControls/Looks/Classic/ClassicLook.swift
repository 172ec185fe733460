extension Look {
    /// iOS 17 and 18.
    static let classic: Look = Look(views: ClassicViews(), palette: .classic)
}

private struct ClassicViews: LookViews {
    func page(_ page: PageParts) -> AnyView { AnyView(PageWithBars(page: page)) }

    func tabs(_ content: HeldView, current: @escaping ([Subview]) -> Binding<Int>) -> AnyView {
        AnyView(TabsWithBar(content: content, current: current))
    }

    func phoneSheet(height: CGFloat, limit: CGFloat, in window: GeometryProxy, environment: EnvironmentValues)
        -> SheetCard
    {
        let look: SheetLook = environment.look.sheet
        var card = SheetCard(risingTo: height, in: window, cornerRadius: look.cornerRadius)
        if height == limit, !environment.isOnSheet {
            card.presenterEffect = Receding(
                scale: look.recededScale, top: window.safeAreaInsets.top, cornerRadius: look.cornerRadius)
        }
        return card
    }

    func alert(_ dialog: Dialog) -> AnyView { AnyView(AlertLayer(dialog: dialog)) }

    func confirmationDialog(_ dialog: Dialog, from anchor: CGRect?, in window: GeometryProxy) -> AnyView {
        AnyView(ActionSheetLayer(dialog: dialog, window: window))
    }

    func barButton(_ button: PrimitiveButtonStyleConfiguration, isProminent: Bool) -> AnyView? { nil }

    func column(_ column: AnyView, isSidebar: Bool) -> AnyView {
        let line: some View = EnvironmentReader {
            Color(system: .opaqueSeparator).frame(width: $0.pixelLength).ignoresSafeArea()
        }
        return AnyView(column.overlay(alignment: .trailing) { line })
    }
}
