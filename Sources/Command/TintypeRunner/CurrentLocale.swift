import Foundation
@_spi(Reflection) import Swift

/// On Linux `Locale.current` is always `en_001`, which writes the day before the month, and Foundation has no way to
/// change it. So the identifier is replaced inside the one object behind it, before anything has been derived from it.
enum CurrentLocale {
    static func set(to identifier: String) {
        let current: Locale = .current
        let original: String = current.identifier
        let storage: AnyObject = withUnsafeBytes(of: current) { $0.load(as: AnyObject.self) }
        let classFields = _EachFieldOptions(rawValue: 1)
        _forEachField(of: type(of: storage), options: classFields) { _, offset, type, _ in
            guard type == String.self else { return true }
            let field: UnsafeMutablePointer<String> = (Unmanaged.passUnretained(storage).toOpaque() + offset)
                .assumingMemoryBound(to: String.self)
            if field.pointee == original { field.pointee = identifier }
            return true
        }
    }
}
