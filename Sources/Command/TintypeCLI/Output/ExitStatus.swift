/// In order of gravity: a run that meets several ends with the gravest.
enum ExitStatus: Int32, Comparable {
    case success, checkFailed, badInput, crashed

    static func < (first: ExitStatus, second: ExitStatus) -> Bool { first.rawValue < second.rawValue }
}
