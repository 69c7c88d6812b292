#include "problem/assembly/undescribed_inputs.h"

#include "format/check/pasted_input.h"
#include "format/draft/draft.h"
#include "format/format.h"
#include "memory/must.h"
#include "text/text_lines.h"

#include <stdlib.h>

static puri_status accept_any(const void *self, struct text input, puri_error *error) {
    (void)self, (void)input, (void)error;
    return PURI_OK;
}

static puri_status mend_line_ends(const void *self, struct text input, struct writer *out,
                                  puri_error *error) {
    (void)self, (void)error;
    out->length = 0;
    while (input.length != 0) {
        struct text line = take_line(&input);
        line.length -= line.length != 0 && line.bytes[line.length - 1] == '\r';
        write_text(out, line);
        write_char(out, '\n');
    }
    return PURI_OK;
}

puri_status mend_pasted(const void *self, struct text input, struct writer *out,
                        puri_error *error) {
    SCOPED(arena) arena = {0};
    mend_line_ends(self, as_if_typed(input, &arena), out, error);
    return PURI_OK;
}

struct drafted_input {
    struct format *own; /* NULL unless one was drafted from this input alone */
    struct problem problem;
    void *shrinker; /* NULL if no description that fits could be drafted */
};

/* `self` is a draft for the whole problem, or NULL. */
static void *open_shrinker(const void *self, struct text input) {
    struct drafted_input *drafted = must_malloc(sizeof *drafted);
    *drafted = (struct drafted_input){0};
    SCOPED(writer) text = {0};
    const struct format *format = self;
    if (!format || format_respell(format, input, &text, NULL) != PURI_OK) {
        const bool is_drafted = format_draft(input, &text, NULL) == PURI_OK;
        format = drafted->own = is_drafted ? format_open(must_text(&text), &(puri_error){0}) : NULL;
    }
    if (format && format_respell(format, input, &text, NULL) == PURI_OK) {
        format_describe(format, &drafted->problem);
        drafted->shrinker = drafted->problem.open_shrinker(format, must_text(&text));
    }
    return drafted;
}

static enum candidate simpler(const void *self, const void *shrinker, size_t step,
                              struct writer *out) {
    (void)self;
    const struct drafted_input *drafted = shrinker;
    return drafted->shrinker
               ? drafted->problem.simpler(drafted->problem.self, drafted->shrinker, step, out)
               : CANDIDATE_NONE_LEFT;
}

static void close_shrinker(const void *self, void *shrinker) {
    (void)self;
    struct drafted_input *drafted = shrinker;
    if (drafted->shrinker) {
        drafted->problem.close_shrinker(drafted->problem.self, drafted->shrinker);
    }
    format_close(drafted->own);
    free(drafted);
}

void leave_undescribed(struct problem *problem) {
    problem->validate = accept_any;
    problem->respell = problem->is_verbatim ? mend_line_ends : mend_pasted;
    problem->open_shrinker = open_shrinker;
    problem->simpler = problem->helpers[ACTOR_VALIDATOR].path ? simpler : NULL;
    problem->close_shrinker = close_shrinker;
}
