/* For a program that cannot run in a browser: a few inputs to run it on, and a check of its output.
 */
#include "base/bits.h"
#include "base/core.h"
#include "base/titles.h"
#include "judge/probes.h"
#include "report/compose.h"
#include "report/failing_case.h"
#include "report/render/page.h"
#include "text/language.h"
#include "web/calls.h"

/* A function's arguments stand on one line. */
enum { LONGEST_INPUT = 240, LONGEST_ARGUMENTS = 50 };
enum { INPUT_COUNT = 5, LONGEST_ANSWER = 400, SEEDS = 4, SMALL_SIZE = 5, ENUMERATED = 100 };

struct offer {
    struct text input;
    uint64_t catches; /* a bit for each way of making a mistake that it shows up */
};

struct offers {
    const struct problem *problem;
    size_t longest;
    struct offer *items;
    size_t count;
    struct arena *arena;
};

static uint64_t catches_of(const struct problem *problem, struct text input) {
    SCOPED(writer) truth = {0};
    SCOPED(writer) answer = {0};
    uint64_t catches = 0;
    uint64_t bit = 1;
    if (!problem->mistakes) {
        return 0;
    }
    SCOPED(arena) arena = {0};
    const void *instance = instance_of(problem, input, &arena);
    answer_as(problem, &(struct model){0}, instance, &truth);
    for (size_t i = 0; problem->mistakes->list[i].id; i++) {
        struct model model = {0};
        for (; model.made[i] < problem->mistakes->list[i].ways; bit <<= 1) {
            model.made[i]++;
            const bool differs = answer_as(problem, &model, instance, &answer) &&
                                 !same_text(must_text(&truth), must_text(&answer));
            catches |= differs ? bit : 0;
        }
    }
    return catches;
}

static void offer(struct offers *offers, struct text input) {
    const struct problem *problem = offers->problem;
    if (input.length > offers->longest) {
        return;
    }
    SCOPED(writer) answer = {0};
    problem->solve(problem->self, input, &answer);
    if (answer.length <= LONGEST_ANSWER) {
        offers->items = must_grow(offers->items, offers->count, sizeof *offers->items);
        offers->items[offers->count++] =
            (struct offer){must_copy_text(offers->arena, input), catches_of(problem, input)};
    }
}

static void offer_small_inputs(struct offers *offers) {
    const struct problem *problem = offers->problem;
    const size_t largest = problem->mistakes ? problem->mistakes->probe_size : SMALL_SIZE;
    SCOPED(writer) input = {0};
    for (uint64_t index = 0; index < ENUMERATED && !problem->enumerates_all; index++) {
        if (problem->enumerate(problem->self, index, &input) == CANDIDATE_READY) {
            offer(offers, must_text(&input));
        }
    }
    for (const struct shape *shape = problem->shapes; shape->name; shape++) {
        for (size_t size = shape_smallest(problem->size, shape);
             size <= largest && shape_takes(problem->size, shape, size); size += 1 + size / 4) {
            for (uint64_t seed = 1; seed <= SEEDS; seed++) {
                must_succeed(problem->generate(problem->self, shape, seed, size, &input, NULL));
                offer(offers, must_text(&input));
            }
        }
    }
}

/* What shows up the most mistakes that are still unseen, in the fewest bytes. With none left, the
 * longest: it has the most room for a mistake that nobody has listed. */
static bool is_better(struct offer one, struct offer other, uint64_t seen) {
    const size_t news = count_bits(one.catches & ~seen);
    const size_t others = count_bits(other.catches & ~seen);
    if (news != others) {
        return news > others;
    }
    return news != 0 ? one.input.length < other.input.length
                     : one.input.length > other.input.length;
}

json_t *trial_inputs_call(const json_t *request, struct arena *arena) {
    const struct problem *problem = problem_field(request);
    struct offers offers = {problem, problem->function ? LONGEST_ARGUMENTS : LONGEST_INPUT,
                            .arena = arena};
    offer_small_inputs(&offers);
    json_t *inputs = json_array();
    for (uint64_t seen = 0; json_array_size(inputs) < INPUT_COUNT && offers.count != 0;) {
        struct offer best = offers.items[0];
        for (size_t i = 1; i < offers.count; i++) {
            best = is_better(offers.items[i], best, seen) ? offers.items[i] : best;
        }
        seen |= best.catches;
        json_array_append_new(inputs, json_of_text(as_arguments(problem, best.input, arena)));
        size_t left = 0;
        for (size_t i = 0; i < offers.count; i++) {
            offers.items[left] = offers.items[i];
            left += !same_text(offers.items[i].input, best.input);
        }
        offers.count = left;
    }
    free(offers.items);
    return json_pack("{s:o, s:b}", "inputs", inputs, "isFunction", problem->function != NULL);
}

/* As `puri check`: the output was pasted, so its blanks do not count. */
json_t *check_call(const json_t *request, struct arena *arena) {
    (void)arena;
    const struct problem *problem = problem_field(request);
    struct text output = text_field(request, "output");
    const size_t title = output_title_length(output);
    output = (struct text){output.bytes + title, output.length - title};
    SCOPED(report) report = {.passed = 1};
    struct trial *trial = &report.failure;
    must_succeed(problem->respell(problem->self, text_field(request, "input"), &trial->input,
                                  &trial->objection));
    if (core_check(problem->core, must_text(&trial->input), output, &trial->objection) != PURI_OK) {
        report.verdict = trial->verdict = VERDICT_WA;
        problem->solve(problem->self, must_text(&trial->input), &trial->expected);
        trial->has_expected = true;
        write_text(&trial->output, output);
    }
    /* Whatever its language, it has printed, or returned, the output. */
    const struct program program = {
        .name = "", .recipe = &(struct recipe){0}, .function = problem->function};
    const struct plan plan = {problem, .programs = {&program}};
    struct document document = compose_report(
        &(struct subject){&plan, &report, .is_on_page = true, .has_chosen_inputs = true});
    return page_result(&document);
}
