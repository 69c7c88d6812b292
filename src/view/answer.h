/* What `solve` prints for the case that a picture shows. Every picture opens with it. */
#ifndef PURI_ANSWER_H
#define PURI_ANSWER_H

#include "text/lines.h"

struct answer {
    const char *label;
    struct text text; /* ASCII, without the last line end */
};

/* Exact if it is short. Otherwise its first lines, cut to `width`, and a count of the rest. */
struct lines answer_excerpt(struct answer answer, size_t width, struct arena *arena);

#endif
