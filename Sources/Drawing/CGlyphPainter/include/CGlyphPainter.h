// Draws what FreeType only describes. A face is an `FT_Face`, and an outline an `FT_Outline`.

#pragma once

#include <stdbool.h>
#include <stdint.h>

/// Premultiplied blue, green, red and alpha, with no padding. The caller frees `pixels`.
typedef struct {
    uint8_t *pixels;
    /// The top left pixel, from the glyph's origin, with y pointing down.
    int left, top;
    int width, height;
} TTColorGlyph;

/// Paints a glyph of a COLR table of either version, in the first palette. False if the glyph has no colours or no ink.
bool tt_paint_color_glyph(void *face, uint32_t glyph, int pixels_per_em, TTColorGlyph *result);

/// Whether a part of any colour glyph asks for the colour of the text. Such a part is painted black.
bool tt_uses_text_color(void *face);

/// Fills an outline whose contours overlap. Exact areas would be counted twice where edges cross in one pixel, so it is
/// filled four times as large and then averaged.
bool tt_fill_overlapping(void *library, void *outline, uint8_t *coverage, int width, int height, int stride);
