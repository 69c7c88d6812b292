/* Makes inputs by following a description and choosing each item, and what its pieces share. Each
 * choice keeps the item's conditions possible; where that is not enough, a repetition is tried
 * again, and then the whole input, with less of the strategy each time. All of it is within a
 * budget of work. */
#ifndef PURI_GENERATOR_H
#define PURI_GENERATOR_H

#include "format/check/walk.h"
#include "format/generate/edge_list.h"
#include "memory/string_set.h"

enum { MOST_CHOICES = 64, FAVOURITES = 4, RECENT_VALUES = 16, WORK_PER_EDGE = 20 };
enum { LARGE_INPUT = 300000 }; /* in bytes */

/* Counts through every way to make a tiny input. Start from `{0}`. */
struct odometer {
    struct {
        uint64_t taken;
        uint64_t last;
    } choices[MOST_CHOICES];
    size_t count; /* made so far in this input */
    size_t fixed; /* those that are to come out as `taken` says */
};

struct generator_options {
    struct strategy strategy;
    long long size;
    long long byte_budget;
    size_t most_work;
    bool may_overrun;    /* the sizes at their greatest would not fit */
    bool is_as_written;  /* see format_take_as_written */
    bool fills_sizes;    /* every size within a case is as great as it can be */
    bool caps_values;    /* the description has no sizes, so the size limits its values */
    uint64_t tiny_width; /* if not 0, values come from a window of this many, and sizes are small */
    struct odometer *odometer; /* or NULL, to choose at random */
    /* Optional, to learn only whether there is an input: large parts are left out, and their bytes
     * are added here. What goes wrong for want of them does not count. */
    long long *left_out;
};

/* How an item's values are drawn: a window within its bounds, and a pattern within the window. A
 * new one is drawn each time that the item's loop starts. */
struct distribution {
    bool is_drawn;
    enum window window;
    enum pattern pattern;
    uint64_t width; /* of the window, less 1 */
    uint64_t place; /* of WINDOW_SOMEWHERE */
    uint64_t favourites[FAVOURITES];
    uint64_t period;
    unsigned echo_percent; /* of values that repeat a recent one of any item */
    long long rarity;      /* of a counted value, as one in so many; 0 leaves it be */
    long long last_fitted;
    long long *planned; /* for each position in the loop */
    bool is_planned;
    puri_grid table; /* the terrain of the table that this part is a row of */
    struct arena table_memory;
};

struct generator {
    struct walk walk;
    struct generator_options options;
    struct random *random;
    struct writer *out;
    struct arena arena;
    struct distribution *distributions; /* by part */
    struct distribution shared;         /* most items take this window, so that their values meet */
    long long recent[RECENT_VALUES];
    size_t recent_count;
    long long size;       /* for what is being made now */
    long long end;        /* the length that the input may have after this repetition */
    size_t sizes_chosen;  /* in this case */
    size_t main_size;     /* which of those is to be as great as it can */
    size_t longest_loop;  /* or largest grid: work for it is done before it is written */
    bool is_relaxed;      /* values are drawn evenly, since the strategy did not meet the rules */
    bool has_uneven_rows; /* each row of a table draws a distribution of its own */
    bool has_word;
    bool has_graph;
    bool lacks_values;       /* something that is needed later was left out */
    const struct edge *edge; /* the one being written */
    uint32_t weight;         /* and its weight, as in an edge_list */
    const struct part *failed_at;
};

/* make_input.c: replaces `out` with a legal input. If none was found in one go, returns the part
 * that stood in the way. Adds to `*work`. */
const struct part *make_once(const struct description *description,
                             const struct generator_options *options, struct random *random,
                             struct writer *out, size_t *work);

/* generator.c: a choice from 0 to `last`. An odometer counts through every outcome of these calls,
 * and of no others. */
uint64_t choose(struct generator *generator, uint64_t last);
bool has_work_left(const struct generator *generator);

/* tiny_inputs.c */
/* Whether the description has so few inputs that all of them are listed. */
bool has_few_inputs(const struct description *description);
/* Sorts the set's items by length, so no more may be added to it. */
void list_tiny_inputs(const struct description *description, struct generator_options options,
                      struct string_set *set);

/* input_bytes.c: how many bytes a part takes, if every number is as long as it can be. */
struct range bytes_of(struct walk *walk, const struct part *part,
                      const struct lookahead *lookahead);
/* The least for what follows a part, up to the end of the repetition that it is in. */
long long least_bytes_after(struct walk *walk, const struct part *part,
                            const struct lookahead *lookahead);

/* make_values.c */
void draw_window(struct generator *generator, struct distribution *distribution);
struct distribution *distribution_of(struct generator *generator, const struct part *item);
/* Number `position` of `count`, from the bounds' window, in the distribution's pattern. */
long long draw_value(struct generator *generator, struct distribution *distribution,
                     struct range bounds, long long position, long long count);
long long draw_number(struct generator *generator, const struct part *item, struct range bounds);
/* For a grid of numbers, with its marks. */
long long draw_table_cell(struct generator *generator, const struct part *item);

/* make_sizes.c */
void begin_case(struct generator *generator);
long long draw_size(struct generator *generator, const struct part *item, struct range bounds);

/* constraints.c */
/* Whether the item's conditions can hold if it takes some value in `candidates`; if that is NULL,
 * whether they can with the value that it has. */
bool is_possible(struct generator *generator, const struct part *item,
                 const struct range *candidates);
/* The bounds, less what plain comparisons such as L < R rule out. */
struct range narrowed(struct generator *generator, const struct part *item, struct range bounds);
/* Moves `*value` to the nearest within the bounds that the conditions allow, if it finds one. */
bool fit_value(struct generator *generator, const struct part *item, struct range bounds,
               long long *value);

/* fit_letters.c: records a word or a grid, after changing the letters that its conditions need
 * changed. False, with nothing recorded, if that is not enough. */
bool record_letters(struct generator *generator, const struct part *item, char *letters,
                    size_t length);

/* make_letters.c: a word or a grid. */
bool make_letters(struct generator *generator, const struct part *item);

/* make_grids.c */
char *draw_grid(struct generator *generator, const struct part *item, size_t rows, size_t columns,
                struct arena *arena);
/* This row of the table's terrain, which is painted at its first cell; or NULL if it has none. */
const char *table_row(struct generator *generator, const struct part *row, const char *letters,
                      size_t columns);
/* For a cell of a table of few values: its index among them, or -1 if it follows no terrain. */
long long table_cell(struct generator *generator, const struct part *item, struct range bounds);

/* make_ruled_words.c */
/* Whether a word under the rule can have this length, as far as its being odd or even goes. */
bool suits_parity(const struct part *item, enum word_rule rule, long long length);
/* With no brackets among the letters, the first two stand for a pair. */
void spell_balanced(struct generator *generator, const struct part *item, char *word, size_t length,
                    struct arena *arena);
/* Of a length that no expression has, the word breaks the rule. */
void spell_infix(struct generator *generator, const struct part *item, char *word, size_t length);
/* Moves each letter that came before on to the next that did not. */
void remove_repeats(const struct part *item, char *word, size_t length);

/* make_links.c: false if the shape does not tie this number to others. */
bool draw_linked(struct generator *generator, const struct part *item, struct range bounds,
                 long long *value);

/* make_edges.c: fills the list. False if there can be no such graph. */
bool make_edges(struct generator *generator, struct arena *arena, struct edge_list *list);
/* New labels for the vertices, which may be their own. A root keeps its label. */
uint32_t *draw_labels(struct generator *generator, const struct edge_list *list,
                      struct arena *arena);

/* make_binary_tree.c: the same, with two edges for each line, which may lead to NO_VERTEX. */
bool make_binary_tree(struct generator *generator, struct arena *arena, struct edge_list *list);

#endif
