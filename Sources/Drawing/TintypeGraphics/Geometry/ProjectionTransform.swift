import Foundation

/// A 2D projective map, applied to row vectors `(x, y, 1)`.
public struct ProjectionTransform: Equatable, Sendable {
    public var m11: CGFloat = 1
    public var m12: CGFloat = 0
    public var m13: CGFloat = 0
    public var m21: CGFloat = 0
    public var m22: CGFloat = 1
    public var m23: CGFloat = 0
    public var m31: CGFloat = 0
    public var m32: CGFloat = 0
    public var m33: CGFloat = 1

    public init() {}

    public init(_ m: CGAffineTransform) {
        (m11, m12, m21, m22, m31, m32) = (m.a, m.b, m.c, m.d, m.tx, m.ty)
    }

    package init(translation: CGPoint) {
        (m31, m32) = (translation.x, translation.y)
    }

    public var isIdentity: Bool { self == ProjectionTransform() }

    public var isAffine: Bool { m13 == 0 && m23 == 0 && m33 == 1 }

    /// The same map as an affine transform, unless it has perspective.
    package var affine: CGAffineTransform? {
        isAffine ? CGAffineTransform(a: m11, b: m12, c: m21, d: m22, tx: m31, ty: m32) : nil
    }

    package var determinant: CGFloat {
        let first: CGFloat = m11 * (m22 * m33 - m23 * m32)
        let second: CGFloat = m12 * (m21 * m33 - m23 * m31)
        let third: CGFloat = m13 * (m21 * m32 - m22 * m31)
        return first - second + third
    }

    /// Replaces the transform by its inverse. Returns false, changing nothing, when it has none.
    public mutating func invert() -> Bool {
        let scale: CGFloat = determinant
        guard scale != 0, scale.isFinite else { return false }
        let m: ProjectionTransform = self
        m11 = (m.m22 * m.m33 - m.m23 * m.m32) / scale
        m12 = (m.m13 * m.m32 - m.m12 * m.m33) / scale
        m13 = (m.m12 * m.m23 - m.m13 * m.m22) / scale
        m21 = (m.m23 * m.m31 - m.m21 * m.m33) / scale
        m22 = (m.m11 * m.m33 - m.m13 * m.m31) / scale
        m23 = (m.m13 * m.m21 - m.m11 * m.m23) / scale
        m31 = (m.m21 * m.m32 - m.m22 * m.m31) / scale
        m32 = (m.m12 * m.m31 - m.m11 * m.m32) / scale
        m33 = m.isAffine ? 1 : (m.m11 * m.m22 - m.m12 * m.m21) / scale
        return true
    }

    /// The inverse, or this transform when it has none.
    public func inverted() -> ProjectionTransform {
        var inverse: ProjectionTransform = self
        return inverse.invert() ? inverse : self
    }

    /// This transform followed by `rhs`.
    public func concatenating(_ rhs: ProjectionTransform) -> ProjectionTransform {
        var product = ProjectionTransform()
        (product.m11, product.m12, product.m13) = rhs.map(m11, m12, m13)
        (product.m21, product.m22, product.m23) = rhs.map(m21, m22, m23)
        (product.m31, product.m32, product.m33) = rhs.map(m31, m32, m33)
        return product
    }

    /// The image of a point in homogeneous coordinates.
    package func map(_ x: CGFloat, _ y: CGFloat, _ w: CGFloat) -> (x: CGFloat, y: CGFloat, w: CGFloat) {
        let mappedX: CGFloat = x * m11 + y * m21 + w * m31
        let mappedY: CGFloat = x * m12 + y * m22 + w * m32
        let mappedW: CGFloat = x * m13 + y * m23 + w * m33
        return (mappedX, mappedY, mappedW)
    }
}

extension CGPoint {
    public func applying(_ m: ProjectionTransform) -> CGPoint {
        let mapped: (x: CGFloat, y: CGFloat, w: CGFloat) = m.map(x, y, 1)
        return CGPoint(x: mapped.x / mapped.w, y: mapped.y / mapped.w)
    }
}
