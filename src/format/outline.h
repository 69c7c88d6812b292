/* Guesses how a sample is built: which numbers count which lines. An outline is a description with
 * OPEN_VALUES wherever an item's values or a grid's characters belong. */
#ifndef PURI_OUTLINE_H
#define PURI_OUTLINE_H

#include "base/arena.h"
#include "base/writer.h"

/* Each is followed by a letter: 'w' for a word, 'l' for the characters of one whose length is given,
 * or 'A' plus the decimals of a number. */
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

/* Adds an outline of the lines from `first` on, in at most `most_pieces` pieces, each a line or a
 * run of like ones. Returns the line after the last that it covers. */
size_t write_outline(const struct sample *sample, size_t first, size_t most_pieces, const char *indent,
                     struct writer *out);

#endif
