/* Spares a build that has been done before, and most of one that opens with a large header.
 *
 * A build's key is its tools, its commands and every file in its folder, and its entry needs the
 * files that the compiler read elsewhere. What it made is copied in and out by puri, so a compiler
 * that a source has led astray can spoil only that source's own entry. A header is precompiled
 * apart from any program, and a compiler may only read it; so is the library of a language that
 * compiles its own. Outside the sandbox a build can depend
 * on anything, so nothing is kept there. */
#ifndef PURI_BUILD_CACHE_H
#define PURI_BUILD_CACHE_H

#include "host/run_setup.h"

/* Before each attempt at a build. Whether the program's folder and diagnostics are now as that
 * would leave them, so that there is nothing to run. */
bool restore_build(struct run_setup *setup, struct program *program);

/* After one that has succeeded. If it lacked its header, a process stays behind when puri ends,
 * and precompiles that at the lowest priority: so it delays no verdict, and disturbs no timing. */
void keep_build(struct run_setup *setup, struct program *program);

#endif
