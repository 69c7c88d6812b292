/* Tells when the sandbox, and not the program, may be why it failed. */
#ifndef PURI_SANDBOX_HINT_H
#define PURI_SANDBOX_HINT_H

#include "host/run_setup.h"

/* Adds advice if what a source's program or its compiler said tells of a refusal. */
void advise_on_sandbox(const struct run_setup *setup, struct program *program, struct text said);

#endif
