#include "format/making.h"

#include "base/sizes.h"
#include "format/cost.h"
#include "format/spelling.h"
#include "format/tape.h"
#include "memory/must.h"

#include <stdlib.h>

enum { WORK_AT_START = 200000, WORK_PER_BYTE = 100, TRIES = 30 };

uint64_t choose(struct making *making, uint64_t last) {
    struct odometer *odometer = making->order.odometer;
    if (!odometer || last == 0) {
        uint64_t drawn = last != 0 ? random_next(making->random) : 0;
        if (last < UINT32_MAX) {
            return (drawn >> 32) * (last + 1) >> 32;
        }
        return last == UINT64_MAX ? drawn : drawn % (last + 1);
    }
    size_t at = odometer->count++;
    if (at >= MOST_CHOICES) {
        return 0;
    }
    uint64_t taken = at < odometer->fixed ? odometer->choices[at].taken : 0;
    odometer->choices[at].last = last;
    return odometer->choices[at].taken = taken < last ? taken : last;
}

bool has_work_left(const struct making *making) {
    size_t allowed = making->order.tiny_width ? WORK_AT_START / 50 : WORK_AT_START;
    return making->walk.work <
               allowed + WORK_PER_BYTE * (making->out->length + making->longest_loop) &&
           making->walk.work < making->order.most_work && making->out->length <= LONGEST_INPUT;
}

static bool make_number(struct making *making, const struct part *item) {
    struct range bounds = walk_bounds(&making->walk, item);
    bounds = item->conditions && !item->distinct && !item->sorted ? narrowed(making, item, bounds)
                                                                  : bounds;
    long long value = 0;
    if (bounds.low > bounds.high) {
        return false;
    }
    if (is_vertex(item)) {
        value = bounds.low + (item == item->parent->first ? making->edge->from : making->edge->to);
    } else {
        value = item->is_size ? draw_size(making, item, bounds) : draw_number(making, item, bounds);
    }
    if (item->conditions && !fit_value(making, item, bounds, &value)) {
        return false;
    }
    making->recent[making->recent_count++ % RECENT_VALUES] = value;
    put_number(making->out, item, value);
    return walk_record(&making->walk, item, value, (struct text){"", 0});
}

static bool make_choice(struct making *making, const struct part *item) {
    size_t first =
        (size_t)draw_number(making, item, (struct range){0, (long long)item->word_count - 1});
    for (size_t i = 0; i < item->word_count; i++) {
        struct text word = text_of(item->words[(first + i) % item->word_count]);
        const struct range value = just(word_value(word));
        if (is_possible(making, item, &value)) {
            put_word(making->out, word);
            return walk_record(&making->walk, item, value.low, (struct text){"", 0});
        }
    }
    return false;
}

static bool make_part(struct making *making, const struct part *part);

static bool opens_with_closing_line(const struct making *making, const struct part *loop,
                                    size_t start) {
    size_t length = loop->kind == PART_UNTIL && loop->name ? strlen(loop->name) : SIZE_MAX;
    return making->out->length - start > length && making->out->buffer[start + length] == '\n' &&
           memcmp(making->out->buffer + start, loop->name, length) == 0;
}

static bool make_repetition(struct making *making, const struct part *loop, long long position) {
    struct walk *walk = &making->walk;
    struct checkpoint checkpoint;
    walk_save(walk, &checkpoint);
    const size_t start = making->out->length;
    const bool was_loose = making->is_loose;
    /* The last of n distinct things takes about n tries. */
    long long tries = making->order.odometer ? 1 : TRIES + (loop->has_counts ? 0 : 20 * position);
    bool is_made = false;
    for (;;) {
        long long outer = walk_begin_repetition(walk, loop, position);
        is_made = make_part(making, loop->first) && walk_end_repetition(walk, loop, outer) &&
                  !opens_with_closing_line(making, loop, start);
        if (is_made || --tries == 0 || !has_work_left(making)) {
            break;
        }
        walk_restore(walk, &checkpoint);
        making->out->length = start;
        making->is_loose = true;
    }
    making->is_loose = was_loose;
    return is_made && has_work_left(making);
}

/* Cases share the room evenly, unless the first is to be the large one. */
static bool make_cases(struct making *making, const struct part *loop, long long count) {
    const long long size = making->size;
    const long long outer_end = making->end;
    const struct outlook outlook = {.known = loop->number, .is_nested = true};
    const long long end = minus(outer_end, least_cost_after(&making->walk, loop, &outlook));
    const long long least = cost_of(&making->walk, loop->first, &outlook).low;
    const enum sizing sizing = making->order.style.sizing;
    bool is_made = true;
    for (long long i = 0; is_made && i < count; i++) {
        const long long length = (long long)making->out->length;
        making->end = sizing == SIZES_LARGE_THEN_SMALL ? minus(end, times(least, count - i - 1))
                                                       : length + minus(end, length) / (count - i);
        if (sizing == SIZES_MANY_CASES || (sizing == SIZES_LARGE_THEN_SMALL && i != 0)) {
            making->size =
                1 + (long long)choose(making, (uint64_t)clamped(size - 2, (struct range){0, 5}));
        }
        begin_case(making);
        is_made = make_repetition(making, loop, i);
    }
    making->size = size;
    making->end = outer_end;
    return is_made;
}

/* Edges and ordered values are planned all at once, which is wasted if the budget then runs out. */
static bool is_affordable(const struct making *making, const struct part *loop, size_t count) {
    const size_t per_value = loop->first->sorted || loop->first->distinct ? 3 : 1;
    return making->walk.work + count * (loop->graph ? WORK_PER_EDGE : per_value) <
           making->order.most_work;
}

static bool make_loop(struct making *making, const struct part *loop) {
    const long long count = loop->count ? evaluate(&making->walk, loop->count)
                                        : draw_size(making, loop, (struct range){1, LLONG_MAX});
    if (count < 0 || count > LONGEST_INPUT || !is_affordable(making, loop, (size_t)count)) {
        return false;
    }
    making->walk.slots[loop->number].length = count;
    making->longest_loop = larger(making->longest_loop, (size_t)count);
    /* The rows of a table mostly go on in one manner. */
    bool is_fresh = !is_table_row(loop) || making->walk.slots[loop->loop->number].value == 0 ||
                    making->has_uneven_rows;
    for (size_t i = loop->number; i <= loop->last; i++) {
        making->manners[i].is_drawn &= !is_fresh;
        making->manners[i].is_planned = false;
    }
    making->walk.work += loop->last - loop->number;
    struct arena arena = {0};
    const struct edge *edges = NULL;
    bool is_made = true;
    if (loop->graph) {
        long long vertices = clamped(evaluate(&making->walk, loop->graph->vertices),
                                     (struct range){0, MOST_VERTICES});
        edges = make_edges(making, &arena, loop->graph, (size_t)vertices, (size_t)count);
        is_made = edges != NULL;
    }
    if (loop->has_sizes && !edges) {
        is_made = is_made && make_cases(making, loop, count);
    }
    for (long long i = 0; is_made && i < count && (edges || !loop->has_sizes); i++) {
        making->edge = edges ? &edges[i] : making->edge;
        is_made = make_repetition(making, loop, i);
    }
    arena_release(&arena);
    if (is_made && loop->kind == PART_UNTIL && loop->name) {
        write_format(making->out, "%s\n", loop->name);
    }
    return is_made;
}

/* Each input favours some of the blocks, and may leave others out. */
static const struct part *draw_block(struct making *making, const struct part *either) {
    const struct part *chosen = either->first;
    if (making->order.tiny_width || making->is_loose) {
        uint64_t last = 0;
        for (const struct part *block = either->first; block->next; block = block->next) {
            last++;
        }
        for (uint64_t skipped = choose(making, last); skipped != 0 && chosen->next; skipped--) {
            chosen = chosen->next;
        }
        return chosen;
    }
    static const uint64_t WEIGHTS[] = {0, 1, 4, 4, 4, 12};
    const struct slot *turn = either->loop ? &making->walk.slots[either->loop->number] : NULL;
    const enum pattern pattern = making->order.style.pattern;
    /* Rising: mostly the first block in the first half, as when a structure fills up. */
    if (turn && (pattern == PATTERN_RISING || making->order.style.link == LINK_CHAINED) &&
        turn->value < turn->length / 2) {
        return chosen;
    }
    uint64_t total = 0;
    for (const struct part *block = either->first; block; block = block->next) {
        uint64_t weight = WEIGHTS[manner_of(making, block)->place % COUNT_OF(WEIGHTS)];
        weight = making->order.style.window == WINDOW_WHOLE ? 1 : weight;
        total += weight;
        chosen = weight != 0 && choose(making, total - 1) < weight ? block : chosen;
    }
    return chosen;
}

static bool make_children(struct making *making, const struct part *part) {
    const size_t start = making->out->length;
    for (const struct part *child = part->first; child; child = child->next) {
        if (!make_part(making, child)) {
            return false;
        }
    }
    if (part->has_joints) {
        close_joints(making->out, start);
    }
    if (part->kind == PART_LINE) {
        end_line(making->out, start);
    }
    return true;
}

static bool make_kind(struct making *making, const struct part *part) {
    switch (part->kind) {
    case PART_NUMBER:
        return make_number(making, part);
    case PART_CHOICE:
        return make_choice(making, part);
    case PART_WORD:
    case PART_GRID:
        return make_letters(making, part);
    case PART_REPEAT:
    case PART_UNTIL:
        return make_loop(making, part);
    case PART_EITHER:
        return make_part(making, draw_block(making, part));
    case PART_REQUIRE:
        return evaluate(&making->walk, part->count);
    default:
        return make_children(making, part);
    }
}

/* A word has a length and a value, and anything else is known outside only by its tallies. */
static bool may_be_needed_later(const struct description *description, const struct part *part) {
    for (unsigned i = 0; i < description->tally_count; i++) {
        const struct tally *tally = &description->tallies[i];
        for (size_t number = part->number; number <= part->last; number++) {
            const struct part *item = description->parts[number];
            if (item->feeds >> i & 1 && tally != item->distinct && tally != item->sorted) {
                return true;
            }
        }
    }
    return part->kind == PART_WORD;
}

/* A loop's first repetition stands for them all. */
static bool leave_out(struct making *making, const struct part *part, long long bytes) {
    struct walk *walk = &making->walk;
    bool is_made = true;
    if (part->kind == PART_REPEAT && !part->graph) {
        walk->slots[part->number].length = evaluate(walk, part->count);
        making->is_loose = true;
        is_made = make_repetition(making, part, 0);
    }
    *making->order.left_out = plus(*making->order.left_out, bytes);
    making->lacks_values |= is_made && may_be_needed_later(walk->description, part);
    return is_made;
}

static bool make_part(struct making *making, const struct part *part) {
    walk_enter(&making->walk, part);
    making->walk.work++;
    making->stuck = part;
    if (making->order.left_out && (part->letters || part->kind == PART_REPEAT)) {
        const struct outlook outlook = {.known = part->number, .is_nested = true};
        const long long bytes = cost_of(&making->walk, part, &outlook).low;
        if (bytes >= HEAVY_INPUT && bytes <= LONGEST_INPUT) {
            return leave_out(making, part, bytes);
        }
    }
    if (part->has_joints && part->kind != PART_LINE) {
        put_joint(making->out, joint_before(&making->walk, part));
    }
    return make_kind(making, part);
}

const struct part *make_once(const struct description *description, const struct order *order,
                             struct random *random, struct writer *out, size_t *work) {
    struct making making = {.order = *order,
                            .random = random,
                            .out = out,
                            .size = order->size,
                            .end = order->room,
                            .is_loose = order->style.sizing == SIZES_LOOSE};
    walk_open(&making.walk, description);
    making.manners = must_take(&making.arena, description->part_count, sizeof *making.manners);
    making.has_uneven_rows = random_percent(random, 30);
    draw_window(&making, &making.shared);
    begin_case(&making);
    out->length = 0;
    bool is_made = make_part(&making, description->root) && out->length <= LONGEST_INPUT;
    struct fault fault = {.part = making.stuck};
    if (order->left_out && *order->left_out != 0) {
        is_made |= making.lacks_values;
    } else if (is_made && description->can_fail) {
        is_made = read_input(description, must_text(out), LAYOUT_EXACT, NULL, &fault);
    }
    *work += making.walk.work + out->length + 8 * description->part_count;
    for (size_t i = 0; i < description->part_count; i++) {
        free(making.manners[i].planned);
        arena_release(&making.manners[i].table_memory);
    }
    walk_close(&making.walk);
    arena_release(&making.arena);
    return is_made ? NULL : fault.part;
}
