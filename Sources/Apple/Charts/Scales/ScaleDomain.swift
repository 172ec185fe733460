/// The data that a scale covers.
public protocol ScaleDomain {
    var _domain: _DomainRequest { get }
}

/// What a chart was told about a domain.
public struct _DomainRequest {
    /// Nil for a domain that follows the data.
    var values: [Datum]?
    var includesZero: Bool?
    var isReversed: Bool = false
    var modify: (([Datum]) -> [Datum])?
}

extension _DomainRequest {
    init(stating values: some Sequence<some Plottable>) {
        self.init(values: values.map { Datum($0) })
    }
}

extension ClosedRange: ScaleDomain where Bound: Plottable {
    public var _domain: _DomainRequest { _DomainRequest(stating: [lowerBound, upperBound]) }
}

extension Array: ScaleDomain where Element: Plottable {
    public var _domain: _DomainRequest { _DomainRequest(stating: self) }
}

extension ArraySlice: ScaleDomain where Element: Plottable {
    public var _domain: _DomainRequest { _DomainRequest(stating: self) }
}

/// A domain that follows the data.
public struct AutomaticScaleDomain: ScaleDomain {
    public let _domain: _DomainRequest
}

extension ScaleDomain where Self == AutomaticScaleDomain {
    public static var automatic: AutomaticScaleDomain { automatic() }

    public static func automatic(includesZero: Bool? = nil, reversed: Bool? = nil) -> AutomaticScaleDomain {
        AutomaticScaleDomain(_domain: _DomainRequest(includesZero: includesZero, isReversed: reversed == true))
    }

    public static func automatic<DataValue: Plottable>(
        includesZero: Bool? = nil, reversed: Bool? = nil, dataType: DataValue.Type,
        modifyInferredDomain: @escaping (inout [DataValue]) -> Void
    ) -> AutomaticScaleDomain {
        var request: _DomainRequest = automatic(includesZero: includesZero, reversed: reversed)._domain
        request.modify = { data in
            var values: [DataValue] = data.compactMap { $0.value() }
            modifyInferredDomain(&values)
            return values.map { Datum($0) }
        }
        return AutomaticScaleDomain(_domain: request)
    }
}
