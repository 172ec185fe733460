@_exported import struct TintypeGraphics.Bitmap
@_exported import struct TintypeGraphics.Diagnostic
@_exported import struct TintypeGraphics.TintypeError

/// Keeps this module's views out of layout trees, unless they are `NamedInLayoutTree`.
enum PartOfTintype {}
