#include "color_profile.h"

#include <lcms2.h>
#include <stdlib.h>

/// Takes over `source`. Null if it is null or does not describe pixels of that format.
static cmsHTRANSFORM transform_to_srgb(cmsHPROFILE source, cmsUInt32Number format) {
    if (!source) return NULL;
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform =
        srgb ? cmsCreateTransform(source, format, srgb, TYPE_RGBA_8, INTENT_PERCEPTUAL, 0) : NULL;
    if (srgb) cmsCloseProfile(srgb);
    cmsCloseProfile(source);
    return transform;
}

/// The many profiles of sRGB differ by a level here and there. Converting from one would spoil an exact comparison.
static bool changes_colors(cmsHTRANSFORM transform) {
    enum { STEPS = 16 };
    for (int i = 0; i < STEPS * STEPS * STEPS; i++) {
        uint8_t before[4] = {17 * (i % STEPS), 17 * (i / STEPS % STEPS), 17 * (i / STEPS / STEPS)}, after[4];
        cmsDoTransform(transform, before, after, 1);
        for (int c = 0; c < 3; c++) {
            if (abs(after[c] - before[c]) > 2) return true;
        }
    }
    return false;
}

static bool convert_colors(cmsHPROFILE source, uint8_t *pixels, size_t count) {
    cmsHTRANSFORM transform = transform_to_srgb(source, TYPE_RGBA_8);
    if (!transform) return false;
    if (changes_colors(transform)) cmsDoTransform(transform, pixels, pixels, (cmsUInt32Number)count);
    cmsDeleteTransform(transform);
    return true;
}

static bool convert_grays(cmsHPROFILE source, uint8_t *pixels, size_t count) {
    cmsHTRANSFORM transform = transform_to_srgb(source, TYPE_GRAY_8);
    if (!transform) return false;
    uint8_t levels[256], colors[256][4];
    for (int level = 0; level < 256; level++) levels[level] = (uint8_t)level;
    cmsDoTransform(transform, levels, colors, 256);
    cmsDeleteTransform(transform);
    for (uint8_t *pixel = pixels; pixel < pixels + 4 * count; pixel += 4) {
        for (int c = 0; c < 3; c++) pixel[c] = colors[pixel[c]][c];
    }
    return true;
}

bool convert_from_profile(const void *profile, size_t length, uint8_t *pixels, size_t count) {
    cmsHPROFILE source = cmsOpenProfileFromMem(profile, (cmsUInt32Number)length);
    bool is_gray = source && cmsGetColorSpace(source) == cmsSigGrayData;
    return is_gray ? convert_grays(source, pixels, count) : convert_colors(source, pixels, count);
}

bool convert_inks_from_profile(const void *profile, size_t length, bool is_inverted, uint8_t *pixels, size_t count) {
    cmsHTRANSFORM transform = transform_to_srgb(cmsOpenProfileFromMem(profile, (cmsUInt32Number)length),
                                                is_inverted ? TYPE_CMYK_8_REV : TYPE_CMYK_8);
    if (!transform) return false;
    cmsDoTransform(transform, pixels, pixels, (cmsUInt32Number)count);
    cmsDeleteTransform(transform);
    for (size_t i = 0; i < count; i++) pixels[4 * i + 3] = 255;
    return true;
}

bool convert_from_primaries(double gamma, const double xy[8], uint8_t *pixels, size_t count) {
    static const double SRGB_XY[8] = {0.3127, 0.3290, 0.64, 0.33, 0.30, 0.60, 0.15, 0.06};
    static const double SRGB_CURVE[5] = {2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
    if (!xy) xy = SRGB_XY;
    cmsCIExyY white = {xy[0], xy[1], 1};
    cmsCIExyYTRIPLE primaries = {{xy[2], xy[3], 1}, {xy[4], xy[5], 1}, {xy[6], xy[7], 1}};
    cmsToneCurve *curve = gamma > 0 ? cmsBuildGamma(NULL, gamma) : cmsBuildParametricToneCurve(NULL, 4, SRGB_CURVE);
    if (!curve) return false;
    cmsHPROFILE source = cmsCreateRGBProfile(&white, &primaries, (cmsToneCurve *[]){curve, curve, curve});
    cmsFreeToneCurve(curve);
    return convert_colors(source, pixels, count);
}
