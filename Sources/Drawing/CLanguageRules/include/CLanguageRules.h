// ICU's own headers stay out of Swift, where they would clash with the copy inside Foundation.
#include <stdint.h>

/// Writes the name of a number's plural category, such as "few", and returns its length. It is 0 on failure.
int32_t tt_plural_category(const char *locale, double number, uint16_t *name, int32_t capacity);

/// Writes the one of `choices` that a reader of `locale` is best served by, and returns its length. It is 0 for none.
int32_t tt_nearest_locale(const char *locale, const char *const *choices, int32_t count, char *name, int32_t capacity);
