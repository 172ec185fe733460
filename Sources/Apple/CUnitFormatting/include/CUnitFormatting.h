#pragma once

#include <stdint.h>

/// Writes `value` as an ICU number skeleton says, and the amount that it shows, after any conversion, to `shown`.
/// Returns the length of the text, or -1 if ICU refuses.
int32_t tt_format_measure(const char *skeleton, const char *locale, double value, uint16_t *text, int32_t capacity,
                          double *shown);
