// Apple's names, and only those. TintypeGraphics also has names of Tintype's own, so its are listed one by one.

@_exported import Foundation
@_exported import Observation
@_exported import TintypeCombine
@_exported import TintypeControls
@_exported import TintypeFoundation
@_exported import TintypeUIKit
@_exported import TintypeViews

@_exported import struct TintypeGraphics.Angle
@_exported import enum TintypeGraphics.BlendMode
@_exported import struct TintypeGraphics.CATransform3D
@_exported import func TintypeGraphics.CATransform3DConcat
@_exported import func TintypeGraphics.CATransform3DEqualToTransform
@_exported import func TintypeGraphics.CATransform3DGetAffineTransform
@_exported import var TintypeGraphics.CATransform3DIdentity
@_exported import func TintypeGraphics.CATransform3DInvert
@_exported import func TintypeGraphics.CATransform3DIsAffine
@_exported import func TintypeGraphics.CATransform3DIsIdentity
@_exported import func TintypeGraphics.CATransform3DMakeAffineTransform
@_exported import func TintypeGraphics.CATransform3DMakeRotation
@_exported import func TintypeGraphics.CATransform3DMakeScale
@_exported import func TintypeGraphics.CATransform3DMakeTranslation
@_exported import func TintypeGraphics.CATransform3DRotate
@_exported import func TintypeGraphics.CATransform3DScale
@_exported import func TintypeGraphics.CATransform3DTranslate
@_exported import struct TintypeGraphics.CGAffineTransform
@_exported import enum TintypeGraphics.CGLineCap
@_exported import enum TintypeGraphics.CGLineJoin
@_exported import class TintypeGraphics.CGMutablePath
@_exported import class TintypeGraphics.CGPath
@_exported import enum TintypeGraphics.CGPathFillRule
@_exported import struct TintypeGraphics.CGVector
@_exported import struct TintypeGraphics.FillStyle
@_exported import struct TintypeGraphics.Path
@_exported import struct TintypeGraphics.ProjectionTransform
@_exported import struct TintypeGraphics.RectangleCornerRadii
@_exported import enum TintypeGraphics.RoundedCornerStyle
@_exported import struct TintypeGraphics.StrokeStyle
