#include "host/run_setup.h"

#include "os/scratch.h"
#include "os/terminal.h"
#include "text/language.h"

void program_set_limits(const struct run_setup *setup, struct program *program) {
    struct limits *limits = &program->limits;
    *limits = toolchain_limits(program->toolchain, setup->problem);
    if (setup->sanitizes && program_has_variant(program, VARIANT_SANITIZED)) {
        program_vary(program, VARIANT_SANITIZED);
        *limits = sanitized_limits(*limits);
    } else if (setup->sanitizes) {
        complain(tr("--sanitize is for C and C++ sources, so %s runs as usual"), program->name);
    }
    limits->seconds *= setup->time_factor;
}

void program_release(struct program *program) {
    if (program->owns_folder) {
        scratch_remove(program->folder);
        program->owns_folder = false;
    }
    arena_release(&program->arena);
}
