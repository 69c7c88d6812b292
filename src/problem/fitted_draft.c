#include "problem/fitted_draft.h"

#include "base/sizes.h"
#include "format/check/read_input.h"
#include "format/draft/draft.h"
#include "language/pattern.h"
#include "problem/assembly/assemble.h"
#include "problem/questions.h"
#include "problem/saved_tests.h"
#include "text/text_lines.h"

enum { GENERATED_SAMPLES = 16, LONGEST_SAMPLE = 50000, MOST_DRAFTS = 12, TRIED_INPUTS = 12 };
enum { MOST_PARTS = 100 };

struct fitter {
    struct run_setup *setup;
    enum exit_status status;
    struct string_list samples;
    struct arena arena;
};

/* One sample, as a draft reads it. */
struct reading {
    const char *sample;
    struct syntax_tree tree;
    const struct node *latest[MOST_PARTS]; /* of each part, so far */
};

/* What the validator says against an input; NULL if it is legal. */
static const char *objection_to(struct fitter *fitter, struct text input) {
    struct trial result = {0};
    if (fitter->status == EXIT_DONE) {
        fitter->status = consult(
            fitter->setup, (struct test_case){.origin.shape = "drafted", .input = input}, &result);
    }
    const char *said = result.verdict != VERDICT_AC
                           ? must_string(&fitter->arena, must_text(&result.errors))
                           : NULL;
    trial_release(&result);
    return said;
}

static void add_sample(struct fitter *fitter, struct text input) {
    if (input.length != 0 && input.length <= LONGEST_SAMPLE) {
        string_list_add(&fitter->samples, must_string(&fitter->arena, input));
    }
}

static void gather_samples(struct fitter *fitter) {
    const struct problem *problem = fitter->setup->problem;
    struct suite saved = {0};
    fitter->status = suite_of_folder(problem, problem->tests, &saved);
    const size_t generators = count_generators(problem);
    struct writer seed = {0};
    for (size_t i = 0; generators != 0 && i < GENERATED_SAMPLES && fitter->status == EXIT_DONE;
         i++) {
        const struct shape *shape = &problem->shapes[i % generators];
        struct trial made = {0};
        if (!problem->helpers[ACTOR_GENERATOR + i % generators].is_single) {
            problem->generate(problem->self, shape, i + 1, 1, &seed, NULL);
            fitter->status = consult(
                fitter->setup,
                (struct test_case){.origin.shape = shape->name, .input = must_text(&seed)}, &made);
        }
        add_sample(fitter, made.verdict == VERDICT_AC ? must_text(&made.input) : text_of(""));
        trial_release(&made);
    }
    for (size_t i = 0; i < saved.count; i++) {
        add_sample(fitter, saved.cases[i].input);
    }
    writer_release(&seed);
    suite_release(&saved);
}

/* Finds a node's text at `*at` or after some blanks, and moves past it. */
static struct text take_item(const struct syntax_tree *tree, const struct node *node,
                             const char **at) {
    const struct part *item = node->part;
    const char *start = *at + strspn(*at, " \n");
    const char *end = start;
    if (item->kind == PART_NUMBER && !item->is_hidden) {
        end += item->separator && text_opens_with(text_of(end), item->separator)
                   ? strlen(item->separator)
                   : 0;
        start = end;
        end += strspn(end, "-");
        end += strspn(end, item->decimals != 0 ? "0123456789." : "0123456789");
    } else if (item->words) {
        end += strnlen(end, strlen(item->words[node->value]));
    }
    for (size_t i = 0; item->letters && i < area_of(node); i++) {
        end += letters_of(tree, node)[i] != ' ' ? strspn(end, " \n") : 0;
        end += letters_of(tree, node)[i] != ' ' && *end != '\0';
    }
    *at = end;
    return (struct text){start, (size_t)(end - start)};
}

static const char *objection_with(struct fitter *fitter, const char *sample, struct text item,
                                  const char *instead) {
    const char *said = objection_to(
        fitter, text_of(must_format(&fitter->arena, "%.*s%s%s", (int)(item.bytes - sample), sample,
                                    instead, item.bytes + item.length)));
    return said ? said : "";
}

/* A small bound that is the value of an earlier item, or one less, most likely depends on that. */
static const char *as_bound(const struct reading *reading, const struct part *item,
                            struct text said, struct arena *arena) {
    const char *bound = must_string(arena, said);
    char *end = NULL;
    const long long value = strtoll(bound, &end, 10);
    for (int less = 0; less <= 1 && *end == '\0' && value > 1; less++) {
        for (size_t i = 0; i < item->number; i++) {
            const struct node *node = reading->latest[i];
            const struct part *other = node ? node->part : NULL;
            if (other && other->kind == PART_NUMBER && other->name && node->value - less == value &&
                (!other->loop || is_inside(item, other->loop))) {
                return must_format(arena, less ? "%s-1" : "%s", other->name);
            }
        }
    }
    return bound;
}

/* What is to follow the item's colon, going by testlib's messages; NULL if they do not tell. */
static const char *ask_for_values(struct fitter *fitter, const struct reading *reading,
                                  const struct part *item, struct text place) {
    static const char *const FAR_VALUES[] = {"-2147483647", "-9223372036854775807"};
    struct arena *arena = &fitter->arena;
    if (item->kind == PART_WORD) {
        const char *said = objection_with(fitter, reading->sample, place, "~`");
        const struct text pattern =
            first_match("pattern \"(\\[[^]^\\]+\\]\\{[0-9]+,[0-9]+\\})\"", said).first;
        return pattern.length != 0 ? must_string(arena, pattern) : NULL;
    }
    for (size_t i = 0; i < COUNT_OF(FAR_VALUES) && item->kind == PART_NUMBER && item->decimals == 0;
         i++) {
        const char *said = objection_with(fitter, reading->sample, place, FAR_VALUES[i]);
        const struct match range =
            first_match("violates the range \\[([-0-9*^]+), ([-0-9*^]+)\\]", said);
        if (range.start && strstr(said, FAR_VALUES[i])) {
            return must_format(arena, "%s..%s", as_bound(reading, item, range.first, arena),
                               as_bound(reading, item, range.last, arena));
        }
    }
    return NULL;
}

/* What follows the item's colon in a draft, if that is a range or a word of any length. */
static struct text guess_for(const char *draft, const struct part *item, struct arena *arena) {
    const char *line = nth_line(text_of(draft), item->line).bytes;
    const char *spelling = must_format(
        arena, "\\b%s[^: ]*:([-0-9]+\\.\\.[^ ]+|\\[[^ ]*\\]\\{[0-9]+,[0-9]+\\})", item->name);
    const struct match match = first_match(spelling, line);
    return match.start && match.start < strchr(line, '\n') ? match.first : text_of("");
}

static const char *fit_bounds(struct fitter *fitter, const char *draft, const char *sample) {
    struct description description;
    struct reading reading = {.sample = sample};
    const bool is_read =
        parse_description(text_of(draft), &fitter->arena, &description, NULL) &&
        description.part_count <= MOST_PARTS &&
        read_input(&description, text_of(sample), LAYOUT_LINES, &reading.tree, NULL);
    const char *at = sample;
    for (size_t i = 0; is_read && i < reading.tree.count; i++) {
        const struct node *node = &reading.tree.nodes[i];
        const struct part *item = node->part;
        const struct text place = take_item(&reading.tree, node, &at);
        const struct text guess = item->name && place.length != 0 && !reading.latest[item->number]
                                      ? guess_for(draft, item, &fitter->arena)
                                      : text_of("");
        const char *values =
            guess.length != 0 ? ask_for_values(fitter, &reading, item, place) : NULL;
        if (values) {
            draft = must_format(&fitter->arena, "%.*s%s%s", (int)(guess.bytes - draft), draft,
                                values, guess.bytes + guess.length);
        }
        reading.latest[item->number] = node;
    }
    syntax_tree_release(&reading.tree);
    return draft;
}

/* By how many of the samples it reads, and how many of its own inputs are legal. */
static size_t merit_of(struct fitter *fitter, const struct format *format) {
    const struct problem drafted = problem_of_format(format);
    const size_t shapes = drafted.suite->size == 1 ? count_shapes(drafted.shapes) : 0;
    struct writer input = {0};
    size_t read = 0;
    size_t legal = 0;
    for (const char *const *sample = fitter->samples.items; *sample; sample++) {
        read += format_respell(format, text_of(*sample), &input, NULL) == PURI_OK;
    }
    for (size_t i = 0; i < TRIED_INPUTS && shapes != 0; i++) {
        legal += drafted.generate(format, &drafted.shapes[i % shapes], i, 1 + i / 2, &input,
                                  NULL) == PURI_OK &&
                 !objection_to(fitter, must_text(&input));
    }
    writer_release(&input);
    return legal != 0 ? read * (TRIED_INPUTS + legal) : 0;
}

/* The samples are taken evenly, so that both generated and saved ones get their turn. */
static struct format *best_draft(struct fitter *fitter) {
    const struct string_list *samples = &fitter->samples;
    const size_t drafts = smaller(samples->count, MOST_DRAFTS);
    struct format *best = NULL;
    struct writer draft = {0};
    size_t best_merit = 0;
    for (size_t i = 0; i < drafts && best_merit < 2 * TRIED_INPUTS * samples->count; i++) {
        const char *sample = samples->items[samples->count - 1 - i * samples->count / drafts];
        if (format_draft(text_of(sample), &draft, NULL) != PURI_OK) {
            continue;
        }
        const char *fitted =
            fit_bounds(fitter, must_string(&fitter->arena, must_text(&draft)), sample);
        struct format *format = format_open(text_of(fitted), &(puri_error){0});
        const size_t merit = format ? merit_of(fitter, format) : 0;
        format_close(merit > best_merit ? best : format);
        best = merit > best_merit ? format : best;
        best_merit = larger(merit, best_merit);
    }
    writer_release(&draft);
    return best;
}

enum exit_status fit_draft(struct run_setup *setup, struct fitted_problem *fitted) {
    const struct problem *problem = setup->problem;
    if (!problem->drafts_inputs || problem->format || !problem->helpers[ACTOR_VALIDATOR].path ||
        !problem->helpers[ACTOR_REFERENCE].path) {
        return EXIT_DONE;
    }
    struct problem asked = *problem;
    asked.helpers[ACTOR_REFERENCE].path = asked.helpers[ACTOR_CHECKER].path = NULL;
    setup->problem = &asked;
    struct fitter fitter = {.setup = setup};
    fitter.samples = string_list_new(&fitter.arena);
    gather_samples(&fitter);
    fitted->format = best_draft(&fitter);
    fitted->problem = *problem;
    if (fitted->format) {
        adopt_draft(&fitted->problem, fitted->format, &fitted->arena);
    }
    setup->problem = &fitted->problem;
    arena_release(&fitter.arena);
    return fitter.status;
}

void fitted_problem_release(struct fitted_problem *fitted) {
    format_close(fitted->format);
    arena_release(&fitted->arena);
    *fitted = (struct fitted_problem){0};
}
