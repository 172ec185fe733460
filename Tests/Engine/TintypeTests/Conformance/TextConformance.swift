import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct TextConformance {
    @Test(.tags(.measured)) func bodyGreeting() throws {
        let shot: Snapshot = try snapshot(BodyGreetingCase(), on: .size(300, 200), scale: 3)
        shot.expectFrames(["a": [nil, 90, 94.667, 20.333]], within: 0.5, widthShare: 0.015)
    }

    @Test(.tags(.measured)) func defaultLineGap() throws {
        let shot: Snapshot = try snapshot(DefaultLineGapCase(), on: .fit, scale: 3)
        shot.expectFrames(
            [
                "a": [nil, 0, nil, 20.333], "b": [nil, 22.333, nil, 20.333], "c": [nil, 44.667, nil, 20.333],
                "d": [nil, 67, nil, 20.333], "e": [nil, 89.333, nil, 20.333],
            ], within: 0.5, widthShare: 0.015)
    }

    @Test(.tags(.measured)) func headingBlock() throws {
        let shot: Snapshot = try snapshot(HeadingBlockCase(), on: .size(402, 778), scale: 3)
        shot.expectFrames(
            [
                "title": [nil, 223, nil, 33.667], "detail": [nil, 262.667, nil, 20.333], "a": [99, 307, 60, 60],
                "b": [171, 307, 60, 60], "c": [243, 307, 60, 60], "d": [99, 391, 60, 60], "e": [171, 391, 60, 60],
                "f": [243, 391, 60, 60],
            ], within: 0.5, widthShare: 0.015)
    }

    @Test(.tags(.measured)) func styleHeights() throws {
        let shot: Snapshot = try snapshot(StyleHeightsCase(), on: .fit)
        shot.expectFrames(
            [
                "largeTitle": [nil, nil, nil, 41], "title": [nil, nil, nil, 34], "title2": [nil, nil, nil, 27],
                "title3": [nil, nil, nil, 24], "headline": [nil, nil, nil, 21], "subheadline": [nil, nil, nil, 18],
                "body": [nil, nil, nil, 21], "callout": [nil, nil, nil, 20], "footnote": [nil, nil, nil, 16],
                "caption": [nil, nil, nil, 15], "caption2": [nil, nil, nil, 14],
            ], within: 0.5, widthShare: 0.015)
    }

    @Test(.tags(.measured)) func titleBordered() throws {
        let shot: Snapshot = try snapshot(TitleBorderedCase(), on: .size(400, 400))
        shot.expectFrames(["a": [nil, 183, 70, 34], "b": [nil, 175, 86, 50]], within: 0.5, widthShare: 0.015)
        shot.expectPixel(200, 174, [255, 255, 255, 255])
        shot.expectPixel(200, 175, [0, 122, 255, 255])
        shot.expectPixel(200, 176, [255, 255, 255, 255])
        shot.expectPixel(200, 224, [0, 122, 255, 255])
    }

    @Test(.tags(.measured)) func titleWraps() throws {
        let shot: Snapshot = try snapshot(TitleWrapsCase(), on: .size(400, 400))
        shot.expectFrames(["a": [nil, 115, 377, 170], "b": [nil, 107, 393, 186]], within: 0.5, widthShare: 0.015)
        shot.expectPixel(200, 107, [0, 122, 255, 255])
        shot.expectPixel(200, 292, [0, 122, 255, 255])
    }

    @Test(.tags(.measured)) func wordWidths() throws {
        let shot: Snapshot = try snapshot(WordWidthsCase(), on: .fit, scale: 3)
        shot.expectFrames(
            [
                "apple": [0, nil, 44.333, 20.333], "banana": [0, nil, 56.667, 20.333], "cherry": [0, nil, 52, 20.333],
                "carrot": [0, nil, 48.333, 20.333], "peas": [0, nil, 37, 20.333], "checking": [0, nil, 71.667, 20.333],
                "savings": [0, nil, 59.667, 20.333], "electric": [0, nil, 57, 20.333],
                "internet": [0, nil, 59.333, 20.333], "fruits": [0, nil, 45.333, 15.667],
                "vegetables": [0, nil, 81.333, 15.667], "accounts": [0, nil, 72.333, 15.667],
                "bills": [0, nil, 35, 15.667],
            ], within: 0.5, widthShare: 0.015)
    }
}

// One line of body text at scale 3, centred.
private struct BodyGreetingCase: View {
    var body: some View {
        Text("Hello, world!").accessibilityIdentifier("a")
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .background(Color.white)
    }
}

// Body labels in a default vertical stack repeat every 22.33 points at scale 3.
private struct DefaultLineGapCase: View {
    var body: some View {
        VStack {
            Text("Row 1").accessibilityIdentifier("a")
            Text("Row 2").accessibilityIdentifier("b")
            Text("Row 3").accessibilityIdentifier("c")
            Text("Row 4").accessibilityIdentifier("d")
            Text("Row 5").accessibilityIdentifier("e")
        }
    }
}

// A title and a body line above two rows of tiles, centred in the 402x778 safe rectangle of a
// phone.
private struct HeadingBlockCase: View {
    var body: some View {
        VStack(spacing: 24) {
            VStack(spacing: 6) {
                Text("Swatches").font(.title).accessibilityIdentifier("title")
                Text("Two rows of three").accessibilityIdentifier("detail")
            }
            HStack(spacing: 12) {
                Color.red.frame(width: 60, height: 60).accessibilityIdentifier("a")
                Color.blue.frame(width: 60, height: 60).accessibilityIdentifier("b")
                Color.green.frame(width: 60, height: 60).accessibilityIdentifier("c")
            }
            HStack(spacing: 12) {
                Color.orange.frame(width: 60, height: 60).accessibilityIdentifier("d")
                Color.purple.frame(width: 60, height: 60).accessibilityIdentifier("e")
                Color.yellow.frame(width: 60, height: 60).accessibilityIdentifier("f")
            }
            Color.gray.frame(width: 80, height: 80)
        }
    }
}

// The height of one line in each text style, rounded up to whole pixels at scale 1.
private struct StyleHeightsCase: View {
    var body: some View {
        VStack(spacing: 0) {
            Text("X").font(.largeTitle).accessibilityIdentifier("largeTitle")
            Text("X").font(.title).accessibilityIdentifier("title")
            Text("X").font(.title2).accessibilityIdentifier("title2")
            Text("X").font(.title3).accessibilityIdentifier("title3")
            Text("X").font(.headline).accessibilityIdentifier("headline")
            Text("X").font(.subheadline).accessibilityIdentifier("subheadline")
            Text("X").font(.body).accessibilityIdentifier("body")
            Text("X").font(.callout).accessibilityIdentifier("callout")
            Text("X").font(.footnote).accessibilityIdentifier("footnote")
            Text("X").font(.caption).accessibilityIdentifier("caption")
            Text("X").font(.caption2).accessibilityIdentifier("caption2")
        }
    }
}

// A short title with padding and a one-point border drawn inside the frame.
private struct TitleBorderedCase: View {
    var body: some View {
        Text("Hello!")
            .font(.title)
            .accessibilityIdentifier("a")
            .padding(8)
            .border(Color.blue)
            .accessibilityIdentifier("b")
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .background(Color.white)
    }
}

private let filler: String =
    "Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor incididunt ut labore et dolore magna aliqua."

// A title wraps to five lines of 34 points and is as wide as its longest line.
private struct TitleWrapsCase: View {
    var body: some View {
        Text(filler)
            .font(.title)
            .accessibilityIdentifier("a")
            .padding(8)
            .border(Color.blue)
            .accessibilityIdentifier("b")
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .background(Color.white)
    }
}

// Widths of single words in the body and footnote styles.
private struct WordWidthsCase: View {
    var body: some View {
        VStack(alignment: .leading, spacing: 0) {
            Text("Apple").accessibilityIdentifier("apple")
            Text("Banana").accessibilityIdentifier("banana")
            Text("Cherry").accessibilityIdentifier("cherry")
            Text("Carrot").accessibilityIdentifier("carrot")
            Text("Peas").accessibilityIdentifier("peas")
            Text("Checking").accessibilityIdentifier("checking")
            Text("Savings").accessibilityIdentifier("savings")
            Text("Electric").accessibilityIdentifier("electric")
            Text("Internet").accessibilityIdentifier("internet")
            Text("FRUITS").font(.footnote).accessibilityIdentifier("fruits")
            Text("VEGETABLES").font(.footnote).accessibilityIdentifier("vegetables")
            Text("ACCOUNTS").font(.footnote).accessibilityIdentifier("accounts")
            Text("BILLS").font(.footnote).accessibilityIdentifier("bills")
        }
    }
}
