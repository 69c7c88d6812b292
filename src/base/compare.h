/* Compares an output with the only right one. */
#ifndef PURI_COMPARE_H
#define PURI_COMPARE_H

#include "base/reader.h"

/* PURI_OK if both have the same words; else PURI_WRONG_ANSWER, placed in `output`. */
puri_status compare_words(struct text expected, struct text output, puri_error *error);

/* The same, but a word that differs is also right if `stands_for` says so. */
typedef bool word_leniency(const void *context, struct text given, struct text right);
puri_status compare_words_leniently(struct text expected, struct text output,
                                    word_leniency *stands_for, const void *context,
                                    puri_error *error);

/* Whether an online judge accepts the blanks: none before the first word, and between two words a
 * space, a line end, or a space and a line end. What follows the last word is free. If not, `error`
 * holds PURI_WRONG_ANSWER at the first blank that is out of place. */
bool has_accepted_layout(struct text output, puri_error *error);

#endif
