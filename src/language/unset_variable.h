/* Names the local variable that a C or C++ program reads before it has set it.
 *
 * Neither GCC's warnings nor the source's tokens prove that there is one. The proof is that the
 * program does one thing as VARIANT_SANITIZED and another as VARIANT_ZEROED, which differ in
 * nothing but the values that such variables begin with. */
#ifndef PURI_UNSET_VARIABLE_H
#define PURI_UNSET_VARIABLE_H

#include "language/cause.h"

/* Whether that proof is worth two builds. The messages are those of any build of the program. */
bool may_use_unset_variable(const struct evidence *evidence);

/* Once it is proved. The line is the declaration's. There is no kind if no variable stands out. */
struct cause cause_of_unset_variable(const struct evidence *evidence, struct arena *arena);

/* A largest value so far behaves alike from zero and from the pattern, which is negative. So in
 * VARIANT_ZEROED a variable that is first compared begins as this macro, which is to be large. */
#define LARGE_START "PURI_LARGE_START"
struct text with_large_starts(const struct evidence *evidence, struct arena *arena);

#endif
