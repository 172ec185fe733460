import CRasterKernels
import Foundation
import TintypeGraphics

/// A paint whose colour varies from pixel to pixel.
protocol Shader {
    /// Writes every pixel of a colour plane.
    func shade(_ target: TTPlane)
}

extension TTMapping {
    init(_ m: ProjectionTransform) {
        self.init(u: (m.m11, m.m21, m.m31), v: (m.m12, m.m22, m.m32), w: (m.m13, m.m23, m.m33))
    }
}
