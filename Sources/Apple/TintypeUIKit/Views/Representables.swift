// UIKit views can't be drawn, so a representable shows a labelled box, and none of its methods is ever called.

/// Support: reported. UIKit draws nothing: a view is a labelled box, and a presented controller is left out.
@MainActor @preconcurrency public protocol UIViewRepresentable: View {
    associatedtype UIViewType: UIView = UIView
    associatedtype Coordinator = Void
    typealias Context = UIViewRepresentableContext<Self>

    func makeUIView(context: Context) -> UIViewType
    func updateUIView(_ uiView: UIViewType, context: Context)
    func makeCoordinator() -> Coordinator
}

extension UIViewRepresentable {
    public var body: some View { Placeholder(for: "\(Self.self)", kind: "a UIViewRepresentable") }

    public func updateUIView(_ uiView: UIViewType, context: Context) {}
}

extension UIViewRepresentable where UIViewType == UIView {
    public func makeUIView(context: Context) -> UIView { UIView() }
}

extension UIViewRepresentable where Coordinator == Void {
    public func makeCoordinator() {}
}

@MainActor @preconcurrency public struct UIViewRepresentableContext<Representable: UIViewRepresentable> {
    public let coordinator: Representable.Coordinator
    public let transaction: Transaction
    public let environment: EnvironmentValues
}

/// Support: reported. UIKit draws nothing: a view is a labelled box, and a presented controller is left out.
@MainActor @preconcurrency public protocol UIViewControllerRepresentable: View {
    associatedtype UIViewControllerType: UIViewController = UIViewController
    associatedtype Coordinator = Void
    typealias Context = UIViewControllerRepresentableContext<Self>

    func makeUIViewController(context: Context) -> UIViewControllerType
    func updateUIViewController(_ uiViewController: UIViewControllerType, context: Context)
    func makeCoordinator() -> Coordinator
}

extension UIViewControllerRepresentable {
    public var body: some View { Placeholder(for: "\(Self.self)", kind: "a UIViewControllerRepresentable") }

    public func updateUIViewController(_ uiViewController: UIViewControllerType, context: Context) {}
}

extension UIViewControllerRepresentable where UIViewControllerType == UIViewController {
    public func makeUIViewController(context: Context) -> UIViewController { UIViewController() }
}

extension UIViewControllerRepresentable where Coordinator == Void {
    public func makeCoordinator() {}
}

@MainActor @preconcurrency
public struct UIViewControllerRepresentableContext<Representable: UIViewControllerRepresentable> {
    public let coordinator: Representable.Coordinator
    public let transaction: Transaction
    public let environment: EnvironmentValues
}
