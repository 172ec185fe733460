// libhyphen takes words in each dictionary's own encoding. These functions take UTF-16.
#pragma once

#include <stdbool.h>
#include <stdint.h>

/// Null if the file cannot be read.
void *tintype_open_hyphens(const char *path);

void tintype_close_hyphens(void *dictionary);

/// Sets `starts[i]` where a line may start at unit `i` of a word, which has no surrogates.
void tintype_find_syllables(void *dictionary, const uint16_t *word, int32_t count, bool *starts);
