/* The programs that `show` prints: src/problems/SLUG/show/NAME_solution.EXTENSION.
 *
 * One file gives the solution and the starter, in both languages. A comment is `//` or `#` on lines
 * of its own, and each paragraph of it is a message of the catalogue. The starter leaves out the
 * opening comment, and whatever these comments mark:
 *
 *     <spoiler/>         the line that it ends
 *     <spoiler>          the lines from here...
 *     </spoiler> STUB    ...to here. STUB is optional: a statement that takes their place
 */
#ifndef PURI_SOLUTION_TEXT_H
#define PURI_SOLUTION_TEXT_H

#include "judge/problem.h"

enum program_part { WHOLE_SOLUTION, STARTER_ONLY };

/* The program, with comments in the current language, or NULL if there is none. Toolchains that
 * build the same kind of file, such as CPython and PyPy, share one. */
const char *solution_text(const struct problem *problem, const struct toolchain *toolchain,
                          enum program_part part, struct arena *arena);

#endif
