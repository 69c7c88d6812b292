/* A program as problem setters keep one: a source with headers beside it, or a folder of sources.
 * What it needs is copied to where it is built, so the sandbox stays shut. */
#ifndef PURI_PROGRAM_FILES_H
#define PURI_PROGRAM_FILES_H

#include "host/run_setup.h"

bool is_header(const char *path);
bool is_c_family(const struct toolchain *toolchain);

/* That of a source or a folder of them. NULL, with nothing said, if puri cannot run it. */
const struct toolchain *toolchain_of_program(const char *path);

/* A source itself, or the one of a folder that has the best claim; NULL if a script runs that. */
const char *main_source(const char *path, struct arena *arena);

/* Whether a source in a known language has any of the phrases, as count_phrases takes them. */
bool source_has(const char *path, const char *phrases, struct arena *arena);

/* Adds the headers that lie beside a C or C++ source and are named in it, or in one of them. */
void list_headers_beside(const char *source, struct string_list *files);

/* As program_from_files, but the path may be a folder. A folder's own `build` script is not run:
 * all its sources are compiled. */
enum exit_status program_from_path(struct run_setup *setup, const char *path, bool with_headers,
                                   struct program *program);

/* Gives the setup one of its problem's helpers. */
enum exit_status open_helper(struct run_setup *setup, enum actor actor);

#endif
