import SwiftUI
import Testing
import Tintype
import TintypeDiagnostics
import TintypeOptions
import TintypeScenes

private func parse(_ line: String) throws -> (scene: SceneOptions, operands: [String]) {
    var parser: OptionParser<SceneOptions> = OptionParser(
        SceneOptions.table(), startingFrom: SceneOptions())
    let operands: [String] = try parser.parse(line.split(separator: " ").map(String.init))
    return (parser.target, operands)
}

@Test func optionsAndOperandsMix() throws {
    let (scene, operands): (SceneOptions, [String]) = try parse(
        "a.swift --size=300x200.5 --scroll -40 b.swift --type-size XX-LARGE --background #FF8000 -- --fit")
    #expect(operands == ["a.swift", "b.swift", "--fit"])
    let renderer: Renderer = try SceneSetup(scene).renderer
    #expect(renderer.canvas == .size(CGSize(width: 300, height: 200.5)))
    #expect(renderer.scrollOffset == -40)
    #expect(renderer.dynamicTypeSize == .xxLarge)
    #expect(renderer.background == Color(red: 1, green: 128.0 / 255, blue: 0, opacity: 1))
}

@Test(arguments: [
    ("--devcie x", "unknown option '--devcie'; did you mean '--device'?"),
    ("--device iphone-se2", "unknown value 'iphone-se2' for --device; did you mean 'iphone-se'?"),
    ("--fit --size 1x1", "--fit and --size cannot be used together"),
    ("--size 1x1 --fit", "--size and --fit cannot be used together"),
    ("--scale 2 --scale 3", "--scale is given twice"),
    ("--scale --fit", "--scale needs a value"),
    ("--fit=yes", "--fit takes no value"),
    ("--scale nan", "--scale needs a number"),
    ("--time inf", "--time needs a number"),
    ("--size 300", "--size needs a positive width and height"),
    ("--size 0x10", "--size needs a positive width and height"),
    ("--background #12345", "--background needs #RRGGBB"),
    ("--locale klingon", "--locale needs an identifier"),
    ("--font no-such-font.ttf", "--font needs a file that exists"),
])
func badOptionIsNamed(line: String, message: String) {
    let error: TintypeError? = #expect(throws: TintypeError.self) { try parse(line) }
    #expect(error?.description.hasPrefix(message) == true)
}

@Test func settingsOutsideACommandLineHaveNoDashes() throws {
    var parser: OptionParser<SceneOptions> = OptionParser(
        SceneOptions.table(), startingFrom: SceneOptions(), prefix: "")
    try parser.set("width", to: "200")
    #expect(try SceneSetup(parser.target).renderer.canvas == .width(200))
    #expect(throws: TintypeError("width and fit cannot be used together")) { try parser.set("fit", to: nil) }
}
