import Glibc
import SwiftDiagnostics
import SwiftParser
import SwiftParserDiagnostics
import SwiftSyntax

/// A file as an iOS debug build sees it. Inactive code is blanked out, so every offset is still the user's.
struct ParsedFile: Sendable {
    let source: SourceFile
    let bytes: [UInt8]
    let tree: SourceFileSyntax
    /// The modules that the file imports.
    let imports: [String]
    /// Those that it passes on to the rest of its module, and to the module's importers.
    let exportedImports: [String]
    private let lines: LineTable

    init(_ source: SourceFile, configuration: SimulatorConfiguration) {
        self.source = source
        var bytes: [UInt8] = Array(source.text.utf8)
        var tree: SourceFileSyntax = Self.parse(source.text)
        let inactive: [Range<Int>] = configuration.inactiveRanges(in: tree, text: source.text)
        if !inactive.isEmpty {
            for index in inactive.joined() where bytes[index] != LineTable.lineFeed { bytes[index] = UInt8(ascii: " ") }
            tree = Self.parse(String(decoding: bytes, as: UTF8.self))
        }
        self.bytes = bytes
        self.tree = tree
        let statements: [ImportDeclSyntax] = tree.statements.compactMap { $0.item.as(ImportDeclSyntax.self) }
        self.imports = statements.compactMap { $0.path.first?.name.text }
        self.exportedImports = statements.filter { $0.attributes.names.contains("_exported") }.compactMap {
            $0.path.first?.name.text
        }
        self.lines = LineTable(bytes)
    }

    /// Swift 5's grammar is the more lenient. In Swift 6 mode, the compiler reports the difference.
    private static func parse(_ text: String) -> SourceFileSyntax {
        var parser = Parser(text, swiftVersion: .v5)
        return SourceFileSyntax.parse(from: &parser)
    }

    var syntaxErrors: [CompileError] {
        if let failure = source.readFailure { return [failure] }
        guard tree.hasError else { return [] }
        return ParseDiagnosticsGenerator.diagnostics(for: tree).filter { $0.diagMessage.severity == .error }.map {
            error($0.message, at: $0.position.utf8Offset)
        }
    }

    func place(of offset: Int) -> SourcePlace {
        let (line, column): (Int, Int) = lines.position(of: offset)
        return SourcePlace(path: source.path, line: line + source.firstLine - 1, column: column)
    }

    func error(_ message: String, kind: CompileError.Kind = .other, at offset: Int) -> CompileError {
        let start: Int = offset - lines.position(of: offset).column + 1
        let line: ArraySlice<UInt8> = bytes.dropFirst(start).prefix { $0 != LineTable.lineFeed }
        return CompileError(
            kind: kind, message: message, place: place(of: offset), code: String(decoding: line, as: UTF8.self))
    }
}

/// Converts between UTF-8 offsets and lines and columns, which count from 1.
struct LineTable: Sendable {
    static let lineFeed: UInt8 = UInt8(ascii: "\n")

    private let starts: [Int]

    init(_ bytes: [UInt8]) {
        starts = [0] + bytes.withUnsafeBytes(Self.lineFeeds).map { $0 + 1 }
    }

    /// The offset of each line feed.
    static func lineFeeds(in bytes: UnsafeRawBufferPointer) -> [Int] {
        guard let start = bytes.baseAddress else { return [] }
        var offsets: [Int] = []
        var next: Int = 0
        while let found = memchr(start + next, Int32(lineFeed), bytes.count - next) {
            offsets.append(UnsafeRawPointer(found) - start)
            next = offsets[offsets.count - 1] + 1
        }
        return offsets
    }

    func position(of offset: Int) -> (line: Int, column: Int) {
        let index: Int = starts.lastIndex { $0 <= offset } ?? 0
        return (index + 1, offset - starts[index] + 1)
    }

    func offset(line: Int, column: Int) -> Int {
        starts[min(max(line, 1), starts.count) - 1] + max(column, 1) - 1
    }
}

extension SyntaxProtocol {
    /// The node's UTF-8 offsets, without the space and comments around it.
    var byteRange: Range<Int> {
        let start: Int = positionAfterSkippingLeadingTrivia.utf8Offset
        return start..<max(start, endPositionBeforeTrailingTrivia.utf8Offset)
    }
}

extension TokenSyntax {
    /// An identifier without its backticks.
    var plainName: String { text.hasPrefix("`") ? String(text.dropFirst().dropLast()) : text }
}
