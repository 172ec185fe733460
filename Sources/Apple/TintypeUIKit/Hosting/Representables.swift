@MainActor @preconcurrency public protocol UIViewRepresentable: View {
    associatedtype UIViewType: UIView = UIView
    associatedtype Coordinator = Void
    typealias Context = UIViewRepresentableContext<Self>

    func makeCoordinator() -> Coordinator
    func makeUIView(context: Context) -> UIViewType
    func updateUIView(_ uiView: UIViewType, context: Context)
    func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIViewType, context: Context) -> CGSize?
    static func dismantleUIView(_ uiView: UIViewType, coordinator: Coordinator)
}

extension UIViewRepresentable {
    public var body: some View {
        Representation(
            type: Self.self, kind: "a UIViewRepresentable", makeCoordinator: makeCoordinator,
            makeContext: { Context(coordinator: $0, environment: $1) },
            make: makeUIView, update: updateUIView, size: sizeThatFits,
            dismantle: { Self.dismantleUIView($0, coordinator: $1) })
    }

    public func updateUIView(_ uiView: UIViewType, context: Context) {}
    public func sizeThatFits(_ proposal: ProposedViewSize, uiView: UIViewType, context: Context) -> CGSize? { nil }
    public static func dismantleUIView(_ uiView: UIViewType, coordinator: Coordinator) {}
}

extension UIViewRepresentable where UIViewType == UIView {
    /// What is left of a representable whose own methods the command could not compile.
    public func makeUIView(context: Context) -> UIView { AbsentView() }
}

extension UIViewRepresentable where Coordinator == Void {
    public func makeCoordinator() {}
}

@MainActor @preconcurrency public struct UIViewRepresentableContext<Representable: UIViewRepresentable> {
    public let coordinator: Representable.Coordinator
    public let transaction: Transaction = Transaction()
    public let environment: EnvironmentValues
}

@MainActor @preconcurrency public protocol UIViewControllerRepresentable: View {
    associatedtype UIViewControllerType: UIViewController = UIViewController
    associatedtype Coordinator = Void
    typealias Context = UIViewControllerRepresentableContext<Self>

    func makeCoordinator() -> Coordinator
    func makeUIViewController(context: Context) -> UIViewControllerType
    func updateUIViewController(_ uiViewController: UIViewControllerType, context: Context)
    func sizeThatFits(_ proposal: ProposedViewSize, uiViewController: UIViewControllerType, context: Context) -> CGSize?
    static func dismantleUIViewController(_ uiViewController: UIViewControllerType, coordinator: Coordinator)
}

extension UIViewControllerRepresentable {
    public var body: some View {
        Representation(
            type: Self.self, kind: "a UIViewControllerRepresentable", makeCoordinator: makeCoordinator,
            makeContext: { Context(coordinator: $0, environment: $1) }, make: makeUIViewController,
            update: updateUIViewController, size: sizeThatFits,
            dismantle: { Self.dismantleUIViewController($0, coordinator: $1) })
    }

    public func updateUIViewController(_ uiViewController: UIViewControllerType, context: Context) {}

    public func sizeThatFits(_ proposal: ProposedViewSize, uiViewController: UIViewControllerType, context: Context)
        -> CGSize?
    { nil }

    public static func dismantleUIViewController(_ uiViewController: UIViewControllerType, coordinator: Coordinator) {}
}

extension UIViewControllerRepresentable where UIViewControllerType == UIViewController {
    public func makeUIViewController(context: Context) -> UIViewController {
        let controller = UIViewController()
        controller.view = AbsentView()
        return controller
    }
}

extension UIViewControllerRepresentable where Coordinator == Void {
    public func makeCoordinator() {}
}

@MainActor @preconcurrency
public struct UIViewControllerRepresentableContext<Representable: UIViewControllerRepresentable> {
    public let coordinator: Representable.Coordinator
    public let transaction: Transaction = Transaction()
    public let environment: EnvironmentValues
}

final class AbsentView: UIView {}

/// A UIKit view or controller that already exists, as a SwiftUI view.
package struct UIKitContent: View {
    private let object: UIResponder
    private let size: CGSize?

    package init(_ object: UIResponder, size: CGSize? = nil) {
        (self.object, self.size) = (object, size)
    }

    package var body: some View {
        Representation(
            type: type(of: object), kind: "part of UIKit", makeCoordinator: {}, makeContext: { _, _ in },
            make: { _ in object }, update: { _, _ in }, size: { _, _, _ in size }, dismantle: { _, _ in })
    }
}
