/* emoticons: the fewest copies, pastes and deletions that turn one emoticon into a given number. */
#ifndef PURI_EMOTICONS_H
#define PURI_EMOTICONS_H

#include "puri.h"

/* `target` is 1 to 1,000,000. Takes O(target log target) time and one byte for each emoticon. */
PURI_API puri_status puri_emoticons_solve(size_t target, size_t *seconds, puri_error *error);

typedef enum puri_emoticons_action {
    PURI_EMOTICONS_COPY = 0,
    PURI_EMOTICONS_PASTE = 1,
    PURI_EMOTICONS_DELETE = 2
} puri_emoticons_action;

/* An action, and the counts that it leaves. */
typedef struct puri_emoticons_step {
    puri_emoticons_action action;
    size_t screen;
    size_t clipboard;
} puri_emoticons_step;

typedef struct puri_emoticons_witness {
    size_t seconds;
    const puri_emoticons_step *steps; /* one to a second; the screen never exceeds the target */
} puri_emoticons_witness;

/* The same, with the actions. Release `*witness` with puri_witness_free. */
PURI_API puri_status puri_emoticons_explain(size_t target, puri_emoticons_witness **witness,
                                            puri_error *error);

#endif
