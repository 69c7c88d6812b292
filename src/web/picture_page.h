/* The page that `explain --html` writes, for the web page to frame. */
#ifndef PURI_PICTURE_PAGE_H
#define PURI_PICTURE_PAGE_H

#include "judge/trial.h"
#include "web/calls.h"

/* Of the failure, if there is one, and else of the input's first case. Null, with a note, where the
 * input is too large to draw. */
json_t *picture_page(const struct problem *problem, struct text input, struct text answer,
                     const struct trial *failure, struct string_list *notes);

#endif
