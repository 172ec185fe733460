extension SystemModule {
    /// The modules that code for the iOS simulator can import, whether or not Tintype has anything of them.
    static let ofIOS: Set<String> = Set(
        """
        Accelerate Accessibility AccessorySetupKit Accounts ActivityKit AdAttributionKit AddressBook AdServices
        AdSupport AlarmKit AppClip AppIntents AppleArchive AppTrackingTransparency ARKit AssetsLibrary AudioToolbox
        AudioUnit AuthenticationServices AutomaticAssessmentConfiguration AVFAudio AVFoundation AVKit AVRouting
        BackgroundAssets BackgroundTasks BusinessChat CallKit CarKey CarPlay CFNetwork Charts Cinematic ClassKit
        ClockKit CloudKit Combine CommonCrypto Compression Contacts ContactsUI CoreAudio CoreAudioKit CoreAudioTypes
        CoreBluetooth CoreData CoreFoundation CoreGraphics CoreHaptics CoreImage CoreLocation CoreLocationUI CoreMedia
        CoreMIDI CoreML CoreMotion CoreNFC CoreServices CoreSpotlight CoreTelephony CoreText CoreTransferable
        CoreVideo CryptoKit CryptoTokenKit Darwin DataDetection DeclaredAgeRange DeveloperToolsSupport DeviceActivity
        DeviceCheck DeviceDiscoveryUI Dispatch Distributed dnssd EventKit EventKitUI ExposureNotification
        ExtensionFoundation ExtensionKit ExternalAccessory FamilyControls FileProvider FileProviderUI FinanceKit
        FinanceKitUI Foundation FoundationModels GameController GameKit GameplayKit GeoToolbox GLKit GroupActivities
        HealthKit HealthKitUI HomeKit IdentityLookup ImageCaptureCore ImageIO ImagePlayground Intents IntentsUI
        IOSurface JavaScriptCore LinkPresentation LiveCommunicationKit LocalAuthentication LockedCameraCapture MachO
        ManagedSettings ManagedSettingsUI MapKit Matter MatterSupport MediaAccessibility MediaPlayer MediaToolbox
        Messages MessageUI Metal MetalKit MetalPerformanceShaders MetricKit MobileCoreServices ModelIO
        MultipeerConnectivity MusicKit NaturalLanguage NearbyInteraction Network NetworkExtension NotificationCenter
        ObjectiveC Observation OpenAL OpenGLES os OSLog PaperKit PassKit PDFKit PencilKit PHASE Photos PhotosUI
        Playgrounds ProximityReader PushKit PushToTalk QuartzCore QuickLook QuickLookThumbnailing RealityKit
        RegexBuilder RelevanceKit ReplayKit RoomPlan SafariServices SceneKit ScreenTime Security
        SensitiveContentAnalysis SensorKit SharedWithYou ShazamKit simd Social SoundAnalysis Spatial Speech SpriteKit
        SQLite3 StoreKit Swift SwiftData SwiftUI SwiftUICore Symbols Synchronization System SystemConfiguration
        TabularData TipKit Translation UIKit UniformTypeIdentifiers UserNotifications UserNotificationsUI
        VideoSubscriberAccount VideoToolbox Vision VisionKit WatchConnectivity WeatherKit WebKit WidgetKit WorkoutKit
        zlib _Concurrency _StringProcessing
        """.split(whereSeparator: \.isWhitespace).map(String.init))
}
