/* The flags that `judge` and `hunt` share, which come first in both tables. */
#ifndef PURI_JUDGING_FLAGS_H
#define PURI_JUDGING_FLAGS_H

#include "cli/entries.h"
#include "cli/own_flags.h"

enum { TOOLCHAIN, TIME_FACTOR, SANITIZE, NO_SANDBOX, JSON, FIRST_OWN_FLAG };

#define JUDGING_FLAGS                                                                              \
    [TOOLCHAIN] = {"toolchain", "NAME",                                                            \
                   N_("c, c++, c++20, java, python, pypy, node, rust, kotlin, go or csharp "       \
                      "(default: by extension)")},                                                 \
    [TIME_FACTOR] = {"time-factor", "X", N_("multiply the time limit, for a slow machine")},       \
    [SANITIZE] = {"sanitize", NULL, N_("build C and C++ with AddressSanitizer and UBSan")},        \
    [NO_SANDBOX] = {"no-sandbox", NULL, N_("let programs reach your files and the network")},      \
    OWN_PROBLEM_FLAGS, [JSON] = {"json", NULL, N_("print one JSON object to a program")}

/* Fills all but the pool and the problem, or complains. */
bool read_judging_flags(const struct arguments *arguments, struct run_setup *setup);

/* A command line that runs `command` on the same program in the same way, safe to paste. */
NEVER_NULL const char *command_for_program(const struct arguments *arguments,
                                           const struct entry *entry, const char *command,
                                           const char *input, struct arena *arena);

#endif
