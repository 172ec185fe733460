import SwiftUI
import Testing

@Test func aContentTypeKnowsItsExtensionsAndItsMIMEType() {
    #expect(UTType(filenameExtension: "JPG") == .jpeg)
    #expect(UTType.png.preferredMIMEType == "image/png")
    #expect(UTType(filenameExtension: "tintype")?.preferredMIMEType == nil)
}
