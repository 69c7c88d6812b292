/* The small changes that might mend a source, with those first that a person would sooner write. */
#ifndef PURI_EDITS_H
#define PURI_EDITS_H

#include "base/writer.h"
#include "language/edits/source_outline.h"
#include "memory/must.h"

/* What a failure suggests. `{0}` is nothing. */
struct clues {
    size_t line;          /* of a crash */
    struct text expected; /* the first words in which the output is wrong */
    struct text found;
    bool has_large_numbers;
    bool is_undefined; /* the program crashes, or a sanitizer objects */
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

void edits_release(struct edits *edits);

/* SIZE_MAX if the change is in none, so that a compiled program needs a build to try it. */
size_t slot_of(const struct outline *outline, const struct change *change);

/* Appends the source from one byte up to another, with those of the changes that are given. */
void write_changed(struct writer *out, struct text source, size_t from, size_t to,
                   const struct change *changes, size_t count);

/* Appends the whole edited source. */
void write_edited(struct writer *out, const struct edits *edits, const struct edit *edit);

#endif
