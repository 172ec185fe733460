/// The top of the nodes inside a box, such as a stack's content. Changes of the list stop here and go to the box.
final class ListRoot<Content: View>: ParentNode<Never, Content> {
    weak var box: ViewBox?

    override var passesBoxesUp: Bool { false }

    override func itemsDidChange() {
        box?.contentDidChange()
    }

    override func traitsDidChange() {}
}
