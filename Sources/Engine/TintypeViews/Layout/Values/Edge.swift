public enum Edge: Int8, CaseIterable, Sendable {
    case top, leading, bottom, trailing

    public struct Set: OptionSet, Sendable {
        public let rawValue: Int8

        public static let top: Set = Set(.top)
        public static let leading: Set = Set(.leading)
        public static let bottom: Set = Set(.bottom)
        public static let trailing: Set = Set(.trailing)
        public static let horizontal: Set = [.leading, .trailing]
        public static let vertical: Set = [.top, .bottom]
        public static let all: Set = [.horizontal, .vertical]

        public init(rawValue: Int8) {
            self.rawValue = rawValue
        }

        public init(_ edge: Edge) {
            rawValue = 1 << edge.rawValue
        }

        package func includes(_ edge: Edge) -> Bool { rawValue & (1 << edge.rawValue) != 0 }
    }

    var axis: Axis { self == .top || self == .bottom ? .vertical : .horizontal }

    var opposite: Edge { self == axis.startEdge ? axis.endEdge : axis.startEdge }
}

public enum HorizontalEdge: Int8, CaseIterable, Codable, Sendable {
    case leading, trailing

    public struct Set: OptionSet, Sendable {
        public let rawValue: Int8

        public static let leading: Set = Set(rawValue: 1)
        public static let trailing: Set = Set(rawValue: 2)
        public static let all: Set = [.leading, .trailing]

        public init(rawValue: Int8) {
            self.rawValue = rawValue
        }
    }
}

public enum VerticalEdge: Int8, CaseIterable, Codable, Sendable {
    case top, bottom

    public struct Set: OptionSet, Sendable {
        public let rawValue: Int8

        public static let top: Set = Set(rawValue: 1)
        public static let bottom: Set = Set(rawValue: 2)
        public static let all: Set = [.top, .bottom]

        public init(rawValue: Int8) {
            self.rawValue = rawValue
        }
    }
}
