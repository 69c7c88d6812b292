/* The validators, the reference and the checker that a problem's folder holds. */
#ifndef PURI_FOLDER_PROGRAMS_H
#define PURI_FOLDER_PROGRAMS_H

#include "judge/problem.h"
#include "language/toolchain.h"
#include "memory/string_list.h"
#include "os/status.h"

/* An export's validators for input.format and for blanks, which puri can do without. */
#define DESCRIPTION_VALIDATOR "input_validators/description"
#define SPACING_VALIDATOR "output_validators/spacing"

/* Gives the problem its helpers. Trouble is reported here. */
enum exit_status find_helpers(struct problem *problem, bool wants_checker, struct arena *arena);

bool is_installed(const struct toolchain *toolchain, struct arena *arena);

/* The first that can run here; or else the first that could, so that its toolchain is asked for. */
const char *first_program(const struct string_list *paths);

/* The next that can run here, or NULL. */
const char *second_program(const struct string_list *paths);

bool has_spacing_validator(const struct problem *problem);

/* Says what of a package puri cannot judge by, and returns EXIT_USAGE. `feature` is an N_. */
enum exit_status refuse_feature(const char *path, const char *feature);

/* A report quotes a problem's files, so a stranger's link could show a private one. */
enum exit_status refuse_links_out(const char *folder, const char *collection, struct arena *arena);

/* The path of a subfolder, or NULL if it is missing or empty. */
const char *filled_folder(const char *folder, const char *name, struct arena *arena);

/* The programs in one of a package's folders, which may be NULL: all but headers, notes and the
 * validator that stands for the description. */
struct string_list programs_in(const struct problem *problem, const char *folder,
                               struct arena *arena);

#endif
