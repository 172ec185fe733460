struct SheetLook {
    var topMargin: CGFloat = 10
    var cornerRadius: CGFloat = 10
    var mediumShare: CGFloat = 0.56
    var recededScale: CGFloat = 0.9165
    var grabberSize: CGSize = CGSize(width: 36, height: 5)
    var grabberTop: CGFloat = 5
    var padSize: CGSize = CGSize(width: 704, height: 1006)
    var padMargin: CGFloat = 20
    var dimming: (light: Double, dark: Double) = (0.2, 0.48)
    var popoverIsGlass: Bool = false
    var popoverCornerRadius: CGFloat = 13
    var popoverArrowSize: CGSize = CGSize(width: 30, height: 13)
    var popoverMargin: CGFloat = 10
}

struct DialogLook {
    var alertWidth: CGFloat = 270
    var accessibleAlertWidth: CGFloat = 340
    var cornerRadius: CGFloat = 14
    var alertPadding: CGSize = CGSize(width: 16, height: 20)
    var alertButtonHeight: CGFloat = 44
    var fieldFont: Font = .footnote
    var sheetMargin: CGFloat = 8
    var sheetMaximumWidth: CGFloat = 414
    var sheetPadding: CGSize = CGSize(width: 16, height: 14)
    var sheetButtonHeight: CGFloat = 57
}

struct WidgetLook {
    var margin: CGFloat = 16
    var cornerRadius: CGFloat = 22
}
