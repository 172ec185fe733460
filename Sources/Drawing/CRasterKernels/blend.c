// The formulas of W3C Compositing and Blending, but for soft light and the plus modes, which are Core Animation's.
// Throughout, s is the source and d the backdrop.

#include "kernel.h"

static float hard_light(float s, float d) { return s <= 0.5f ? 2 * s * d : 1 - 2 * (1 - s) * (1 - d); }

static float mix_channel(float s, float d, TTBlend mode) {
    switch (mode) {
    case TTBlendMultiply: return s * d;
    case TTBlendScreen: return s + d - s * d;
    case TTBlendOverlay: return hard_light(d, s);
    case TTBlendDarken: return s < d ? s : d;
    case TTBlendLighten: return s > d ? s : d;
    case TTBlendColorDodge: return d <= 0 ? 0 : d >= 1 - s ? 1 : d / (1 - s);
    case TTBlendColorBurn: return d >= 1 ? 1 : 1 - d >= s ? 0 : 1 - (1 - d) / s;
    case TTBlendSoftLight: return (1 - 2 * s) * d * d + 2 * s * d;
    case TTBlendHardLight: return hard_light(s, d);
    case TTBlendDifference: return fabsf(s - d);
    case TTBlendExclusion: return s + d - 2 * s * d;
    default: return s;
    }
}

static float luminosity(Float4 c) { return 0.3f * c.r + 0.59f * c.g + 0.11f * c.b; }
static float lowest(Float4 c) { return __builtin_reduce_min(c.rgbb); }
static float highest(Float4 c) { return __builtin_reduce_max(c.rgbb); }

static Float4 with_luminosity_of(Float4 model, Float4 c) {
    float level = luminosity(model);
    c += level - luminosity(c);
    float low = lowest(c), high = highest(c);
    if (low < 0) c = level + (c - level) * level / (level - low);
    if (high > 1 && high > level) c = level + (c - level) * (1 - level) / (high - level);
    return c;
}

static Float4 with_saturation_of(Float4 model, Float4 c) {
    float range = highest(c) - lowest(c);
    return range > 0 ? (c - lowest(c)) * (highest(model) - lowest(model)) / range : (Float4)0;
}

/// Takes straight colours from 0 to 1.
static Float4 mix(Float4 s, Float4 d, TTBlend mode) {
    switch (mode) {
    case TTBlendHue: return with_luminosity_of(d, with_saturation_of(d, s));
    case TTBlendSaturation: return with_luminosity_of(d, with_saturation_of(s, d));
    case TTBlendColor: return with_luminosity_of(d, s);
    case TTBlendLuminosity: return with_luminosity_of(s, d);
    default: return (Float4){mix_channel(s.r, d.r, mode), mix_channel(s.g, d.g, mode), mix_channel(s.b, d.b, mode), 1};
    }
}

/// Takes premultiplied levels from 0 to 255.
static Float4 blend(Float4 s, Float4 d, TTBlend mode) {
    float source_alpha = s.a / 255, backdrop_alpha = d.a / 255;
    switch (mode) {
    case TTBlendSourceAtop: return s * backdrop_alpha + d * (1 - source_alpha);
    case TTBlendDestinationOver: return s * (1 - backdrop_alpha) + d;
    case TTBlendDestinationOut: return d * (1 - source_alpha);
    case TTBlendPlusLighter: return s + d;
    case TTBlendPlusDarker: return clamp(s.a + d.a, 0, 255) - (s.a - s) - (d.a - d);
    default: break;
    }
    if (s.a == 0 || d.a == 0) return s + d;
    Float4 mixed = mix(s / s.a, d / d.a, mode);
    mixed.a = 1;
    return s * (1 - backdrop_alpha) + d * (1 - source_alpha) + mixed * (s.a * backdrop_alpha);
}

uint32_t tt_blend_pixel(uint32_t source, uint32_t backdrop, TTBlend mode) {
    Float4 c = blend(unpack(source), unpack(backdrop), mode);
    float alpha = clamp(c.a, 0, 255);
    return pack(clamp(c.r, 0, alpha), clamp(c.g, 0, alpha), clamp(c.b, 0, alpha), alpha);
}
