import Combine
import MapKit
import OSLog
import Testing
import UIKit

@Test func aFrameworkBringsWhatItIsWrittenIn() {
    var received: [Int] = []
    _ = Combine.Just(1).sink { received.append($0) }
    #expect(received == [1])
    #expect(UIKit.UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4).left == 2)
    #expect(UIKit.CGAffineTransform(scaleX: 2, y: 3).d == 3)
    #expect(MapKit.CLLocation(latitude: 1, longitude: 2).coordinate.longitude == 2)
    #expect(OSLog.default !== os.OSLog.disabled)
}
