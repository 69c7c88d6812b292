/* Guesses how a sample is built: which numbers count which lines. An outline is a description with
 * OPEN_VALUES wherever an item's values or a grid's characters belong. */
#ifndef PURI_OUTLINE_H
#define PURI_OUTLINE_H

#include "base/arena.h"
#include "base/writer.h"

/* Each is followed by a letter: 'w' for a word, 'l' for the characters of one whose length is
 * given, 'f' for one that is not ASCII, or 'A' plus the decimals of a number. */
enum { OPEN_VALUES = '\1' };

struct sample_line {
    struct text *words;
    size_t count;
};

/* Without its empty lines. */
struct sample {
    struct sample_line *lines;
    size_t count;
};

struct sample split_sample(struct text text, struct arena *arena);

struct outline_plan {
    size_t pieces;          /* at most; each is a line, or a run of like ones */
    size_t headers;         /* opening lines that are not counted by anything */
    bool prefers_tables;    /* even two or three columns are counted, if a number fits */
    bool skips_first_count; /* it is of vertices or the like, and the rest count lines in turn */
};

/* Adds an outline of the lines from `first` on. */
void write_outline(const struct sample *sample, size_t first, struct outline_plan plan,
                   struct writer *out);

#endif
