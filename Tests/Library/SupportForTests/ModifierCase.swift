import SwiftUI
import Testing
import Tintype

/// Proves what docs/coverage.md says of a modifier, by drawing a view with it and without it. `CoverageTests` looks for
/// these in the files that end in `ModifierTests.swift`.
@MainActor struct ModifierCase {
    typealias Change = (AnyView) -> any View
    typealias Action = (LiveScene) async throws -> Void

    private let name: String
    private let isReported: Bool
    private let view: any View
    private let modify: Change
    private var surround: Change = { $0 }
    private var device: Device = .iPhoneSE
    private var action: Action = { _ in }

    /// The modifier changes the pixels, and gives no diagnostic.
    static func drawn(_ name: String, _ view: any View, _ modify: @escaping Change) -> ModifierCase {
        ModifierCase(name: name, isReported: false, view: view, modify: modify)
    }

    /// The modifier gives a diagnostic.
    static func reported(_ name: String, _ view: any View, _ modify: @escaping Change) -> ModifierCase {
        ModifierCase(name: name, isReported: true, view: view, modify: modify)
    }

    /// Puts the view, with the modifier or without, in what it needs around it.
    func inside(_ surround: @escaping Change) -> ModifierCase {
        var copy = self
        copy.surround = surround
        return copy
    }

    func on(_ device: Device) -> ModifierCase {
        var copy = self
        copy.device = device
        return copy
    }

    func after(_ action: @escaping Action) -> ModifierCase {
        var copy = self
        copy.action = action
        return copy
    }

    static func check(_ cases: [ModifierCase], sourceLocation: Testing.SourceLocation = #_sourceLocation) async {
        for sample in cases {
            do {
                if let fault = try await sample.fault() {
                    Issue.record(".\(sample.name) \(fault)", sourceLocation: sourceLocation)
                }
            } catch {
                Issue.record(error, ".\(sample.name)", sourceLocation: sourceLocation)
            }
        }
    }

    func fault() async throws -> String? {
        let plain: Snapshot = try await picture(of: view)
        let modified: Snapshot = try await picture(of: modify(AnyView(view)))
        let added: [Diagnostic] = modified.diagnostics.filter { !plain.diagnostics.contains($0) }
        if isReported { return added.isEmpty ? "gives no diagnostic" : nil }
        if let diagnostic = added.first { return "gives \(diagnostic)" }
        return plain.bitmap == modified.bitmap ? "changes no pixel" : nil
    }

    private func picture(of view: any View) async throws -> Snapshot {
        var renderer = Renderer(device: device)
        renderer.scale = 1
        let scene: LiveScene = try renderer.mount(AnyView(surround(AnyView(view))))
        try await action(scene)
        return try scene.snapshot()
    }
}
