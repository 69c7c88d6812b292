#include "problem/assembly/undescribed_inputs.h"

#include "format/check/pasted_input.h"
#include "format/draft/draft.h"
#include "format/format.h"
#include "memory/must.h"
#include "text/text_lines.h"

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
        write_bytes(out, line.bytes, line.length);
        write_char(out, '\n');
    }
    return PURI_OK;
}

puri_status mend_pasted(const void *self, struct text input, struct writer *out,
                        puri_error *error) {
    struct arena arena = {0};
    mend_line_ends(self, as_if_typed(input, &arena), out, error);
    arena_release(&arena);
    return PURI_OK;
}

static enum candidate simpler_by_draft(const void *self, struct text input, size_t step,
                                       struct writer *out) {
    (void)self;
    struct format *format = format_draft(input, out, NULL) == PURI_OK
                                ? format_open(must_text(out), &(puri_error){0})
                                : NULL;
    struct writer exact = {0};
    enum candidate candidate = CANDIDATE_NONE_LEFT;
    if (format && format_respell(format, input, &exact, NULL) == PURI_OK) {
        const struct problem drafted = problem_of_format(format);
        candidate = drafted.simpler(drafted.self, must_text(&exact), step, out);
    }
    writer_release(&exact);
    format_close(format);
    return candidate;
}

void leave_undescribed(struct problem *problem) {
    problem->validate = accept_any;
    problem->respell = problem->is_package ? mend_line_ends : mend_pasted;
    problem->simpler = problem->helpers[ACTOR_VALIDATOR].path ? simpler_by_draft : NULL;
}
