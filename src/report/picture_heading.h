/* What stands above the picture of one case of an input, in the current language. */
#ifndef PURI_PICTURE_HEADING_H
#define PURI_PICTURE_HEADING_H

#include "judge/problem.h"
#include "view/markup.h"

struct pictured_case {
    const struct problem *problem;
    struct text answer; /* to the whole input, less the last line end */
    size_t index;
    size_t count;
};

NEVER_NULL const char *case_name(struct pictured_case pictured, struct arena *arena);

struct answer answer_of(struct pictured_case pictured);

/* The file's name is optional. */
struct heading heading_of(struct pictured_case pictured, const char *file, struct arena *arena);

#endif
