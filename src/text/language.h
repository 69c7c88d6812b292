/* The language that the tool speaks. It is set once, before anything is worded. */
#ifndef PURI_LANGUAGE_H
#define PURI_LANGUAGE_H

#include "base/annotations.h"
#include "puri/puri.h"

void language_set(puri_language language);
puri_language language_current(void);

/* "en" or "ko". */
const char *language_code(void);

/* What LC_ALL, LC_MESSAGES and LANG ask for, whether or not that locale is installed. */
puri_language language_of_environment(void);

/* The phrase in the current language. xgettext collects a literal argument; mark others with N_. */
RETURNS_FORMAT(1) const char *tr(const char *phrase);

/* strerror, translated where users commonly meet the reason. */
const char *system_reason(int number);

struct wording {
    char text[1024];
};

/* puri_error_text in the current language. */
struct wording error_wording(const puri_error *error);

struct ordinal {
    char text[32];
};

/* A place counted from 1, for a %s: "3" in English, as in "step 3", and "세 번째" in Korean. */
struct ordinal ordinal(size_t place);

#endif
