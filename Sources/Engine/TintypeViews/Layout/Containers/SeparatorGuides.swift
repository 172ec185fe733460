extension HorizontalAlignment {
    /// Where a list row's separator starts: at the row's first text, unless a guide says otherwise.
    public static let listRowSeparatorLeading: HorizontalAlignment = HorizontalAlignment(
        key: AlignmentKey(id: SeparatorStart.self, axis: .horizontal, merge: .minimum))
    public static let listRowSeparatorTrailing: HorizontalAlignment = HorizontalAlignment(
        key: AlignmentKey(id: SeparatorEnd.self, axis: .horizontal, merge: .maximum))
}

private enum SeparatorStart: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { 0 }
}

private enum SeparatorEnd: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context.width }
}
