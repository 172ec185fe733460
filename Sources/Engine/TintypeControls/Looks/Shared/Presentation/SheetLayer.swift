import TintypeGraphics

/// A sheet, a cover or a popover, in the form that the window's size classes leave it.
struct SheetLayer: View {
    enum Form {
        case sheet, cover, popover
    }

    @Environment(\.self) private var environment: EnvironmentValues
    let content: HeldView
    let form: Form
    let window: GeometryProxy
    var anchor: (rect: CGRect, arrowEdge: Edge?) = (.zero, nil)

    var body: some View {
        PreferenceFeedback(PreferredColorSchemeKey.self) { scheme in
            PreferenceFeedback(Contributions<SheetSettings>.self) { contributions in
                layer(contributions.reduce(SheetSettings()) { $0.inheriting(from: $1.value) })
            }
            .environment(\.colorScheme, scheme ?? environment.colorScheme)
        }
    }

    private var look: SheetLook { environment.look.sheet }

    private func adaptedForm(_ settings: SheetSettings) -> Form {
        guard form != .cover, !environment.hasRoomOfPad else { return form }
        let isLow: Bool = environment.verticalSizeClass == .compact
        return switch (isLow ? settings.adaptation?.low : settings.adaptation?.narrow) ?? .automatic {
        case PresentationAdaptation.none, .popover: form
        case .sheet: .sheet
        case .fullScreenCover: .cover
        default: isLow ? .cover : .sheet
        }
    }

    /// One structure serves every form, so that the content keeps its state when its settings change the form.
    private func layer(_ settings: SheetSettings) -> some View {
        let form: Form = adaptedForm(settings)
        let card: SheetCard = card(for: form, settings: settings)
        let outline = CardOutline(
            radius: settings.cornerRadius ?? card.cornerRadius, bottomRadius: card.floating?.bottomRadius,
            bleed: card.bleed)
        let isGlass: Bool = card.isGlass && settings.background == nil
        let rounding = UnevenRoundedRectangle(topLeadingRadius: outline.radius, topTrailingRadius: outline.radius)
        let showsGrabber: Bool =
            form == .sheet
            && (settings.grabber == .visible || settings.grabber != .hidden && settings.detents?.count ?? 0 > 1)
        let safeOrigin: CGPoint = window.frame(in: .global).origin
        return ZStack {
            if card.isDimming {
                Dimming().preference(key: PresenterEffectKey.self, value: card.presenterEffect)
                    .environment(\.dismissesOnOutsideTap, settings.isDismissDisabled != true)
            }
            CardLayout(
                size: card.size,
                anchor: form == .popover ? anchor.rect.offsetBy(dx: -safeOrigin.x, dy: -safeOrigin.y) : nil,
                arrowEdge: anchor.arrowEdge, isCentered: card.bleed == EdgeInsets() && card.floating == nil,
                isMirrored: environment.isRightToLeft, look: look
            ) {
                content.actingAsContainer().filling().safeAreaPadding(.bottom, card.floating?.bottomInset ?? 0)
                    .environment(\.hasPresentationBackground, settings.background != nil || isGlass)
                    .contained(in: environment.look.drawsGlass && form != .cover ? rounding : nil)
                    .background { if !isGlass { (settings.background ?? HeldView(ground)).ignoresSafeArea() } }
                    .overlay(alignment: .top) { if showsGrabber { grabber } }
                    .clipShape(outline)
                    .background { if isGlass && form != .popover { GlassShape(outline, finish: .panel) } }
                if form == .popover, isGlass {
                    PopoverGlass(cornerRadius: outline.radius)
                } else if form == .popover {
                    outline.fill(Color(system: .background)).shadow(color: .black.opacity(0.2), radius: 30).zIndex(-2)
                    PopoverArrow().fill(Color(system: .background)).zIndex(-1)
                }
            }
            .mergingPopoverGlass(if: form == .popover && isGlass)
            .scaleEffect(card.floating?.scale ?? 1, anchor: .bottom).offset(y: card.floating?.drop ?? 0)
            .writingEnvironment(form) { environment, form in
                environment.isOnSheet = form != .cover
                guard form != .cover else { return }
                (environment.isElevated, environment.horizontalSizeClass) = (true, .compact)
            }
        }
    }

    private var ground: some View { Color(system: .background).hiddenFromLayoutTree() }

    private var grabber: some View {
        Capsule().fill(Color(system: .tertiaryLabel))
            .frame(width: look.grabberSize.width, height: look.grabberSize.height).padding(.top, look.grabberTop)
    }

    private func card(for form: Form, settings: SheetSettings) -> SheetCard {
        if form == .popover { return SheetCard(cornerRadius: look.popoverCornerRadius, isGlass: look.popoverIsGlass) }
        if form == .cover { return SheetCard(size: window.size, bleed: window.safeAreaInsets) }
        guard !environment.hasRoomOfPad else {
            let size = CGSize(
                width: min(look.padSize.width, window.size.width),
                height: min(look.padSize.height, window.size.height - 2 * look.padMargin))
            return SheetCard(size: size, cornerRadius: look.cornerRadius, isDimming: true)
        }
        let limit: CGFloat = max(0, window.size.height - look.topMargin)
        let resolve: (PresentationDetent) -> CGFloat? = { $0.height(atMost: limit, in: environment) }
        let selected: PresentationDetent? = settings.selection?.wrappedValue
        let chosen: CGFloat? = selected.flatMap { settings.detents?.contains($0) == true ? resolve($0) : nil }
        let height: CGFloat = chosen ?? settings.detents?.compactMap(resolve).min() ?? limit
        var card: SheetCard = environment.look.views.phoneSheet(
            height: height, limit: limit, in: window, environment: environment)
        card.isDimming = height > settings.interaction?.limit.flatMap(resolve) ?? -1
        return card
    }
}

/// The shape and the place of a sheet, a cover or a popover.
struct SheetCard {
    /// A card that is laid out at the bottom of the safe area, then shrunk and moved down.
    struct Floating {
        let scale: CGFloat
        let drop: CGFloat
        let bottomRadius: CGFloat
        /// The safe area that the card brings with it.
        let bottomInset: CGFloat
    }

    /// Nil for the content's own.
    var size: CGSize?
    var cornerRadius: CGFloat = 0
    /// How far the card runs on into the window's safe area.
    var bleed: EdgeInsets = EdgeInsets()
    var isDimming: Bool = false
    var isGlass: Bool = false
    var floating: Floating?
    var presenterEffect: (any PresenterEffect)?
}

extension SheetCard {
    /// A card as wide as the window, which rises from beyond its bottom, so that the lower corners are never seen.
    init(risingTo height: CGFloat, in window: GeometryProxy, cornerRadius: CGFloat) {
        self.init(size: CGSize(width: window.size.width, height: height), cornerRadius: cornerRadius)
        bleed = window.safeAreaInsets
        (bleed.top, bleed.bottom) = (0, bleed.bottom + window.size.height)
    }
}

extension EnvironmentValues {
    private enum SheetKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    private enum BackgroundKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    var hasPresentationBackground: Bool {
        get { self[BackgroundKey.self] }
        set { self[BackgroundKey.self] = newValue }
    }

    var isOnSheet: Bool {
        get { self[SheetKey.self] }
        set { self[SheetKey.self] = newValue }
    }
}

private struct CardOutline: Shape {
    let radius: CGFloat
    /// Nil for the same as at the top.
    let bottomRadius: CGFloat?
    let bleed: EdgeInsets

    func path(in rect: CGRect) -> Path {
        guard let bottomRadius else { return RoundedRectangle(cornerRadius: radius).path(in: rect.outset(by: bleed)) }
        return UnevenRoundedRectangle(
            topLeadingRadius: radius, bottomLeadingRadius: bottomRadius, bottomTrailingRadius: bottomRadius,
            topTrailingRadius: radius
        ).path(in: rect)
    }
}
