import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct ViewDrawingTests {
    private let red = [255, 0, 0, 255]
    private let blue = [0, 0, 255, 255]
    private let clear = [0, 0, 0, 0]

    private func picture(_ make: @escaping @MainActor () -> UIView) throws -> Snapshot {
        let picture = try snapshot(Host(make).frame(width: 60, height: 60).padding(20))
        #expect(picture.diagnostics.isEmpty)
        return picture
    }

    @Test func aLayerHasCornersABorderAndAShadow() throws {
        let drawn = try picture {
            made(panel(.red)) {
                ($0.layer.cornerRadius, $0.layer.maskedCorners) = (20, [.layerMinXMinYCorner])
                ($0.layer.borderWidth, $0.layer.borderColor) = (4, UIColor.blue.cgColor)
                ($0.layer.shadowOpacity, $0.layer.shadowRadius, $0.layer.shadowOffset) = (
                    1, 0, CGSize(width: 0, height: 10)
                )
            }
        }
        drawn.expectPixel(21, 21, clear)
        drawn.expectPixel(78, 21, blue)
        drawn.expectPixel(75, 24, red)
        drawn.expectPixel(50, 85, [0, 0, 0, 255])
    }

    @Test func subviewsAreClippedMovedAndFadedAsAGroup() throws {
        let drawn = try picture {
            made(panel(.red)) {
                $0.addSubview(
                    made(panel(.blue, frame: CGRect(x: 0, y: 0, width: 40, height: 20))) {
                        $0.transform = CGAffineTransform(translationX: 40, y: 0)
                    })
                ($0.clipsToBounds, $0.alpha) = (true, 0.5)
            }
        }
        drawn.expectPixel(30, 30, [255, 0, 0, 128])
        drawn.expectPixel(70, 30, [0, 0, 255, 128])
        drawn.expectPixel(90, 30, clear)
    }

    @Test func aGradientLayerMixesItsColoursInSRGB() throws {
        final class Ramp: UIView {
            override class var layerClass: AnyClass { CAGradientLayer.self }
        }
        let drawn = try picture {
            made(Ramp()) { ($0.layer as? CAGradientLayer)?.colors = [UIColor.red.cgColor, UIColor.blue.cgColor] }
        }
        drawn.expectPixel(50, 50, [125, 0, 130, 255], within: 3)
    }

    @Test func aShapeLayerMasksAndAReversedPathCutsAHole() throws {
        let path = UIBezierPath(rect: CGRect(x: 0, y: 0, width: 40, height: 60))
        path.append(UIBezierPath(ovalIn: CGRect(x: 10, y: 10, width: 20, height: 20)).reversing())
        let mask = CAShapeLayer()
        mask.path = path.cgPath
        let drawn = try picture { made(panel(.red)) { $0.layer.mask = mask } }
        drawn.expectPixel(25, 70, red)
        drawn.expectPixel(40, 40, clear)
        drawn.expectPixel(70, 70, clear)
    }

    @Test func aSubclassDrawsItself() throws {
        final class Half: UIView {
            override func draw(_ rect: CGRect) {
                UIColor.blue.setFill()
                UIRectFill(CGRect(x: 0, y: rect.midY, width: rect.width, height: rect.height / 2))
            }
        }
        #expect(try picture { Half() }.inkBounds == CGRect(x: 20, y: 50, width: 60, height: 30))
    }

    @Test func anImageFollowsItsContentMode() throws {
        let image = UIGraphicsImageRenderer(size: CGSize(width: 20, height: 10)).image {
            $0.fill(CGRect(x: 0, y: 0, width: 20, height: 10))
        }
        func ink(_ mode: UIView.ContentMode) throws -> CGRect {
            try picture { made(UIImageView(image: image)) { $0.contentMode = mode } }.inkBounds
        }
        #expect(try ink(.scaleAspectFit) == CGRect(x: 20, y: 35, width: 60, height: 30))
        #expect(try ink(.bottomRight) == CGRect(x: 60, y: 70, width: 20, height: 10))
    }

    @Test func attributedTextIsDrawnAsTheSameTextWouldBe() throws {
        let string = NSMutableAttributedString(string: "Hi there", attributes: [.font: UIFont.systemFont(ofSize: 20)])
        string.addAttributes(
            [.foregroundColor: UIColor.red, .underlineStyle: NSUnderlineStyle.single.rawValue],
            range: NSRange(location: 3, length: 5))
        let text = (Text("Hi ") + Text("there").foregroundStyle(Color.pureRed).underline()).font(.system(size: 20))
        #expect(
            try snapshot(Host { made(UILabel()) { $0.attributedText = string } }.fixedSize()).bitmap
                == snapshot(text).bitmap)
    }

    @Test func aFontThatIsSetLaterReplacesThoseOfAnAttributedString() {
        let string = NSMutableAttributedString(string: "Hi", attributes: [.font: UIFont.systemFont(ofSize: 20)])
        string.addAttribute(.font, value: UIFont.systemFont(ofSize: 40), range: NSRange(location: 0, length: 2))
        let (earlier, later) = (UILabel(), UILabel())
        (earlier.font, earlier.attributedText) = (.systemFont(ofSize: 10), string)
        (later.attributedText, later.font) = (string, .systemFont(ofSize: 10))
        #expect(earlier.intrinsicContentSize.height > 40 && later.intrinsicContentSize.height < 13)
    }

    @Test(.tags(.measured)) func aTextViewInsetsAndWrapsItsText() throws {
        let drawn = try snapshot(Host { made(UITextView()) { $0.text = "One two three four" } }, on: .size(70, 100))
        let frame = try #require(drawn.layout.nodes.first { $0.text != nil }).frame
        #expect(frame.origin == CGPoint(x: 5, y: 8) && frame.height > 24)
    }

    @Test func aBlurIsTheMaterialOfItsStyle() throws {
        let blur = Host { UIVisualEffectView(effect: UIBlurEffect(style: .systemThinMaterialDark)) }
        let material = Rectangle().fill(.thinMaterial).environment(\.colorScheme, .dark)
        #expect(
            try snapshot(blur.background(.red), on: .size(9, 9)).bitmap
                == snapshot(material.background(.red), on: .size(9, 9)).bitmap)
    }
}
