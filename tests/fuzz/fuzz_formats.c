/* The libFuzzer target for descriptions. A trial is a description, then SEPARATOR and an input,
 * which also serves as a sample to draft from. */
#include "format/draft/draft.h"
#include "memory/must.h"
#include "statement/read_statement.h"
#include "support/format_promises.h"
#include "text/language.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

enum { SEPARATOR = 0x1E, LONGEST_SHRUNK = 60 };

static void require_kept(const char *broken) {
    if (broken) {
        fprintf(stderr, "broken promise: %s\n", broken);
        abort();
    }
}

static void require_placed(const puri_error *error) {
    bool is_placed = error->line >= 1 && error->column >= 1 && error_wording(error).text[0] != '\0';
    require_kept(is_placed ? NULL : "a refusal has a place and words");
}

static void try_format(const struct format *format, struct text input, uint64_t seed) {
    const struct problem problem = problem_of_format(format);
    struct writer out = {0};
    puri_error error;
    if (problem.validate(format, input, &error) != PURI_OK) {
        require_placed(&error);
    }
    if (format_respell(format, input, &out, &error) != PURI_OK) {
        require_placed(&error);
    }
    const size_t shapes = count_shapes(problem.shapes);
    const struct shape *shape = &problem.shapes[shapes != 0 ? seed % shapes : 0];
    require_kept(check_shape(format, shape, seed, 1 + seed % 5, &out));
    if (out.length <= LONGEST_SHRUNK) {
        require_kept(check_shrinking(&problem, seed, &out));
    }
    writer_release(&out);
}

static void try_draft(struct text sample) {
    struct writer draft = {0};
    if (format_draft(sample, &draft, NULL) == PURI_OK) {
        struct format *format = format_open(must_text(&draft), NULL);
        bool accepts = format && format_respell(format, sample, &draft, NULL) == PURI_OK;
        require_kept(accepts ? NULL : "a draft accepts its sample");
        format_close(format);
    }
    writer_release(&draft);
}

/* Where a page is read at all, its draft opens and takes its examples as they are saved. */
static void try_page(struct text page) {
    struct arena arena = {0};
    struct statement found;
    puri_error error;
    if (read_statement(page, NULL, 0, &arena, &found, &error) == PURI_OK) {
        struct format *format = format_open(found.description, NULL);
        require_kept(format ? NULL : "a page's draft opens");
        for (size_t i = 0; i < found.example_count; i++) {
            const puri_status status =
                problem_of_format(format).validate(format, found.examples[i].input, NULL);
            require_kept(status == PURI_OK ? NULL : "a page's draft accepts its examples");
        }
        format_close(format);
    }
    arena_release(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    const uint8_t *separator = length != 0 ? memchr(bytes, SEPARATOR, length) : NULL;
    const size_t front = separator ? (size_t)(separator - bytes) : length;
    const size_t back = front + (separator != NULL);
    const struct text input = {(const char *)bytes + back, length - back};
    puri_error error;
    struct format *format = format_open((struct text){(const char *)bytes, front}, &error);
    if (format) {
        try_format(format, input, length);
    } else {
        require_placed(&error);
    }
    format_close(format);
    try_draft(input);
    try_page(input);
    return 0;
}
