#include "text/language.h"

#include "base/catalogue.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static puri_language current = PURI_ENGLISH;

void language_set(puri_language language) {
    current = language;
}

puri_language language_current(void) {
    return current;
}

const char *language_code(void) {
    return current == PURI_KOREAN ? "ko" : "en";
}

puri_language language_of_environment(void) {
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < COUNT_OF(VARIABLES); i++) {
        const char *locale = getenv(VARIABLES[i]);
        if (locale && locale[0] != '\0') {
            bool is_korean = strncmp(locale, "ko", 2) == 0 && !isalpha((unsigned char)locale[2]);
            return is_korean ? PURI_KOREAN : PURI_ENGLISH;
        }
    }
    return PURI_ENGLISH;
}

const char *tr(const char *phrase) {
    return current == PURI_KOREAN ? catalogue_korean(phrase) : phrase;
}

const char *system_reason(int number) {
    switch (number) {
    case ENOENT:
        return tr("no such file or folder");
    case EACCES:
        return tr("permission denied");
    case EISDIR:
        return tr("it is a folder");
    case ENOTDIR:
        return tr("not a folder");
    case ENOSPC:
    case EDQUOT:
        return tr("no space left on the device");
    default:
        return strerror(number);
    }
}

struct wording error_wording(const puri_error *error) {
    struct wording wording;
    puri_error_text(error, current, wording.text, sizeof wording.text);
    return wording;
}

struct ordinal ordinal(size_t place) {
    static const char *const SPELT[] = {"첫",   "두",   "세",   "네",   "다섯",
                                        "여섯", "일곱", "여덟", "아홉", "열"};
    struct ordinal words;
    if (current == PURI_KOREAN && place - 1 < COUNT_OF(SPELT)) {
        snprintf(words.text, sizeof words.text, "%s 번째", SPELT[place - 1]);
    } else {
        snprintf(words.text, sizeof words.text, "%zu%s", place,
                 current == PURI_KOREAN ? "번째" : "");
    }
    return words;
}
