#include "CLanguageRules.h"

#include <unicode/uenum.h>
#include <unicode/uloc.h>
#include <unicode/upluralrules.h>

int32_t tt_plural_category(const char *locale, double number, uint16_t *name, int32_t capacity) {
    UErrorCode status = U_ZERO_ERROR;
    UPluralRules *rules = uplrules_open(locale, &status);
    if (U_FAILURE(status)) return 0;
    int32_t length = uplrules_select(rules, number, name, capacity, &status);
    uplrules_close(rules);
    return U_FAILURE(status) ? 0 : length;
}

int32_t tt_nearest_locale(const char *locale, const char *const *choices, int32_t count, char *name, int32_t capacity) {
    UErrorCode status = U_ZERO_ERROR;
    UAcceptResult result = ULOC_ACCEPT_FAILED;
    UEnumeration *list = uenum_openCharStringsEnumeration(choices, count, &status);
    int32_t length = uloc_acceptLanguage(name, capacity, &result, &locale, 1, list, &status);
    uenum_close(list);
    return U_FAILURE(status) || result == ULOC_ACCEPT_FAILED ? 0 : length;
}
