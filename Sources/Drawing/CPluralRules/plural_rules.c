#include "CPluralRules.h"

#include <unicode/upluralrules.h>

int32_t tt_plural_category(const char *locale, double number, uint16_t *name, int32_t capacity) {
    UErrorCode status = U_ZERO_ERROR;
    UPluralRules *rules = uplrules_open(locale, &status);
    if (U_FAILURE(status)) return 0;
    int32_t length = uplrules_select(rules, number, name, capacity, &status);
    uplrules_close(rules);
    return U_FAILURE(status) ? 0 : length;
}
