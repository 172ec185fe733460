// In a file that imports both Testing and UIKit, the compiler loads a module of this name in place of Testing. The
// toolchain asks for it on Linux too, but does not have it.
@_exported import Testing
