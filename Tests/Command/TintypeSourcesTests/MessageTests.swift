import Testing
import TintypeMessages

@Test func anAnimationHasAFrameForEachTick() {
    #expect(PreviewProduct.animation(seconds: 1, framesPerSecond: 4).times == [0, 0.25, 0.5, 0.75])
    #expect(PreviewProduct.animation(seconds: 0.01, framesPerSecond: 4).times == [0])
}

@Test func eventsAreReadFromLines() {
    #expect(["frame", "stop 4", "stop", "noise"].map(RunnerEvent.init) == [.frame, .stop(4), nil, nil])
}
