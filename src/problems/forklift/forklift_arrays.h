/* The two arguments as Programmers shows them and as people write them in a test: `[...], [...]`,
 * `storage = [...]` with `requests = [...]`, `solution([...], [...])`, or a row of the table of
 * examples. */
#ifndef PURI_FORKLIFT_ARRAYS_H
#define PURI_FORKLIFT_ARRAYS_H

#include "problems/forklift/forklift_json.h"

bool forklift_opens_arrays(struct reader ahead);

/* The same object that the JSON form has, for the caller to release even after a failure. */
json_t *forklift_read_arrays(struct reader *reader);

#endif
