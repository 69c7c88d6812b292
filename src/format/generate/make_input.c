/* Follows a description's lines, loops and alternatives, and writes an input. */
#include "base/sizes.h"
#include "format/check/read_input.h"
#include "format/generate/generator.h"
#include "format/write/spelling.h"
#include "memory/must.h"

#include <stdlib.h>

enum { TRIES = 30, LOOK_UP_TRIES = 5000 };

static bool make_number(struct generator *generator, const struct part *item) {
    struct range bounds = walk_bounds(&generator->walk, item);
    bounds = item->conditions && !item->distinct && !item->sorted
                 ? narrowed(generator, item, bounds)
                 : bounds;
    long long value = 0;
    if (bounds.low > bounds.high) {
        return false;
    }
    if (is_vertex(item)) {
        const size_t end = item->number - item->parent->first->number;
        const uint32_t vertex = end == 0 ? generator->edge->from : generator->edge[end - 1].to;
        value = (vertex == NO_VERTEX ? -1 : (long long)vertex) + !item->loop->graph->is_from_zero;
    } else if (item->table) {
        value = clamped(draw_table_cell(generator, item), bounds);
    } else {
        value = item->is_size ? draw_size(generator, item, bounds)
                              : draw_number(generator, item, bounds);
    }
    if (item->conditions && !fit_value(generator, item, bounds, &value)) {
        return false;
    }
    generator->recent[generator->recent_count++ % RECENT_VALUES] = value;
    put_number(generator->out, &generator->walk, item, value);
    return walk_record(&generator->walk, item, value, (struct text){"", 0});
}

static bool make_choice(struct generator *generator, const struct part *item) {
    size_t first =
        (size_t)draw_number(generator, item, (struct range){0, (long long)item->word_count - 1});
    for (size_t i = 0; i < item->word_count; i++) {
        struct text word = text_of(item->words[(first + i) % item->word_count]);
        const struct range value = just(word_value(word));
        if (is_possible(generator, item, &value)) {
            put_word(generator->out, &generator->walk, item, word);
            return walk_record(&generator->walk, item, value.low, (struct text){"", 0});
        }
    }
    return false;
}

static bool make_part(struct generator *generator, const struct part *part);

static bool opens_with_closing_line(const struct generator *generator, const struct part *loop,
                                    size_t start) {
    size_t length = loop->kind == PART_UNTIL && loop->name ? strlen(loop->name) : SIZE_MAX;
    return generator->out->length - start > length &&
           generator->out->buffer[start + length] == '\n' &&
           memcmp(generator->out->buffer + start, loop->name, length) == 0;
}

static bool make_children(struct generator *generator, const struct part *part) {
    for (const struct part *child = part->first; child; child = child->next) {
        if (!make_part(generator, child)) {
            return false;
        }
    }
    return true;
}

/* A repetition of a loop, or else a line. */
static bool try_once(struct generator *generator, const struct part *part, long long position) {
    if (!is_loop(part)) {
        return make_children(generator, part);
    }
    const size_t start = generator->out->length;
    const long long outer = walk_begin_repetition(&generator->walk, part, position);
    return make_part(generator, part->first) &&
           walk_end_repetition(&generator->walk, part, outer) &&
           !opens_with_closing_line(generator, part, start);
}

/* The last of n distinct things takes about n tries. So does a line that must name one cell in n
 * rows, since no range shows whether a row has it. */
static long long tries_at(const struct generator *generator, const struct part *part,
                          long long position) {
    if (!is_loop(part)) {
        return generator->options.tiny_width || generator->longest_loop < TRIES ? TRIES
                                                                                : LOOK_UP_TRIES;
    }
    return TRIES + (part->has_counts ? 0 : 20 * position);
}

static bool make_with_retries(struct generator *generator, const struct part *part,
                              long long position) {
    struct checkpoint checkpoint;
    walk_save(&generator->walk, &checkpoint);
    const size_t start = generator->out->length;
    const bool was_relaxed = generator->is_relaxed;
    long long tries = generator->options.odometer ? 1 : tries_at(generator, part, position);
    bool is_made = try_once(generator, part, position);
    while (!is_made && --tries != 0 && has_work_left(generator)) {
        walk_restore(&generator->walk, &checkpoint);
        generator->out->length = start;
        generator->is_relaxed = true;
        is_made = try_once(generator, part, position);
    }
    generator->is_relaxed = was_relaxed;
    return is_made && has_work_left(generator);
}

/* Cases share the byte budget evenly, unless the first is to be the large one. */
static bool make_cases(struct generator *generator, const struct part *loop, long long count) {
    const long long size = generator->size;
    const long long outer_end = generator->end;
    const struct lookahead lookahead = {.known = loop->number, .is_nested = true};
    const long long end = minus(outer_end, least_bytes_after(&generator->walk, loop, &lookahead));
    const long long least = bytes_of(&generator->walk, loop->first, &lookahead).low;
    const enum sizing sizing = generator->options.strategy.sizing;
    bool is_made = true;
    for (long long i = 0; is_made && i < count; i++) {
        const long long length = (long long)generator->out->length;
        generator->end = sizing == SIZES_LARGE_THEN_SMALL
                             ? minus(end, times(least, count - i - 1))
                             : length + minus(end, length) / (count - i);
        if (sizing == SIZES_MANY_CASES || (sizing == SIZES_LARGE_THEN_SMALL && i != 0)) {
            generator->size =
                1 + (long long)choose(generator, (uint64_t)clamped(size - 2, (struct range){0, 5}));
        }
        begin_case(generator);
        is_made = make_with_retries(generator, loop, i);
    }
    generator->size = size;
    generator->end = outer_end;
    return is_made;
}

/* Edges and ordered values are planned all at once, which is wasted if the budget then runs out. */
static bool is_affordable(const struct generator *generator, const struct part *loop,
                          size_t count) {
    const size_t per_value = loop->first->sorted || loop->first->distinct ? 3 : 1;
    return generator->walk.work + count * (loop->graph ? WORK_PER_EDGE : per_value) <
           generator->options.most_work;
}

static bool make_loop(struct generator *generator, const struct part *loop) {
    const long long count = loop->count ? evaluate(&generator->walk, loop->count)
                                        : draw_size(generator, loop, (struct range){1, LLONG_MAX});
    if (count < 0 || count > LONGEST_INPUT || !is_affordable(generator, loop, (size_t)count)) {
        return false;
    }
    generator->walk.slots[loop->number].length = count;
    generator->longest_loop = larger(generator->longest_loop, (size_t)count);
    /* The rows of a table mostly keep one distribution. */
    bool is_fresh = !is_table_row(loop) || generator->walk.slots[loop->loop->number].value == 0 ||
                    generator->has_uneven_rows;
    for (size_t i = loop->number; i <= loop->last; i++) {
        generator->distributions[i].is_drawn &= !is_fresh;
        generator->distributions[i].is_planned = false;
    }
    generator->walk.work += loop->last - loop->number;
    SCOPED(arena) arena = {0};
    struct edge_list list = {0};
    bool is_made = true;
    if (loop->graph) {
        long long vertices = clamped(evaluate(&generator->walk, loop->graph->vertices),
                                     (struct range){0, MOST_VERTICES});
        list = (struct edge_list){loop->graph, (uint32_t)vertices, (size_t)count, .count = 0};
        is_made = (loop->graph->no_child ? make_binary_tree : make_edges)(generator, &arena, &list);
        generator->has_graph = true;
    }
    if (loop->has_sizes && !loop->graph) {
        is_made = make_cases(generator, loop, count);
    } else {
        for (long long i = 0; is_made && i < count; i++) {
            if (loop->graph) {
                generator->edge = &list.edges[loop->graph->no_child ? 2 * i : i];
                generator->weight = list.weights[i];
            }
            is_made = make_with_retries(generator, loop, i);
        }
    }
    if (is_made && loop->kind == PART_UNTIL && loop->name) {
        write_format(generator->out, "%s\n", loop->name);
    }
    return is_made;
}

/* Each input favours some of the blocks, and may leave others out. */
static const struct part *draw_block(struct generator *generator, const struct part *either) {
    const struct part *chosen = either->first;
    if (generator->options.tiny_width || generator->is_relaxed) {
        uint64_t last = 0;
        for (const struct part *block = either->first; block->next; block = block->next) {
            last++;
        }
        for (uint64_t skipped = choose(generator, last); skipped != 0 && chosen->next; skipped--) {
            chosen = chosen->next;
        }
        return chosen;
    }
    static const uint64_t WEIGHTS[] = {0, 1, 4, 4, 4, 12};
    const struct slot *loop_state =
        either->loop ? &generator->walk.slots[either->loop->number] : NULL;
    const enum pattern pattern = generator->options.strategy.pattern;
    /* Rising: mostly the first block in the first half, as when a structure fills up. */
    if (loop_state && (pattern == PATTERN_RISING || is_chained(&generator->options.strategy)) &&
        loop_state->value < loop_state->length / 2) {
        return chosen;
    }
    uint64_t total = 0;
    for (const struct part *block = either->first; block; block = block->next) {
        uint64_t weight = WEIGHTS[distribution_of(generator, block)->place % COUNT_OF(WEIGHTS)];
        weight = generator->options.strategy.window == WINDOW_WHOLE ? 1 : weight;
        total += weight;
        chosen = weight != 0 && choose(generator, total - 1) < weight ? block : chosen;
    }
    return chosen;
}

/* A word has a length and a value, and anything else is known outside only by its aggregates. */
static bool may_be_needed_later(const struct description *description, const struct part *part) {
    for (unsigned i = 0; i < description->aggregate_count; i++) {
        const struct aggregate *aggregate = &description->aggregates[i];
        for (size_t number = part->number; number <= part->last; number++) {
            const struct part *item = description->parts[number];
            if (item->feeds >> i & 1 && aggregate != item->distinct && aggregate != item->sorted) {
                return true;
            }
        }
    }
    return part->kind == PART_WORD;
}

/* A loop's first repetition stands for them all. */
static bool leave_out(struct generator *generator, const struct part *part, long long bytes) {
    struct walk *walk = &generator->walk;
    bool is_made = true;
    if (part->kind == PART_REPEAT && !part->graph) {
        walk->slots[part->number].length = evaluate(walk, part->count);
        generator->is_relaxed = true;
        is_made = make_with_retries(generator, part, 0);
    }
    *generator->options.left_out = plus(*generator->options.left_out, bytes);
    generator->lacks_values |= is_made && may_be_needed_later(walk->description, part);
    return is_made;
}

static bool make_content(struct generator *generator, const struct part *part) {
    walk_enter(&generator->walk, part);
    generator->walk.work++;
    generator->failed_at = part;
    if (generator->options.left_out && (part->letters || part->kind == PART_REPEAT)) {
        const struct lookahead lookahead = {.known = part->number, .is_nested = true};
        const long long bytes = bytes_of(&generator->walk, part, &lookahead).low;
        if (bytes >= LARGE_INPUT && bytes <= LONGEST_INPUT) {
            return leave_out(generator, part, bytes);
        }
    }
    switch (part->kind) {
    case PART_NUMBER:
        return make_number(generator, part);
    case PART_CHOICE:
        return make_choice(generator, part);
    case PART_WORD:
    case PART_GRID:
        return make_letters(generator, part);
    case PART_REPEAT:
    case PART_UNTIL:
        return make_loop(generator, part);
    case PART_EITHER:
        return make_part(generator, draw_block(generator, part));
    case PART_REQUIRE:
        return holds(&generator->walk, part);
    default:
        return part->is_retried ? make_with_retries(generator, part, 0)
                                : make_children(generator, part);
    }
}

static bool make_part(struct generator *generator, const struct part *part) {
    put_opening(generator->out, part->opening);
    const bool is_made = make_content(generator, part);
    put_closing(generator->out, part);
    return is_made;
}

const struct part *make_once(const struct description *description,
                             const struct generator_options *options, struct random *random,
                             struct writer *out, size_t *work) {
    struct generator generator = {.options = *options,
                                  .random = random,
                                  .out = out,
                                  .size = options->size,
                                  .end = options->byte_budget,
                                  .is_relaxed = options->strategy.sizing == SIZES_RELAXED};
    walk_open(&generator.walk, description);
    generator.distributions =
        must_take(&generator.arena, description->part_count, sizeof *generator.distributions);
    generator.has_uneven_rows = random_percent(random, 30);
    draw_window(&generator, &generator.shared);
    begin_case(&generator);
    out->length = 0;
    bool is_made = make_part(&generator, description->root) && out->length <= LONGEST_INPUT;
    if (options->left_out && *options->left_out != 0) {
        is_made |= generator.lacks_values;
    } else if (is_made && description->can_fail) {
        generator.failed_at = broken_part(description, must_text(out));
        is_made = !generator.failed_at;
    }
    *work += generator.walk.work + out->length + 8 * description->part_count;
    for (size_t i = 0; i < description->part_count; i++) {
        free(generator.distributions[i].planned);
        arena_release(&generator.distributions[i].table_memory);
    }
    walk_close(&generator.walk);
    arena_release(&generator.arena);
    return is_made ? NULL : generator.failed_at;
}
