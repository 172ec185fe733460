#!/usr/bin/env python3
"""Writes the small fonts beside it that ColorFontTests reads. It needs fontTools."""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.ttProgram import Program

RED, BLUE, TEXT_COLOR = 0, 1, 0xFFFF
Box = tuple[int, int, int, int]


def glyph(*boxes: Box) -> object:
    pen = TTGlyphPen(None)
    for left, bottom, right, top in boxes:
        pen.moveTo((left, bottom))
        for corner in [(left, top), (right, top), (right, bottom)]:
            pen.lineTo(corner)
        pen.closePath()
    drawn = pen.glyph()
    drawn.program = Program()
    drawn.program.fromBytecode(b"")
    return drawn


def font(family: str) -> FontBuilder:
    """A to E are empty, and O is one square twice over, marked as overlapping."""
    glyphs = {name: glyph() for name in [".notdef", *"ABCDE"]}
    glyphs.update(whole=glyph((0, 0, 1000, 1000)), half=glyph((0, 0, 500, 1000)), O=glyph(*[(0, 0, 550, 1000)] * 2))
    glyphs["O"].flags[0] |= 0x40
    builder = FontBuilder(1000)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(name): name for name in "ABCDEO"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (1000, 0) for name in glyphs})
    builder.setupHorizontalHeader(ascent=1000, descent=0)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family})
    builder.setupOS2()
    builder.setupPost()
    return builder


def save(family: str, colors: dict | None = None, svg: str | None = None) -> None:
    builder = font(family)
    if colors:
        builder.setupCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
        builder.setupCOLR(colors)
    if svg:
        builder.font["SVG "] = newTable("SVG ")
        builder.font["SVG "].docList = [(svg, 1, 1)]
    builder.font.recalcTimestamp = False
    builder.save(Path(__file__).with_name(family + ".ttf"))


def filled(outline: str, paint: dict) -> dict:
    return {"Format": 10, "Glyph": outline, "Paint": paint}


def solid(index: int) -> dict:
    return {"Format": 2, "PaletteIndex": index, "Alpha": 1}


ramp = {"ColorStop": [{"StopOffset": index, "PaletteIndex": index, "Alpha": 1} for index in [RED, BLUE]]}
turned = {"Format": 26, "angle": 180, "centerX": 500, "centerY": 500, "Paint": filled("half", solid(BLUE))}
save("Layers", {"A": [("whole", BLUE), ("half", RED)], "B": [("half", TEXT_COLOR)]})
save("Paints", {
    "A": {"Format": 1, "Layers": [filled("whole", solid(RED)), turned]},
    "B": filled("whole", {"Format": 4, "ColorLine": ramp, "x0": 0, "y0": 0, "x1": 1000, "y1": 0, "x2": 0, "y2": 1000}),
    "C": filled("whole", {"Format": 6, "ColorLine": ramp, "x0": 0, "y0": 500, "r0": 0, "x1": 0, "y1": 500, "r1": 1000}),
    "D": filled("whole", {"Format": 8, "ColorLine": ramp, "centerX": 500, "centerY": 250, "startAngle": 0, "endAngle": 180}),
    "E": {"Format": 32, "CompositeMode": "dest_out", "BackdropPaint": {"Format": 11, "Glyph": "A"}, "SourcePaint": turned},
})
save("Documents", svg='<svg xmlns="http://www.w3.org/2000/svg"><rect id="glyph1" y="-900" width="900" height="900"/></svg>')
