/* How an input is built: which numbers count which lines. A layout is a few pieces, each a line or
 * a run of like ones, which come once or once in each case. */
#ifndef PURI_LAYOUT_H
#define PURI_LAYOUT_H

#include "format/draft/sample.h"

#include <stdint.h>

enum { MOST_PIECES = 24, MOST_COLUMNS = 10, MOST_COMMANDS = 12 };

/* A number on a piece that is one line. */
struct place_of_number {
    unsigned char piece;
    unsigned char column;
};

/* `factor` times the numbers, plus `extra`. With no numbers the factor is 0. */
struct amount {
    long long extra;
    bool is_sum; /* of the two numbers, and not their product */
    unsigned char factor;
    unsigned char count;
    struct place_of_number numbers[2];
};

enum form {
    FORM_COLUMNS,   /* `width` items */
    FORM_LIST,      /* `length` items of one kind */
    FORM_LETTERS,   /* a word of `length` letters */
    FORM_OWN_LIST,  /* `width` items, the last of which counts a list that follows */
    FORM_FREE_LIST, /* the same, but the count is not shown; it may have a last word */
    FORM_TRIANGLE,
    FORM_COMMANDS, /* the first word says what follows */
    FORM_TEXT,     /* spaces and all */
    FORM_BLANK,
    FORM_NEST /* a list of whatever the deeper pieces after it are */
};

/* What a statement says of a line, or of a run of like ones. Any part may be missing or wrong. */
struct hint {
    const char *names[MOST_COLUMNS]; /* of its items */
    size_t name_count;
    size_t width;          /* as in "three integers" */
    const char *rows_name; /* as in "N lines" */
    bool has_sum;          /* as in "M+K lines" */
    long long rows_factor; /* 2 in "2N-1 lines"; 0 if it is not known */
    long long rows_offset;
    size_t rows;             /* as in "nine lines" */
    const char *length_name; /* as in "N integers" */
    long long length_offset; /* as in "N+1 integers" */
    bool ends_with_name;     /* so any items with none come first */
    bool is_many;            /* lines */
    bool is_vague;           /* it opens with a mere "then" */
    bool speaks_of_cases;
    bool speaks_of_commands;
};

struct hints {
    const struct hint *items;
    size_t count;
    const char *prose; /* of the input and the story; NULL without a statement */
    uint64_t numbers;  /* a bit for each small one that the statement has */
    bool has_cases;
    bool has_commands; /* that are numbers */
    bool has_spaces;   /* in a string */
    bool has_closing_line;
    bool runs_to_the_end;
    bool wants_other; /* the next likeliest layout that is read in another way, if it is close */
};

struct piece {
    enum form form;
    struct amount rows;
    struct amount length;
    size_t width;
    const char *last_word;    /* of a free list; optional */
    const char *closing_line; /* after a run that nothing counts; else NULL */
    const struct hint *hint;  /* optional */
    bool is_doubtful;         /* the statement does not bear it out */

    /* These are for a function. */
    const char *argument;
    unsigned depth;
    const char *keyword; /* "let", "string" or, at a grid's end, " spaced" */
};

/* With counted cases, the first piece is their count. */
enum frame { FRAME_NONE, FRAME_COUNTED, FRAME_CLOSED, FRAME_OPEN };

struct input_layout {
    enum frame frame;
    bool has_blank_between; /* its cases */
    struct piece pieces[MOST_PIECES];
    size_t count;
};

/* Where a layout has got to in a sample. Start from `{sample}`. */
struct cursor {
    const struct sample *sample;
    size_t at;
    size_t work;
    const struct sample_line *starts[MOST_PIECES];
    /* Optional: is shown each line that is read. */
    void (*visit)(void *context, size_t piece, const struct sample_line *line);
    void *context;
};

static inline bool is_one_line(const struct piece *piece) {
    return piece->rows.count == 0 && piece->rows.extra == 1;
}

static inline bool has_own_count(const struct piece *piece) {
    return piece->form == FORM_OWN_LIST || piece->form == FORM_FREE_LIST;
}

/* Whether the prose, which may be NULL, has this as a word of its own. */
bool is_mentioned(const char *prose, struct text word);

/* SIZE_MAX if a number is none, or too large to count anything. */
size_t amount_at(const struct cursor *cursor, struct amount amount);

/* The lines before any closing line. */
size_t lines_left(const struct input_layout *layout, const struct cursor *cursor);

bool follow_piece(const struct input_layout *layout, size_t number, struct cursor *cursor);
/* Whether the layout takes all of the sample. */
bool follow_layout(const struct input_layout *layout, struct cursor *cursor);

/* The likeliest layout that takes every sample. False if there is none. */
bool find_layout(const struct sample *samples, size_t count, const struct hints *hints,
                 struct input_layout *layout);

#endif
