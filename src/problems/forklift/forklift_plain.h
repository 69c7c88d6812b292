/* The plain text of forklift, which is all that exported packages read: it needs no JSON library.
 * Its instance is a puri_forklift. */
#ifndef PURI_FORKLIFT_PLAIN_H
#define PURI_FORKLIFT_PLAIN_H

#include "base/core.h"
#include "puri/forklift.h"

extern const struct core forklift_plain;

/* False if the word spells no request. */
bool forklift_parse_request(struct text word, puri_forklift_request *request);

puri_status forklift_write_answer(const void *instance, struct writer *out, puri_error *error);

#endif
