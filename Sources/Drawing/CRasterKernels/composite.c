#include "kernel.h"

// These vectors are passed only to functions that are inlined, so no calling convention applies.
#pragma clang diagnostic ignored "-Wpsabi"

enum { BLOCK = 8, SPAN = 2048 };

typedef uint32_t Pixels __attribute__((ext_vector_type(BLOCK)));
typedef uint16_t Halves __attribute__((ext_vector_type(2 * BLOCK)));
typedef uint8_t Levels __attribute__((ext_vector_type(BLOCK)));

/// Multiplies every channel by its pixel's level ÷ 255, as `multiply_bytes` does.
INLINE void weaken(Pixels *pixels, const Pixels *levels) {
    Halves factors = __builtin_bit_cast(Halves, *levels | *levels << 16);
    Halves even = (__builtin_bit_cast(Halves, *pixels) & 255) * factors + 128;
    Halves odd = (__builtin_bit_cast(Halves, *pixels) >> 8) * factors + 128;
    *pixels = __builtin_bit_cast(Pixels, (even + (even >> 8)) >> 8 | ((odd + (odd >> 8)) & 0xFF00));
}

/// Composites up to a block of pixels, skipping the arithmetic where the result is plain.
INLINE void composite_block(uint32_t *target, const uint32_t *source, uint32_t color, const uint8_t *mask, int count,
                            TTBlend mode) {
    uint64_t levels = UINT64_MAX;
    if (mask) memcpy(&levels, mask, count);
    if (levels == 0) return;
    Pixels pixels = color;
    if (source) memcpy(&pixels, source, 4 * count);
    if (levels != UINT64_MAX) {
        Pixels wide = __builtin_convertvector(__builtin_bit_cast(Levels, levels), Pixels);
        weaken(&pixels, &wide);
    }
    if (mode != TTBlendNormal) {
        for (int i = 0; i < count; i++) {
            if (pixels[i]) target[i] = tt_blend_pixel(pixels[i], target[i], mode);
        }
        return;
    }
    Pixels transparency = ~pixels >> 24;
    if (__builtin_reduce_or(transparency != 0)) {
        Pixels backdrop = 0;
        memcpy(&backdrop, target, 4 * count);
        weaken(&backdrop, &transparency);
        pixels += backdrop;
    }
    memcpy(target, &pixels, 4 * count);
}

INLINE void composite_span(uint32_t *target, const uint32_t *source, uint32_t color, const uint8_t *mask, int count,
                           TTBlend mode) {
    int x = 0;
    for (; x + BLOCK <= count; x += BLOCK) {
        composite_block(target + x, source ? source + x : NULL, color, mask ? mask + x : NULL, BLOCK, mode);
    }
    for (; x < count; x++) {
        composite_block(target + x, source ? source + x : NULL, color, mask ? mask + x : NULL, 1, mode);
    }
}

/// The product of the masks and the opacity; null when there is nothing to weaken by.
INLINE const uint8_t *combine(uint8_t *scratch, const uint8_t *first, const uint8_t *second, uint8_t opacity,
                              int count) {
    const uint8_t *mask = first ? first : second;
    if (first && second) {
        for (int x = 0; x < count; x++) scratch[x] = multiply_bytes(first[x], second[x]);
        mask = scratch;
    }
    if (opacity == 255) return mask;
    if (!mask) return memset(scratch, opacity, count);
    for (int x = 0; x < count; x++) scratch[x] = multiply_bytes(mask[x], opacity);
    return scratch;
}

KERNEL void tt_composite(TTPlane target, TTPlane source, uint32_t color, TTPlane coverage, TTPlane clip,
                         uint8_t opacity, TTBlend mode) {
    uint8_t scratch[SPAN];
    for (int y = 0; y < target.height; y++) {
        for (int x = 0; x < target.width; x += SPAN) {
            int count = min_int(SPAN, target.width - x);
            const uint8_t *mask = combine(scratch, coverage.bytes ? byte_row(coverage, y) + x : NULL,
                                          clip.bytes ? byte_row(clip, y) + x : NULL, opacity, count);
            uint32_t *pixels = pixel_row(target, y) + x;
            // Each call is compiled for its own constant arguments.
            if (mode != TTBlendNormal) {
                composite_span(pixels, source.bytes ? pixel_row(source, y) + x : NULL, color, mask, count, mode);
            } else if (source.bytes) {
                composite_span(pixels, pixel_row(source, y) + x, 0, mask, count, TTBlendNormal);
            } else {
                composite_span(pixels, NULL, color, mask, count, TTBlendNormal);
            }
        }
    }
}

KERNEL void tt_fill(TTPlane target, uint32_t color) {
    for (int y = 0; y < target.height; y++) {
        uint32_t *pixels = pixel_row(target, y);
        for (int x = 0; x < target.width; x++) pixels[x] = color;
    }
}
