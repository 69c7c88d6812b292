#include "host/languages/gnu.h"

bool link_dynamically(struct program *program) {
    /* As ld and gold, lld and mold put it. */
    static const char *const COMPLAINTS[] = {"cannot find -l", "unable to find library -l",
                                             "library not found: "};
    if (program->is_dynamic || program->is_sanitized) {
        return false;
    }
    const struct text said = program->diagnostics;
    for (size_t i = 0; i < COUNT_OF(COMPLAINTS); i++) {
        program->is_dynamic |=
            memmem(said.bytes, said.length, COMPLAINTS[i], strlen(COMPLAINTS[i])) != NULL;
    }
    return program->is_dynamic;
}
