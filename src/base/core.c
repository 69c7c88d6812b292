#include "base/core.h"

#include "base/compare.h"
#include "base/missing_value.h"
#include "base/titles.h"

static const struct bound CASES = {.name = N_("the number of cases"), .floor = 1, .cap = 1000000};

static puri_status reader_result(const struct reader *reader, puri_error *error) {
    if (error && !reader_ok(reader)) {
        *error = reader->error;
    }
    return reader->error.status;
}

static char *read_instances(const struct core *core, struct reader *reader, size_t count) {
    char *instances = reader_array(reader, count, core->instance_size, 1);
    for (size_t i = 0; i < count && reader_ok(reader); i++) {
        core->read(reader, instances + i * core->instance_size);
    }
    read_input_end(reader);
    blame_missing_value(reader);
    return instances;
}

puri_status core_read(const struct core *core, struct text input, enum reach reach,
                      struct arena *arena, void **instance, puri_error *error) {
    struct reader reader = reader_open_input(input, reach, arena);
    *instance = read_instances(core, &reader, 1);
    return reader_result(&reader, error);
}

puri_status core_validate(const struct core *core, struct text input, puri_error *error) {
    struct arena arena = {0};
    void *instance = NULL;
    puri_status status = core_read(core, input, REACH_CONTEST, &arena, &instance, error);
    arena_release(&arena);
    return status;
}

static puri_status solve_all(const struct core *core, struct text input, bool is_counted,
                             struct writer *out, puri_error *error) {
    struct arena arena = {0};
    struct reader reader = reader_open_input(input, REACH_SOLVING, &arena);
    size_t count = is_counted ? (size_t)read_bounded(&reader, &CASES) : 1;
    read_line_end(&reader);
    const char *instances = read_instances(core, &reader, count);
    puri_status status = reader_result(&reader, error);
    for (size_t i = 0; i < count && status == PURI_OK && writer_ok(out); i++) {
        status = core->solve(instances + i * core->instance_size, out, error);
    }
    arena_release(&arena);
    return status == PURI_OK || !writer_ok(out) ? writer_finish(out, error) : status;
}

puri_status core_solve(const struct core *core, struct text input, struct writer *out,
                       puri_error *error) {
    return solve_all(core, input, false, out, error);
}

puri_status core_solve_cases(const struct core *core, struct text input, struct writer *out,
                             puri_error *error) {
    return solve_all(core, input, !core->counts_its_cases, out, error);
}

static puri_status check_by_rules(const struct core *core, struct text input, struct text output,
                                  puri_error *error) {
    struct arena arena = {0};
    void *instance = NULL;
    puri_status status = core_read(core, input, REACH_SOLVING, &arena, &instance, error);
    if (status == PURI_OK) {
        struct reader reader = reader_open(output, REACH_SOLVING, &arena);
        if (reader_ok(&reader)) {
            core->check(instance, &reader);
        }
        if (reader.error.status == PURI_INVALID_INPUT) {
            reader.error.status = PURI_WRONG_ANSWER;
        }
        status = reader_result(&reader, error);
    }
    arena_release(&arena);
    return status;
}

puri_status core_check(const struct core *core, struct text input, struct text output,
                       puri_error *error) {
    if (core->check) {
        return check_by_rules(core, input, output, error);
    }
    struct writer expected = {0};
    puri_status status = core_solve(core, input, &expected, error);
    if (status == PURI_OK) {
        status = compare_words(writer_text(&expected), output, error);
    }
    writer_release(&expected);
    return status;
}
