import CRasterKernels
import TintypeDiagnostics
import TintypeGraphics

/// The colours that are laid on a plane.
enum Ink {
    case solid(RGBA)
    case pixels(Plane)
}

extension Plane {
    /// Blends ink into as much of `region` as every plane involved covers.
    func composite(
        _ ink: Ink, in region: PixelRect, coverage: Plane? = nil, clip: Plane? = nil, opacity: Double = 1,
        mode: BlendMode = .normal
    ) {
        var source: Plane?
        var color: UInt32 = 0
        var level: UInt8 = 255
        switch ink {
        case .solid(let solid): color = solid.clamped.multiplyingAlpha(by: opacity).pixel
        case .pixels(let plane): (source, level) = (plane, UInt8(opacity * 255 + 0.5))
        }
        let block: PixelRect = region.intersection(bounds).intersection(source?.bounds ?? bounds)
            .intersection(coverage?.bounds ?? bounds).intersection(clip?.bounds ?? bounds)
        guard !block.isEmpty, source != nil || color != 0 else { return }
        func window(on plane: Plane?) -> TTPlane { plane?.withWindow(block) { $0 } ?? TTPlane() }
        withExtendedLifetime((self, source, coverage, clip)) {
            tt_composite(
                window(on: self), window(on: source), color, window(on: coverage), window(on: clip), level, mode.kernel)
        }
    }

    /// The alpha of a colour plane, as coverage.
    func alpha(from allocator: PlaneAllocator) throws(TintypeError) -> Plane {
        let coverage = try Plane(.coverage, over: bounds, from: allocator, cleared: false)
        coverage.combine(with: self, using: tt_extract_alpha)
        return coverage
    }
}

extension BlendMode {
    fileprivate var kernel: TTBlend {
        switch self {
        case .normal: .normal
        case .multiply: .multiply
        case .screen: .screen
        case .overlay: .overlay
        case .darken: .darken
        case .lighten: .lighten
        case .colorDodge: .colorDodge
        case .colorBurn: .colorBurn
        case .softLight: .softLight
        case .hardLight: .hardLight
        case .difference: .difference
        case .exclusion: .exclusion
        case .hue: .hue
        case .saturation: .saturation
        case .color: .color
        case .luminosity: .luminosity
        case .sourceAtop: .sourceAtop
        case .destinationOver: .destinationOver
        case .destinationOut: .destinationOut
        case .plusDarker: .plusDarker
        case .plusLighter: .plusLighter
        }
    }
}
