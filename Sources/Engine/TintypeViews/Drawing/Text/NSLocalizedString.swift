// swift-format-ignore-file: AlwaysUseLowerCamelCase

// On Linux, Foundation's function reads neither string catalogs nor the scene's locale. These have no default
// arguments, so the compiler prefers them to it.

/// Support: drawn. A `comment` is for translators.
public func NSLocalizedString(_ key: String, comment: String) -> String { translation(of: key) }

/// Support: drawn. A `comment` is for translators.
public func NSLocalizedString(_ key: String, value: String, comment: String) -> String {
    translation(of: key, fallback: value)
}

/// Support: drawn. A `comment` is for translators.
public func NSLocalizedString(_ key: String, bundle: Bundle, comment: String) -> String {
    translation(of: key, bundle: bundle)
}

/// Support: drawn. A `comment` is for translators.
public func NSLocalizedString(_ key: String, tableName: String?, comment: String) -> String {
    translation(of: key, table: tableName)
}

/// Support: drawn. A `comment` is for translators.
public func NSLocalizedString(_ key: String, tableName: String?, bundle: Bundle, comment: String) -> String {
    translation(of: key, table: tableName, bundle: bundle)
}

package func translation(of key: String, table: String? = nil, bundle: Bundle? = nil, fallback: String = "") -> String {
    let literal = LocalizedStringKey(fallback.isEmpty ? key : fallback)
    var text = LocalizedText(key: literal, table: table, bundleFolder: bundle?.assetFolder, tableKey: key)
    // An app that lets its user choose a language makes a bundle of that language's folder.
    if let folder = bundle?.bundleURL, folder.pathExtension == "lproj" {
        text.locale = Locale(identifier: folder.deletingPathExtension().lastPathComponent)
    }
    return text.plainString(locale: nil)
}
