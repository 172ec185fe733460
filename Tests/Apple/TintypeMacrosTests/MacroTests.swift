import SwiftUI
import Testing
import Tintype

extension EnvironmentValues {
    @Entry fileprivate var inferred = 3
    @Entry fileprivate var annotated: CGFloat = 1.5
    @Entry fileprivate var optional: String?
}

#Preview("Sized", traits: .fixedLayout(width: 40, height: 20)) {
    let word: String = "plain"
    return Text(word)
}

#Preview {
    @Previewable @State var count: Int = 1
    Text("count \(count)").onAppear { count = 2 }
}

@Test func entriesHaveDefaultsAndCanBeSet() {
    var values = EnvironmentValues()
    #expect(values.inferred == 3 && values.annotated == 1.5 && values.optional == nil)
    values.optional = "set"
    #expect(values.optional == "set")
}

@MainActor @Test func previewsExpandToRegistries() throws {
    let registries: [any PreviewRegistry.Type] = declaredRegistries().filter { $0.fileID == #fileID }.sorted {
        $0.line < $1.line
    }
    try #require(registries.map { $0.line } == [11, 16])
    let cases: [PreviewCase] = try registries.map { PreviewCase(try $0.makePreview()) }
    #expect(cases.map(\.name) == ["Sized", nil])
    #expect(cases[0].canvas == .size(CGSize(width: 40, height: 20)))
    #expect(try Renderer(.fit).render(cases[0].view).layout.text.contains("plain"))
    #expect(try Renderer(.fit).render(cases[1].view).layout.text.contains("count 2"))
}

/// A registry's name is unique and cannot be written, so it is looked up among the runtime's type records.
private func declaredRegistries() -> [any PreviewRegistry.Type] {
    typealias Visitor = @convention(c) (UnsafePointer<Int>, UnsafeMutablePointer<Int>) -> Bool
    typealias Enumerator = @convention(c) (Visitor, UnsafeMutablePointer<Int>) -> Void
    func follow(_ pointer: UnsafeRawPointer) -> UnsafeRawPointer { pointer + Int(pointer.load(as: Int32.self)) }

    var section: [Int] = [0, 0]
    unsafeBitCast(dlsym(nil, "swift_enumerateAllMetadataSections"), to: Enumerator.self)(
        { image, section in
            // This code's own image is the last to start before it.
            if image[1] <= Int(bitPattern: #dsohandle), image[8] > section[0] {
                section.update(from: image + 8, count: 2)
            }
            return true
        }, &section)
    return stride(from: section[0], to: section[0] + section[1], by: 4).compactMap(UnsafeRawPointer.init(bitPattern:))
        .map(follow).compactMap { descriptor in
            let isPlainStruct: Bool = descriptor.load(as: UInt8.self) & 0x9F == 17
            guard isPlainStruct,
                String(cString: follow(descriptor + 8).assumingMemoryBound(to: CChar.self)).contains("PreviewRegistry")
            else { return nil }
            let metadata: UnsafeRawPointer = unsafeBitCast(
                follow(descriptor + 12), to: (@convention(c) (Int) -> UnsafeRawPointer).self)(0)
            return unsafeBitCast(metadata, to: Any.Type.self) as? any PreviewRegistry.Type
        }
}
