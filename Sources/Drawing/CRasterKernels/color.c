#include "kernel.h"

KERNEL void tt_unpremultiply(TTPlane target) {
    for (int y = 0; y < target.height; y++) {
        uint32_t *pixels = pixel_row(target, y);
        for (int x = 0; x < target.width; x++) {
            uint32_t pixel = pixels[x];
            float alpha = channel(pixel, 3), gain = 255 / clamp(alpha, 1, 255);
            pixels[x] = pack(channel(pixel, 0) * gain, channel(pixel, 1) * gain, channel(pixel, 2) * gain, alpha);
        }
    }
}

INLINE float weigh(const float *row, float red, float green, float blue, float alpha) {
    return clamp(row[0] * red + row[1] * green + row[2] * blue + row[3] * alpha + row[4], 0, 1);
}

KERNEL void tt_filter_colors(TTPlane target, const float *matrix) {
    float m[20];
    memcpy(m, matrix, sizeof m);
    for (int y = 0; y < target.height; y++) {
        uint32_t *pixels = pixel_row(target, y);
        for (int x = 0; x < target.width; x++) {
            uint32_t pixel = pixels[x];
            float gain = 1 / clamp(channel(pixel, 3), 1, 255);
            float r = channel(pixel, 0) * gain, g = channel(pixel, 1) * gain, b = channel(pixel, 2) * gain;
            float a = channel(pixel, 3) * (1.0f / 255);
            // Where nothing was drawn there is nothing to filter, so the size of the layer never shows.
            float alpha = weigh(m + 15, r, g, b, a) * (pixel ? 255.0f : 0.0f);
            pixels[x] = pack(weigh(m, r, g, b, a) * alpha, weigh(m + 5, r, g, b, a) * alpha,
                             weigh(m + 10, r, g, b, a) * alpha, alpha);
        }
    }
}
