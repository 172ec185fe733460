import Foundation

/// Whether a folder is an app's bundle whose `Info.plist` keeps the look of iOS 18 on iOS 26.
func asksForCompatibleDesign(_ folder: String) -> Bool {
    guard let data = FileManager.default.contents(atPath: folder + "/Info.plist"),
        let entries = try? PropertyListSerialization.propertyList(from: data, format: nil) as? [String: Any]
    else { return false }
    let value: Any? = entries["UIDesignRequiresCompatibility"]
    // A build setting gives the word.
    return value as? Bool == true || value as? String == "YES"
}
