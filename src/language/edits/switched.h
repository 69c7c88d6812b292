/* One program that can act as any of a source's edits, so that trying an edit costs a run and no
 * build. Each run is told which in CHOICE_FILE. An interpreted language is simply given the edited
 * source there. A compiled one has every edit in its place, behind a test of a number:
 *
 *     if (puri_at[3] == '1' ? (puri_edit < 18 ? (a <= b) : (a > b)) : (a < b))
 *
 * What it does with an edit is only a guide to what the edited source would do. */
#ifndef PURI_SWITCHED_H
#define PURI_SWITCHED_H

#include "language/edits/edits.h"
#include "language/program.h"
#include "memory/hash_table.h"

/* The number of no edit at all. */
#define NO_EDIT SIZE_MAX

enum standing {
    STANDING_CARRIED,
    STANDING_APART,  /* it changes what is settled by the compiler */
    STANDING_REFUSED /* by the compiler, or for lack of room */
};

/* Start from `{0}`. */
struct switched {
    const struct edits *edits;
    enum standing *standings;
    size_t **slots; /* of each change of each edit, in a compiled language */
    struct writer source;
    struct writer call; /* what follows a script, for its harness to find the function */
    struct hash_table edit_on_line; /* each of these two is the number plus 1 */
    struct hash_table slot_on_line; /* where one begins or ends */
    struct arena arena;
};

void switched_open(struct switched *switched, const struct edits *edits,
                   const struct program *program);

/* Writes the source anew, less the edits that the messages blame. False if none can go. */
bool switched_drop_blamed(struct switched *switched, struct text diagnostics);

void switched_drop_all(struct switched *switched);

/* Replaces what `out` holds. A warm run ends itself after so long, and spares its server. */
void switched_choose(const struct switched *switched, size_t edit, double seconds,
                     struct writer *out);

void switched_release(struct switched *switched);

#endif
