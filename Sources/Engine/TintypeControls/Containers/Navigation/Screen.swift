nonisolated extension View {
    /// Takes all that is offered, as a view controller does. With no height on offer it vanishes inside a scroll view.
    func fillingScreen(in environment: EnvironmentValues) -> some View {
        frame(
            minWidth: 0, idealWidth: Look.idealScreenSize.width, maxWidth: .infinity, minHeight: 0,
            idealHeight: environment.isInVerticalScrollView ? 0 : Look.idealScreenSize.height, maxHeight: .infinity)
    }

    /// Takes exactly what is offered, with the view in the middle.
    func filling(_ alignment: Alignment = .center) -> some View {
        frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity, alignment: alignment)
    }

    /// Gives the view the environment of the place that it was contributed from.
    func adopting(_ environment: EnvironmentValues) -> some View {
        writingEnvironment(environment) { $0 = $1 }
    }
}

extension EnvironmentValues {
    /// Forgets what a row or a bar further out said, at the start of a new screen.
    mutating func beginScreen() {
        (controlContext, defaultForeground, badge, listSelection) = (.plain, nil, nil, nil)
        (listSettings.isUnderTallBar, scrollEdgeEffect.ground) = (false, nil)
        if selectionMenu != nil { selectionMenu = nil }
    }
}
