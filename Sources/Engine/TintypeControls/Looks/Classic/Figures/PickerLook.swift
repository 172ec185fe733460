struct SegmentLook {
    var layoutHeight: CGFloat = 31
    var height: CGFloat = 32
    var cornerRadius: CGFloat = 9
    var thumbInset: CGFloat = 2
    var titlePadding: CGFloat = 10
    var squeezedTitlePadding: CGFloat = 4
    var font: Font = .system(size: 13, weight: .medium)
    var selectedFont: Font = .system(size: 13, weight: .semibold)
    var divider: CGSize = CGSize(width: 1, height: 18)
    var dividerColor: Color = Color.gray.opacity(0.3)
    var darkThumbColor: Color = Color(system: .gray2)
    var thumbShadow: (opacity: Double, radius: CGFloat, y: CGFloat) = (0.12, 4, 3)
}

struct WheelLook {
    var size: CGSize = CGSize(width: 320, height: 216)
    var radius: CGFloat = 90
    var rowHeight: CGFloat = 32
    /// Rows in sight on each side of the selected one.
    var reach: Int = 4
    var bandHeight: CGFloat = 34
    var bandInset: CGFloat = 9
    var bandRadius: CGFloat = 8
    var font: Font = .system(size: 21)
    var dateFont: Font = .system(size: 22)
    var columnSpacing: CGFloat = 28
    var neighborOpacity: Double = 0.42
}

/// The button that shows a menu picker's or a date picker's value.
struct ValueChipLook {
    var padding: CGSize = CGSize(width: 12, height: 7)
    var cornerRadius: CGFloat = 7
    var spacing: CGFloat = 4
    var menuArrows: CGSize = CGSize(width: 26.0 / 3, height: 12)
    var menuArrowsPadding: (leading: CGFloat, trailing: CGFloat) = (6, 5.0 / 3)
    var ellipsisWidth: CGFloat = 11
    var tick: CGSize = CGSize(width: 14, height: 14)
}

/// The calendar of a graphical date picker.
struct MonthLook {
    var idealWidth: CGFloat = 320
    var margin: CGFloat = 8
    var rowHeight: CGFloat = 44
    var titleArrow: CGSize = CGSize(width: 7, height: 12)
    var pageArrow: CGSize = CGSize(width: 10, height: 17)
    var pageArrowSpacing: CGFloat = 28
    var titleFont: Font = .system(size: 17, weight: .semibold)
    var weekdayFont: Font = .system(size: 13, weight: .semibold)
    var dayFont: Font = .system(size: 20)
    var selectionOpacity: (light: Double, dark: Double) = (0.12, 0.24)
}
