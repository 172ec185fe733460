import TintypeControls
import TintypeGraphics

// Support in this file: partial. Nothing is `animated`, and a thumb's own colour or image is left out.

open class UISwitch: UIControl {
    @_Drawn open var isOn: Bool = false
    @_Drawn open var onTintColor: UIColor? = nil
    @_Drawn open var thumbTintColor: UIColor? = nil

    open override class func appearance() -> UISwitch { appearanceProxy(UISwitch()) }

    open override var alignmentRectInsets: UIEdgeInsets { UIEdgeInsets(top: 0, left: 0, bottom: 0, right: 2) }

    open override var intrinsicContentSize: CGSize {
        let size: CGSize = measure(toggle)
        return CGSize(width: size.width + alignmentRectInsets.right, height: size.height)
    }

    open func setOn(_ on: Bool, animated: Bool) { isOn = on }

    private var toggle: some View {
        controlled(Toggle("", isOn: binding(isOn) { [weak self] in self?.isOn = $0 }).tint(onTintColor?.color))
    }

    override func prepare() { hugContent(.horizontal, .vertical) }
    override var undrawnFeatures: [String] { thumbTintColor == nil ? [] : ["the colour of a switch's thumb"] }

    override func content(in host: UIKitHost) -> AnyView? {
        AnyView(toggle.fixedSize().frame(width: bounds.width, height: bounds.height, alignment: .topLeading))
    }
}

open class UISlider: UIControl {
    @_Drawn open var minimumValue: Float = 0
    @_Drawn open var maximumValue: Float = 1
    @_Drawn open var minimumTrackTintColor: UIColor? = nil
    @_Drawn open var maximumTrackTintColor: UIColor? = nil
    @_Drawn open var thumbTintColor: UIColor? = nil
    open var isContinuous: Bool = true
    @_Drawn private var givenValue: Float = 0
    @_Drawn private var hasImages: Bool = false

    open var value: Float {
        get { max(minimumValue, min(givenValue, maximumValue)) }
        set { givenValue = newValue }
    }

    open override class func appearance() -> UISlider { appearanceProxy(UISlider()) }

    open override var intrinsicContentSize: CGSize {
        CGSize(width: UIView.noIntrinsicMetric, height: measure(slider).height)
    }

    open func setValue(_ value: Float, animated: Bool) { self.value = value }

    /// Support: reported. The standard slider is drawn.
    open func setThumbImage(_ image: UIImage?, for state: State) { hasImages = hasImages || image != nil }
    /// Support: reported. The standard slider is drawn.
    open func setMinimumTrackImage(_ image: UIImage?, for state: State) { setThumbImage(image, for: state) }
    /// Support: reported. The standard slider is drawn.
    open func setMaximumTrackImage(_ image: UIImage?, for state: State) { setThumbImage(image, for: state) }

    private var slider: some View {
        let range: ClosedRange<Float> = minimumValue < maximumValue ? minimumValue...maximumValue : value...value + 1
        return controlled(
            Slider(value: binding(value) { [weak self] in self?.value = $0 }, in: range).tint(
                (minimumTrackTintColor ?? tintColor).color))
    }

    override func prepare() { hugContent(.vertical) }
    override func content(in host: UIKitHost) -> AnyView? { AnyView(slider) }

    override var undrawnFeatures: [String] {
        hasImages || thumbTintColor != nil || maximumTrackTintColor != nil ? ["a slider's own thumb and track"] : []
    }
}

open class UIStepper: UIControl {
    @_Drawn open var value: Double = 0
    @_Drawn open var minimumValue: Double = 0
    @_Drawn open var maximumValue: Double = 100
    open var stepValue: Double = 1
    open var isContinuous: Bool = true
    open var autorepeat: Bool = true

    open override class func appearance() -> UIStepper { appearanceProxy(UIStepper()) }

    open override var intrinsicContentSize: CGSize { measure(stepper) }

    private var stepper: some View {
        controlled(
            Stepper(
                "", value: binding(value) { [weak self] in self?.value = $0 },
                in: minimumValue...max(minimumValue, maximumValue), step: stepValue))
    }

    override func prepare() { hugContent(.horizontal, .vertical) }
    override func content(in host: UIKitHost) -> AnyView? { AnyView(stepper.fixedSize()) }
}

open class UIProgressView: UIView {
    public enum Style: Sendable { case `default`, bar }

    @_Drawn open var progress: Float = 0
    @_Drawn open var progressViewStyle: Style = .default
    @_Drawn open var progressTintColor: UIColor? = nil
    @_Drawn open var trackTintColor: UIColor? = nil

    public convenience init(progressViewStyle: Style) {
        self.init(frame: .zero)
        self.progressViewStyle = progressViewStyle
    }

    open override class func appearance() -> UIProgressView { appearanceProxy(UIProgressView()) }

    open override var intrinsicContentSize: CGSize {
        CGSize(width: UIView.noIntrinsicMetric, height: measure(ProgressView(value: 0)).height)
    }

    open func setProgress(_ progress: Float, animated: Bool) { self.progress = progress }

    override func prepare() { hugContent(.vertical) }

    override func content(in host: UIKitHost) -> AnyView? {
        let track: UIColor = trackTintColor ?? (progressViewStyle == .bar ? .clear : .systemFill)
        return directed(
            AnyView.progressBar(fraction: Double(max(0, min(progress, 1))), track: track.color, height: bounds.height)
                .tint((progressTintColor ?? tintColor).color))
    }
}

open class UIActivityIndicatorView: UIView {
    public enum Style: Sendable { case medium, large }

    @_Drawn open var style: Style = .medium
    @_Drawn open var color: UIColor! = nil
    @_Drawn open var hidesWhenStopped: Bool = true
    @_Drawn public private(set) var isAnimating: Bool = false

    public convenience init(style: Style) {
        self.init(frame: .zero)
        self.style = style
        sizeToFit()
    }

    open override var intrinsicContentSize: CGSize { measure(spinner) }

    open func startAnimating() { isAnimating = true }
    open func stopAnimating() { isAnimating = false }

    private var spinner: some View {
        ProgressView().controlSize(style == .large ? .large : .regular).tint(color?.color)
    }

    override func prepare() { hugContent(.horizontal, .vertical) }
    override func content(in host: UIKitHost) -> AnyView? { isAnimating || !hidesWhenStopped ? AnyView(spinner) : nil }
}

extension UIView {
    func hugContent(_ axes: NSLayoutConstraint.Axis...) {
        for axis in axes { huggingPriorities[axis] = .defaultHigh }
    }
}
