import TintypeText

/// What a text field or a secure field shows.
struct FieldContent {
    enum Kind {
        case line, lines, secure
    }

    let placeholder: ControlPart
    let kind: Kind
    let text: (Locale) -> String

    init(prompt: Text?, label: some View, kind: Kind = .line, text: @escaping (Locale) -> String) {
        placeholder = prompt.map { ControlPart($0) } ?? ControlPart(label)
        self.kind = kind
        self.text = text
    }
}

struct StyledField: View {
    let field: FieldContent

    var body: some View { Styled(field) { PlainField(field: $0) }.asSingleView() }
}

struct PlainField: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let field: FieldContent

    var body: some View {
        let text: String = field.text(environment.locale)
        let secureExtraHeight: CGFloat? = text.isEmpty ? 0 : nil
        let layout = FieldLayout(
            lineHeight: environment.fontRequest.size * environment.look.field.lineHeight,
            extraHeight: field.kind == .secure ? secureExtraHeight : 1,
            alignment: environment.multilineTextAlignment)
        layout {
            if text.isEmpty {
                placeholder.labelStyle(.titleOnly).asSingleView()
            } else {
                Text(verbatim: field.kind == .lines ? text : String(text.map { $0.isNewline ? " " : $0 }))
            }
        }
        .writingEnvironment(field.kind) { if $1 != .lines { ($0.minimumLineCount, $0.lineLimit) = (0, 1) } }
        .textCase(nil).defaultForeground(Color.primary).plainlySpaced().startingSeparator().hiddenFromLayoutTree()
    }

    @ViewBuilder private var placeholder: some View {
        if environment.controlContext == .alert {
            field.placeholder.imposing(environment.look.dialog.fieldFont, .placeholder)
        } else {
            field.placeholder.foregroundStyle(.placeholder)
        }
    }
}

struct BorderedField: View {
    @Environment(\.look.field) private var look: FieldLook
    @Environment(\.pixelLength) private var hairline: CGFloat
    let field: FieldContent

    var body: some View {
        let shape = RoundedRectangle(cornerRadius: look.cornerRadius)
        PlainField(field: field).padding(look.borderPadding).frame(minHeight: look.borderedHeight)
            .fixedSize(horizontal: false, vertical: true)
            .background {
                shape.fill(Color(system: .background))
                shape.strokeBorder(Color.primary.opacity(look.borderOpacity), lineWidth: max(hairline, 0.5))
            }
            .hiddenFromLayoutTree()
    }
}

/// Fills the width, and is as tall as UIKit makes a field for its text.
private struct FieldLayout: Layout {
    let lineHeight: CGFloat
    /// Added after rounding up to a whole point. Nil leaves the text's height as it is.
    let extraHeight: CGFloat?
    let alignment: TextAlignment

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let text: CGSize = subviews.first?.sizeThatFits(ProposedViewSize(width: proposal.width, height: nil)) ?? .zero
        let height: CGFloat = max(text.height, lineHeight)
        return CGSize(
            width: proposal.width ?? text.width, height: extraHeight.map { height.rounded(.up) + $0 } ?? height)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        let share: CGFloat =
            switch alignment {
            case .leading: 0
            case .center: 0.5
            case .trailing: 1
            }
        subviews.first?.place(
            at: CGPoint(x: bounds.minX + bounds.width * share, y: bounds.midY), anchor: UnitPoint(x: share, y: 0.5),
            proposal: ProposedViewSize(width: bounds.width, height: nil))
    }
}
