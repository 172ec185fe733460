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

    @Test func aUnitWithNoLocalPreferenceStaysAsItIs() throws {
        let view: some View = Stateful(0) { _ in
            Text(Measurement(value: 90, unit: UnitAngle.degrees).formatted(.measurement(width: .narrow)))
            Text(Measurement(value: 50, unit: UnitFrequency.hertz).formatted())
            Text(Measurement(value: 2, unit: UnitInformationStorage.megabytes).formatted())
        }
        let result: Snapshot = try snapshot(view)
        #expect(result.layout.texts == ["90°", "50 Hz", "2 MB"] && result.diagnostics.isEmpty)
    }

    @Test(arguments: ["ar", "ar_EG", "fa", "bn", "mr"]) func measurementsHaveTheDigitsOfNumbers(locale: String) throws {
        let view: some View = VStack {
            Text(5, format: .number)
            Text(run, format: .measurement(width: .abbreviated, usage: .asProvided))
        }
        let texts: [String] = try snapshot(view.environment(\.locale, Locale(identifier: locale))).layout.texts
        #expect(texts[1].contains(texts[0]))
    }

    @Test func aUnitThatICUDoesNotKnowIsReported() throws {
        let view: some View = Stateful(0) { _ in
            Text(Measurement(value: 2, unit: UnitLength.furlongs).formatted())
        }
        let result: Snapshot = try snapshot(view)
        #expect(result.layout.texts == ["2 fur"] && result.diagnostics.map(\.kind) == [.placeholder])
    }
}
