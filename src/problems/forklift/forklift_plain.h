/* The plain text of forklift, which is all that exported packages read: it needs no JSON library.
 * Its instance is a puri_forklift. */
#ifndef PURI_FORKLIFT_PLAIN_H
#define PURI_FORKLIFT_PLAIN_H

#include "base/core.h"
#include "puri/forklift.h"

extern const struct core forklift_plain;

/* An input is in capitals throughout or, if `is_small`, in small letters throughout. */
static inline bool forklift_is_in_case(char letter, bool is_small) {
    return is_small ? is_small_letter(letter) : is_capital(letter);
}

/* False if the word spells no request. */
bool forklift_parse_request(struct text word, bool is_small, puri_forklift_request *request);

/* What should have stood in place of `found`: `what`, unless the fault is its case. */
const char *forklift_expectation(const struct reader *reader, char found, bool is_small,
                                 const char *what);

puri_status forklift_write_answer(const void *instance, struct writer *out, puri_error *error);

#endif
