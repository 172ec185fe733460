/// Whether a view has asked for the status bar to be hidden or shown. The frontmost view that asks has the say.
package enum StatusBarHiddenKey: PreferenceKey {
    package static func reduce(value: inout Bool?, nextValue: () -> Bool?) { value = nextValue() ?? value }
}

extension EdgeInsets {
    /// The safe area of a screen without its status bar. A taller inset belongs to a notch or an island, and stays.
    var withoutStatusBar: EdgeInsets {
        let tallestStatusBar: CGFloat = 24
        return EdgeInsets(top: top > tallestStatusBar ? top : 0, leading: leading, bottom: bottom, trailing: trailing)
    }
}
