/* The small changes that might mend a source, with those first that a person would sooner write. */
#ifndef PURI_EDITS_H
#define PURI_EDITS_H

#include "base/writer.h"
#include "language/cause_kinds.h"
#include "language/edits/source_outline.h"
#include "memory/must.h"

/* From this cost on, an edit is tried only while there is time to spare. */
enum { LONG_SHOT = 50 };

/* What a failure suggests. `{0}` is nothing. */
struct clues {
    size_t line; /* of a crash */
    const struct cause_kind *cause;
    bool is_undefined; /* the program crashes, or a sanitizer objects */
    struct text input;
    struct text expected; /* the first words in which the output is wrong */
    struct text found;
    struct text expected_line; /* and the first lines */
    struct text found_line;
    int signs_of_overflow; /* from 0 to 2 */
};

/* What each $ and letter stands for in the text of an edit. The capitals are the same for all:
 *     $M  the number by which remainders are taken     $D  how many decimals the answer has
 *     $E  the expected word, as a literal              $F  the number that was found in its place
 *     $A  the expected word, if nothing was found */
struct holes {
    struct text of['z' + 1];
};

/* Replaces some tokens, which may be none, and perhaps the space around them. */
struct change {
    size_t first;
    size_t end;
    size_t from; /* in bytes */
    size_t to;
    const char *text;
};

struct edit {
    const struct change *changes; /* in the source's order */
    size_t change_count;
    int cost;     /* ten more is about a third as likely */
    size_t order; /* among those of one cost */
};

struct edits {
    struct outline outline;
    struct clues clues;
    struct holes holes;
    struct edit *items; /* no two give the same source */
    size_t count;
    struct arena arena;
};

struct change change_of(const struct outline *outline, size_t first, size_t end, const char *text);

/* The changes are copied. They must not overlap. */
void propose_changes(struct edits *edits, int cost, const struct change *changes, size_t count);

PRINTF_LIKE(5)
void propose(struct edits *edits, int cost, size_t first, size_t end, const char *format, ...);

static inline const char *spelling_of(struct edits *edits, size_t first, size_t end) {
    return must_string(&edits->arena, text_between(&edits->outline, first, end));
}

const char *replaced(struct edits *edits, const char *text, const char *old, const char *new);

/* Empty if any of its holes is. */
const char *filled(struct edits *edits, const char *text, const struct holes *holes);

/* What several dialects share is written in C++. This gives it in the source's own. */
const char *in_dialect(struct edits *edits, unsigned dialects, const char *text);

void edits_release(struct edits *edits);

/* SIZE_MAX if the change is in none, so that a compiled program needs a build to try it. */
size_t slot_of(const struct outline *outline, const struct change *change);

/* Appends the source from one byte up to another, with those of the changes that are given. */
void write_changed(struct writer *out, struct text source, size_t from, size_t to,
                   const struct change *changes, size_t count);

/* Appends the whole edited source. */
void write_edited(struct writer *out, const struct edits *edits, const struct edit *edit);

#endif
