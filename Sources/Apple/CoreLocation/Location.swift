@_exported import Foundation

public typealias CLLocationDegrees = Double
public typealias CLLocationDistance = Double
public typealias CLLocationDirection = Double
public typealias CLLocationSpeed = Double

public struct CLLocationCoordinate2D: Sendable {
    public var latitude: CLLocationDegrees
    public var longitude: CLLocationDegrees

    public init(latitude: CLLocationDegrees = 0, longitude: CLLocationDegrees = 0) {
        (self.latitude, self.longitude) = (latitude, longitude)
    }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CLLocationCoordinate2DMake(_ latitude: CLLocationDegrees, _ longitude: CLLocationDegrees)
    -> CLLocationCoordinate2D
{
    CLLocationCoordinate2D(latitude: latitude, longitude: longitude)
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public let kCLLocationCoordinate2DInvalid: CLLocationCoordinate2D = CLLocationCoordinate2D(
    latitude: -180, longitude: -180)

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CLLocationCoordinate2DIsValid(_ coordinate: CLLocationCoordinate2D) -> Bool {
    abs(coordinate.latitude) <= 90 && abs(coordinate.longitude) <= 180
}

public final class CLLocation: NSObject, Sendable {
    public let coordinate: CLLocationCoordinate2D
    public let altitude: CLLocationDistance
    public let horizontalAccuracy: CLLocationAccuracy
    public let verticalAccuracy: CLLocationAccuracy
    public let course: CLLocationDirection
    public let speed: CLLocationSpeed
    public let timestamp: Date

    public init(
        coordinate: CLLocationCoordinate2D, altitude: CLLocationDistance, horizontalAccuracy: CLLocationAccuracy,
        verticalAccuracy: CLLocationAccuracy, course: CLLocationDirection = -1, speed: CLLocationSpeed = -1,
        timestamp: Date
    ) {
        (self.coordinate, self.altitude, self.course, self.speed, self.timestamp) = (
            coordinate, altitude, course, speed, timestamp
        )
        (self.horizontalAccuracy, self.verticalAccuracy) = (horizontalAccuracy, verticalAccuracy)
    }

    public convenience init(latitude: CLLocationDegrees, longitude: CLLocationDegrees) {
        self.init(
            coordinate: CLLocationCoordinate2D(latitude: latitude, longitude: longitude), altitude: 0,
            horizontalAccuracy: 0,
            verticalAccuracy: -1, timestamp: Date())
    }

    /// Along the WGS 84 ellipsoid, by Lambert's formula.
    public func distance(from other: CLLocation) -> CLLocationDistance {
        let (radius, flattening): (Double, Double) = (6_378_137, 1 / 298.257223563)
        func reduced(_ place: CLLocation) -> Double {
            atan((1 - flattening) * tan(place.coordinate.latitude * .pi / 180))
        }
        func squared(_ value: Double) -> Double { value * value }
        let (mean, half): (Double, Double) = (
            (reduced(self) + reduced(other)) / 2, (reduced(other) - reduced(self)) / 2
        )
        let turn: Double = (other.coordinate.longitude - coordinate.longitude) * .pi / 360
        let haversine: Double = min(
            1, squared(sin(half)) + cos(reduced(self)) * cos(reduced(other)) * squared(sin(turn)))
        let angle: Double = 2 * asin(haversine.squareRoot())
        guard haversine > 0, haversine < 1 else { return radius * angle }
        let first: Double = (angle - sin(angle)) * squared(sin(mean) * cos(half)) / (1 - haversine)
        let second: Double = (angle + sin(angle)) * squared(cos(mean) * sin(half)) / haversine
        return radius * (angle - flattening / 2 * (first + second))
    }
}
