import Foundation
import TintypeCombine

// All that Tintype has of Network. It has no module of that name, which many projects give one of their own.

public struct NWInterface: Hashable, Sendable {
    public enum InterfaceType: Sendable {
        case other, wifi, cellular, wiredEthernet, loopback
    }

    public let type: InterfaceType
}

/// A simulator's path, which is over Wi-Fi, so that no preview shows an app's offline banner. A request still fails, with a diagnostic.
public struct NWPath: Equatable, Sendable {
    public enum Status: Sendable {
        case satisfied, unsatisfied, requiresConnection
    }

    public let status: Status

    public var isExpensive: Bool { false }
    public var isConstrained: Bool { false }
    public var availableInterfaces: [NWInterface] { status == .satisfied ? [NWInterface(type: .wifi)] : [] }

    public func usesInterfaceType(_ type: NWInterface.InterfaceType) -> Bool {
        availableInterfaces.contains { $0.type == type }
    }
}

public final class NWPathMonitor: AsyncSequence, @unchecked Sendable {
    public let currentPath: NWPath
    @preconcurrency public var pathUpdateHandler: (@Sendable (NWPath) -> Void)?
    private var alarm: Alarm?

    public init(requiredInterfaceType: NWInterface.InterfaceType = .wifi) {
        currentPath = NWPath(status: requiredInterfaceType == .wifi ? .satisfied : .unsatisfied)
    }

    public func start(queue: DispatchQueue) {
        alarm = Alarm(after: 0, awaitedAs: "NWPathMonitor", queue: queue) { [self] _ in pathUpdateHandler?(currentPath)
        }
    }

    public func cancel() { alarm?.cancel() }

    public func makeAsyncIterator() -> AsyncPublisher<CurrentValueSubject<NWPath, Never>>.Iterator {
        CurrentValueSubject(currentPath).values.makeAsyncIterator()
    }
}
