// UIKit's types are in TintypeUIKit, so that SwiftUI can bring them without building a module of this name. They are
// written in Core Graphics' types, which SwiftUI lists.
@_exported import SwiftUI
