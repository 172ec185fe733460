import TintypeDiagnostics
import TintypeGraphics

public struct ContainerBackgroundPlacement: Hashable, Sendable {
    private let name: String

    public static let widget: ContainerBackgroundPlacement = ContainerBackgroundPlacement(name: "widget")
    public static let navigation: ContainerBackgroundPlacement = ContainerBackgroundPlacement(name: "navigation")
    public static let navigationSplitView: ContainerBackgroundPlacement = ContainerBackgroundPlacement(name: "split")
}

private struct WidgetBackground {
    let view: HeldView
}

nonisolated extension View {
    /// Support: partial. A widget's shows only on a widget device.
    public func containerBackground(_ style: some ShapeStyle, for container: ContainerBackgroundPlacement) -> some View
    {
        containerBackground(for: container) { Rectangle().fill(style).hiddenFromLayoutTree() }
    }

    /// Support: partial. A widget's shows only on a widget device.
    public func containerBackground<Background: View>(
        for container: ContainerBackgroundPlacement, alignment: Alignment = .center,
        @ViewBuilder content: () -> Background
    ) -> some View {
        let view = HeldView(content().filling(alignment))
        let warning = Diagnostic(
            .unsupported, "a widget's containerBackground shows only on a widget device, such as widget-small")
        return EnvironmentReader { environment in
            contributing(container == .widget ? WidgetBackground(view: view) : nil)
                .contributing(container == .widget ? nil : BarSetting.ground(view))
                .reporting(container == .widget && !environment.isInWidget ? warning : nil)
        }
    }
}

/// A widget's margins, ground and corners. One on the Lock Screen has none of them.
package struct WidgetContainer: View {
    @Environment(\.self) private var environment: EnvironmentValues
    private let content: HeldView
    private let isAccessory: Bool
    private let hasMargins: Bool

    package init(_ content: some View, isAccessory: Bool, hasMargins: Bool = true) {
        self.content = HeldView(content)
        self.isAccessory = isAccessory
        self.hasMargins = hasMargins
    }

    package var body: some View {
        let look: WidgetLook = environment.look.widget
        let outline = RoundedRectangle(cornerRadius: isAccessory ? 0 : look.cornerRadius)
        content.actingAsContainer().filling().padding(isAccessory || !hasMargins ? 0 : look.margin)
            .backgroundPreferenceValue(Contributions<WidgetBackground>.self) { backgrounds in
                if !isAccessory {
                    Color(system: .background).environment(\.isElevated, true)
                    backgrounds.first?.value.view
                }
            }
            .containerShape(outline).clipShape(outline)
            .environment(\.isInWidget, true)
            .hiddenFromLayoutTree()
    }
}
