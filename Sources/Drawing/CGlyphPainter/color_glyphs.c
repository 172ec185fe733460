// Follows a glyph's graph of paints, as the COLR table of OpenType defines it, onto a Cairo surface. FreeType
// gives the layers of version 0. Version 1 is read here, since Debian 12 builds FreeType without it. A variable paint
// is drawn at its defaults.

#include <cairo.h>
#include <ft2build.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include FT_FREETYPE_H
#include FT_COLOR_H
#include FT_OUTLINE_H
#include FT_TRUETYPE_TABLES_H
#include FT_TRUETYPE_TAGS_H

#include "CGlyphPainter.h"

// A damaged font's graph can have cycles, or fan out without end.
enum { depth_limit = 48, paint_limit = 20000, stop_limit = 64 };
enum { glyph_list_field = 14, layer_list_field = 18, text_color = 0xFFFF };

typedef struct {
    FT_Face face;
    cairo_t *cairo;
    uint8_t *table;
    FT_ULong table_size;
    FT_Color *palette;
    int palette_size;
    int paints;
    bool skips_outlines;
    bool uses_text_color;
} Painter;

typedef struct {
    double offset, red, green, blue, alpha;
} Stop;

// The table. A place is an offset from its start, and reads past its end give zero.

static uint32_t number(const Painter *painter, size_t place, int bytes) {
    uint32_t value = 0;
    for (int index = 0; index < bytes && place + bytes <= painter->table_size; index++) {
        value = value << 8 | painter->table[place + index];
    }
    return value;
}

static double units(const Painter *painter, size_t place) { return (int16_t)number(painter, place, 2); }
static double fraction(const Painter *painter, size_t place) { return units(painter, place) / 16384; }
static double fixed(const Painter *painter, size_t place) { return (int32_t)number(painter, place, 4) / 65536.0; }

/// Follows the offset that lies `field` bytes into a paint.
static size_t child(const Painter *painter, size_t paint, int field) {
    return paint + number(painter, paint + field, 3);
}

static Stop color(Painter *painter, int index, double alpha) {
    painter->uses_text_color |= index == text_color;
    FT_Color entry = index < painter->palette_size ? painter->palette[index] : (FT_Color){.alpha = 255};
    return (Stop){0, entry.red / 255.0, entry.green / 255.0, entry.blue / 255.0, entry.alpha / 255.0 * alpha};
}

static void fill(Painter *painter, int index, double alpha) {
    Stop solid = color(painter, index, alpha);
    cairo_set_source_rgba(painter->cairo, solid.red, solid.green, solid.blue, solid.alpha);
    cairo_paint(painter->cairo);
}

// Outlines

static int move_to(const FT_Vector *end, void *cairo) {
    cairo_move_to(cairo, end->x, end->y);
    return 0;
}

static int line_to(const FT_Vector *end, void *cairo) {
    cairo_line_to(cairo, end->x, end->y);
    return 0;
}

static int conic_to(const FT_Vector *control, const FT_Vector *end, void *cairo) {
    double x, y;
    cairo_get_current_point(cairo, &x, &y);
    cairo_curve_to(cairo, (x + 2.0 * control->x) / 3, (y + 2.0 * control->y) / 3, (end->x + 2.0 * control->x) / 3,
                   (end->y + 2.0 * control->y) / 3, end->x, end->y);
    return 0;
}

static int cubic_to(const FT_Vector *first, const FT_Vector *second, const FT_Vector *end, void *cairo) {
    cairo_curve_to(cairo, first->x, first->y, second->x, second->y, end->x, end->y);
    return 0;
}

static void clip_to_glyph(Painter *painter, FT_UInt glyph) {
    if (!painter->skips_outlines && FT_Load_Glyph(painter->face, glyph, FT_LOAD_NO_SCALE | FT_LOAD_NO_BITMAP) == 0) {
        FT_Outline_Funcs steps = {move_to, line_to, conic_to, cubic_to, 0, 0};
        FT_Outline_Decompose(&painter->face->glyph->outline, &steps, painter->cairo);
    }
    cairo_clip(painter->cairo);
}

// Gradients

typedef struct {
    Stop stops[stop_limit];
    int count;
    /// The offsets of the first and last stops, which `stops` has as 0 and 1.
    double start, end;
    cairo_extend_t extend;
} Ramp;

static Ramp ramp(Painter *painter, size_t paint) {
    static const cairo_extend_t extends[] = {CAIRO_EXTEND_PAD, CAIRO_EXTEND_REPEAT, CAIRO_EXTEND_REFLECT};
    size_t line = child(painter, paint, 1), stop_size = number(painter, paint, 1) % 2 ? 10 : 6;
    uint32_t extend = number(painter, line, 1), count = number(painter, line + 1, 2);
    Ramp ramp = {.start = INFINITY, .end = -INFINITY, .extend = extends[extend < 3 ? extend : 0]};
    for (size_t stop = line + 3; ramp.count < (int)count && ramp.count < stop_limit; stop += stop_size) {
        Stop *added = &ramp.stops[ramp.count++];
        *added = color(painter, number(painter, stop + 2, 2), fraction(painter, stop + 4));
        added->offset = fraction(painter, stop);
        ramp.start = fmin(ramp.start, added->offset);
        ramp.end = fmax(ramp.end, added->offset);
    }
    if (ramp.count == 0) ramp.start = 0;
    if (!(ramp.end > ramp.start)) ramp.end = ramp.start + 1e-4;
    for (int index = 0; index < ramp.count; index++) {
        ramp.stops[index].offset = (ramp.stops[index].offset - ramp.start) / (ramp.end - ramp.start);
    }
    return ramp;
}

static cairo_pattern_t *with_stops(cairo_pattern_t *pattern, const Ramp *ramp) {
    for (const Stop *stop = ramp->stops; stop < ramp->stops + ramp->count; stop++) {
        cairo_pattern_add_color_stop_rgba(pattern, stop->offset, stop->red, stop->green, stop->blue, stop->alpha);
    }
    cairo_pattern_set_extend(pattern, ramp->extend);
    return pattern;
}

static void fill_with(Painter *painter, cairo_pattern_t *pattern) {
    cairo_set_source(painter->cairo, pattern);
    cairo_paint(painter->cairo);
    cairo_pattern_destroy(pattern);
}

static void fill_linear(Painter *painter, size_t paint) {
    Ramp line = ramp(painter, paint);
    double x = units(painter, paint + 4), y = units(painter, paint + 6);
    double dx = units(painter, paint + 8) - x, dy = units(painter, paint + 10) - y;
    // Lines of one colour run towards the third point.
    double across_x = units(painter, paint + 14) - y, across_y = x - units(painter, paint + 12);
    double squared = across_x * across_x + across_y * across_y;
    if (squared > 0) {
        double share = (dx * across_x + dy * across_y) / squared;
        dx = share * across_x, dy = share * across_y;
    }
    fill_with(painter, with_stops(cairo_pattern_create_linear(x + line.start * dx, y + line.start * dy,
                                                              x + line.end * dx, y + line.end * dy), &line));
}

static double between(double first, double second, double share) { return first + share * (second - first); }

static void fill_radial(Painter *painter, size_t paint) {
    Ramp line = ramp(painter, paint);
    double start[3], end[3];
    // Each circle is an x, a y and a radius.
    for (int index = 0; index < 3; index++) {
        double first = units(painter, paint + 4 + 2 * index), second = units(painter, paint + 10 + 2 * index);
        start[index] = between(first, second, line.start);
        end[index] = between(first, second, line.end);
    }
    cairo_pattern_t *pattern =
        cairo_pattern_create_radial(start[0], start[1], fmax(0, start[2]), end[0], end[1], fmax(0, end[2]));
    fill_with(painter, with_stops(pattern, &line));
}

// Cairo has no sweeps, so the ramp is drawn as a strip with a pixel for each degree, and each pixel as a wedge.
static void fill_sweep(Painter *painter, size_t paint) {
    Ramp line = ramp(painter, paint);
    uint32_t colors[360] = {0};
    cairo_surface_t *strip =
        cairo_image_surface_create_for_data((uint8_t *)colors, CAIRO_FORMAT_ARGB32, 360, 1, sizeof colors);
    Painter strip_painter = {.cairo = cairo_create(strip)};
    // The table stores half turns, less one.
    double first = 180 * (1 + fraction(painter, paint + 8)), second = 180 * (1 + fraction(painter, paint + 10));
    double start = between(first, second, line.start), end = between(first, second, line.end);
    fill_with(&strip_painter, with_stops(cairo_pattern_create_linear(start, 0, end, 0), &line));
    cairo_destroy(strip_painter.cairo);
    cairo_surface_destroy(strip);

    cairo_t *cairo = painter->cairo;
    double reach = 4.0 * painter->face->units_per_EM;
    cairo_translate(cairo, units(painter, paint + 4), units(painter, paint + 6));
    cairo_push_group(cairo);
    cairo_set_antialias(cairo, CAIRO_ANTIALIAS_NONE);
    cairo_set_operator(cairo, CAIRO_OPERATOR_SOURCE);
    for (int degree = 0; degree < 360; degree++) {
        uint32_t pixel = colors[degree];
        double alpha = fmax(1, pixel >> 24);
        cairo_set_source_rgba(cairo, (pixel >> 16 & 255) / alpha, (pixel >> 8 & 255) / alpha, (pixel & 255) / alpha,
                              (pixel >> 24) / 255.0);
        cairo_move_to(cairo, 0, 0);
        cairo_arc(cairo, 0, 0, reach, degree * M_PI / 180, (degree + 1) * M_PI / 180);
        cairo_fill(cairo);
    }
    fill_with(painter, cairo_pop_group(cairo));
}

// The graph

// The odd format after each of these is its variable twin, which has the same fields first.
enum {
    paint_layers = 1, paint_solid = 2, paint_linear = 4, paint_radial = 6, paint_sweep = 8, paint_outline = 10,
    paint_color_glyph = 11, paint_affine = 12, paint_translate = 14, paint_scale = 16, paint_uniform_scale = 20,
    paint_rotate = 24, paint_skew = 28, paint_composite = 32,
};

static bool draw_glyph(Painter *painter, FT_UInt glyph, int depth);
static void draw(Painter *painter, size_t paint, int depth);

static void draw_transformed(Painter *painter, size_t paint, int format, int depth) {
    // From the scales on, a transform comes again two formats later, with a centre after its values.
    bool has_center = format > paint_scale && format % 4 == 2;
    int kind = has_center ? format - 2 : format;
    double first = fraction(painter, paint + 4), second = fraction(painter, paint + 6);
    size_t affine = child(painter, paint, 4);
    cairo_matrix_t matrix;
    switch (kind) {
    case paint_affine:
        cairo_matrix_init(&matrix, fixed(painter, affine), fixed(painter, affine + 4), fixed(painter, affine + 8),
                          fixed(painter, affine + 12), fixed(painter, affine + 16), fixed(painter, affine + 20));
        break;
    case paint_translate:
        cairo_matrix_init_translate(&matrix, units(painter, paint + 4), units(painter, paint + 6));
        break;
    case paint_scale: cairo_matrix_init_scale(&matrix, first, second); break;
    case paint_uniform_scale: cairo_matrix_init_scale(&matrix, first, first); break;
    case paint_rotate: cairo_matrix_init_rotate(&matrix, M_PI * first); break;
    default: cairo_matrix_init(&matrix, 1, tan(M_PI * second), -tan(M_PI * first), 1, 0, 0); break;
    }
    // Cairo would refuse all later drawing after a matrix that flattens everything.
    if (matrix.xx * matrix.yy == matrix.xy * matrix.yx) return;
    size_t center = paint + (kind == paint_uniform_scale || kind == paint_rotate ? 6 : 8);
    double x = has_center ? units(painter, center) : 0, y = has_center ? units(painter, center + 2) : 0;
    cairo_translate(painter->cairo, x, y);
    cairo_transform(painter->cairo, &matrix);
    cairo_translate(painter->cairo, -x, -y);
    draw(painter, child(painter, paint, 1), depth);
}

static void draw_composite(Painter *painter, size_t paint, int depth) {
    static const cairo_operator_t operators[] = {
        CAIRO_OPERATOR_CLEAR,      CAIRO_OPERATOR_SOURCE,         CAIRO_OPERATOR_DEST,       CAIRO_OPERATOR_OVER,
        CAIRO_OPERATOR_DEST_OVER,  CAIRO_OPERATOR_IN,             CAIRO_OPERATOR_DEST_IN,    CAIRO_OPERATOR_OUT,
        CAIRO_OPERATOR_DEST_OUT,   CAIRO_OPERATOR_ATOP,           CAIRO_OPERATOR_DEST_ATOP,  CAIRO_OPERATOR_XOR,
        CAIRO_OPERATOR_ADD,        CAIRO_OPERATOR_SCREEN,         CAIRO_OPERATOR_OVERLAY,    CAIRO_OPERATOR_DARKEN,
        CAIRO_OPERATOR_LIGHTEN,    CAIRO_OPERATOR_COLOR_DODGE,    CAIRO_OPERATOR_COLOR_BURN, CAIRO_OPERATOR_HARD_LIGHT,
        CAIRO_OPERATOR_SOFT_LIGHT, CAIRO_OPERATOR_DIFFERENCE,     CAIRO_OPERATOR_EXCLUSION,  CAIRO_OPERATOR_MULTIPLY,
        CAIRO_OPERATOR_HSL_HUE,    CAIRO_OPERATOR_HSL_SATURATION, CAIRO_OPERATOR_HSL_COLOR,
        CAIRO_OPERATOR_HSL_LUMINOSITY,
    };
    uint32_t mode = number(painter, paint + 4, 1);
    if (mode >= sizeof operators / sizeof *operators) return;
    cairo_push_group(painter->cairo);
    draw(painter, child(painter, paint, 5), depth);
    cairo_push_group(painter->cairo);
    draw(painter, child(painter, paint, 1), depth);
    cairo_pattern_t *source = cairo_pop_group(painter->cairo);
    cairo_set_operator(painter->cairo, operators[mode]);
    fill_with(painter, source);
    fill_with(painter, cairo_pop_group(painter->cairo));
}

static void draw_layers(Painter *painter, size_t paint, int depth) {
    size_t list = number(painter, layer_list_field, 4), first = number(painter, paint + 2, 4);
    for (size_t layer = first; layer < first + number(painter, paint + 1, 1); layer++) {
        draw(painter, list + number(painter, list + 4 + 4 * layer, 4), depth);
    }
}

static void draw(Painter *painter, size_t paint, int depth) {
    if (++depth > depth_limit || ++painter->paints > paint_limit) return;
    int format = number(painter, paint, 1);
    if (format != paint_layers && format != paint_color_glyph) format -= format % 2;
    cairo_save(painter->cairo);
    switch (format) {
    case paint_layers: draw_layers(painter, paint, depth); break;
    case paint_solid: fill(painter, number(painter, paint + 1, 2), fraction(painter, paint + 3)); break;
    case paint_linear: fill_linear(painter, paint); break;
    case paint_radial: fill_radial(painter, paint); break;
    case paint_sweep: fill_sweep(painter, paint); break;
    case paint_color_glyph: draw_glyph(painter, number(painter, paint + 1, 2), depth); break;
    case paint_composite: draw_composite(painter, paint, depth); break;
    case paint_outline:
        clip_to_glyph(painter, number(painter, paint + 4, 2));
        draw(painter, child(painter, paint, 1), depth);
        break;
    default:
        if (format >= paint_affine && format < paint_composite) draw_transformed(painter, paint, format, depth);
    }
    cairo_restore(painter->cairo);
}

/// The first paint of a glyph in version 1, or 0. The list is in the order of the glyphs.
static size_t root_paint(const Painter *painter, FT_UInt glyph) {
    size_t list = number(painter, 0, 2) >= 1 ? number(painter, glyph_list_field, 4) : 0;
    for (size_t low = 0, high = list ? number(painter, list, 4) : 0; low < high;) {
        size_t middle = (low + high) / 2, record = list + 4 + 6 * middle;
        FT_UInt found = number(painter, record, 2);
        if (found == glyph) return list + number(painter, record + 2, 4);
        if (found < glyph) low = middle + 1;
        else high = middle;
    }
    return 0;
}

static bool draw_glyph(Painter *painter, FT_UInt glyph, int depth) {
    size_t root = root_paint(painter, glyph);
    if (root) {
        draw(painter, root, depth);
        return true;
    }
    bool has_layers = false;
    FT_UInt layer, entry;
    for (FT_LayerIterator layers = {0}; FT_Get_Color_Glyph_Layer(painter->face, glyph, &layer, &entry, &layers);) {
        has_layers = true;
        cairo_save(painter->cairo);
        clip_to_glyph(painter, layer);
        fill(painter, entry, 1);
        cairo_restore(painter->cairo);
    }
    return has_layers;
}

static Painter begin(FT_Face face, int side) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    Painter painter = {.face = face, .cairo = cairo_create(surface)};
    cairo_surface_destroy(surface);
    FT_Palette_Data palettes;
    if (FT_Palette_Data_Get(face, &palettes) == 0 && FT_Palette_Select(face, 0, &painter.palette) == 0) {
        painter.palette_size = palettes.num_palette_entries;
    }
    FT_ULong size = 0;
    if (FT_Load_Sfnt_Table(face, TTAG_COLR, 0, NULL, &size) == 0 && (painter.table = malloc(size)) &&
        FT_Load_Sfnt_Table(face, TTAG_COLR, 0, painter.table, &size) == 0) {
        painter.table_size = size;
    }
    return painter;
}

static void end(Painter painter) {
    cairo_destroy(painter.cairo);
    free(painter.table);
}

static bool copy_ink(cairo_surface_t *surface, int side, TTColorGlyph *result) {
    cairo_surface_flush(surface);
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(surface);
    int left = side, top = side, right = 0, bottom = 0;
    for (int y = 0; pixels && y < side; y++) {
        for (int x = 0; x < side; x++) {
            if (!pixels[y * side + x]) continue;
            if (x < left) left = x;
            if (x >= right) right = x + 1;
            if (y < top) top = y;
            bottom = y + 1;
        }
    }
    *result = (TTColorGlyph){NULL, left, top, right - left, bottom - top};
    if (right <= left || !(result->pixels = malloc((size_t)4 * result->width * result->height))) return false;
    for (int y = 0; y < result->height; y++) {
        memcpy(result->pixels + (size_t)4 * y * result->width, pixels + (top + y) * side + left, 4 * result->width);
    }
    return true;
}

bool tt_paint_color_glyph(void *face, uint32_t glyph, int pixels_per_em, TTColorGlyph *result) {
    // There is room for an em to the left of the origin and below it, and for three to the right and above.
    int side = 4 * pixels_per_em, origin_x = pixels_per_em, origin_y = 3 * pixels_per_em;
    Painter painter = begin(face, side);
    double scale = pixels_per_em / fmax(1, painter.face->units_per_EM);
    cairo_transform(painter.cairo, &(cairo_matrix_t){scale, 0, 0, -scale, origin_x, origin_y});
    bool has_ink = draw_glyph(&painter, glyph, 0) && copy_ink(cairo_get_target(painter.cairo), side, result);
    end(painter);
    if (has_ink) result->left -= origin_x, result->top -= origin_y;
    return has_ink;
}

bool tt_uses_text_color(void *face) {
    Painter painter = begin(face, 1);
    painter.skips_outlines = true;
    for (FT_Long glyph = 0; glyph < painter.face->num_glyphs && !painter.uses_text_color; glyph++) {
        painter.paints = 0;
        draw_glyph(&painter, (FT_UInt)glyph, 0);
    }
    end(painter);
    return painter.uses_text_color;
}
