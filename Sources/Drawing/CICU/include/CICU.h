// Swift cannot use ICU's headers: the function names are macros that append a version, and the types clash with
// those of the copy inside Foundation.

#pragma once

#include <stdbool.h>
#include <stdint.h>

/// Sets `allowed[i]` where a line may start at unit `i`. `allowed` holds `count + 1` values.
bool tintype_find_line_breaks(const uint16_t *text, int32_t count, const char *language, bool *allowed);

/// Gives each unit its embedding level and the level of its paragraph, which the first strong letter decides.
bool tintype_find_bidi_levels(
    const uint16_t *text, int32_t count, bool defaultsToRightToLeft, uint8_t *levels, uint8_t *paragraphLevels
);

/// Lists the logical indices of a line's pieces from left to right.
void tintype_find_visual_order(const uint8_t *levels, int32_t count, int32_t *order);

/// The script of a code point, or -1 when it takes the script of its neighbours.
int32_t tintype_script(uint32_t codePoint);

/// A script's long name, such as "Old_Italic".
const char *tintype_script_name(int32_t script);
