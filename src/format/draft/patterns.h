/* What the samples have in common besides their layout. Each pattern is simply tried as a rule. */
#ifndef PURI_PATTERNS_H
#define PURI_PATTERNS_H

#include "format/draft/sketch.h"

/* Takes the row for the edges of a tree or a graph, if they fit a number before them. */
bool try_graph(struct sketch *sketch, const struct row *row, enum ground ground,
               const char *source);

/* With no statement to say so, pairs are taken for edges only if none is a loop. */
void guess_graphs(struct sketch *sketch);

/* Bounds a field by a number before it, as a vertex or a position is. */
bool try_index(struct sketch *sketch, const struct field *field, enum ground ground);

bool has_option(const struct sketch *sketch, const struct field *field, enum rule_kind kind,
                const char *option);

/* NULL if there is none. */
const struct row *grid_before(const struct sketch *sketch, const struct row *row);

/* Requires a cell to be what it is in every sample. The rule's text is its place, as "1, N". */
bool try_cell(struct sketch *sketch, const struct row *grid, struct sketch_rule rule);

/* Takes a word of digits for a number, which does not start with 0. */
bool try_numeral(struct sketch *sketch, const struct field *field, enum ground ground,
                 const char *source);

const char *joined_names(const struct sketch *sketch, const struct row *row, const char *gap);

/* Of lines that all differ, what differs may be one item, or two that are a place. */
void add_key_patterns(struct sketch *sketch, const struct row *row, bool is_place);

/* For where a rule was not understood. Such a rule is mostly broken by the least values, or relates
 * a number to a list. */
void add_wary_patterns(struct sketch *sketch);

/* Adds every pattern that no rule has settled. */
void add_patterns(struct sketch *sketch);

#endif
