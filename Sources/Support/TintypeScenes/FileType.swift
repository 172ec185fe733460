/// A kind of file for a picture. The raw value is its name's ending.
package enum FileType: String, CaseIterable, Sendable {
    case png, pdf, svg

    package var vectorFormat: VectorFormat? { VectorFormat(rawValue: rawValue) }
}

/// A kind of file whose picture scales.
package enum VectorFormat: String, CaseIterable, Codable, Sendable {
    case pdf, svg
}
