/* The kinds of edit. Each looks at a source and proposes what it can, and edits_list sorts it all.
 */
#ifndef PURI_PROPOSALS_H
#define PURI_PROPOSALS_H

#include "language/edits/edits.h"
#include "language/edits/variables.h"

/* What an edit costs more if it is in no slot. */
enum { FOR_A_BUILD = 34 };

typedef void proposer(struct edits *edits, size_t at);

/* Each is shown every token. */
proposer propose_sisters, propose_rewrites, propose_variables, propose_numbers, propose_strings;
/* Every statement. */
proposer propose_removal, propose_moves, propose_wider_type;
/* Every gap. */
proposer propose_jumps;
/* Every variable. */
proposer propose_larger_array, propose_first_value;

/* Makes every int wider at once. */
void propose_wider_types(struct edits *edits);

/* The toolchain must have a dialect. The source, which a NUL follows, is borrowed. */
void edits_list(struct edits *edits, const struct toolchain *toolchain, struct text source,
                struct clues clues);

#endif
