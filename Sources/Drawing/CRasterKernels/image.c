// Resampling with a box filter as wide as the target's pixel and never narrower than the image's own. That is
// bilinear interpolation when enlarging, an area average when reducing, and a plain copy at the image's own size.

#include "kernel.h"

/// Bounds the work for one pixel. A wider box is sampled at this many even steps.
enum { MAX_TAPS = 32 };

/// The image's columns, or rows, that make up one pixel.
typedef struct {
    int count;
    int indices[MAX_TAPS];
    float weights[MAX_TAPS];
} Taps;

INLINE int wrap(double position, int length, bool is_tiled) {
    if (is_tiled && !(position >= 0 && position < length)) position -= floor(position / length) * length;
    return position > 0 ? (position < length ? (int)position : length - 1) : 0;
}

INLINE void find_taps(Taps *taps, double center, double width, int length, const TTImage *image) {
    if (!image->is_smooth || !(fabs(center) < 1e9 && width < 1e9)) {
        taps->count = 1;
        taps->indices[0] = wrap(center, length, image->is_tiled);
        taps->weights[0] = 1;
        return;
    }
    if (width <= 1 && center >= 1 && center < length - 1) {
        // The commonest case needs neither a loop nor wrapping.
        int first = (int)(center - 0.5);
        taps->count = 2;
        taps->indices[0] = first;
        taps->indices[1] = first + 1;
        taps->weights[1] = (float)(center - 0.5 - first);
        taps->weights[0] = 1 - taps->weights[1];
        if (taps->weights[1] == 0) taps->count = 1;
        return;
    }
    if (width < 1) width = 1;
    double low = center - width / 2, high = center + width / 2;
    if (width > MAX_TAPS - 2) {
        taps->count = MAX_TAPS;
        for (int i = 0; i < MAX_TAPS; i++) {
            taps->indices[i] = wrap(low + width * (i + 0.5) / MAX_TAPS, length, image->is_tiled);
            taps->weights[i] = 1.0f / MAX_TAPS;
        }
        return;
    }
    int count = 0;
    // The slack keeps rounding from adding a tap that has no weight.
    for (double edge = floor(low + 1e-5); edge < high - 1e-5; edge++, count++) {
        taps->indices[count] = wrap(edge, length, image->is_tiled);
        taps->weights[count] = (float)((edge + 1 < high ? edge + 1 : high) - (edge > low ? edge : low)) / (float)width;
    }
    taps->count = count;
}

INLINE uint32_t average(const TTImage *image, const Taps *columns, const Taps *rows) {
    Float4 total = 0;
    for (int j = 0; j < rows->count; j++) {
        const uint32_t *pixels = (const uint32_t *)image->bytes + (size_t)rows->indices[j] * image->width;
        Float4 sum = 0;
        for (int i = 0; i < columns->count; i++) {
            uint32_t pixel = pixels[columns->indices[i]];
            Float4 color = unpack(pixel);
            if (pixel < 0xFF000000 && !image->is_premultiplied) color.rgb *= color.a / 255;
            sum += color * columns->weights[i];
        }
        total += sum * rows->weights[j];
    }
    return __builtin_bit_cast(uint32_t, __builtin_convertvector(__builtin_convertvector(total + 0.5f, Int4), Byte4));
}

/// When the image is upright, a column of the target takes the same taps in every row.
INLINE void shade_upright(TTPlane target, TTMapping m, const TTImage *image) {
    enum { STRIP = 64 };
    Taps columns[STRIP], rows;
    for (int left = 0; left < target.width; left += STRIP) {
        int count = min_int(STRIP, target.width - left);
        for (int x = 0; x < count; x++) {
            find_taps(&columns[x], m.u[0] * (target.x + left + x + 0.5) + m.u[2], fabs(m.u[0]), image->width, image);
        }
        for (int y = 0; y < target.height; y++) {
            find_taps(&rows, m.v[1] * (target.y + y + 0.5) + m.v[2], fabs(m.v[1]), image->height, image);
            uint32_t *pixels = pixel_row(target, y) + left;
            for (int x = 0; x < count; x++) pixels[x] = average(image, &columns[x], &rows);
        }
    }
}

/// How far a coordinate moves across one pixel.
INLINE double spread(const double *row, const double *w, double value, double gain) {
    double across = row[0] - value * w[0], down = row[1] - value * w[1];
    return sqrt(across * across + down * down) * gain;
}

KERNEL void tt_shade_image(TTPlane target, TTMapping m, TTImage image) {
    bool is_upright = m.u[1] == 0 && m.v[0] == 0 && m.w[0] == 0 && m.w[1] == 0 && m.w[2] == 1;
    if (is_upright) return shade_upright(target, m, &image);
    Taps columns, rows;
    for (int y = 0; y < target.height; y++) {
        uint32_t *pixels = pixel_row(target, y);
        for (int x = 0; x < target.width; x++) {
            double column = target.x + x + 0.5, row = target.y + y + 0.5;
            double gain = 1 / (m.w[0] * column + m.w[1] * row + m.w[2]);
            if (!(gain > 0)) {
                // Beyond the horizon.
                pixels[x] = 0;
                continue;
            }
            double u = (m.u[0] * column + m.u[1] * row + m.u[2]) * gain;
            double v = (m.v[0] * column + m.v[1] * row + m.v[2]) * gain;
            find_taps(&columns, u, spread(m.u, m.w, u, gain), image.width, &image);
            find_taps(&rows, v, spread(m.v, m.w, v, gain), image.height, &image);
            pixels[x] = average(&image, &columns, &rows);
        }
    }
}
