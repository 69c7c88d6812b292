/* Guesses how a sample is built: which numbers count which lines. An outline is a description with
 * OPEN_VALUES wherever an item's values or a grid's characters belong. */
#ifndef PURI_OUTLINE_H
#define PURI_OUTLINE_H

#include "base/arena.h"
#include "base/writer.h"

/* Each is followed by a letter: 'w' for a word, 'l' for the characters of one whose length is
 * given, 'f' for one that is not ASCII, 's' for indentation, or 'A' plus the decimals of a number.
 */
enum { OPEN_VALUES = '\1' };

struct sample_line {
    struct text *words; /* on an empty line, an empty one that is not counted */
    size_t count;
    size_t indent;
};

/* From its first line with a word to its last. */
struct sample {
    struct sample_line *lines;
    size_t count;
    size_t blanks_within;
    size_t blanks_after;
    bool is_prose; /* spaces are data: each line of text is one word, with all that it has */
};

struct sample split_sample(struct text text, struct arena *arena);

struct outline_plan {
    size_t pieces;          /* at most; each is a line, or a run of like ones */
    size_t headers;         /* opening lines that are not counted by anything */
    bool has_blank_between; /* its cases */
    bool prefers_tables;    /* even two or three columns are counted, if a number fits */
    bool skips_first_count; /* it is of vertices or the like, and the rest count lines in turn */
};

/* Adds an outline of the lines from `first` on. */
void write_outline(const struct sample *sample, size_t first, struct outline_plan plan,
                   struct writer *out);

#endif
