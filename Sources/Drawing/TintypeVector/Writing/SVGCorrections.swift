import Foundation

extension Data {
    /// Cairo numbers an SVG file's groups and images from a counter that the whole process shares. This numbers them in
    /// the order of the file, so that it does not depend on what was drawn before.
    func renumberingSVGNames() -> Data {
        let quote = UInt8(ascii: "\"")
        let stems: [[UInt8]] = ["surface", "image", "source-"].flatMap { [$0, "#" + $0] }.map { Array($0.utf8) }
        var numbers: [ArraySlice<UInt8>: Int] = [:]
        var output: [UInt8] = []
        for value in [UInt8](self).split(separator: quote, omittingEmptySubsequences: false) {
            if let stem = stems.first(where: { value.starts(with: $0) }) {
                let old: ArraySlice<UInt8> = value.dropFirst(stem.count)
                let number: Int = numbers[old] ?? numbers.count + 1
                numbers[old] = number
                output += stem + String(number).utf8
            } else {
                output += value
            }
            output.append(quote)
        }
        return Data(output.dropLast())
    }

    /// Cairo limits a mask to the box of its paths, which leaves out the outer half of a stroke.
    func wideningSVGMasks() -> Data {
        guard let region = range(of: Data(#"<filter id="alpha" filterUnits="objectBoundingBox""#.utf8)) else {
            return self
        }
        var widened: Data = self
        widened.replaceSubrange(region, with: Data(#"<filter id="alpha" filterUnits="userSpaceOnUse""#.utf8))
        return widened
    }
}
