// Core Animation's names begin with capitals.
// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

/// A 3D projective map, applied to row vectors `(x, y, z, 1)`.
public struct CATransform3D: Sendable {
    public var m11: CGFloat = 0
    public var m12: CGFloat = 0
    public var m13: CGFloat = 0
    public var m14: CGFloat = 0
    public var m21: CGFloat = 0
    public var m22: CGFloat = 0
    public var m23: CGFloat = 0
    public var m24: CGFloat = 0
    public var m31: CGFloat = 0
    public var m32: CGFloat = 0
    public var m33: CGFloat = 0
    public var m34: CGFloat = 0
    public var m41: CGFloat = 0
    public var m42: CGFloat = 0
    public var m43: CGFloat = 0
    public var m44: CGFloat = 0

    /// The matrix of zeros.
    public init() {}

    public init(
        m11: CGFloat, m12: CGFloat, m13: CGFloat, m14: CGFloat,
        m21: CGFloat, m22: CGFloat, m23: CGFloat, m24: CGFloat,
        m31: CGFloat, m32: CGFloat, m33: CGFloat, m34: CGFloat,
        m41: CGFloat, m42: CGFloat, m43: CGFloat, m44: CGFloat
    ) {
        (self.m11, self.m12, self.m13, self.m14) = (m11, m12, m13, m14)
        (self.m21, self.m22, self.m23, self.m24) = (m21, m22, m23, m24)
        (self.m31, self.m32, self.m33, self.m34) = (m31, m32, m33, m34)
        (self.m41, self.m42, self.m43, self.m44) = (m41, m42, m43, m44)
    }

    fileprivate init(rows: [SIMD4<Double>]) {
        (m11, m12, m13, m14) = (rows[0].x, rows[0].y, rows[0].z, rows[0].w)
        (m21, m22, m23, m24) = (rows[1].x, rows[1].y, rows[1].z, rows[1].w)
        (m31, m32, m33, m34) = (rows[2].x, rows[2].y, rows[2].z, rows[2].w)
        (m41, m42, m43, m44) = (rows[3].x, rows[3].y, rows[3].z, rows[3].w)
    }

    fileprivate var rows: [SIMD4<Double>] {
        [
            SIMD4(m11.native, m12.native, m13.native, m14.native),
            SIMD4(m21.native, m22.native, m23.native, m24.native),
            SIMD4(m31.native, m32.native, m33.native, m34.native),
            SIMD4(m41.native, m42.native, m43.native, m44.native),
        ]
    }
}

extension ProjectionTransform {
    /// What a 3D transform does to the plane z = 0.
    public init(_ m: CATransform3D) {
        self.init()
        (m11, m12, m13) = (m.m11, m.m12, m.m14)
        (m21, m22, m23) = (m.m21, m.m22, m.m24)
        (m31, m32, m33) = (m.m41, m.m42, m.m44)
    }
}

public let CATransform3DIdentity: CATransform3D = CATransform3DMakeScale(1, 1, 1)

public func CATransform3DMakeScale(_ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
    var result = CATransform3D()
    (result.m11, result.m22, result.m33, result.m44) = (sx, sy, sz, 1)
    return result
}

public func CATransform3DMakeTranslation(_ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
    var result: CATransform3D = CATransform3DIdentity
    (result.m41, result.m42, result.m43) = (tx, ty, tz)
    return result
}

/// A turn about an axis; the identity when the axis has no length.
public func CATransform3DMakeRotation(_ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat) -> CATransform3D {
    let length: Double = (x * x + y * y + z * z).native.squareRoot()
    guard length > 0 else { return CATransform3DIdentity }
    let axis: SIMD4<Double> = SIMD4(x.native, y.native, z.native, 0) / length
    let crossed: [SIMD4<Double>] = [[0, axis.z, -axis.y, 0], [-axis.z, 0, axis.x, 0], [axis.y, -axis.x, 0, 0]]
    var rows: [SIMD4<Double>] = CATransform3DIdentity.rows
    for index in 0..<3 {
        let along: SIMD4<Double> = axis * axis[index]
        let across: SIMD4<Double> = (rows[index] - along) * cos(angle.native)
        rows[index] = along + across + crossed[index] * sin(angle.native)
    }
    return CATransform3D(rows: rows)
}

public func CATransform3DMakeAffineTransform(_ m: CGAffineTransform) -> CATransform3D {
    var result: CATransform3D = CATransform3DMakeTranslation(m.tx, m.ty, 0)
    (result.m11, result.m12, result.m21, result.m22) = (m.a, m.b, m.c, m.d)
    return result
}

public func CATransform3DGetAffineTransform(_ t: CATransform3D) -> CGAffineTransform {
    CGAffineTransform(a: t.m11, b: t.m12, c: t.m21, d: t.m22, tx: t.m41, ty: t.m42)
}

/// `a` followed by `b`.
public func CATransform3DConcat(_ a: CATransform3D, _ b: CATransform3D) -> CATransform3D {
    let second: [SIMD4<Double>] = b.rows
    return CATransform3D(rows: a.rows.map { row in (0..<4).reduce(.zero) { $0 + second[$1] * row[$1] } })
}

public func CATransform3DTranslate(_ t: CATransform3D, _ tx: CGFloat, _ ty: CGFloat, _ tz: CGFloat) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeTranslation(tx, ty, tz), t)
}

public func CATransform3DScale(_ t: CATransform3D, _ sx: CGFloat, _ sy: CGFloat, _ sz: CGFloat) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeScale(sx, sy, sz), t)
}

public func CATransform3DRotate(
    _ t: CATransform3D, _ angle: CGFloat, _ x: CGFloat, _ y: CGFloat, _ z: CGFloat
) -> CATransform3D {
    CATransform3DConcat(CATransform3DMakeRotation(angle, x, y, z), t)
}

/// The inverse, or `t` when it has none.
public func CATransform3DInvert(_ t: CATransform3D) -> CATransform3D {
    var rows: [SIMD4<Double>] = t.rows
    var inverse: [SIMD4<Double>] = CATransform3DIdentity.rows
    for column in 0..<4 {
        let pivot: Int = (column..<4).max { abs(rows[$0][column]) < abs(rows[$1][column]) } ?? column
        let divisor: Double = rows[pivot][column]
        guard divisor != 0 else { return t }
        rows.swapAt(column, pivot)
        inverse.swapAt(column, pivot)
        rows[column] /= divisor
        inverse[column] /= divisor
        for row in 0..<4 where row != column {
            let factor: Double = rows[row][column]
            rows[row] -= rows[column] * factor
            inverse[row] -= inverse[column] * factor
        }
    }
    return CATransform3D(rows: inverse)
}

public func CATransform3DEqualToTransform(_ a: CATransform3D, _ b: CATransform3D) -> Bool { a.rows == b.rows }

public func CATransform3DIsIdentity(_ t: CATransform3D) -> Bool { t.rows == CATransform3DIdentity.rows }

public func CATransform3DIsAffine(_ t: CATransform3D) -> Bool {
    t.rows == CATransform3DMakeAffineTransform(CATransform3DGetAffineTransform(t)).rows
}
