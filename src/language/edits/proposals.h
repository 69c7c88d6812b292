/* Lists a source's edits. Each kind has a function that is shown one place of the outline after
 * another, and proposes what it can there. */
#ifndef PURI_PROPOSALS_H
#define PURI_PROPOSALS_H

#include "language/edits/edits.h"
#include "language/edits/variables.h"

/* What an edit costs more if it is in no slot. */
enum { FOR_A_BUILD = 50 };

typedef void proposer(struct edits *edits, size_t at);

/* Each is shown every token. */
proposer propose_sisters, propose_variables, propose_numbers, propose_strings;
/* Every statement. */
proposer propose_removal, propose_moves, propose_wider_type;
/* Every gap. */
proposer propose_additions;
/* Every variable. */
proposer propose_larger_array, propose_first_value;

void propose_rewrites(struct edits *edits);

/* Makes every int wider at once. */
void propose_wider_types(struct edits *edits);

/* The spellings of tokens that could stand at one, nearest first, as that is likeliest. */
typedef bool fitting(const struct outline *outline, size_t at, size_t other);
size_t list_neighbours(const struct outline *outline, size_t at, fitting *fits, struct text *found,
                       size_t most);
fitting is_number_variable;

bool is_integer(struct text word);
bool is_safe_in_string(struct text word);

static inline bool may_overrun(const struct clues *clues) {
    return clues->cause == &BAD_INDEX ||
           (clues->is_undefined && clues->cause != &ZERO_DIVISOR &&
            clues->cause != &NUMBER_OVERFLOW && clues->cause != &EMPTY_CONTAINER &&
            clues->cause != &UNSET_VARIABLE);
}

/* The toolchain must have a dialect. The source, which a NUL follows, is borrowed. */
void edits_list(struct edits *edits, const struct toolchain *toolchain, struct text source,
                struct clues clues);

#endif
