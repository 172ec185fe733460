import SwiftUI
import TintypeTesting
import XCTest

final class XCTestAssertionTests: XCTestCase {
    func testTasksRunFirstInASynchronousMethod() throws {
        let folder = Folder()
        MainActor.assumeIsolated { _ = folder.verify(Loader(), .layout, testName: "t") }
        XCTAssertTrue(try folder.text("t.1.tintype.layout.txt").contains("Loaded"))
    }

    /// It compiles in Swift 6 mode although the method is nonisolated and the view is not `Sendable`.
    func testOneViewServesTwoAssertionsInAPlainMethod() {
        let (folder, view) = (Folder(), Text("Twice").overlay(EmptyView()))
        let dark = UITraitCollection { $0.userInterfaceStyle = .dark }
        _ = verifySnapshot(of: view, as: .image, record: .all, snapshotDirectory: folder.path)
        _ = verifySnapshot(of: view, as: .image(traits: dark), record: .all, snapshotDirectory: folder.path)
        XCTAssertEqual(folder.names.count, 2)
        XCTAssertFalse(SnapshotTesting.isRecording)
    }

    func testAUIKitViewIsDrawnAtTheSizeOfItsFrame() throws {
        let folder = Folder()
        MainActor.assumeIsolated {
            let view = UIView(frame: CGRect(x: 0, y: 0, width: 10, height: 4))
            view.backgroundColor = .red
            _ = folder.verify(view, .image, named: "a", testName: "t")
            XCTAssertNil(
                folder.verify(Color(uiColor: .red).frame(width: 10, height: 4), .image, named: "a", testName: "t"))
        }
    }

    func testOneOfTwoThatShareAName() { clash("A") }
    func testTheOtherOfTwoThatShareAName() { clash("B") }

    private static let shared: Folder = Folder()

    override class func tearDown() { try? FileManager.default.removeItem(atPath: shared.path) }

    /// Whichever test comes second must be refused, even though it may record.
    private func clash(_ word: String, line: UInt = #line) {
        let isSecond: Bool = !Self.shared.names.isEmpty
        let folder: Folder = Self.shared
        let message: String? = MainActor.assumeIsolated { folder.verify(Text(word), .layout, record: .all, line: line) }
        XCTAssertEqual(message?.contains(isSecond ? "have the same name" : "recorded a new reference"), true)
    }
}
