/// Where the user wrote a modifier, for diagnostics.
package struct SourceLocation {
    package let file: StaticString
    package let line: Int

    package init(_ file: StaticString, _ line: Int) {
        self.file = file
        self.line = line
    }
}
