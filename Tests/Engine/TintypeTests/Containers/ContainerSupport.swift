import SwiftUI
import Tintype

@testable import SupportForTests

/// A text that has its own words as its identifier.
@MainActor func named(_ name: String) -> some View { Text(name).accessibilityIdentifier(name) }

@MainActor func screen(_ view: some View, on device: Device = .iPhone15) throws -> LiveScene {
    try Renderer(device: device).mount(view)
}

struct DismissButton: View {
    @Environment(\.dismiss) private var dismiss: DismissAction

    var body: some View { Button("Close") { dismiss() }.accessibilityIdentifier("close") }
}
