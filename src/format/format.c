#include "format/format.h"

#include "base/failure.h"
#include "base/sizes.h"
#include "format/check/answer_check.h"
#include "format/check/pasted_input.h"
#include "format/generate/generator.h"
#include "format/parse/draft_comments.h"
#include "format/parse/parser.h"
#include "format/shrink/shrinker.h"
#include "judge/arguments.h"
#include "language/function.h"
#include "memory/must.h"
#include "text/text_lines.h"

#include <stdlib.h>

enum {
    SHARED_BYTES = 8000000,      /* a right program reads this much well within its time */
    MINOR_SHAPE_BYTES = 3000000, /* so that a suite's dozens of shapes stay quick to make and run */
    SUITE_BYTES = 200000000,
    WIDEST_CAPPED_VALUES = 1000000000,
    LONGEST_OPEN_ENDED = 1000,
    MOST_SUITE_SIZES = 20,
    ATTEMPTS = 24,
    SMALL_SIZE = 10,
    FIRST_TRY_SIZE = 100,

    WORK_TO_FIND_ONE = 25000000,
    WORK_PER_LEAST_BYTE = 16,
    MOST_WORK = 500000000 /* for one attempt */
};

struct format {
    struct arena arena;
    struct description description;
    struct generator_options options; /* all but the strategy and the size */
    bool is_shared;
    long long least_bytes;
    long long most_bytes;
    struct bound size;
    struct shape *shapes;
    struct guess *guesses;
    struct format *first;      /* narrowed as its comments say; optional */
    struct text source;        /* with those comments, if there is a `first` */
    struct guess *first_lines; /* all of its lines */
    struct format *other;      /* its second layout; optional */
    struct prototype function;
    struct suite_size suite[MOST_SUITE_SIZES];
    struct string_set *tiny; /* listed when first needed */
};

static void place_error(const struct part *part, puri_error *error) {
    if (error) {
        error->line = part->line;
        error->column = 1;
    }
}

/* The first legal input that a fixed search finds. An error is at the last part that was in its
 * way. With `left_out`, which goes into the options, the search is quick however large the input
 * is. */
static puri_status find_one(const struct format *format, long long *left_out, struct writer *out,
                            puri_error *error) {
    const size_t budget = (size_t)lesser(
        WORK_TO_FIND_ONE + (left_out ? 0 : WORK_PER_LEAST_BYTE * format->least_bytes), MOST_WORK);
    struct random random = {1};
    struct generator_options options = format->options;
    options.strategy = *strategy_of(&format->shapes[0]);
    options.size = 1;
    options.caps_values = false;
    const struct part *failed_at = format->description.root;
    for (size_t work = 0, attempt = 1; work < budget; attempt++, work += 1000) {
        options.most_work = budget - work;
        /* A part that is large only because a large size was drawn is not left out. */
        options.left_out =
            options.size <= SMALL_SIZE || format->least_bytes >= LARGE_INPUT ? left_out : NULL;
        if (left_out) {
            *left_out = 0;
        }
        const struct part *part = make_once(&format->description, &options, &random, out, &work);
        if (!part) {
            return PURI_OK;
        }
        failed_at = part->number > failed_at->number ? part : failed_at;
        options.strategy =
            (struct strategy){.sizing = attempt % 2 == 0 ? SIZES_ANY : SIZES_RELAXED};
        options.size = lesser(format->size.max,
                              random_between(&random, 1, (long long)attempt * (long long)attempt));
    }
    const puri_status status = left_out ? PURI_INVALID_INPUT : PURI_TOO_LARGE;
    fail(error, status,
         N_("no input was found that gets past this line; check it against the bounds, or leave "
            "a rare guarantee to the reference"));
    place_error(failed_at, error);
    return status;
}

static puri_status generate_from(const struct format *format, const struct shape *shape,
                                 uint64_t seed, size_t size, struct writer *out,
                                 puri_error *error) {
    const struct range sizes = {1, (long long)shape_largest(&format->size, shape)};
    struct generator_options options = format->options;
    options.strategy = *strategy_of(shape);
    options.size = clamped((long long)smaller(size, (size_t)sizes.high), sizes);
    options.fills_sizes =
        options.is_as_written && options.strategy.terrain && options.size == format->size.max;
    options.caps_values &= options.size < format->size.max;
    if (!is_main_shape(shape)) {
        const long long most =
            options.strategy.sizing == SIZES_ONE_FULL_CASE ? SHARED_BYTES : MINOR_SHAPE_BYTES;
        options.byte_budget = lesser(options.byte_budget, greater(most, format->least_bytes));
    }
    options.may_overrun |= options.byte_budget < format->most_bytes;
    struct random random = random_named(seed, shape->name);
    random.state += (uint64_t)options.size;
    /* Drawing every choice evenly can give any legal input, so a shape that leaves all open
     * sometimes does. */
    if (is_mixed_shape(shape) && !options.is_as_written && random_percent(&random, 15)) {
        options.strategy.sizing = SIZES_RELAXED;
    }
    /* Each failure gives up a little of the shape, and later of the size. */
    for (size_t work = 0, attempt = 1; attempt <= ATTEMPTS && work < 4 * (size_t)WORK_TO_FIND_ONE;
         attempt++) {
        if (!make_once(&format->description, &options, &random, out, &work)) {
            return PURI_OK;
        }
        if (attempt >= 3) {
            options.strategy =
                (struct strategy){.sizing = attempt % 2 == 0 ? SIZES_ANY : SIZES_RELAXED};
            options.caps_values = false;
        }
        options.size = attempt >= 6 && options.size > 8 ? options.size / 4 + 4 : options.size;
    }
    return find_one(format, NULL, out, error);
}

static puri_status validate(const void *self, struct text input, puri_error *error) {
    const struct format *format = self;
    return read_input(&format->description, input, LAYOUT_EXACT, NULL, error) ? PURI_OK
                                                                              : PURI_INVALID_INPUT;
}

/* A hunt goes through the seeds in order, and has time for fewer of them with large inputs. */
static puri_status generate(const void *self, const struct shape *shape, uint64_t seed, size_t size,
                            struct writer *out, puri_error *error) {
    const struct format *format = self;
    const uint64_t first_seeds = size <= FIRST_TRY_SIZE ? FIRST_WIDE_SEED - 1 : 3;
    if (format->first && seed % SEEDS_PER_HUNT <= first_seeds &&
        generate_from(format->first, shape, seed, size, out, NULL) == PURI_OK &&
        validate(format, must_text(out), NULL) == PURI_OK) {
        return PURI_OK;
    }
    return generate_from(format, shape, seed, size, out, error);
}

static const struct guess *broken_pattern(const void *self, struct text input) {
    const struct format *format = self;
    const struct part *part = broken_part(&format->first->description, input);
    return part ? &format->first_lines[part->line - 1] : NULL;
}

static bool allows_answer(const void *self, struct text input, struct text answer) {
    return is_answer_allowed(&((const struct format *)self)->description, input, answer);
}

/* A line may have been edited, and the comment that narrows it not. */
static enum candidate checked(const struct format *format, bool is_narrowed,
                              enum candidate candidate, const struct writer *input) {
    return is_narrowed && candidate == CANDIDATE_READY &&
                   validate(format, must_text(input), NULL) != PURI_OK
               ? CANDIDATE_SKIPPED
               : candidate;
}

static enum candidate enumerate(const void *self, uint64_t index, struct writer *out) {
    const struct format *format = self;
    if (format->tiny->count == 0) {
        const struct format *listed = format->first ? format->first : format;
        list_tiny_inputs(&listed->description, listed->options, format->tiny);
    }
    if (index >= format->tiny->count) {
        return CANDIDATE_NONE_LEFT;
    }
    out->length = 0;
    write_string(out, format->tiny->items[index]);
    return checked(format, format->first, CANDIDATE_READY, out);
}

struct parsed_input {
    struct arena arena;
    struct description narrowed;
    const struct description *description; /* NULL if the input is illegal */
    struct syntax_tree tree;
};

/* An input keeps, while it shrinks, each pattern that it has. */
static const struct description *narrowest_for(const struct format *format, struct text input,
                                               struct parsed_input *parsed) {
    bool *is_dropped = must_take(&parsed->arena, count_lines(format->source) + 3, sizeof(bool));
    const char *source;
    while ((source = with_first_tries(format->source, is_dropped, &parsed->arena)) &&
           parse_description(text_of(source), &parsed->arena, &parsed->narrowed, NULL)) {
        const struct part *part = broken_part(&parsed->narrowed, input);
        if (!part) {
            return &parsed->narrowed;
        }
        if (is_dropped[part->line]) {
            break;
        }
        is_dropped[part->line] = true;
    }
    return &format->description;
}

static void *open_shrinker(const void *self, struct text input) {
    const struct format *format = self;
    struct parsed_input *parsed = must_malloc(sizeof *parsed);
    *parsed = (struct parsed_input){0};
    const struct description *description =
        format->first ? narrowest_for(format, input, parsed) : &format->description;
    if (read_input(description, input, LAYOUT_EXACT, &parsed->tree, NULL)) {
        parsed->description = description;
    }
    return parsed;
}

static enum candidate simplified(const void *self, const struct parsed_input *parsed,
                                 bool only_cuts, size_t step, struct writer *out) {
    return parsed->description
               ? checked(self, parsed->description == &parsed->narrowed,
                         simplify(parsed->description, &parsed->tree, only_cuts, step, out), out)
               : CANDIDATE_NONE_LEFT;
}

static enum candidate simpler(const void *self, const void *shrinker, size_t step,
                              struct writer *out) {
    return simplified(self, shrinker, false, step, out);
}

static enum candidate shorter(const void *self, const void *shrinker, size_t step,
                              struct writer *out) {
    return simplified(self, shrinker, true, step, out);
}

static bool varied(const void *self, const void *shrinker, size_t step, struct writer *out) {
    const struct parsed_input *parsed = shrinker;
    return parsed->description && vary(parsed->description, &parsed->tree, step, out) &&
           validate(self, must_text(out), NULL) == PURI_OK;
}

static void close_shrinker(const void *self, void *shrinker) {
    (void)self;
    struct parsed_input *parsed = shrinker;
    syntax_tree_release(&parsed->tree);
    arena_release(&parsed->arena);
    free(parsed);
}

/* A counterexample may have been made by the other layout. */
static puri_status respell(const void *self, struct text input, struct writer *out,
                           puri_error *error) {
    const struct format *other = ((const struct format *)self)->other;
    const bool is_others =
        other && validate(self, input, NULL) != PURI_OK && validate(other, input, NULL) == PURI_OK;
    return format_respell(is_others ? other : self, input, out, error);
}

void format_describe(const struct format *format, struct problem *problem) {
    problem->format = format;
    problem->self = format;
    problem->function = format->description.is_function ? &format->function : NULL;
    problem->allows_other_answers |= format->description.has_many_answers;
    problem->fixes_first_word |= format->description.fixes_first_word;
    problem->comparison.ignores_case |= format->description.ignores_case;
    problem->size = &format->size;
    problem->shapes = format->shapes;
    problem->suite = format->suite;
    problem->enumerates_all = !format->first && has_few_inputs(&format->description);
    problem->guesses = format->guesses->text ? format->guesses : NULL;
    problem->broken_pattern = format->first ? broken_pattern : NULL;
    problem->validate = validate;
    problem->respell = respell;
    problem->allows_answer = format->description.answer_tests ? allows_answer : NULL;
    problem->enumerate = enumerate;
    problem->generate = generate;
    problem->open_shrinker = open_shrinker;
    problem->simpler = simpler;
    problem->shorter = shorter;
    problem->varied = varied;
    problem->close_shrinker = close_shrinker;
}

struct problem problem_of_format(const struct format *format) {
    struct problem problem = {0};
    format_describe(format, &problem);
    return problem;
}

/* The size runs up to the greatest count or length, or else up to the widest range of values. */
static void set_sizes(struct format *format) {
    long long largest = 0;
    long long widest = 1;
    for (size_t i = 0; i < format->description.part_count; i++) {
        const struct part *part = format->description.parts[i];
        if (part->is_size) {
            largest = greater(largest, part->kind == PART_UNTIL ? LONGEST_OPEN_ENDED
                                       : part->drives           ? part->drives->range.high
                                                                : part->range.high);
        } else if (part->kind == PART_NUMBER) {
            widest = greater(widest, minus(part->range.high, part->range.low));
        }
        format->options.may_overrun |= part->kind == PART_UNTIL;
    }
    format->options.caps_values = largest == 0;
    largest = largest != 0 ? lesser(largest, format->options.byte_budget)
                           : lesser(widest, WIDEST_CAPPED_VALUES);
    format->size =
        (struct bound){"size", N_("the largest count, length or value"), .min = 1, .max = largest};
    static const struct suite_size SUITE_SIZES[] = {
        {1, 1},  {2, 2},  {3, 3},   {4, 3},   {5, 3},    {7, 3},     {10, 2},
        {16, 2}, {30, 1}, {100, 1}, {300, 1}, {1000, 1}, {10000, 1}, {1000000, 1}};
    size_t count = 0;
    for (; count < COUNT_OF(SUITE_SIZES) && (long long)SUITE_SIZES[count].size < largest; count++) {
        format->suite[count] = SUITE_SIZES[count];
    }
    format->suite[count] =
        (struct suite_size){(size_t)largest, format->most_bytes < 100000 ? 3 : 1};
    format->shapes = shapes_for(&format->description, &format->arena);
    size_t modest = 1;
    for (size_t i = 0; i < count; i++) {
        modest = SUITE_SIZES[i].size <= (size_t)lesser(largest / 3, 10000) ? SUITE_SIZES[i].size
                                                                           : modest;
    }
    for (struct shape *shape = format->shapes; shape->name; shape++) {
        shape->largest =
            format->most_bytes > LARGE_INPUT && largest >= 100 && !tests_speed(shape) ? modest : 0;
    }
    format->shapes[0].largest = 1;
}

static bool set_budget(struct format *format, puri_error *error) {
    const struct description *description = &format->description;
    const struct lookahead unknown = {.is_nested = true};
    struct walk walk;
    walk_open(&walk, description);
    struct range bytes = just(0);
    const struct part *part = description->root->first;
    for (; part; part = part->next) {
        bytes = combine(ADD, bytes, bytes_of(&walk, part, &unknown));
        if (bytes.low > LONGEST_INPUT) {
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
    format->least_bytes = bytes.low;
    format->most_bytes = bytes.high;
    format->options = (struct generator_options){.byte_budget = LONGEST_INPUT,
                                                 .may_overrun = bytes.high > LONGEST_INPUT,
                                                 .most_work = MOST_WORK};
    format->is_shared = bytes.high > LONGEST_INPUT && !description->limits_sizes;
    if (format->is_shared || bytes.high < SHARED_BYTES) {
        format->options.byte_budget = greater(SHARED_BYTES, bytes.low);
    }
    return true;
}

/* A `require` may also show the least input to be larger than the bounds alone say. */
static bool can_be_met(struct format *format, puri_error *error) {
    SCOPED(writer) input = {0};
    long long left_out = 0;
    const bool is_met =
        !format->description.can_fail || find_one(format, &left_out, &input, error) == PURI_OK;
    format->least_bytes =
        greater(format->least_bytes, lesser(left_out, format->options.byte_budget));
    return is_met;
}

/* A suite is held in memory. Where every input is large, it has only the greatest size, and as many
 * shapes as there is room for. */
static void fit_suite(struct format *format) {
    if (format->least_bytes < LARGE_INPUT) {
        return;
    }
    format->suite[0] = (struct suite_size){(size_t)format->size.max, 1};
    format->suite[1] = (struct suite_size){0};
    long long room = SUITE_BYTES;
    for (struct shape *shape = format->shapes; shape->name; shape++) {
        room -= format->least_bytes;
        *shape = room >= 0 ? *shape : (struct shape){0};
        shape->largest = 0;
    }
}

static void list_guesses(struct format *format) {
    const struct string_list *lines = &format->description.guesses;
    format->guesses = must_take(&format->arena, lines->count + 1, sizeof *format->guesses);
    for (size_t i = 0, count = 0; i < lines->count; i++) {
        if (lines->items[i]) {
            format->guesses[count++] = (struct guess){i + 1, lines->items[i]};
        }
    }
}

static struct format *open_as_written(struct text source, puri_error *error) {
    struct format *format = memset(must_malloc(sizeof *format), 0, sizeof *format);
    format->tiny = must_take(&format->arena, 1, sizeof *format->tiny);
    if (parse_description(source, &format->arena, &format->description, error) &&
        set_budget(format, error)) {
        set_sizes(format);
        list_guesses(format);
        format->function =
            (struct prototype){format->description.function_name,
                               format->description.arguments.items, format->description.unordered};
        if (can_be_met(format, error)) {
            fit_suite(format);
            return format;
        }
    }
    format_close(format);
    return NULL;
}

static struct format *open_with_first_tries(struct text source, puri_error *error) {
    struct format *format = open_as_written(source, error);
    const char *narrowed = format ? with_first_tries(source, NULL, &format->arena) : NULL;
    if (narrowed) {
        struct text rest = text_of(narrowed);
        format->source = text_of(plain_source(source, &format->arena));
        format->first = open_as_written(rest, NULL);
        format->first_lines =
            must_take(&format->arena, count_lines(rest), sizeof *format->first_lines);
        for (size_t i = 0; rest.length != 0; i++) {
            const char *line = must_string(&format->arena, take_line(&rest));
            format->first_lines[i] = (struct guess){i + 1, line + strspn(line, " ")};
        }
    }
    return format;
}

struct format *format_open(struct text source, puri_error *error) {
    struct format *format = open_with_first_tries(source, error);
    const char *other = format ? other_layout_in(source, &format->arena) : NULL;
    if (other) {
        format->other = open_with_first_tries(text_of(other), NULL);
    }
    return format;
}

const struct format *format_other_layout(const struct format *format) {
    return format->other;
}

void format_close(struct format *format) {
    if (format) {
        format_close(format->first);
        format_close(format->other);
        string_set_release(format->tiny);
        arena_release(&format->arena);
        free(format);
    }
}

void format_take_as_written(struct format *format) {
    format->options.is_as_written = true;
}

puri_status format_respell(const struct format *format, struct text input, struct writer *out,
                           puri_error *error) {
    /* What is legal as it stands has no title, whatever its first line says. */
    if (rewrite_input(&format->description, input, LAYOUT_EXACT, out, NULL)) {
        return PURI_OK;
    }
    SCOPED(arena) arena = {0};
    input = as_if_typed(input, &arena);
    input = format->description.is_function ? as_json_lines(input, NULL, &arena) : input;
    /* The error that is reported is the one found with the lines as they stand. */
    const bool is_read = rewrite_input(&format->description, input, LAYOUT_EXACT, out, NULL) ||
                         rewrite_input(&format->description, input, LAYOUT_LINES, out, error) ||
                         rewrite_input(&format->description, without_opening_blanks(input),
                                       LAYOUT_LINES, out, NULL) ||
                         rewrite_input(&format->description, input, LAYOUT_WORDS, out, NULL);
    return is_read ? validate(format, must_text(out), error) : PURI_INVALID_INPUT;
}

unsigned format_shared_megabytes(const struct format *format) {
    return format->is_shared ? (unsigned)(format->options.byte_budget / 1000000) : 0;
}
