import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct GridConformance {
    @Test(.tags(.measured)) func columnsAndRows() throws {
        let shot: Snapshot = try snapshot(ColumnsAndRowsCase(), on: .fit, scale: 2)
        #expect(shot.layout.size == CGSize(width: 78, height: 58))
        shot.expectFrames([
            "root": [0, 0, 78, 58], "a": [0, 5, 30, 10], "b": [48, 0, 20, 20], "c": [10, 28, 10, 30],
            "d": [38, 38, 40, 10],
        ])
    }

    @Test(.tags(.measured)) func oneFlexibleCell() throws {
        let shot: Snapshot = try snapshot(OneFlexibleCellCase(), on: .size(200, 100), scale: 2)
        shot.expectFrames([
            "root": [0, 0, 200, 100], "a": [0, 0, 152, 62], "b": [170, 21, 20, 20], "c": [71, 70, 10, 30],
            "d": [160, 80, 40, 10],
        ])
    }

    @Test(.tags(.measured)) func priority() throws {
        let shot: Snapshot = try snapshot(PriorityCase(), on: .size(100, 100), scale: 2)
        shot.expectFrames(["root": [0, 0, 100, 100], "a": [0, 0, 0, 100], "b": [8, 0, 92, 100]])
    }

    @Test(.tags(.measured)) func spanWidensColumns() throws {
        let shot: Snapshot = try snapshot(SpanWidensColumnsCase(), on: .fit, scale: 2)
        #expect(shot.layout.size == CGSize(width: 100, height: 38))
        shot.expectFrames([
            "root": [0, 0, 100, 38], "a": [10.5, 5, 30, 10], "b": [69.5, 0, 20, 20], "c": [0, 28, 100, 10],
        ])
    }

    @Test(.tags(.measured)) func unsizedFullWidthRow() throws {
        let shot: Snapshot = try snapshot(UnsizedFullWidthRowCase(), on: .size(200, 100), scale: 2)
        shot.expectFrames([
            "root": [71, 0, 58, 100], "a": [71, 5, 30, 10], "b": [109, 0, 20, 20], "c": [71, 28, 58, 72],
        ])
    }
}

// Columns and rows take the size of their largest cell, 8 points apart, with cells centred.
private struct ColumnsAndRowsCase: View {
    var body: some View {
        Grid {
            GridRow {
                Color.red.frame(width: 30, height: 10).accessibilityIdentifier("a")
                Color.blue.frame(width: 20, height: 20).accessibilityIdentifier("b")
            }
            GridRow {
                Color.green.frame(width: 10, height: 30).accessibilityIdentifier("c")
                Color.orange.frame(width: 40, height: 10).accessibilityIdentifier("d")
            }
        }
        .accessibilityIdentifier("root")
    }
}

// One flexible cell absorbs what the rigid column and row leave.
private struct OneFlexibleCellCase: View {
    var body: some View {
        Grid {
            GridRow {
                Color.red.accessibilityIdentifier("a")
                Color.blue.frame(width: 20, height: 20).accessibilityIdentifier("b")
            }
            GridRow {
                Color.green.frame(width: 10, height: 30).accessibilityIdentifier("c")
                Color.orange.frame(width: 40, height: 10).accessibilityIdentifier("d")
            }
        }
        .accessibilityIdentifier("root")
    }
}

// A flexible cell with higher priority takes the whole row.
private struct PriorityCase: View {
    var body: some View {
        Grid {
            GridRow {
                Color.red.accessibilityIdentifier("a")
                Color.blue.accessibilityIdentifier("b")
                    .layoutPriority(1)
            }
        }
        .accessibilityIdentifier("root")
    }
}

// A wide spanning cell adds the same amount to each column it covers.
private struct SpanWidensColumnsCase: View {
    var body: some View {
        Grid {
            GridRow {
                Color.red.frame(width: 30, height: 10).accessibilityIdentifier("a")
                Color.blue.frame(width: 20, height: 20).accessibilityIdentifier("b")
            }
            GridRow {
                Color.green.frame(width: 100, height: 10).accessibilityIdentifier("c")
                    .gridCellColumns(2)
            }
        }
        .accessibilityIdentifier("root")
    }
}

// A child outside any row spans every column; unsized, it does not widen the grid.
private struct UnsizedFullWidthRowCase: View {
    var body: some View {
        Grid {
            GridRow {
                Color.red.frame(width: 30, height: 10).accessibilityIdentifier("a")
                Color.blue.frame(width: 20, height: 20).accessibilityIdentifier("b")
            }
            Color.green.accessibilityIdentifier("c")
                .gridCellUnsizedAxes(.horizontal)
        }
        .accessibilityIdentifier("root")
    }
}
