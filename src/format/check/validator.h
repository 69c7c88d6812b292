/* The validator's place in an input, and its errors. Whatever reads returns false at the first. */
#ifndef PURI_VALIDATOR_H
#define PURI_VALIDATOR_H

#include "base/failure.h"
#include "format/check/syntax_tree.h"
#include "format/check/walk.h"

enum { MOST_EMPTY_REPETITIONS = 1000000 };

struct validator {
    struct walk walk;
    const char *start;
    const char *at;
    const char *end;
    const char *last_item; /* where it began */
    enum layout layout;
    bool line_has_item;
    bool is_trying; /* nobody will read the error, so it is not worded */
    struct syntax_tree *tree;
    struct writer cells;  /* of the grid being read */
    struct writer string; /* a function's latest, without its escapes */
    size_t empty_repetitions;
    const struct part *part;
    const char *error_at;
    puri_error error;
};

static inline bool is_at(const struct validator *validator, char byte) {
    return validator->at != validator->end && *validator->at == byte;
}

/* These return false. `what` completes "expected ...". */
PRINTF_LIKE(3) bool reject(struct validator *validator, const char *where, const char *format, ...);
bool reject_expecting(struct validator *validator, const char *where, const char *what);
bool reject_count(struct validator *validator, const struct part *part, long long count);

/* A phrase of the program's own, where a quotation may stand. */
struct quotation unquoted(const char *phrase);

/* What stands at `where`, to complete "found ...". */
struct quotation found_at(const struct validator *validator, const char *where);

/* Tells a hidden count how many things there were, where there should have been `count`. */
void note_shortfall(struct validator *validator, const struct expression *count, long long found);

/* Adds a node to the syntax tree, if there is one, and returns its index. */
size_t note_node(struct validator *validator, const struct part *part, long long value);

void skip_blanks(struct validator *validator, bool skips_line_ends);
/* A function's brackets, quotes and commas. Either may be NULL. */
bool read_opening(struct validator *validator, const char *opening);
bool read_closing(struct validator *validator, const char *closing);

bool read_end_of_line(struct validator *validator);

/* From `last_item`. A space in it stands for any blanks, unless the layout is exact. */
bool take_phrase(struct validator *validator, const char *phrase, bool may_run_on);

/* Passes quickly over the start of an array that needs nothing but its bounds checked. Returns how
 * many of its items are read; the last is always left. */
long long skim_array(struct validator *validator, const struct part *array, long long count);

/* A number, a choice, a word or a grid. */
bool read_item(struct validator *validator, const struct part *item);

#endif
