#include "format/check/read_input.h"

#include "format/check/graph_check.h"
#include "format/check/validator.h"
#include "memory/must.h"
#include <stdlib.h>

static bool read_part(struct validator *validator, const struct part *part);

static bool read_hidden(struct validator *validator, const struct part *item);

static inline bool read_whole_part(struct validator *validator, const struct part *part) {
    return (!part->opening || read_opening(validator, part->opening)) &&
           (part->kind <= PART_GRID ? read_item(validator, part) : read_part(validator, part)) &&
           (!part->closing || read_closing(validator, part->closing));
}

/* A part and all that follow it in its line or block. */
static bool read_from(struct validator *validator, const struct part *part) {
    for (; part && !part->is_hidden; part = part->next) {
        if (!read_whole_part(validator, part)) {
            return false;
        }
    }
    return !part || read_hidden(validator, part);
}

/* Where to go back to, at the start of a line, if one way to read on fails. */
struct attempt {
    struct checkpoint checkpoint;
    const char *start;
    size_t nodes;
    bool was_trying;
};

static void begin_attempts(struct validator *validator, struct attempt *attempt) {
    walk_save(&validator->walk, &attempt->checkpoint);
    attempt->start = validator->at;
    attempt->nodes = validator->tree ? validator->tree->count : 0;
    attempt->was_trying = validator->is_trying;
}

static void go_back(struct validator *validator, const struct attempt *attempt) {
    walk_restore(&validator->walk, &attempt->checkpoint);
    validator->at = attempt->start;
    validator->line_has_item = false;
    if (validator->tree) {
        validator->tree->count = attempt->nodes;
    }
}

static bool read_with(struct validator *validator, const struct part *item, long long value) {
    note_node(validator, item, value);
    walk_record(&validator->walk, item, value, text_of(""));
    validator->walk.slots[item->slot].length = -1;
    return read_from(validator, item->next);
}

/* The greatest value with which the rest of the block can be read is taken. A count skips down to
 * the number of things that were found. The value that got furthest gives the error. */
static bool read_hidden(struct validator *validator, const struct part *item) {
    const struct range bounds = walk_bounds(&validator->walk, item);
    struct attempt attempt;
    begin_attempts(validator, &attempt);
    long long best = bounds.high;
    const char *furthest_at = NULL;
    size_t ties = 0;
    for (long long value = bounds.high, tries = tries_for(item); value >= bounds.low && tries != 0;
         tries--) {
        validator->is_trying = true;
        const bool is_read = read_with(validator, item, value);
        validator->is_trying = attempt.was_trying;
        if (is_read) {
            return true;
        }
        if (!furthest_at || validator->error_at > furthest_at) {
            best = value;
            furthest_at = validator->error_at;
            ties = 0;
        }
        ties += validator->error_at == furthest_at;
        const long long found = validator->walk.slots[item->slot].length;
        value = found >= 0 && found < value ? found : minus(value, 1);
        go_back(validator, &attempt);
    }
    if (attempt.was_trying || ties == 0 || (ties > 1 && !item->is_measured)) {
        furthest_at = furthest_at ? furthest_at : attempt.start;
        return reject(validator, furthest_at,
                      N_("expected what fits some %s from line %zu of the description, found %s"),
                      quote_string(item->name).text, item->line,
                      found_at(validator, furthest_at).text);
    }
    return read_with(validator, item, best);
}

static bool read_repetition(struct validator *validator, const struct part *loop,
                            long long position) {
    const char *start = validator->at;
    long long outer = walk_begin_repetition(&validator->walk, loop, position);
    return read_from(validator, loop->first) &&
           (walk_end_repetition(&validator->walk, loop, outer) ||
            reject(validator, start, N_("expected distinct repetitions, found this one again")));
}

static bool read_graph(struct validator *validator, const struct part *loop, long long count) {
    const struct slot *ends = &validator->walk.slots[loop->number + 2];
    const long long first = !loop->graph->is_from_zero;
    const size_t vertices = (size_t)clamped(evaluate(&validator->walk, loop->graph->vertices),
                                            (struct range){0, MOST_VERTICES});
    const size_t per_line = loop->graph->no_child ? 2 : 1;
    const size_t room = per_line * (size_t)lesser(count, (validator->end - validator->at) / 3) + 1;
    struct edge *edges = must_malloc(room * sizeof *edges);
    const char **starts = must_malloc(room * sizeof *starts);
    starts[0] = validator->at;
    size_t edge_count = 0;
    bool is_read = true;
    for (long long i = 0; is_read && i < count; i++) {
        const char *start = validator->at;
        is_read = read_repetition(validator, loop, i);
        note_shortfall(validator, loop->count, is_read ? -1 : i);
        for (size_t end = 1; is_read && end <= per_line; end++) {
            if (ends[end].value >= first) {
                starts[edge_count] = start;
                edges[edge_count++] = (struct edge){(uint32_t)(ends[0].value - first),
                                                    (uint32_t)(ends[end].value - first)};
            }
        }
    }
    size_t culprit = 0;
    const char *fault =
        is_read ? graph_fault(loop->graph, vertices, edges, edge_count, &culprit) : NULL;
    is_read = is_read && (!fault || reject(validator, starts[culprit], "%s", fault));
    free(edges);
    free(starts);
    return is_read;
}

static bool read_repeat(struct validator *validator, const struct part *loop, long long count) {
    if (count < 0) {
        return reject_count(validator, loop, count);
    }
    if (loop->graph) {
        return read_graph(validator, loop, count);
    }
    /* Repetitions that hold nothing are the only ones that the input's length does not limit. */
    for (long long i = skim_array(validator, loop, count); i < count; i++) {
        const char *start = validator->at;
        if (!read_repetition(validator, loop, i)) {
            note_shortfall(validator, loop->count, i);
            return false;
        }
        if (validator->at == start && ++validator->empty_repetitions > MOST_EMPTY_REPETITIONS) {
            return reject_count(validator, loop, count);
        }
    }
    return true;
}

static bool take_closing_line(struct validator *validator, const struct part *loop) {
    const char *start = validator->at;
    const bool is_exact = validator->layout == LAYOUT_EXACT;
    if (!is_exact) {
        skip_blanks(validator, true);
    }
    validator->last_item = validator->at;
    bool is_there = validator->at == validator->end && !loop->name;
    if (loop->name && take_phrase(validator, loop->name, false)) {
        const char *after = validator->at;
        skip_blanks(validator, false);
        is_there = validator->layout == LAYOUT_WORDS || validator->at == validator->end ||
                   *validator->at == '\n';
        validator->at = after;
    }
    validator->at = is_there ? validator->at : start;
    return is_there;
}

static bool read_until(struct validator *validator, const struct part *loop, long long *count) {
    for (const char *start = validator->at; !take_closing_line(validator, loop);
         start = validator->at) {
        if (loop->name && validator->last_item == validator->end) {
            return reject(validator, validator->end, N_("expected the closing line %s, found %s"),
                          quote_string(loop->name).text, N_("the end of the input"));
        }
        if (!read_repetition(validator, loop, (*count)++)) {
            return false;
        }
        if (validator->at == start) {
            break;
        }
    }
    if (*count == 0) {
        return reject(validator, validator->last_item,
                      N_("expected a case before the end, found none"));
    }
    return !loop->name || read_end_of_line(validator);
}

/* The first block that fits is taken. If none does, the one that got furthest gives the error. */
static bool read_either(struct validator *validator, const struct part *either) {
    struct attempt attempt;
    begin_attempts(validator, &attempt);
    const char *start = validator->at;
    const struct part *furthest = either->first;
    const char *furthest_at = start;
    const bool has_several = either->first->next != NULL;
    for (const struct part *block = either->first; block; block = block->next) {
        validator->is_trying = true;
        bool is_read = read_whole_part(validator, block);
        validator->is_trying = attempt.was_trying;
        if (is_read) {
            return true;
        }
        furthest = validator->error_at > furthest_at ? block : furthest;
        furthest_at = validator->error_at > furthest_at ? validator->error_at : furthest_at;
        go_back(validator, &attempt);
    }
    if (attempt.was_trying || (furthest_at == start && has_several)) {
        return reject(validator, furthest_at,
                      N_("expected one of the blocks from line %zu of the description, found %s"),
                      either->line, found_at(validator, start).text);
    }
    return read_whole_part(validator, furthest);
}

static bool read_part(struct validator *validator, const struct part *part) {
    walk_enter(&validator->walk, part);
    validator->part = part;
    if (part->kind == PART_REQUIRE) {
        return holds(&validator->walk, part) ||
               reject(validator, validator->last_item,
                      N_("expected %s (line %zu of the description), found that it does not hold"),
                      quote_string(part->name).text, part->line);
    }
    size_t node = note_node(validator, part, 0);
    long long count = 0;
    bool is_read = false;
    if (part->kind == PART_REPEAT) {
        count = evaluate(&validator->walk, part->count);
        is_read = read_repeat(validator, part, count);
    } else if (part->kind == PART_UNTIL) {
        is_read = read_until(validator, part, &count);
    } else if (part->kind == PART_EITHER) {
        is_read = read_either(validator, part);
    } else {
        is_read = read_from(validator, part->first) &&
                  (part->kind != PART_LINE || part->closing || read_end_of_line(validator));
    }
    if (validator->tree) {
        validator->tree->nodes[node].value = count;
        validator->tree->nodes[node].end = (uint32_t)validator->tree->count;
    }
    return is_read;
}

static bool read_whole(struct validator *validator, const struct description *description,
                       struct text input) {
    validator->start = validator->at = validator->last_item = input.bytes;
    validator->end = input.bytes + input.length;
    validator->layout = description->is_function ? LAYOUT_EXACT : validator->layout;
    walk_open(&validator->walk, description);
    const bool is_read = read_part(validator, description->root);
    writer_release(&validator->cells);
    writer_release(&validator->string);
    if (is_read && validator->layout != LAYOUT_EXACT) {
        skip_blanks(validator, true);
    }
    return is_read && (validator->at == validator->end ||
                       reject(validator, validator->at, N_("expected %s, found %s"),
                              N_("the end of the input"),
                              is_at(validator, '\n') ? N_("an empty line")
                                                     : found_at(validator, validator->at).text));
}

bool read_input(const struct description *description, struct text input, enum layout layout,
                struct syntax_tree *tree, puri_error *error) {
    struct validator validator = {.layout = layout, .is_trying = !error, .tree = tree};
    const bool is_legal = read_whole(&validator, description, input);
    walk_close(&validator.walk);
    if (!is_legal && error) {
        *error = validator.error;
        error->line = error->column = 1;
        for (const char *at = input.bytes; at != validator.error_at; at++) {
            error->line += *at == '\n';
            error->column = *at == '\n' ? 1 : error->column + ((*at & 0xC0) != 0x80);
        }
    }
    return is_legal;
}

const struct part *broken_part(const struct description *description, struct text input) {
    struct validator validator = {.layout = LAYOUT_EXACT, .is_trying = true};
    const bool is_legal = read_whole(&validator, description, input);
    walk_close(&validator.walk);
    return is_legal ? NULL : validator.part;
}

bool walk_through(const struct description *description, struct text input, struct walk *walk) {
    struct validator validator = {.layout = LAYOUT_EXACT, .is_trying = true};
    const bool is_legal = read_whole(&validator, description, input);
    *walk = validator.walk;
    return is_legal;
}
