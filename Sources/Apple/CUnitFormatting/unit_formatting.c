#include "CUnitFormatting.h"

#include <stdlib.h>
#include <unicode/unumberformatter.h>
#include <unicode/ustring.h>

int32_t tt_format_measure(const char *skeleton, const char *locale, double value, uint16_t *text, int32_t capacity,
                          double *shown) {
    UErrorCode status = U_ZERO_ERROR;
    UChar pattern[256];
    u_strFromUTF8(pattern, 256, NULL, skeleton, -1, &status);
    UNumberFormatter *formatter = unumf_openForSkeletonAndLocale(pattern, -1, locale, &status);
    UFormattedNumber *result = unumf_openResult(&status);
    unumf_formatDouble(formatter, value, result, &status);
    int32_t length = unumf_resultToString(result, text, capacity, &status);
    char digits[512] = {0};
    unumf_resultToDecimalNumber(result, digits, sizeof digits - 1, &status);
    *shown = strtod(digits, NULL);
    unumf_closeResult(result);
    unumf_close(formatter);
    return U_SUCCESS(status) ? length : -1;
}
