/* Turns what a statement says into rules of a sketch. */
#ifndef PURI_READING_H
#define PURI_READING_H

#include "format/draft/patterns.h"
#include "statement/page_sections.h"
#include "statement/relations.h"

struct reading {
    struct sketch *sketch;
    struct arena *arena;
    struct sentence *sentences;
    struct relation *relations;
    struct hints hints;
};

/* Some of a sketch's fields, by number. */
struct field_set {
    bool has[MOST_FIELDS];
    size_t count;
    bool is_guess;
};

/* NULL if the set is empty. */
static inline struct field *first_field(const struct reading *reading, struct field_set set) {
    const bool *first = memchr(set.has, true, sizeof set.has);
    return first ? &reading->sketch->fields[first - set.has] : NULL;
}

/* NULL if no sentence has the tag. */
static inline struct sentence *first_sentence_with(const struct reading *reading, enum tag tag) {
    struct sentence *sentence = reading->sentences;
    while (sentence && !sentence->has[tag]) {
        sentence = sentence->next;
    }
    return sentence;
}

/* subjects.c */

/* The row that the statement had got to at this token, or NULL. */
const struct row *row_at(const struct reading *reading, const struct lexeme *token);

/* Marks the tokens that explain each command or argument, and names its fields after them. */
void find_subjects(struct reading *reading);

struct field_set fields_named(const struct reading *reading, const struct lexeme *name);

/* The same for a term that is a name. The length of an argument is the number that counts it. */
struct field_set fields_of(const struct reading *reading, struct term term);

/* The fields that a term speaks of. Words are taken only for those with no such rule from another
 * sentence. */
struct field_set fields_meant(const struct reading *reading, const struct relation *relation,
                              struct term term, enum rule_kind kind);

/* As a description spells it; NULL if it has a name that no field has. `*last` is raised to the
 * latest field in it. */
const char *spell_term(const struct reading *reading, struct term term, const struct field **last);

/* bounds.c */
void add_named_bounds(struct reading *reading);
void add_worded_bounds(struct reading *reading);
void add_requirements(struct reading *reading);

/* alphabets.c */
void add_alphabets(struct reading *reading);

/* How many cells of the grid have the label that the words stand for, or NULL. */
const char *spell_cells_meant(const struct reading *reading, struct term term,
                              const struct field **cell);

/* guarantees.c */
void add_graphs(struct reading *reading, bool by_guess);
void add_guarantees(struct reading *reading);
void confirm_patterns(struct reading *reading);

/* Tries a rule that comes of the sentence. */
static inline bool try_said(struct reading *reading, struct sentence *sentence,
                            struct sketch_rule rule) {
    rule.source = sentence->text;
    const bool is_kept = sketch_try(reading->sketch, rule);
    sentence->is_understood |= is_kept;
    sentence->has_guarantee |= is_kept && rule.kind > RULE_VALUES;
    return is_kept;
}

#endif
