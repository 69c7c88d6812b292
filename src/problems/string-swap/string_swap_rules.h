/* The bounds and the spelling of string-swap. */
#ifndef PURI_STRING_SWAP_RULES_H
#define PURI_STRING_SWAP_RULES_H

#include "base/bound.h"

enum { STRING_SWAP_LONGEST = 1000 };

static const struct bound STRING_SWAP_LENGTH = {"length",   N_("the length of the word"),
                                                .min = 1,   .max = STRING_SWAP_LONGEST,
                                                .floor = 1, .cap = 100000000};

static const char STRING_SWAP_LETTER[] = N_("a letter (a or b)");

static inline bool string_swap_is_letter(char byte) {
    return byte == 'a' || byte == 'b';
}

#endif
