/* The public calls that take a problem by name. */
#include "base/catalogue.h"
#include "base/core.h"
#include "puri/puri.h"

#include <string.h>

#define PROBLEM(name) extern const struct core name##_core;
#include "problems/registry.def"
#undef PROBLEM

static const struct core *const CORES[] = {
#define PROBLEM(name) &name##_core,
#include "problems/registry.def"
#undef PROBLEM
};

static const struct core *find_core(const char *name, puri_error *error) {
    for (size_t i = 0; i < COUNT_OF(CORES); i++) {
        if (core_is_called(CORES[i], name)) {
            return CORES[i];
        }
    }
    fail(error, PURI_UNKNOWN_PROBLEM, N_("no problem is called %s"),
         quote(name, strlen(name)).text);
    return NULL;
}

const char *puri_version(void) {
    return PURI_VERSION;
}

const char *puri_problem_slug(size_t index) {
    return index < COUNT_OF(CORES) ? CORES[index]->slug : NULL;
}

puri_status puri_solve(const char *problem, const char *input, size_t input_length, char **output,
                       puri_error *error) {
    *output = NULL;
    const struct core *core = find_core(problem, error);
    if (!core) {
        return PURI_UNKNOWN_PROBLEM;
    }
    struct writer answer = {0};
    puri_status status = core_solve(core, (struct text){input, input_length}, &answer, error);
    if (status == PURI_OK) {
        write_char(&answer, '\0');
        status = writer_finish(&answer, error);
    }
    if (status == PURI_OK) {
        *output = answer.buffer;
    } else {
        writer_release(&answer);
    }
    return status;
}

puri_status puri_validate(const char *problem, const char *input, size_t input_length,
                          puri_error *error) {
    const struct core *core = find_core(problem, error);
    return core ? core_validate(core, (struct text){input, input_length}, error)
                : PURI_UNKNOWN_PROBLEM;
}

puri_status puri_check(const char *problem, const char *input, size_t input_length,
                       const char *output, size_t output_length, puri_error *error) {
    const struct core *core = find_core(problem, error);
    return core ? core_check(core, (struct text){input, input_length},
                             (struct text){output, output_length}, error)
                : PURI_UNKNOWN_PROBLEM;
}

size_t puri_error_text(const puri_error *error, puri_language language, char *text, size_t size) {
    return failure_text(error, language == PURI_KOREAN ? catalogue_korean : NULL, text, size);
}
