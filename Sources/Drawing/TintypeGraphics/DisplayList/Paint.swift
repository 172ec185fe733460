import Foundation

/// What covers a shape or a glyph, in the coordinates of its item.
package enum Paint: Sendable {
    case color(RGBA)
    case gradient(GradientPaint)
    case image(ImagePattern)
    case material(MaterialPaint)
}

package struct GradientPaint: Equatable, Sendable {
    package struct Stop: Equatable, Sendable {
        package var location: Double
        package var color: RGBA

        package init(location: Double, color: RGBA) {
            self.location = location
            self.color = color
        }
    }

    /// Beyond either end a gradient holds its end colour.
    package enum Geometry: Equatable, Sendable {
        case linear(start: CGPoint, end: CGPoint)
        case radial(center: CGPoint, startRadius: CGFloat, endRadius: CGFloat)
        /// The fractions are of `size`, so 0.5 touches the sides of a rectangle of that size about the centre.
        case elliptical(center: CGPoint, size: CGSize, startFraction: CGFloat, endFraction: CGFloat)
        case angular(center: CGPoint, start: Angle, end: Angle)
    }

    package var stops: [Stop]
    package var geometry: Geometry
    /// Whether colours mix in Oklab rather than in encoded sRGB.
    package var isPerceptual: Bool

    package init(stops: [Stop], geometry: Geometry, isPerceptual: Bool = true) {
        self.stops = stops
        self.geometry = geometry
        self.isPerceptual = isPerceptual
    }
}

package struct ImagePattern: Sendable {
    package enum Sampling: Sendable {
        case nearest, smooth
    }

    package var bitmap: Bitmap
    /// Where the whole bitmap lies. Outside it the image repeats if tiled, and otherwise holds its edge pixels.
    package var frame: CGRect
    package var isTiled: Bool
    package var sampling: Sampling
    /// What the bitmap was rasterised from, which a vector file shows in its place.
    package var source: DisplayList?

    package init(bitmap: Bitmap, frame: CGRect, isTiled: Bool = false, sampling: Sampling = .smooth) {
        self.bitmap = bitmap
        self.frame = frame
        self.isTiled = isTiled
        self.sampling = sampling
    }
}

/// The backdrop, blurred and saturated, with black and white moved to the given levels (0 to 1).
package struct MaterialPaint: Equatable, Sendable {
    package var blurRadius: CGFloat
    package var saturation: Double
    package var blackLevel: Double
    package var whiteLevel: Double
    /// What a transparent backdrop counts as.
    package var ground: RGBA

    package init(blurRadius: CGFloat, saturation: Double, blackLevel: Double, whiteLevel: Double, ground: RGBA) {
        self.blurRadius = blurRadius
        self.saturation = saturation
        self.blackLevel = blackLevel
        self.whiteLevel = whiteLevel
        self.ground = ground
    }
}
