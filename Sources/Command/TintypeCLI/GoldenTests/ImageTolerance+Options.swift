import TintypeImaging
import TintypeOptions

extension ImageTolerance {
    static var section: OptionSection<ImageTolerance> {
        OptionSection(
            title: "Tolerance (none by default)",
            options: [
                Option("channel-tolerance", .text("LEVELS"), "Let each channel of a pixel differ by this much, of 255")
                {
                    $0.channel = try $1.number(in: 0...255, "a whole number from 0 to 255")
                },
                Option("perceptual-tolerance", .text("DELTA"), "Let a pixel differ by this ΔE; 2 is just noticeable") {
                    $0.deltaE = try $1.number(in: 0...100, "a number from 0 to 100")
                },
                Option("pixel-tolerance", .text("SHARE"), "Let this share of the pixels differ, as 0.001 or 0.1%") {
                    // A bare 1 would pass every picture, and was probably meant as one pixel or one per cent.
                    let expected: String = "a share below 1, or a percentage such as 0.1%"
                    let share: Double = try String($1.dropLast($1.hasSuffix("%") ? 1 : 0)).number(in: 0...100, expected)
                    guard $1.hasSuffix("%") || share < 1 else { throw InvalidValue(expected: expected) }
                    $0.pixelShare = $1.hasSuffix("%") ? share / 100 : share
                },
            ])
    }
}
