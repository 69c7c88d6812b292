/* Reads a problem's input word by word. One parser serves every reach: with REACH_CONTEST the
 * layout must be exact, and otherwise any blanks may part the words, and letters may be in
 * either case.
 *
 * The first failure sticks. After it every call does nothing and returns its least legal value, so
 * a parser reads straight through, and asks `reader_ok` only in loops and before using an array.
 * Each `what` completes "expected ...", as in N_("a direction (N, E, S or W)"). */
#ifndef PURI_READER_H
#define PURI_READER_H

#include "base/arena.h"
#include "base/bound.h"
#include "base/failure.h"
#include "base/text.h"

/* A place where a line of the format went on past a line end of the text. */
struct overrun {
    const char *first_word; /* of that line */
    const char *gap;        /* where the blanks with the line end begin */
    const char *what;       /* the value that was sought */
};

struct reader {
    const char *start;
    const char *at;
    const char *end;
    const char *last_word;  /* where the word read last begins */
    const char *last_block; /* where the grid read last begins */
    size_t last_block_columns;
    enum reach reach;
    const char *line_opening; /* the first word read since read_line_end, or NULL */
    struct overrun first_overrun;
    unsigned overrun_count; /* counts no further than 2 */
    struct arena *arena; /* holds the instance's arrays; an instance may also point into the text */
    puri_error error;
};

struct reader reader_open(struct text text, enum reach reach, struct arena *arena);

static inline bool reader_ok(const struct reader *reader) {
    return reader->error.status == PURI_OK;
}

static inline bool reader_is_strict(const struct reader *reader) {
    return reader->reach == REACH_CONTEST;
}

long long read_bounded(struct reader *reader, const struct bound *bound);

/* For a range that the input itself sets, such as a coordinate within the width. */
long long read_integer(struct reader *reader, const char *what, long long min, long long max);

struct text read_word(struct reader *reader, const char *what);

/* A word spelt from `alphabet`, as a copy if its case differs. `letter_name` names a letter. */
struct text read_spelt_word(struct reader *reader, const char *alphabet, const char *letter_name);

/* A word of one letter. Returns its index in `letters`. */
size_t read_letter(struct reader *reader, const char *letters, const char *what);

void read_line_end(struct reader *reader);
void read_input_end(struct reader *reader);

/* Room for `count` items of at least `words_each` words, or NULL after a failure. It never takes
 * more than the rest of the text could fill, plus one item: a loop that reads while `reader_ok`
 * stays within it, and a header that promises too much costs no memory. */
void *reader_array(struct reader *reader, size_t count, size_t item_size, size_t words_each);

/* Holds a quantity that is worked out, not read, such as the cells in all, to its bound. */
void reader_check_bound(struct reader *reader, const char *where, const struct bound *bound,
                        long long value);

/* Refuses the input at `where`. The message has the form "expected ..., found ...". */
PRINTF_LIKE(3) void reader_fail(struct reader *reader, const char *where, const char *format, ...);

/* Refuses with "expected `what`, found" whatever stands at `where`. */
void reader_fail_expecting(struct reader *reader, const char *where, const char *what);

/* What that says was found: a word in quotes, or the name of a blank or of the end. */
struct quotation reader_found(const struct reader *reader, const char *where);

/* For parsers with a fast path of their own. */

/* The letter of `alphabet` that `byte` stands for at this reach, or NUL. */
char reader_letter_of(const struct reader *reader, const char *alphabet, char byte);

/* Whether a line end or the end of the text comes before the next word. */
bool reader_is_at_line_end(const struct reader *reader);

/* Moves to the first byte of the next word, or fails. */
bool reader_seek_word(struct reader *reader, const char *what);

/* Whether only blanks remain; if not, moves to the next word. Ignores the layout. */
bool reader_is_exhausted(struct reader *reader);

/* Where the word that covers `at` ends; `at` itself if a blank or the end is there. */
const char *reader_word_end(const struct reader *reader, const char *at);

/* Gives the reader's error the line and column of `where`. */
void reader_place_error(struct reader *reader, const char *where);

/* Refuses the single character at `where`. */
void reader_fail_at_letter(struct reader *reader, const char *where, const char *letter_name);

#endif
