#include <ft2build.h>
#include <stdlib.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H

#include "CGlyphPainter.h"

enum { factor = 4 };

bool tt_fill_overlapping(void *library, void *outline, uint8_t *coverage, int width, int height, int stride) {
    FT_Bitmap large = {.width = factor * width, .rows = factor * height, .pitch = factor * width, .num_grays = 256,
                       .pixel_mode = FT_PIXEL_MODE_GRAY};
    large.buffer = calloc(large.rows, large.width);
    FT_Outline_Transform(outline, &(FT_Matrix){.xx = factor << 16, .yy = factor << 16});
    bool is_filled = large.buffer && FT_Outline_Get_Bitmap(library, outline, &large) == 0;
    for (int y = 0; is_filled && y < height; y++) {
        for (int x = 0; x < width; x++) {
            int sum = 0;
            for (int part = 0; part < factor * factor; part++) {
                sum += large.buffer[(size_t)(factor * y + part / factor) * large.pitch + factor * x + part % factor];
            }
            coverage[(size_t)y * stride + x] = (sum + factor * factor / 2) / (factor * factor);
        }
    }
    free(large.buffer);
    return is_filled;
}
