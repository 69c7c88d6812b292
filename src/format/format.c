#include "format/format.h"

#include "base/failure.h"
#include "base/sizes.h"
#include "format/cost.h"
#include "format/pasted_input.h"
#include "format/simplify.h"
#include "format/spelling.h"
#include "format/tiny_inputs.h"
#include "memory/must.h"

#include <stdlib.h>

enum {
    SHARED_ROOM = 8000000,      /* a right program reads this much well within its time */
    MINOR_SHAPE_ROOM = 3000000, /* so that a suite's dozens of shapes stay quick to make and run */
    SUITE_ROOM = 200000000,
    WIDEST_CAPPED_VALUES = 1000000000,
    LONGEST_OPEN_ENDED = 1000,
    MOST_RUNGS = 20,
    ATTEMPTS = 24,
    SMALL_SIZE = 10,
    WORK_TO_FIND_ONE = 25000000,
    WORK_PER_LEAST_BYTE = 16,
    MOST_WORK = 500000000 /* for one attempt */
};

struct format {
    struct arena arena;
    struct description description;
    struct order order; /* all but the style and the size */
    bool is_shared;
    long long least_cost;
    long long greatest_cost;
    struct bound size;
    struct shape *shapes;
    struct rung suite[MOST_RUNGS];
    struct tiny_inputs *tiny;
};

static void place_error(const struct part *part, puri_error *error) {
    if (error) {
        error->line = part->line;
        error->column = 1;
    }
}

/* The first legal input that a fixed search finds. An error is at the last part that was in its
 * way. With `left_out`, as in an order, the search is quick however large the input is. */
static puri_status find_one(const struct format *format, long long *left_out, struct writer *out,
                            puri_error *error) {
    const size_t budget = (size_t)lesser(
        WORK_TO_FIND_ONE + (left_out ? 0 : WORK_PER_LEAST_BYTE * format->least_cost), MOST_WORK);
    struct random random = {1};
    struct order order = format->order;
    order.style = *style_of(&format->shapes[0]);
    order.size = 1;
    order.caps_values = false;
    const struct part *stuck = format->description.root;
    for (size_t work = 0, attempt = 1; work < budget; attempt++, work += 1000) {
        order.most_work = budget - work;
        /* What is heavy only because a large size was drawn is no excuse. */
        order.left_out =
            order.size <= SMALL_SIZE || format->least_cost >= HEAVY_INPUT ? left_out : NULL;
        if (left_out) {
            *left_out = 0;
        }
        const struct part *part = make_once(&format->description, &order, &random, out, &work);
        if (!part) {
            return PURI_OK;
        }
        stuck = part->number > stuck->number ? part : stuck;
        order.style = (struct style){.sizing = attempt % 2 == 0 ? SIZES_ANY : SIZES_LOOSE};
        order.size = lesser(format->size.max,
                            random_between(&random, 1, (long long)attempt * (long long)attempt));
    }
    const puri_status status = left_out ? PURI_INVALID_INPUT : PURI_TOO_LARGE;
    fail(error, status,
         N_("no input was found that gets past this line; check it against the bounds, or leave "
            "a rare guarantee to the reference"));
    place_error(stuck, error);
    return status;
}

static puri_status generate(const void *self, const struct shape *shape, uint64_t seed, size_t size,
                            struct writer *out, puri_error *error) {
    const struct format *format = self;
    const struct range sizes = {1, (long long)shape_largest(&format->size, shape)};
    struct order order = format->order;
    order.style = *style_of(shape);
    order.size = clamped((long long)smaller(size, (size_t)sizes.high), sizes);
    order.caps_values &= order.size < format->size.max;
    order.room = is_main_shape(shape)
                     ? order.room
                     : lesser(order.room, greater(MINOR_SHAPE_ROOM, format->least_cost));
    order.is_room_tight |= order.room < format->greatest_cost;
    struct random random = random_named(seed, shape->name);
    random.state += (uint64_t)order.size;
    /* Each failure gives up a little of the shape, and later of the size. */
    for (size_t work = 0, attempt = 1; attempt <= ATTEMPTS && work < 4 * (size_t)WORK_TO_FIND_ONE;
         attempt++) {
        if (!make_once(&format->description, &order, &random, out, &work)) {
            return PURI_OK;
        }
        if (attempt >= 3) {
            order.style = (struct style){.sizing = attempt % 2 == 0 ? SIZES_ANY : SIZES_LOOSE};
            order.caps_values = false;
        }
        order.size = attempt >= 6 && order.size > 8 ? order.size / 4 + 4 : order.size;
    }
    return find_one(format, NULL, out, error);
}

static puri_status validate(const void *self, struct text input, puri_error *error) {
    struct fault fault;
    if (read_input(&((const struct format *)self)->description, input, LAYOUT_EXACT, NULL,
                   &fault)) {
        return PURI_OK;
    }
    if (error) {
        *error = fault.error;
    }
    return fault.error.status;
}

static enum candidate enumerate(const void *self, uint64_t index, struct writer *out) {
    const struct format *format = self;
    if (!format->tiny->is_listed) {
        list_tiny_inputs(&format->description, format->order, format->tiny);
    }
    if (index >= format->tiny->set.count) {
        return CANDIDATE_NONE_LEFT;
    }
    out->length = 0;
    write_string(out, format->tiny->set.items[index]);
    return CANDIDATE_READY;
}

static enum candidate simpler(const void *self, struct text input, size_t step,
                              struct writer *out) {
    return simplify(&((const struct format *)self)->description, input, step, out);
}

static puri_status respell(const void *self, struct text input, struct writer *out,
                           puri_error *error) {
    return format_respell(self, input, out, error);
}

struct problem problem_of_format(const struct format *format) {
    return (struct problem){.self = format,
                            .size = &format->size,
                            .shapes = format->shapes,
                            .suite = format->suite,
                            .enumerates_all = has_few_inputs(&format->description),
                            .validate = validate,
                            .respell = respell,
                            .enumerate = enumerate,
                            .generate = generate,
                            .simpler = simpler};
}

/* The size runs up to the greatest count or length, or else up to the widest range of values. */
static void set_sizes(struct format *format) {
    long long largest = 0;
    long long widest = 1;
    for (size_t i = 0; i < format->description.part_count; i++) {
        const struct part *part = format->description.parts[i];
        if (part->is_size) {
            largest =
                greater(largest, part->kind == PART_UNTIL ? LONGEST_OPEN_ENDED : part->range.high);
        } else if (part->kind == PART_NUMBER) {
            widest = greater(widest, minus(part->range.high, part->range.low));
        }
        format->order.is_room_tight |= part->kind == PART_UNTIL;
    }
    format->order.caps_values = largest == 0;
    largest =
        largest != 0 ? lesser(largest, format->order.room) : lesser(widest, WIDEST_CAPPED_VALUES);
    format->size = (struct bound){"size", N_("the size"), .min = 1, .max = largest};
    static const struct rung RUNGS[] = {{1, 1},   {2, 2},    {3, 3},     {4, 3},      {5, 3},
                                        {7, 3},   {10, 2},   {16, 2},    {30, 1},     {100, 1},
                                        {300, 1}, {1000, 1}, {10000, 1}, {1000000, 1}};
    size_t count = 0;
    for (; count < COUNT_OF(RUNGS) && (long long)RUNGS[count].size < largest; count++) {
        format->suite[count] = RUNGS[count];
    }
    format->suite[count] = (struct rung){(size_t)largest, format->greatest_cost < 100000 ? 3 : 1};
    format->shapes = shapes_for(&format->description, &format->arena);
    size_t modest = 1;
    for (size_t i = 0; i < count; i++) {
        modest = RUNGS[i].size <= (size_t)lesser(largest / 3, 10000) ? RUNGS[i].size : modest;
    }
    for (struct shape *shape = format->shapes; shape->name; shape++) {
        shape->largest =
            format->greatest_cost > HEAVY_INPUT && largest >= 100 && !tests_speed(shape) ? modest
                                                                                         : 0;
    }
    format->shapes[0].largest = 1;
}

static bool set_room(struct format *format, puri_error *error) {
    const struct description *description = &format->description;
    const struct outlook unknown = {.is_nested = true};
    struct walk walk;
    walk_open(&walk, description);
    struct range cost = just(0);
    const struct part *part = description->root->first;
    for (; part; part = part->next) {
        cost = combine(ADD, cost, cost_of(&walk, part, &unknown));
        if (cost.low > LONGEST_INPUT) {
            break;
        }
    }
    walk_close(&walk);
    if (part) {
        fail(error, PURI_TOO_LARGE,
             N_("even the smallest input may be past 64 MB; lower the least sizes"));
        place_error(part, error);
        return false;
    }
    format->least_cost = cost.low;
    format->greatest_cost = cost.high;
    format->order = (struct order){
        .room = LONGEST_INPUT, .is_room_tight = cost.high > LONGEST_INPUT, .most_work = MOST_WORK};
    format->is_shared = cost.high > LONGEST_INPUT && !description->limits_sizes;
    if (format->is_shared || cost.high < SHARED_ROOM) {
        format->order.room = greater(SHARED_ROOM, cost.low);
    }
    return true;
}

/* A `require` may also show the least input to be larger than the bounds alone say. */
static bool can_be_met(struct format *format, puri_error *error) {
    struct writer input = {0};
    long long left_out = 0;
    const bool is_met =
        !format->description.can_fail || find_one(format, &left_out, &input, error) == PURI_OK;
    format->least_cost = greater(format->least_cost, lesser(left_out, format->order.room));
    writer_release(&input);
    return is_met;
}

/* A suite is held in memory. Where no input is light, it has only the greatest size, and as many
 * shapes as there is room for. */
static void fit_suite(struct format *format) {
    if (format->least_cost < HEAVY_INPUT) {
        return;
    }
    format->suite[0] = (struct rung){(size_t)format->size.max, 1};
    format->suite[1] = (struct rung){0};
    long long room = SUITE_ROOM;
    for (struct shape *shape = format->shapes; shape->name; shape++) {
        room -= format->least_cost;
        *shape = room >= 0 ? *shape : (struct shape){0};
        shape->largest = 0;
    }
}

struct format *format_open(struct text source, puri_error *error) {
    struct format *format = memset(must_malloc(sizeof *format), 0, sizeof *format);
    format->tiny = must_take(&format->arena, 1, sizeof *format->tiny);
    if (parse_description(source, &format->arena, &format->description, error) &&
        set_room(format, error)) {
        set_sizes(format);
        if (can_be_met(format, error)) {
            fit_suite(format);
            return format;
        }
    }
    format_close(format);
    return NULL;
}

void format_close(struct format *format) {
    if (format) {
        string_set_release(&format->tiny->set);
        arena_release(&format->arena);
        free(format);
    }
}

static bool rewrite(const struct description *description, struct text input, enum layout layout,
                    struct writer *out, struct fault *fault) {
    struct tape tape = {0};
    const bool is_read = read_input(description, input, layout, &tape, fault) &&
                         write_tape(description, &tape, (struct cut){0}, out);
    tape_release(&tape);
    return is_read;
}

puri_status format_respell(const struct format *format, struct text input, struct writer *out,
                           puri_error *error) {
    struct arena arena = {0};
    /* What is legal as it stands has no title, whatever its first line says. */
    bool is_read = rewrite(&format->description, input, LAYOUT_EXACT, out, NULL);
    input = is_read ? input : as_if_typed(input, &arena);
    /* The fault that is told is the one found with the lines as they stand. */
    struct fault fault = {0};
    for (enum layout layout = LAYOUT_EXACT; layout <= LAYOUT_WORDS && !is_read; layout++) {
        is_read = rewrite(&format->description, input, layout, out,
                          layout == LAYOUT_LINES ? &fault : NULL);
    }
    arena_release(&arena);
    if (!is_read && error) {
        *error = fault.error;
    }
    return is_read ? validate(format, must_text(out), error) : PURI_INVALID_INPUT;
}

enum candidate format_simplify(struct text source, struct text input, size_t step,
                               struct writer *out) {
    struct arena arena = {0};
    struct description description;
    const enum candidate candidate = parse_description(source, &arena, &description, NULL)
                                         ? simplify(&description, input, step, out)
                                         : CANDIDATE_NONE_LEFT;
    arena_release(&arena);
    return candidate;
}

unsigned format_shared_megabytes(const struct format *format) {
    return format->is_shared ? (unsigned)(format->order.room / 1000000) : 0;
}
