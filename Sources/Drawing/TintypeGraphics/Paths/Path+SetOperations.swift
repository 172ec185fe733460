import Foundation

/// The results are polygons that follow the curves to a small fraction of a pixel, and fill alike by either rule.
extension Path {
    public func union(_ other: Path, eoFill: Bool = false) -> Path {
        combined(with: other, eoFill: eoFill) { $0 || $1 }
    }

    public func intersection(_ other: Path, eoFill: Bool = false) -> Path {
        combined(with: other, eoFill: eoFill) { $0 && $1 }
    }

    public func subtracting(_ other: Path, eoFill: Bool = false) -> Path {
        combined(with: other, eoFill: eoFill) { $0 && !$1 }
    }

    public func symmetricDifference(_ other: Path, eoFill: Bool = false) -> Path {
        combined(with: other, eoFill: eoFill) { $0 != $1 }
    }

    /// The same filled region, outlined without crossings.
    public func normalized(eoFill: Bool = true) -> Path { union(Path(), eoFill: eoFill) }

    private func combined(with other: Path, eoFill: Bool, keeps: (Bool, Bool) -> Bool) -> Path {
        // An invalid path is passed on, so that drawing the result reports it.
        guard controlBox.isBounded else { return self }
        guard other.controlBox.isBounded else { return other }
        func isFilled(_ winding: Int) -> Bool { eoFill ? !winding.isMultiple(of: 2) : winding != 0 }
        let arrangement = Arrangement(
            polygons(tolerance: Self.flatness), other.polygons(tolerance: Self.flatness))
        return Path(polygons: arrangement.outlines { keeps(isFilled($0.x), isFilled($0.y)) })
    }
}
