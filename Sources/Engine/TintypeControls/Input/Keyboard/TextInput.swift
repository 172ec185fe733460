// Support in this file: accepted.

public enum UIKeyboardType: Int, Sendable {
    // swift-format-ignore: AlwaysUseLowerCamelCase
    case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, namePhonePad, emailAddress,
        decimalPad, twitter, webSearch, asciiCapableNumberPad

    public static let alphabet: UIKeyboardType = .asciiCapable
}

public enum UITextAutocapitalizationType: Int, Sendable {
    case none, words, sentences, allCharacters
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public struct UITextContentType: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public static let name: Self = Self(rawValue: "name")
    public static let namePrefix: Self = Self(rawValue: "namePrefix")
    public static let givenName: Self = Self(rawValue: "givenName")
    public static let middleName: Self = Self(rawValue: "middleName")
    public static let familyName: Self = Self(rawValue: "familyName")
    public static let nameSuffix: Self = Self(rawValue: "nameSuffix")
    public static let nickname: Self = Self(rawValue: "nickname")
    public static let jobTitle: Self = Self(rawValue: "jobTitle")
    public static let organizationName: Self = Self(rawValue: "organizationName")
    public static let location: Self = Self(rawValue: "location")
    public static let fullStreetAddress: Self = Self(rawValue: "fullStreetAddress")
    public static let streetAddressLine1: Self = Self(rawValue: "streetAddressLine1")
    public static let streetAddressLine2: Self = Self(rawValue: "streetAddressLine2")
    public static let addressCity: Self = Self(rawValue: "addressCity")
    public static let addressState: Self = Self(rawValue: "addressState")
    public static let addressCityAndState: Self = Self(rawValue: "addressCityAndState")
    public static let sublocality: Self = Self(rawValue: "sublocality")
    public static let countryName: Self = Self(rawValue: "countryName")
    public static let postalCode: Self = Self(rawValue: "postalCode")
    public static let telephoneNumber: Self = Self(rawValue: "telephoneNumber")
    public static let emailAddress: Self = Self(rawValue: "emailAddress")
    public static let URL: Self = Self(rawValue: "URL")
    public static let creditCardNumber: Self = Self(rawValue: "creditCardNumber")
    public static let creditCardName: Self = Self(rawValue: "creditCardName")
    public static let creditCardSecurityCode: Self = Self(rawValue: "creditCardSecurityCode")
    public static let creditCardExpiration: Self = Self(rawValue: "creditCardExpiration")
    public static let username: Self = Self(rawValue: "username")
    public static let password: Self = Self(rawValue: "password")
    public static let newPassword: Self = Self(rawValue: "newPassword")
    public static let oneTimeCode: Self = Self(rawValue: "oneTimeCode")
    public static let shipmentTrackingNumber: Self = Self(rawValue: "shipmentTrackingNumber")
    public static let flightNumber: Self = Self(rawValue: "flightNumber")
    public static let dateTime: Self = Self(rawValue: "dateTime")
    public static let birthdate: Self = Self(rawValue: "birthdate")

    public init(rawValue: String) {
        self.rawValue = rawValue
    }
}

public struct TextInputAutocapitalization: Hashable, Sendable {
    private let name: String

    public static let never: TextInputAutocapitalization = TextInputAutocapitalization(name: "never")
    public static let words: TextInputAutocapitalization = TextInputAutocapitalization(name: "words")
    public static let sentences: TextInputAutocapitalization = TextInputAutocapitalization(name: "sentences")
    public static let characters: TextInputAutocapitalization = TextInputAutocapitalization(name: "characters")
}

public struct SubmitLabel: Hashable, Sendable {
    private let name: String

    public static let done: SubmitLabel = SubmitLabel(name: "done")
    public static let go: SubmitLabel = SubmitLabel(name: "go")
    public static let send: SubmitLabel = SubmitLabel(name: "send")
    public static let join: SubmitLabel = SubmitLabel(name: "join")
    public static let route: SubmitLabel = SubmitLabel(name: "route")
    public static let search: SubmitLabel = SubmitLabel(name: "search")
    public static let `return`: SubmitLabel = SubmitLabel(name: "return")
    public static let next: SubmitLabel = SubmitLabel(name: "next")
    public static let `continue`: SubmitLabel = SubmitLabel(name: "continue")
}

public struct SubmitTriggers: OptionSet, Hashable, Sendable {
    public let rawValue: Int

    public static let text: SubmitTriggers = SubmitTriggers(rawValue: 1 << 0)
    public static let search: SubmitTriggers = SubmitTriggers(rawValue: 1 << 1)

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }
}

public protocol TextSelectability {
    static var allowsSelection: Bool { get }
}

public struct EnabledTextSelectability: TextSelectability {
    public static let allowsSelection: Bool = true
}

extension TextSelectability where Self == EnabledTextSelectability {
    public static var enabled: Self { Self() }
}

public struct DisabledTextSelectability: TextSelectability {
    public static let allowsSelection: Bool = false
}

extension TextSelectability where Self == DisabledTextSelectability {
    public static var disabled: Self { Self() }
}

nonisolated extension View {
    public func keyboardType(_ type: UIKeyboardType) -> some View { self }

    public func textContentType(_ textContentType: UITextContentType?) -> some View { self }

    public func textInputAutocapitalization(_ autocapitalization: TextInputAutocapitalization?) -> some View { self }

    public func autocapitalization(_ style: UITextAutocapitalizationType) -> some View { self }

    public func autocorrectionDisabled(_ disable: Bool = true) -> some View { self }

    public func disableAutocorrection(_ disable: Bool?) -> some View { self }

    public func submitLabel(_ submitLabel: SubmitLabel) -> some View { self }

    public func textSelection(_ selectability: some TextSelectability) -> some View { self }

    public func findDisabled(_ isDisabled: Bool = true) -> some View { self }

    public func replaceDisabled(_ isDisabled: Bool = true) -> some View { self }
}
