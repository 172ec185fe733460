import TintypeControls
import TintypeDiagnostics
import TintypeGraphics
import TintypeViews

/// A photo that was picked. None ever is.
public struct PhotosPickerItem: Hashable, Sendable {
    public let itemIdentifier: String?

    public func loadTransferable<Item>(type: Item.Type) async throws -> Item? { nil }
}

public enum PHPickerFilter: Sendable {
    case images, videos, livePhotos, screenshots, panoramas
    case any(of: [PHPickerFilter])
    case all(of: [PHPickerFilter])
    indirect case not(PHPickerFilter)
}

public final class PHPhotoLibrary {
    public static func shared() -> PHPhotoLibrary { PHPhotoLibrary() }
}

/// The button that opens the photo library.
/// Support: drawn. The library is closed, so `selection`, `maxSelectionCount`, `matching` and `photoLibrary` do not
/// show.
public struct PhotosPicker<Label: View>: View, NamedInLayoutTree {
    private let label: Label

    public init(
        selection: Binding<PhotosPickerItem?>, matching: PHPickerFilter? = nil, photoLibrary: PHPhotoLibrary? = nil,
        @ViewBuilder label: () -> Label
    ) {
        self.label = label()
    }

    public init(
        selection: Binding<[PhotosPickerItem]>, maxSelectionCount: Int? = nil, matching: PHPickerFilter? = nil,
        photoLibrary: PHPhotoLibrary? = nil, @ViewBuilder label: () -> Label
    ) {
        self.label = label()
    }

    public init(_ title: LocalizedStringKey, selection: Binding<PhotosPickerItem?>, matching: PHPickerFilter? = nil)
    where Label == Text {
        label = Text(title)
    }

    public var body: some View { Button(action: {}, label: { label }) }
}

extension View {
    /// Support: reported. The photo library is not drawn.
    public func photosPicker<Selection>(
        isPresented: Binding<Bool>, selection: Binding<Selection>, maxSelectionCount: Int? = nil,
        matching: PHPickerFilter? = nil, photoLibrary: PHPhotoLibrary? = nil
    ) -> some View {
        reporting(isPresented.wrappedValue ? Diagnostic(.unsupported, "the photo library is not drawn") : nil)
    }
}
