/* How a program's time or memory grows, and how it fares in a faster runtime. */
#include "judge/obstacles.h"
#include "report/sections/sections.h"
#include "tooling/problem_text.h"

#include <math.h>

enum { MOST_BARS = 7 };

/* A logarithm, a cache or noise can add this much to an exponent. */
static const double EXPONENT_SLACK = 0.3;

/* Of time, then of memory. */
static const char *const TRENDS[][2] = {
    [TREND_UNCLEAR] = {N_("These figures follow no clear rule."),
                       N_("These figures follow no clear rule.")},
    [TREND_EXPLOSIVE] = {N_("The time grows exponentially, or about as steeply, so no small saving "
                            "will help: look for work that is done again and again."),
                         N_("The memory grows exponentially, or about as steeply: look for states "
                            "that are stored again and again.")},
    [TREND_SUDDEN] =
        {N_("The time does not grow but jumps: look for a loop that never ends on some "
            "inputs, or a search that explodes."),
         N_("The memory does not grow but jumps: look for a loop that stores without "
            "end on some inputs, or a search that explodes.")},
    [TREND_ALWAYS] = {N_("Even the smallest input does not finish in that time, so size is not the "
                         "cause: look for a loop that never ends, or heavy work at the start."),
                      N_("Even the smallest input does not finish, so size is not the cause: look "
                         "for a huge array, or a loop that stores without end.")},
    [TREND_UNRELATED] = {N_("One as large finishes with ease, so size alone is not the cause: "
                            "look at what is special about the failing one."),
                         N_("One as large finishes with ease, so size alone is not the cause: "
                            "look at what is special about the failing one.")},
};

static double to_two_figures(double value) {
    double unit = pow(10, floor(log10(value)) - 1);
    return round(value / unit) * unit;
}

static bool has_rule(const struct growth *growth) {
    return growth->trend == TREND_POWER || growth->trend == TREND_EXPLOSIVE;
}

static const char *cost_cell(const struct growth *growth, const struct sample *sample,
                             struct arena *arena) {
    const char *cost = growth->is_of_memory ? must_format(arena, "%.1f MB", sample->cost)
                                            : must_format(arena, tr("%.3f s"), sample->cost);
    bool is_over = verdict_is_overrun(sample->verdict);
    return is_over ? must_format(arena, "> %s", cost) : cost;
}

static const char *note_cell(const struct sample *sample) {
    if (verdict_is_overrun(sample->verdict)) {
        return tr("did not finish");
    }
    return sample->verdict == VERDICT_AC ? "" : verdict_code(sample->verdict);
}

/* The smallest size, which shows the cost of starting, and the largest ones. */
static const struct bar *bars_of(const struct growth *growth, struct arena *arena) {
    struct bar *bars = must_take(arena, MOST_BARS + 1, sizeof *bars);
    double highest = 1e-3;
    for (const struct sample *each = growth->samples; each < growth->samples + growth->count;
         each++) {
        highest = sample_is_finished(each) ? fmax(highest, each->cost) : highest;
    }
    for (size_t i = 0, count = 0; i < growth->count; i++) {
        const struct sample *sample = &growth->samples[i];
        if (i == 0 || i + MOST_BARS > growth->count) {
            bars[count++] = (struct bar){
                grouped_number(arena, (long long)sample->size), cost_cell(growth, sample, arena),
                sample_is_finished(sample) ? sample->cost / highest : 0, note_cell(sample)};
        }
    }
    return bars;
}

static const char *power_sentences(const struct problem *problem, const struct growth *growth,
                                   struct arena *arena) {
    const char *measure = growth->is_against_size ? tr(problem->size->name)
                                                  : tr("the number of cells or items in the input");
    const char *rule =
        must_format(arena,
                    growth->is_of_memory ? tr("The memory grows like n^%.1f, where n is %s.")
                                         : tr("The time grows like n^%.1f, where n is %s."),
                    growth->exponent, measure);
    double times = to_two_figures(growth->times_over);
    const char *figure = times < 10     ? must_format(arena, "%.1f", times)
                         : times < 1e15 ? grouped_number(arena, llround(times))
                                        : must_format(arena, "%.0e", times);
    return joined_sentences(
        rule,
        must_format(arena, tr("At full size (%s) it would need about %s times the limit."),
                    grouped_number(arena, (long long)growth->full_size), figure),
        arena);
}

static const char *need_sentence(const struct problem *problem, const struct growth *growth,
                                 struct arena *arena) {
    double enough = problem->enough_exponent;
    if (enough == 0 || !has_rule(growth)) {
        return NULL;
    }
    if (growth->trend == TREND_POWER && growth->exponent <= enough + EXPONENT_SLACK) {
        return growth->is_of_memory
                   ? tr("That growth suits the problem, so store less for each item.")
                   : tr("That growth suits the problem, so make each step cheaper, reading and "
                        "printing included.");
    }
    return enough == 1 ? tr("The problem needs growth about in proportion to the input: n, or "
                            "n log n.")
                       : must_format(arena,
                                     tr("Growth like n^%g in the input's size is enough for "
                                        "this problem."),
                                     enough);
}

static size_t count_answers(const struct growth *growth, bool are_right) {
    size_t count = 0;
    for (const struct sample *each = growth->samples; each < growth->samples + growth->count;
         each++) {
        bool is_wrong = each->verdict != VERDICT_AC && each->verdict != VERDICT_TLE &&
                        each->verdict != VERDICT_MLE;
        count += are_right ? each->verdict == VERDICT_AC && each->is_checked : is_wrong;
    }
    return count;
}

static const char *answers_sentence(const struct growth *growth, struct arena *arena) {
    size_t wrong = count_answers(growth, false);
    if (wrong != 0) {
        return must_format(arena,
                           tr("It is not only costly: it failed at %zu of the sizes at "
                              "which it ended."),
                           wrong);
    }
    return count_answers(growth, true) != 0 ? tr("Wherever it finished, its answer was right.")
                                            : NULL;
}

static void add_trend(struct document *document, const struct growth *growth) {
    const struct problem *problem = document->problem;
    struct arena *arena = &document->arena;
    const char *caption = must_format(arena, tr("Inputs of the kind \"%s\", by size (%s):"),
                                      growth->shape, tr(problem->size->name));
    document_add(document, ELEMENT_BARS, caption, text_of(""))->bars = bars_of(growth, arena);
    say(document, ELEMENT_PARAGRAPH,
        growth->trend == TREND_POWER ? power_sentences(problem, growth, arena)
                                     : tr(TRENDS[growth->trend][growth->is_of_memory]));
    say(document, ELEMENT_PARAGRAPH, need_sentence(problem, growth, arena));
    say(document, ELEMENT_PARAGRAPH, answers_sentence(growth, arena));
}

static void add_growth_facts(json_t *facts, const struct growth *growth) {
    static const char *const NAMES[] = {[TREND_POWER] = "power",
                                        [TREND_EXPLOSIVE] = "exponential",
                                        [TREND_SUDDEN] = "sudden",
                                        [TREND_ALWAYS] = "always",
                                        [TREND_UNRELATED] = "unrelated"};
    add_facts(facts, "{s:n, s:s?}", "growth", "trend", NAMES[growth->trend]);
    if (growth->trend == TREND_POWER) {
        add_facts(facts, "{s:{s:f, s:f, s:s}}", "growth", "exponent",
                  round(100 * growth->exponent) / 100, "times_over",
                  to_two_figures(growth->times_over), "shape", growth->shape);
    }
}

static void add_faster_run(struct document *document, const struct toolchain *faster,
                           const struct faster_run *run) {
    struct arena *arena = &document->arena;
    add_facts(document->facts, "{s:{s:b, s:o}}", faster->names[0], "passed",
              run->verdict == VERDICT_AC, "seconds", json_of_seconds(run->seconds));
    add_break(document);
    say(document, ELEMENT_PARAGRAPH,
        run->verdict == VERDICT_AC ? must_format(arena,
                                                 tr("%s passes this one input, in %.2f s. To judge "
                                                    "it there on all of them: --toolchain %s"),
                                                 faster->title, run->seconds, faster->names[0])
        : run->verdict == VERDICT_TLE
            ? must_format(arena, tr("%s had not finished this input after %.1f s either."),
                          faster->title, run->seconds)
            : must_format(arena, tr("%s does not pass this input either (%s)."), faster->title,
                          verdict_code(run->verdict)));
}

/* A cause, such as endless recursion, says more than the lack of a rule does. So does a tiny input.
 */
void add_growth(struct document *document, const struct subject *subject) {
    const struct report *report = subject->report;
    const struct growth *growth = &report->growth;
    if (!verdict_is_overrun(report->verdict)) {
        return;
    }
    add_growth_facts(document->facts, growth);
    add_break(document);
    if (growth->trend <= TREND_UNCLEAR && !report->cause.kind && report->verdict == VERDICT_TLE &&
        report->failure.run.ending == STOPPED_FOR_TIME &&
        is_tiny(document->problem, &report->failure)) {
        say(document, ELEMENT_PARAGRAPH,
            tr("The input is small, so look for a loop that never ends, a search that explodes, "
               "or heavy work at the start."));
    } else if (has_rule(growth) || (growth->trend != TREND_UNMEASURED && !report->cause.kind)) {
        add_trend(document, growth);
    }
    if (report->faster.was_run) {
        add_faster_run(document, culprit_of(subject)->toolchain->faster, &report->faster);
    }
}
