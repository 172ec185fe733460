import Foundation
import Tintype
import TintypeScenes
import TintypeViews

extension FigureStyle {
    init(_ scene: SceneOptions) throws {
        let options: FigureOptions = scene.figure
        self.init(
            annotations: Annotations((options.marks ?? []).map(Annotations.init)),
            annotatedViews: options.annotatedViews,
            showsDevice: options.showsDevice, margin: options.margin,
            sheet: try options.sheet.map { try Variation($0, isLandscape: scene.isLandscape) }, columns: options.columns
        )
        switch options.crop {
        case .ink: crop = .ink
        case .view(let identifier): crop = .view(identifier)
        case nil: crop = nil
        }
    }
}

extension FigureStyle.Annotations {
    fileprivate init(_ mark: FigureOptions.Mark) {
        self =
            switch mark {
            case .frames: .frames
            case .names: .names
            case .sizes: .sizes
            case .padding: .padding
            case .gaps: .gaps
            case .guides: .guides
            case .safeAreas: .safeAreas
            }
    }
}

extension FigureStyle.Variation {
    fileprivate init(_ variation: FigureOptions.Variation, isLandscape: Bool) throws {
        let renderers: [Renderer] = try variation.values.map { try Renderer($0, for: nil) }
        self =
            switch variation.setting {
            case .device:
                .devices(renderers.compactMap { isLandscape ? $0.canvas.device?.landscape : $0.canvas.device })
            case .width:
                .widths(
                    variation.values.compactMap {
                        if case .width(let width) = $0.canvas { CGFloat(width) } else { nil }
                    })
            case .scroll: .scrollOffsets(renderers.compactMap(\.scrollOffset))
            case .time: .times(renderers.compactMap(\.time))
            case .colorScheme: .colorSchemes(renderers.map(\.colorScheme))
            case .typeSize: .typeSizes(renderers.map(\.dynamicTypeSize))
            }
    }
}
