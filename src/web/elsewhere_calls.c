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
enum { INPUT_COUNT = 5, LONGEST_ANSWER = 400, SMALL_SIZE = 5 };

struct offer {
    struct text input;
    uint64_t catches; /* a bit for each way of making a mistake that it shows up */
};

static uint64_t catches_of(const struct problem *problem, const struct probe *probe) {
    SCOPED(writer) answer = {0};
    uint64_t catches = 0;
    uint64_t bit = 1;
    for (size_t i = 0; problem->mistakes->list[i].id; i++) {
        struct model model = {0};
        for (; model.made[i] < problem->mistakes->list[i].ways; bit <<= 1) {
            model.made[i]++;
            const bool differs = answer_as(problem, &model, probe->instance, &answer) &&
                                 !same_words(probe->truth, must_text(&answer));
            catches |= differs ? bit : 0;
        }
    }
    return catches;
}

/* Those probes that are short enough to paste. A zeroed offer ends them. */
static struct offer *offers_of(struct probes *probes) {
    const struct problem *problem = probes->problem;
    probes_at(probes, SIZE_MAX);
    struct offer *offers = must_take(&probes->arena, probes->count + 1, sizeof *offers);
    SCOPED(writer) answer = {0};
    for (size_t i = 0, count = 0; i < probes->count; i++) {
        const struct probe *probe = probes->all[i];
        problem->solve(problem->self, probe->input, &answer);
        if (probe->input.length <= (problem->function ? LONGEST_ARGUMENTS : LONGEST_INPUT) &&
            answer.length <= LONGEST_ANSWER) {
            offers[count++] = (struct offer){probe->input, catches_of(problem, probe)};
        }
    }
    return offers;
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
    const struct mistakes none = {&(struct mistake){0}, .probe_size = SMALL_SIZE};
    struct problem problem = *problem_field(request);
    problem.mistakes = problem.mistakes ? problem.mistakes : &none;
    SCOPED(probes) probes = {.problem = &problem};
    struct offer *offers = offers_of(&probes);
    json_t *inputs = json_array();
    for (uint64_t seen = 0; json_array_size(inputs) < INPUT_COUNT && offers->input.bytes;) {
        struct offer *best = offers;
        for (struct offer *each = offers; each->input.bytes; each++) {
            best = is_better(*each, *best, seen) ? each : best;
        }
        seen |= best->catches;
        json_array_append_new(inputs, json_of_text(as_arguments(&problem, best->input, arena)));
        *best = *offers++;
    }
    return json_pack("{s:o, s:b}", "inputs", inputs, "isFunction", problem.function != NULL);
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
