/* Reads JSON with Jansson, and words what is wrong with its syntax as the reader would. */
#ifndef PURI_FORKLIFT_JSON_H
#define PURI_FORKLIFT_JSON_H

#include "base/reader.h"

#include <jansson.h>

static const char FORKLIFT_STORAGE_KEY[] = "storage";
static const char FORKLIFT_REQUESTS_KEY[] = "requests";

/* The object or array that comes next, for the caller to release, or NULL after a failure. Any JSON
 * whitespace may come before it, at every reach. */
json_t *forklift_read_json(struct reader *reader);

#endif
