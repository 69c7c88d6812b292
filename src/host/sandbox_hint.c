#include "host/sandbox_hint.h"

static bool tells_of_refusal(struct text said) {
    /* The C library's words for the guards' two errors, less the letter whose case varies. */
    static const char *const REFUSALS[] = {"ermission denied", "peration not permitted"};
    for (size_t i = 0; said.length != 0 && i < COUNT_OF(REFUSALS); i++) {
        if (memmem(said.bytes, said.length, REFUSALS[i], strlen(REFUSALS[i]))) {
            return true;
        }
    }
    return false;
}

void advise_on_sandbox(const struct run_setup *setup, struct program *program, struct text said) {
    if (setup->is_guarded && program->recipe && tells_of_refusal(said)) {
        program_advise(program,
                       N_("The sandbox is the likely cause. If you trust this program, "
                          "--no-sandbox lifts it."),
                       "");
    }
}
