struct ButtonLook {
    struct Bezel {
        var padding: CGSize
        /// Nil for a capsule.
        var cornerRadius: CGFloat?
        var font: Font = .body
        /// The least padding at each side, as a share of the font's size, which keeps large text clear of round ends.
        var sideShare: CGFloat = 0
    }

    var small: Bezel = Bezel(padding: CGSize(width: 10, height: 5), font: .subheadline, sideShare: 0.38)
    var regular: Bezel = Bezel(padding: CGSize(width: 12, height: 7), cornerRadius: 7)
    var large: Bezel = Bezel(padding: CGSize(width: 20, height: 15), cornerRadius: 12)
    /// Of the tint behind a bordered button.
    /// While a finger is down, of a button that is only tinted words and of any other. Both are estimates.
    var pressedOpacity: (bare: Double, other: Double) = (0.2, 0.75)
    var tintOpacity: (light: Double, dark: Double) = (0.18, 0.25)

    func bezel(for size: ControlSize) -> Bezel { size < .regular ? small : size == .regular ? regular : large }
}

struct LabelLook {
    var spacing: CGFloat = 8
    var rowIconWidth: CGFloat = 28
    var rowSpacing: CGFloat = 16
    /// Half the height of a capital, as a share of the font's size.
    var capitalMiddle: CGFloat = 0.352
}
