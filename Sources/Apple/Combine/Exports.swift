// The publishers are in TintypeCombine, so that SwiftUI can bring them without building a module of this name.
@_exported import TintypeCombine
