import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct MeasurementTests {
    private let warm: Measurement<UnitTemperature> = Measurement(value: 20, unit: .celsius)
    private let run: Measurement<UnitLength> = Measurement(value: 5, unit: .kilometers)

    @Test func aStyleConvertsToTheLocalesUnit() throws {
        #expect(warm.formatted() == "68°F")
        #expect(warm.formatted(.measurement(width: .narrow, usage: .weather)) == "68°")
        #expect(run.formatted(.measurement(width: .wide, usage: .asProvided)) == "5 kilometers")
        let precise: FloatingPointFormatStyle<Double> = .number.precision(.fractionLength(2))
        #expect(run.formatted(.measurement(width: .abbreviated, numberFormatStyle: precise)) == "3.11 mi")
        let german: some View = Text(run, format: .measurement(width: .wide))
            .environment(\.locale, Locale(identifier: "de_DE"))
        #expect(try snapshot(german).layout.texts == ["5 Kilometer"])
    }

    @Test func theFormatterFollowsItsOptions() {
        let formatter = MeasurementFormatter()
        #expect(formatter.string(from: run) == "3.107 mi")
        formatter.unitOptions = .providedUnit
        #expect(formatter.string(from: warm) == "20°C")
    }

    @Test func aUnitThatICUDoesNotKnowIsReported() throws {
        let view: some View = Stateful(0) { _ in
            Text(Measurement(value: 2, unit: UnitLength.furlongs).formatted())
        }
        let result: Snapshot = try snapshot(view)
        #expect(result.layout.texts == ["2 fur"] && result.diagnostics.map(\.kind) == [.placeholder])
    }
}
