#include "CHyphen.h"

#include <stdio.h>
#include <stdlib.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>

// It needs stdio.h first.
#include <hyphen.h>

void *tintype_open_hyphens(const char *path) {
    HyphenDict *dictionary = hnj_hyphen_load(path);
    // iOS carries over as few as two letters, as in "automat-ic", where the English patterns ask for three.
    for (HyphenDict *level = dictionary; level; level = level->nextlevel) level->rhmin = level->crhmin = 2;
    return dictionary;
}

void tintype_close_hyphens(void *dictionary) {
    hnj_hyphen_free(dictionary);
}

void tintype_find_syllables(void *dictionary, const uint16_t *word, int32_t count, bool *starts) {
    UChar lowercase[count];
    for (int32_t unit = 0; unit < count; unit++) lowercase[unit] = (UChar)u_tolower(word[unit]);

    char bytes[3 * count + 1];
    UErrorCode status = U_ZERO_ERROR;
    UConverter *converter = ucnv_open(((HyphenDict *)dictionary)->cset, &status);
    int32_t length = ucnv_fromUChars(converter, bytes, (int32_t)sizeof bytes, lowercase, count, &status);
    ucnv_close(converter);
    if (U_FAILURE(status)) return;

    char marks[length + 5];
    char **respellings = NULL;
    int *positions = NULL, *cuts = NULL;
    if (hnj_hyphen_hyphenate2(dictionary, bytes, length, marks, NULL, &respellings, &positions, &cuts) == 0) {
        // An odd mark follows a syllable. A break that would change the spelling is left out.
        for (int32_t unit = 1; unit < count; unit++) {
            starts[unit] = (marks[unit - 1] & 1) && !(respellings && respellings[unit - 1]);
        }
    }
    for (int32_t byte = 0; respellings && byte < length; byte++) free(respellings[byte]);
    free(respellings);
    free(positions);
    free(cuts);
}
