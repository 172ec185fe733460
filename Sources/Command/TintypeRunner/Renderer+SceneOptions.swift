import Foundation
import Tintype
import TintypeDiagnostics
import TintypeScenes
import TintypeViews

extension Renderer {
    /// An option wins over what the preview asks for, and that over the default device.
    init(_ scene: SceneOptions, for preview: PreviewCase?) throws {
        let canvas: Canvas = try scene.canvas.map(Canvas.init) ?? preview?.canvas ?? .device(.iPhone15)
        let turned: Canvas? =
            scene.isLandscape || preview?.isLandscape == true ? canvas.device.map { .device($0.landscape) } : nil
        self.init(turned ?? canvas)
        scale = scene.scale.map { CGFloat($0) }
        colorScheme = scene.colorScheme == .dark ? .dark : .light
        if let size = scene.typeSize { dynamicTypeSize = DynamicTypeSize(size) }
        if let identifier = scene.locale { locale = Locale(identifier: identifier) }
        layoutDirection = scene.direction.map { $0 == .rtl ? .rightToLeft : .leftToRight }
        background = scene.background.map(Color.init)
        time = scene.time
        scrollOffset = scene.scroll.map { CGFloat($0) }
        capturesFullContent = scene.capturesFullContent
        fontFiles = scene.fontFiles.map { URL(fileURLWithPath: $0) }
        systemFontFamily = scene.systemFontFamily
        assetFolders = scene.assetFolders.map { URL(fileURLWithPath: $0) }
        remoteImages = scene.remoteImages.mapValues { URL(fileURLWithPath: $0) }
    }
}

extension Renderer.Canvas {
    fileprivate init(_ canvas: SceneOptions.Canvas) throws {
        switch canvas {
        case .device(let name):
            guard let device = Device(named: name) else { throw TintypeError("unknown device '\(name)'") }
            self = .device(device)
        case .size(let width, let height): self = .size(CGSize(width: width, height: height))
        case .width(let width): self = .width(width)
        case .fit: self = .fit
        }
    }
}

extension DynamicTypeSize {
    /// Both types list the sizes in the same order.
    fileprivate init(_ size: SceneOptions.TypeSize) {
        self = zip(SceneOptions.TypeSize.allCases, Self.allCases).first { $0.0 == size }?.1 ?? .large
    }
}

extension Color {
    fileprivate init(_ background: SceneOptions.Background) {
        switch background {
        case .named(let name):
            self.init(name)
        case .rgba(let value):
            func channel(_ shift: UInt32) -> Double { Double(value >> shift & 0xFF) / 255 }
            self.init(red: channel(24), green: channel(16), blue: channel(8), opacity: channel(0))
        }
    }

    private init(_ name: SceneOptions.ColorName) {
        self =
            switch name {
            case .clear: .clear
            case .black: .black
            case .white: .white
            case .gray: .gray
            case .red: .red
            case .orange: .orange
            case .yellow: .yellow
            case .green: .green
            case .mint: .mint
            case .teal: .teal
            case .cyan: .cyan
            case .blue: .blue
            case .indigo: .indigo
            case .purple: .purple
            case .pink: .pink
            case .brown: .brown
            }
    }
}
