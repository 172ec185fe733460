import Foundation
import Testing
import Tintype
import TintypeOptions
import TintypeScenes

@testable import TintypeSources

/// Rearranges the pieces of a valid input, in the same way for the same seed.
private func mangled<Piece>(_ pieces: [Piece], seed: Int, adding extras: [Piece]) -> [Piece] {
    var state: [UInt16] = [0x330E, UInt16(truncatingIfNeeded: seed), 0x5EED]
    func random(below limit: Int) -> Int { nrand48(&state) % limit }
    var result: [Piece] = pieces
    for _ in 0...random(below: 4) where !result.isEmpty {
        let place: Int = random(below: result.count)
        switch random(below: 4) {
        case 0: result.remove(at: place)
        case 1: result.swapAt(place, random(below: result.count))
        case 2: result[place] = extras[random(below: extras.count)]
        default: result.insert(extras[random(below: extras.count)], at: place)
        }
    }
    return result
}

@Test func adaptingMangledCodeNeverInventsAPreview() throws {
    let code: String = """
        import SwiftUI \n import Firebase \n #if os(iOS) \n @main struct A : App { var body : some Scene { B ( ) } } \n \
        #else \n let é = 1 \n #endif \n private struct Card : View { @objc func tap ( ) { #selector( tap ) } \n \
        var body : some View { if #available( iOS 17 , * ) { Text( "a\\( 1 )" ) } } } \n extension Card { } \n \
        #Preview( "x" , traits: .portrait ) { @Previewable @State var a = 1 \n Card( ) } \n \
        struct P : PreviewProvider { static var previews : some View { Card( ) } }
        """
    let extras: [String] = [
        "{", "}", "(", ")", "\"", "\"\"\"", "#if", "#endif", "#else", "/*", "`", "@", "🙂", "\n", "",
    ]
    var adapted: Int = 0
    for seed in 0..<300 {
        let text: String = mangled(code.components(separatedBy: " "), seed: seed, adding: extras).joined(separator: " ")
        let sources: SourceIndex = try index(["Card.swift": text], isNamed: seed.isMultiple(of: 2))
        guard let previews = try? sources.allPreviews() else { continue }
        #expect(previews.count <= 2, "seed \(seed)")
        if try !sources.compiledText().isEmpty { adapted += 1 }
    }
    #expect(adapted > 150)
}

@Test func mangledOptionsAreReadOrRefusedByName() {
    let line: String = "--size 30x20 --scale 2 --time 1 --scroll -4 --background #FF8000 --locale de --type-size large"
    let extras: [String] = [
        "", "-", "--", "--=", "x", "nan", "inf", "1e999", "-0", "0x10", "nanxinf", "9999999999999999999999", "#", "#🙂",
        "--width", "--size=", "--scale=nan",
    ]
    for seed in 0..<2000 {
        var parser: OptionParser<SceneOptions> = OptionParser(
            SceneOptions.table(), startingFrom: SceneOptions())
        do {
            _ = try parser.parse(mangled(line.components(separatedBy: " "), seed: seed, adding: extras))
            // The runner gets the options as JSON, which has no NaN or infinity.
            #expect(throws: Never.self, "seed \(seed)") { try JSONEncoder().encode(parser.target) }
        } catch {
            #expect("\(error)".contains("-"), "seed \(seed): \(error)")
        }
    }
}
