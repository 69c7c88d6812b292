/* The table that takes a problem from text to text, and the drivers that run any such table.
 * A core needs only libc, base and grid, because exported packages carry these very sources. */
#ifndef PURI_CORE_H
#define PURI_CORE_H

#include "base/reader.h"
#include "base/writer.h"

struct core {
    const char *slug;
    const char *number;
    size_t instance_size;
    bool counts_its_cases; /* the format itself opens with a number of cases */

    /* Fills a zeroed instance. It makes every check, guarantees included: what it accepts, `solve`
     * can fail on only for lack of memory, so a bad input never leaves half an answer. */
    void (*read)(struct reader *reader, void *instance);

    /* Makes the typed call and writes its answer as the contest wants it. */
    puri_status (*solve)(const void *instance, struct writer *out, puri_error *error);

    /* Only where many answers are right. Leaves its objection in `output->error`. */
    void (*check)(const void *instance, struct reader *output);
};

static inline bool core_is_called(const struct core *core, const char *name) {
    return strcmp(name, core->slug) == 0 || strcmp(name, core->number) == 0;
}

/* Ends a `solve` whose answer is one number: `status` is its typed call's. */
static inline puri_status write_if_solved(struct writer *out, puri_status status,
                                          long long answer) {
    if (status == PURI_OK) {
        write_integer(out, answer, '\n');
    }
    return status;
}

/* Reads a whole input. The instance lives in `arena` and may point into `input`. */
puri_status core_read(const struct core *core, struct text input, enum reach reach,
                      struct arena *arena, void **instance, puri_error *error);

puri_status core_validate(const struct core *core, struct text input, puri_error *error);

/* Both finish the writer. The second takes an input that opens with a count of cases. */
puri_status core_solve(const struct core *core, struct text input, struct writer *out,
                       puri_error *error);
puri_status core_solve_cases(const struct core *core, struct text input, struct writer *out,
                             puri_error *error);

/* As puri_check. */
puri_status core_check(const struct core *core, struct text input, struct text output,
                       puri_error *error);

#endif
