// Brings decoded pixels to sRGB. Pixels are red, green, blue and straight alpha; a grey one has three equal channels.

#ifndef COLOR_PROFILE_H
#define COLOR_PROFILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// These return false, and change nothing, if the description is unusable. Viewers then take the samples to be sRGB.
bool convert_from_profile(const void *profile, size_t length, uint8_t *pixels, size_t count);

/// For pixels that hold cyan, magenta, yellow and black. They come out opaque.
bool convert_inks_from_profile(const void *profile, size_t length, bool is_inverted, uint8_t *pixels, size_t count);

/// `gamma` is the decoding exponent, or 0 for sRGB's curve. `xy` has white, red, green and blue, or is null for sRGB's.
bool convert_from_primaries(double gamma, const double xy[8], uint8_t *pixels, size_t count);

#endif
