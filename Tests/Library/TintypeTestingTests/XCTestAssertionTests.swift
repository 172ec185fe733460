import SwiftUI
import TintypeTesting
import XCTest

final class XCTestAssertionTests: XCTestCase {
    func testTasksRunFirstInASynchronousMethod() throws {
        let folder = Folder()
        MainActor.assumeIsolated { _ = folder.verify(Loader(), .layout, testName: "t") }
        XCTAssertTrue(try folder.text("t.1.tintype.layout.txt").contains("Loaded"))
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
