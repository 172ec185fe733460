// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Synchronization
@_exported import TintypeCoreFoundation

// A keychain of passwords, which is empty when a preview starts.

public typealias OSStatus = Int32

public let noErr: OSStatus = 0
public let errSecSuccess: OSStatus = 0
public let errSecDuplicateItem: OSStatus = -25299
public let errSecItemNotFound: OSStatus = -25300
public let kSecClass: String = "class"
public let kSecClassGenericPassword: String = "genp"
public let kSecAttrAccount: String = "acct"
public let kSecAttrService: String = "svce"
public let kSecAttrAccessGroup: String = "agrp"
public let kSecAttrSynchronizable: String = "sync"
public let kSecAttrAccessible: String = "pdmn"
public let kSecAttrAccessibleWhenUnlocked: String = "ak"
public let kSecAttrAccessibleWhenUnlockedThisDeviceOnly: String = "aku"
public let kSecAttrAccessibleAfterFirstUnlock: String = "ck"
public let kSecAttrAccessibleAfterFirstUnlockThisDeviceOnly: String = "cku"
public let kSecValueData: String = "v_Data"
public let kSecReturnData: String = "r_Data"
public let kSecMatchLimit: String = "m_Limit"
public let kSecMatchLimitOne: String = "m_LimitOne"

private struct Password {
    let service: String?
    let account: String?
    var data: Data?

    init(_ attributes: CFDictionary) {
        (service, account) = (attributes[kSecAttrService] as? String, attributes[kSecAttrAccount] as? String)
        data = attributes[kSecValueData] as? Data
    }

    func matches(_ other: Password) -> Bool {
        (service == nil || service == other.service) && (account == nil || account == other.account)
    }
}

private let passwords: Mutex<[Password]> = Mutex([])

/// Support: drawn. It gives no `result`.
@discardableResult
public func SecItemAdd(_ attributes: CFDictionary, _ result: UnsafeMutablePointer<CFTypeRef?>?) -> OSStatus {
    let new = Password(attributes)
    return passwords.withLock { stored in
        guard !stored.contains(where: new.matches) else { return errSecDuplicateItem }
        stored.append(new)
        return errSecSuccess
    }
}

@discardableResult
public func SecItemCopyMatching(_ query: CFDictionary, _ result: UnsafeMutablePointer<CFTypeRef?>?) -> OSStatus {
    let wanted = Password(query)
    guard let found = passwords.withLock({ $0.first(where: wanted.matches) }) else { return errSecItemNotFound }
    result?.pointee = found.data.map { NSData(data: $0) }
    return errSecSuccess
}

@discardableResult public func SecItemUpdate(_ query: CFDictionary, _ changes: CFDictionary) -> OSStatus {
    let (wanted, new): (Password, Data?) = (Password(query), Password(changes).data)
    return passwords.withLock { stored in
        let found: [Int] = stored.indices.filter { wanted.matches(stored[$0]) }
        for index in found { stored[index].data = new ?? stored[index].data }
        return found.isEmpty ? errSecItemNotFound : errSecSuccess
    }
}

@discardableResult public func SecItemDelete(_ query: CFDictionary) -> OSStatus {
    let wanted = Password(query)
    return passwords.withLock { stored in
        defer { stored.removeAll(where: wanted.matches) }
        return stored.contains(where: wanted.matches) ? errSecSuccess : errSecItemNotFound
    }
}
