// Glass: the depth of each pixel under a shape's edge, and the shading that follows from it.

#include "kernel.h"

INLINE float *depth_row(TTPlane depths, int y) { return (float *)byte_row(depths, y); }
INLINE float luma(float red, float green, float blue) { return 0.2126f * red + 0.7152f * green + 0.0722f * blue; }
INLINE float mix(float from, float to, float share) { return from + (to - from) * share; }

/// Lowers squared distances to those from one edge, wherever that is within reach.
INLINE void approach_edge(TTPlane depths, const float *edge, float reach) {
    float x0 = edge[0], y0 = edge[1], dx = edge[2] - x0, dy = edge[3] - y0;
    float length = dx * dx + dy * dy, inverse = length > 1e-12f ? 1 / length : 0;
    int left = (int)clamp(fminf(x0, edge[2]) - reach, 0, (float)depths.width);
    int right = (int)clamp(fmaxf(x0, edge[2]) + reach + 1, 0, (float)depths.width);
    int top = (int)clamp(fminf(y0, edge[3]) - reach, 0, (float)depths.height);
    int bottom = (int)clamp(fmaxf(y0, edge[3]) + reach + 1, 0, (float)depths.height);
    for (int y = top; y < bottom; y++) {
        float *row = depth_row(depths, y), py = (float)y + 0.5f - y0;
        for (int x = left; x < right; x++) {
            float px = (float)x + 0.5f - x0, along = clamp((px * dx + py * dy) * inverse, 0, 1);
            float ex = px - along * dx, ey = py - along * dy, square = ex * ex + ey * ey;
            row[x] = square < row[x] ? square : row[x];
        }
    }
}

KERNEL void tt_measure_depths(TTPlane depths, TTPlane inside, const float *edges, int edge_count, float reach) {
    for (int y = 0; y < depths.height; y++) {
        float *row = depth_row(depths, y);
        for (int x = 0; x < depths.width; x++) row[x] = reach * reach;
    }
    for (int index = 0; index < edge_count; index++) approach_edge(depths, edges + 4 * index, reach);
    for (int y = 0; y < depths.height; y++) {
        float *restrict row = depth_row(depths, y);
        const uint8_t *restrict covered = byte_row(inside, y);
        for (int x = 0; x < depths.width; x++) row[x] = sqrtf(row[x]) * (covered[x] >= 128 ? 1.0f : -1.0f);
    }
}

KERNEL void tt_merge_depths(TTPlane depths, TTPlane tints, TTPlane other, uint32_t other_tint, float smoothing) {
    float width = smoothing > 1 ? smoothing : 1;
    for (int y = 0; y < depths.height; y++) {
        float *restrict row = depth_row(depths, y);
        const float *restrict added = depth_row(other, y);
        uint32_t *restrict tint = pixel_row(tints, y);
        for (int x = 0; x < depths.width; x++) {
            float lead = (added[x] - row[x]) / width, overlap = clamp(1 - fabsf(lead), 0, 1);
            float share = clamp(0.5f + 0.5f * lead, 0, 1);
            row[x] = (lead > 0 ? added[x] : row[x]) + overlap * overlap * smoothing / 4;
            tint[x] = pack(mix(channel(tint[x], 0), channel(other_tint, 0), share),
                           mix(channel(tint[x], 1), channel(other_tint, 1), share),
                           mix(channel(tint[x], 2), channel(other_tint, 2), share),
                           mix(channel(tint[x], 3), channel(other_tint, 3), share));
        }
    }
}

KERNEL static void cover_depths(TTPlane coverage, TTPlane depths) {
    for (int y = 0; y < coverage.height; y++) {
        uint8_t *restrict covered = byte_row(coverage, y);
        const float *restrict row = depth_row(depths, y);
        for (int x = 0; x < coverage.width; x++) covered[x] = (uint8_t)to_byte((row[x] + 0.5f) * 255);
    }
}

PASSED_KERNEL(cover_depths)

KERNEL double tt_mean_luma(TTPlane source, TTPlane coverage) {
    uint64_t sum = 0, weight = 0;
    for (int y = 0; y < source.height; y++) {
        const uint32_t *pixels = pixel_row(source, y);
        const uint8_t *covered = byte_row(coverage, y);
        for (int x = 0; x < source.width; x++) {
            uint32_t level = 2126 * (pixels[x] & 255) + 7152 * (pixels[x] >> 8 & 255) + 722 * (pixels[x] >> 16 & 255);
            sum += level * covered[x];
            weight += covered[x];
        }
    }
    return weight ? (double)sum / (double)weight / (255 * 10000) : -1;
}

/// The colour between pixels, whose centres are at whole numbers. Beyond the plane it holds the edge.
INLINE uint32_t sample(TTPlane source, float x, float y) {
    x = clamp(x, 0, (float)(source.width - 1));
    y = clamp(y, 0, (float)(source.height - 1));
    int left = (int)x, top = (int)y, right = min_int(left + 1, source.width - 1);
    const uint32_t *above = pixel_row(source, top), *below = pixel_row(source, min_int(top + 1, source.height - 1));
    float across = x - (float)left, down = y - (float)top;
    Float4 upper = unpack(above[left]) + (unpack(above[right]) - unpack(above[left])) * across;
    Float4 lower = unpack(below[left]) + (unpack(below[right]) - unpack(below[left])) * across;
    Float4 color = upper + (lower - upper) * down;
    return pack(color.x, color.y, color.z, 255);
}

/// A row of depths with its neighbours. Their slope is the edge's normal, pointing inwards.
typedef struct {
    const float *above, *own, *below;
} DepthRows;

INLINE float slope_x(DepthRows rows, int x) { return (rows.own[x + 1] - rows.own[x - 1]) / 2; }
INLINE float slope_y(DepthRows rows, int x) { return (rows.below[x] - rows.above[x]) / 2; }

/// `left` and `top` say where the row starts in the backdrop.
INLINE void refract_row(uint32_t *out, int width, DepthRows rows, TTPlane backdrop, int left, int top, TTGlass glass) {
    memcpy(out, pixel_row(backdrop, top) + left, (size_t)width * 4);
    for (int x = 0; x < width; x++) {
        if (rows.own[x] >= glass.band || rows.own[x] <= -0.5f) continue;
        float steepness = clamp(1 - rows.own[x] / glass.band, 0, 1);
        float shift = glass.bend * (1 - sqrtf(1 - steepness * steepness));
        out[x] = sample(backdrop, (float)(left + x) + slope_x(rows, x) * shift, (float)top + slope_y(rows, x) * shift);
    }
}

INLINE void tone_row(uint32_t *restrict out, int width, DepthRows rows, const uint32_t *restrict tints, TTGlass glass) {
    for (int x = 0; x < width; x++) {
        float color[3] = {channel(out[x], 0), channel(out[x], 1), channel(out[x], 2)};
        float lift = glass.lift + glass.lift_by_luma * luma(color[0], color[1], color[2]);
        for (int c = 0; c < 3; c++) color[c] = clamp(color[c] * glass.gain + lift, 0, 255);

        float shade = mix(glass.tint_level, 1, luma(color[0], color[1], color[2]) / 255);
        float bare = 1 - channel(tints[x], 3) / 255;
        for (int c = 0; c < 3; c++) color[c] = color[c] * bare + channel(tints[x], c) * shade;

        // The rim ends one point in, and catches the light where it faces the top left or the bottom right.
        float depth = rows.own[x], facing = fabsf(slope_x(rows, x) + slope_y(rows, x));
        float profile = (0.715f - 0.51f * depth / glass.point) * clamp(glass.point + 0.5f - depth, 0, 1);
        float share = clamp(profile * facing, 0, 1);
        float rim = glass.rim_lift + glass.rim_lift_by_luma * luma(color[0], color[1], color[2]);
        for (int c = 0; c < 3; c++) color[c] = mix(color[c], clamp(color[c] * glass.rim_gain + rim, 0, 255), share);
        out[x] = pack(color[0], color[1], color[2], 255);
    }
}

KERNEL void tt_shade_glass(TTPlane target, TTPlane depths, TTPlane tints, TTPlane backdrop, TTGlass glass) {
    for (int y = 0; y < target.height; y++) {
        DepthRows rows = {depth_row(depths, y - 1), depth_row(depths, y), depth_row(depths, y + 1)};
        uint32_t *out = pixel_row(target, y);
        refract_row(out, target.width, rows, backdrop, target.x - backdrop.x, target.y + y - backdrop.y, glass);
        tone_row(out, target.width, rows, pixel_row(tints, y), glass);
    }
}
