#include "CICU.h"

#include <unicode/ubidi.h>
#include <unicode/ubrk.h>
#include <unicode/uscript.h>

bool tintype_find_line_breaks(const uint16_t *text, int32_t count, const char *language, bool *allowed) {
    UErrorCode status = U_ZERO_ERROR;
    UBreakIterator *breaks = ubrk_open(UBRK_LINE, language, text, count, &status);
    if (U_FAILURE(status)) return false;
    for (int32_t offset = ubrk_next(breaks); offset != UBRK_DONE; offset = ubrk_next(breaks)) allowed[offset] = true;
    ubrk_close(breaks);
    return true;
}

bool tintype_find_bidi_levels(
    const uint16_t *text, int32_t count, bool defaultsToRightToLeft, uint8_t *levels, uint8_t *paragraphLevels
) {
    UErrorCode status = U_ZERO_ERROR;
    UBiDi *bidi = ubidi_open();
    ubidi_setPara(bidi, text, count, defaultsToRightToLeft ? UBIDI_DEFAULT_RTL : UBIDI_DEFAULT_LTR, NULL, &status);
    const UBiDiLevel *found = ubidi_getLevels(bidi, &status);
    for (int32_t paragraph = 0; U_SUCCESS(status) && paragraph < ubidi_countParagraphs(bidi); paragraph++) {
        int32_t start = 0, limit = 0;
        UBiDiLevel level = 0;
        ubidi_getParagraphByIndex(bidi, paragraph, &start, &limit, &level, &status);
        for (int32_t unit = start; unit < limit; unit++) {
            levels[unit] = found[unit];
            paragraphLevels[unit] = level;
        }
    }
    ubidi_close(bidi);
    return U_SUCCESS(status);
}

void tintype_find_visual_order(const uint8_t *levels, int32_t count, int32_t *order) {
    ubidi_reorderVisual(levels, count, order);
}

int32_t tintype_script(uint32_t codePoint) {
    UErrorCode status = U_ZERO_ERROR;
    UScriptCode script = uscript_getScript((UChar32)codePoint, &status);
    bool isShared = script == USCRIPT_COMMON || script == USCRIPT_INHERITED || script == USCRIPT_UNKNOWN;
    return U_FAILURE(status) || isShared ? -1 : script;
}

const char *tintype_script_name(int32_t script) {
    return uscript_getName((UScriptCode)script);
}
