import Foundation
import Testing
import TintypeScenes

@Test(arguments: [DeviceSpec.iPhoneSE, .iPhone13Mini, .iPhone13, .iPhone15, .iPhone16Pro, .iPadPro11])
func customScreenWithAPresetsMeasurementsIsDrawnAsThatPreset(preset: DeviceSpec) {
    let custom = DeviceSpec.custom(
        size: preset.size, scale: preset.scale, insets: preset.portraitInsets, isPad: preset.model == .pad)
    #expect(custom.model == preset.model)
    #expect(custom.islandOverhang == preset.islandOverhang)
}
