import Foundation

@testable import SupportForTests

enum Effort {
    /// `make soak` sets the variable, to try many more seeds than an ordinary run has time for.
    static func seeds(routinely count: UInt64) -> Range<UInt64> {
        0..<(ProcessInfo.processInfo.environment["TINTYPE_SEEDS"].flatMap(UInt64.init) ?? count)
    }
}
