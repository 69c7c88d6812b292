/* What the pieces of the validator share. Each reading function returns false at the first fault.
 */
#ifndef PURI_READING_H
#define PURI_READING_H

#include "base/failure.h"
#include "format/tape.h"
#include "format/walk.h"

enum { MOST_EMPTY_TURNS = 1000000 };

struct reading {
    struct walk walk;
    const char *at;
    const char *end;
    const char *last_item; /* where it began */
    enum layout layout;
    bool line_has_item;
    bool is_trying; /* one of several blocks, so a fault is not worth wording */
    struct tape *tape;
    struct writer cells; /* of the grid being read */
    size_t empty_turns;
    const struct part *part;
    const char *fault_at;
    puri_error error;
};

/* Returns false. */
PRINTF_LIKE(3) bool reject(struct reading *reading, const char *where, const char *format, ...);

/* What stands at `where`, to complete "found ...". */
struct quotation found_at(const struct reading *reading, const char *where);

/* Adds a node to the tape, if there is one, and returns its index. */
size_t note_node(struct reading *reading, const struct part *part, long long value);

void skip_blanks(struct reading *reading, bool skips_line_ends);
bool read_end_of_line(struct reading *reading);

/* From `last_item`. A space in it stands for any blanks, unless the layout is exact. */
bool take_phrase(struct reading *reading, const char *phrase);

/* Passes quickly over the start of an array that needs nothing but its bounds checked. Returns how
 * many of its items are read; the last is always left. */
long long skim_array(struct reading *reading, const struct part *array, long long count);

/* A number, a choice, a word or a grid. */
bool read_item(struct reading *reading, const struct part *item);

#endif
