import TintypeDiagnostics
import TintypeGraphics

// Support in this file: accepted.

public protocol FileDocument {
    typealias ReadConfiguration = FileDocumentReadConfiguration
    typealias WriteConfiguration = FileDocumentWriteConfiguration

    static var readableContentTypes: [UTType] { get }
}

public struct FileDocumentReadConfiguration {
    public let contentType: UTType
    public let file: FileWrapper
}

public struct FileDocumentWriteConfiguration {
    public let contentType: UTType
    public let existingFile: FileWrapper?
}

open class FileWrapper: NSObject {
    public let regularFileContents: Data?
    public var preferredFilename: String?

    public init(regularFileWithContents contents: Data) {
        regularFileContents = contents
    }
}

nonisolated extension View {
    /// Support: reported. The file browser is not drawn.
    public func fileImporter(
        isPresented: Binding<Bool>, allowedContentTypes: [UTType],
        onCompletion: @escaping (Result<URL, any Error>) -> Void
    ) -> some View {
        reportingFileDialog("fileImporter", isPresented)
    }

    /// Support: reported. The file browser is not drawn.
    public func fileImporter(
        isPresented: Binding<Bool>, allowedContentTypes: [UTType], allowsMultipleSelection: Bool,
        onCompletion: @escaping (Result<[URL], any Error>) -> Void
    ) -> some View {
        reportingFileDialog("fileImporter", isPresented)
    }

    /// Support: reported. The file browser is not drawn.
    public func fileExporter(
        isPresented: Binding<Bool>, document: (some FileDocument)?, contentType: UTType, defaultFilename: String? = nil,
        onCompletion: @escaping (Result<URL, any Error>) -> Void
    ) -> some View {
        reportingFileDialog("fileExporter", isPresented)
    }

    /// Support: reported. The file browser is not drawn.
    public func fileExporter(
        isPresented: Binding<Bool>, item: (some Transferable)?, contentTypes: [UTType] = [],
        defaultFilename: String? = nil, onCompletion: @escaping (Result<URL, any Error>) -> Void,
        onCancellation: @escaping () -> Void = {}
    ) -> some View {
        reportingFileDialog("fileExporter", isPresented)
    }

    /// Support: reported. The file browser is not drawn.
    public func fileMover(
        isPresented: Binding<Bool>, file: URL?, onCompletion: @escaping (Result<URL, any Error>) -> Void
    ) -> some View {
        reportingFileDialog("fileMover", isPresented)
    }

    private func reportingFileDialog(_ name: String, _ isPresented: Binding<Bool>) -> some View {
        reporting(
            isPresented.wrappedValue
                ? Diagnostic(.unsupported, "\(name) is presented, but the file browser is not drawn") : nil)
    }
}
