@_exported import TintypeCoreFoundation
@_exported import TintypeUIKit

// ImageIO's way to read a picture from a file.

public final class CGImageSource {
    fileprivate let data: Data

    fileprivate init(data: Data) {
        self.data = data
    }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Support: drawn. The `options` are hints for caching and decoding.
public func CGImageSourceCreateWithURL(_ url: CFURL, _ options: CFDictionary?) -> CGImageSource? {
    url.isFileURL ? url.path.flatMap(FileManager.default.contents).map(CGImageSource.init) : nil
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Support: drawn. The `options` are hints for caching and decoding.
public func CGImageSourceCreateWithData(_ data: CFData, _ options: CFDictionary?) -> CGImageSource? {
    CGImageSource(data: Data(referencing: data))
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Support: drawn. The `options` are hints for caching and decoding.
public func CGImageSourceCreateImageAtIndex(_ source: CGImageSource, _ index: Int, _ options: CFDictionary?) -> CGImage?
{
    index == 0 ? CGImage(decoding: source.data) : nil
}
