import TintypeControls
import TintypeGraphics

/// Support: partial. Nothing is `animated`, and its segments are always equally wide.
open class UISegmentedControl: UIControl {
    nonisolated public static let noSegment: Int = -1

    @_Drawn open var selectedSegmentIndex: Int = UISegmentedControl.noSegment
    @_Drawn open var selectedSegmentTintColor: UIColor? = nil
    @_Drawn open var apportionsSegmentWidthsByContent: Bool = false
    open var isMomentary: Bool = false
    /// Each is a string or an image.
    @_Drawn private var items: [Any] = []
    @_Drawn private var titleAttributes: [State: TextBlock.Attributes] = [:]

    public convenience init(items: [Any]?) {
        self.init(frame: .zero)
        self.items = items ?? []
    }

    open override class func appearance() -> UISegmentedControl { AppearanceProxies.current.segments }

    open var numberOfSegments: Int { items.count }
    open override var alignmentRectInsets: UIEdgeInsets { UIEdgeInsets(top: 0, left: 0, bottom: 1, right: 0) }

    open override var intrinsicContentSize: CGSize {
        let size: CGSize = measure(picker)
        return CGSize(width: size.width, height: size.height + alignmentRectInsets.bottom)
    }

    open func insertSegment(withTitle title: String?, at index: Int, animated: Bool) {
        items.insert(title ?? "", at: min(max(index, 0), items.count))
    }
    open func insertSegment(with image: UIImage?, at index: Int, animated: Bool) {
        items.insert(image ?? UIImage(), at: min(max(index, 0), items.count))
    }
    open func setTitle(_ title: String?, forSegmentAt index: Int) {
        if items.indices.contains(index) { items[index] = title ?? "" }
    }
    open func titleForSegment(at index: Int) -> String? {
        items.indices.contains(index) ? items[index] as? String : nil
    }
    open func removeAllSegments() { items = [] }
    open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: State) {
        titleAttributes[state] = attributes
    }

    /// Its own choices, over those that it inherits.
    func restyle(_ style: inout ProxyStyles.Segments) {
        style.track = backgroundColor?.color ?? style.track
        style.thumb = selectedSegmentTintColor?.color ?? style.thumb
        style.title.apply(titleAttributes[.normal])
        style.selectedTitle.apply(titleAttributes[.normal])
        style.selectedTitle.apply(titleAttributes[.selected])
    }

    private var picker: some View {
        var styles: ProxyStyles = .current
        restyle(&styles.segments)
        // Its layer has the background.
        if backgroundColor != nil { styles.segments.track = nil }
        let picker = Picker(
            "", selection: binding(selectedSegmentIndex) { [weak self] in self?.selectedSegmentIndex = $0 }
        ) { [items] in
            ForEach(items.indices, id: \.self) { index in
                if let image = items[index] as? UIImage {
                    Image(uiImage: image).tag(index)
                } else {
                    Text(verbatim: items[index] as? String ?? "").tag(index)
                }
            }
        }
        return controlled(picker.pickerStyle(.segmented).environment(\.proxyStyles, styles))
    }

    override func prepare() {
        hugContent(.vertical)
        layer.cornerRadius = 8
    }

    override var undrawnFeatures: [String] { apportionsSegmentWidthsByContent ? ["segments of unequal width"] : [] }
    override func content(in host: UIKitHost) -> AnyView? { AnyView(picker.padding(alignmentRectInsets.leftToRight)) }
}

open class UIPageControl: UIControl {
    public enum BackgroundStyle: Sendable { case automatic, prominent, minimal }

    @_Drawn open var numberOfPages: Int = 0
    @_Drawn open var currentPage: Int = 0
    @_Drawn open var hidesForSinglePage: Bool = false
    @_Drawn open var backgroundStyle: BackgroundStyle = .automatic
    @_Drawn open var pageIndicatorTintColor: UIColor? = nil
    @_Drawn open var currentPageIndicatorTintColor: UIColor? = nil
    open var allowsContinuousInteraction: Bool = true

    open override class func appearance() -> UIPageControl { AppearanceProxies.current.dots }

    open override var intrinsicContentSize: CGSize { size(forNumberOfPages: numberOfPages) }

    open func size(forNumberOfPages count: Int) -> CGSize { CGSize(width: 18 * max(count, 0) + 20, height: 26) }

    func restyle(_ style: inout ProxyStyles.Dots) {
        style.idle = pageIndicatorTintColor?.color ?? style.idle
        style.current = currentPageIndicatorTintColor?.color ?? style.current
    }

    override func content(in host: UIKitHost) -> AnyView? {
        guard numberOfPages > (hidesForSinglePage ? 1 : 0) else { return nil }
        var styles: ProxyStyles = .current
        restyle(&styles.dots)
        return directed(
            PageDots(
                count: numberOfPages, current: min(max(currentPage, 0), numberOfPages - 1),
                showsBackground: backgroundStyle == .prominent
            )
            .environment(\.proxyStyles, styles).fixedSize())
    }
}

public enum UIDatePickerStyle: Sendable {
    case automatic, wheels, compact, inline
}

/// Support: partial. Nothing is `animated`. A countdown, and minutes in steps, are left out.
open class UIDatePicker: UIControl {
    public enum Mode: Sendable { case time, date, dateAndTime, countDownTimer }

    @_Drawn open var date: Date = Date()
    @_Drawn open var minimumDate: Date? = nil
    @_Drawn open var maximumDate: Date? = nil
    @_Drawn open var datePickerMode: Mode = .dateAndTime
    @_Drawn open var preferredDatePickerStyle: UIDatePickerStyle = .automatic
    @_Drawn open var minuteInterval: Int = 1
    @_Drawn open var locale: Locale? = nil
    @_Drawn open var timeZone: TimeZone? = nil

    open override class func appearance() -> UIDatePicker { appearanceProxy(UIDatePicker()) }

    open override var intrinsicContentSize: CGSize { measure(picker) }

    open func setDate(_ date: Date, animated: Bool) { self.date = date }

    @ViewBuilder private var picker: some View {
        let start: Date = minimumDate ?? .distantPast
        let parts: [Mode: DatePickerComponents] = [.date: .date, .dateAndTime: [.date, .hourAndMinute]]
        let plain: some View = DatePicker(
            "", selection: binding(date) { [weak self] in self?.date = $0 },
            in: start...max(start, maximumDate ?? .distantFuture),
            displayedComponents: parts[datePickerMode] ?? .hourAndMinute
        )
        .tint(tintColor.color).writingEnvironment((locale, timeZone)) {
            ($0.locale, $0.timeZone) = ($1.0 ?? $0.locale, $1.1 ?? $0.timeZone)
        }
        switch preferredDatePickerStyle {
        case .wheels: controlled(plain.datePickerStyle(.wheel))
        case .inline: controlled(plain.datePickerStyle(.graphical))
        case .automatic, .compact: controlled(plain)
        }
    }

    override var undrawnFeatures: [String] {
        datePickerMode == .countDownTimer || minuteInterval != 1 && datePickerMode != .date
            ? ["a date picker's countdown or minute interval"] : []
    }

    override func content(in host: UIKitHost) -> AnyView? {
        directed(picker.frame(maxWidth: .infinity, alignment: .trailing))
    }
}
