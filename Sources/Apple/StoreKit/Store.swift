@_exported import Foundation
import TintypeUIKit

// Support in this file: accepted. Nobody is signed in to the App Store, so it has no products and nothing has been bought.

public enum AppStore {
    public static var canMakePayments: Bool { true }

    public static func sync() async throws {}
    @MainActor public static func requestReview(in scene: UIWindowScene) {}
    @MainActor public static func showManageSubscriptions(in scene: UIWindowScene) async throws {}
}

public enum SKStoreReviewController {
    @MainActor public static func requestReview(in scene: UIWindowScene? = nil) {}
}

public enum VerificationResult<Signed: Sendable>: Sendable {
    public enum VerificationError: Error {
        case invalidSignature
    }

    case unverified(Signed, VerificationError)
    case verified(Signed)

    public var payloadValue: Signed {
        get throws {
            switch self {
            case .verified(let value): value
            case .unverified(_, let error): throw error
            }
        }
    }
}

public struct Product: Identifiable, Hashable, Sendable {
    public enum ProductType: Sendable {
        case consumable, nonConsumable, nonRenewable, autoRenewable
    }

    public enum PurchaseResult: Sendable {
        case success(VerificationResult<Transaction>)
        case userCancelled, pending
    }

    public let id: String
    public let type: ProductType
    public let displayName: String
    public let description: String
    public let price: Decimal
    public let displayPrice: String

    public static func products(for identifiers: some Collection<String>) async throws -> [Product] { [] }

    public func purchase() async throws -> PurchaseResult { .userCancelled }
}

public struct Transaction: Identifiable, Hashable, Sendable {
    public typealias Transactions = AsyncStream<VerificationResult<Transaction>>

    public let id: UInt64
    public let originalID: UInt64
    public let productID: String
    public let productType: Product.ProductType
    public let purchaseDate: Date
    public let expirationDate: Date?
    public let revocationDate: Date?
    public let isUpgraded: Bool

    public static var all: Transactions { Transactions { $0.finish() } }
    public static var updates: Transactions { all }
    public static var unfinished: Transactions { all }
    public static var currentEntitlements: Transactions { all }

    public static func latest(for productID: String) async -> VerificationResult<Transaction>? { nil }

    public func finish() async {}
}
