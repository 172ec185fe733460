struct BarLook {
    var height: CGFloat = 44
    var padHeight: CGFloat = 50
    var sheetHeight: CGFloat = 56
    /// On a narrow phone that lies on its side.
    var compactHeight: CGFloat = 32
    var margin: CGFloat = 16
    var wideMargin: CGFloat = 20
    var wideWidth: CGFloat = 414
    var itemSpacing: CGFloat = 22
    var titleSpacing: CGFloat = 6
    var largeTitleHeight: CGFloat = 52
    /// From the large title's baseline to the end of its room, which grows when the letters need more.
    var largeTitleBaseline: CGFloat = 16
    /// How much of the large title's room is left when its letters have gone and the inline title takes over.
    var largeTitleBottom: CGFloat = 14
    var backChevronSize: CGSize = CGSize(width: 11, height: 19)
    var backChevronLineWidth: CGFloat = 3
    var backMargin: CGFloat = 28.0 / 3
    var backSpacing: CGFloat = 26.0 / 3
    var searchHeight: CGFloat = 52
    var searchFieldHeight: CGFloat = 36
    var searchCornerRadius: CGFloat = 10
    var largestTypeSize: DynamicTypeSize = .xxLarge
    var sidebarWidth: CGFloat = 320
    /// From the screen's side to a sidebar that floats over the next column. Nil for one that lies beside it.
    var floatingSidebarInset: CGFloat?
    /// Added to the bottom bar above a home indicator.
    var homeIndicatorGap: CGFloat = 5

    func height(in environment: EnvironmentValues) -> CGFloat {
        if environment.hasRoomOfPad { return padHeight }
        return environment.verticalSizeClass == .compact && environment.horizontalSizeClass == .compact
            ? compactHeight : height
    }
}

struct TabLook {
    var height: CGFloat = 49
    var iconMiddle: CGFloat = 19
    var titleBottom: CGFloat = 47
    var symbolSize: CGFloat = 23
    var inlineSymbolSize: CGFloat = 18
    var titleFont: Font = .system(size: 10, weight: .medium)
    var inlineTitleFont: Font = .system(size: 13)
    var idleColor: Color = Color(white: 0.59)
    var badgeHeight: CGFloat = 18
    /// Of a badge's corner, from the middle of its item's top edge, or from the corner of an icon beside a title.
    var badgeOffset: CGSize = CGSize(width: 7, height: 2)
    var inlineBadgeOffset: CGSize = CGSize(width: 10, height: -6)
    var phoneCapacity: Int = 5
    var padCapacity: Int = 8
    var dotSize: CGFloat = 23.0 / 3
    var dotSpacing: CGFloat = 10
    var dotCapacity: Int = 15
    var indexHeight: CGFloat = 26
    var indexMargin: CGFloat = 11
}

extension EnvironmentValues {
    var hasRoomOfPad: Bool { horizontalSizeClass == .regular && verticalSizeClass == .regular }
}
