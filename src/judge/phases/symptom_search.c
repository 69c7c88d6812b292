/* Where no mistake or cause has been named, says what a failure's symptoms mean. Some show in its
 * output, and the others in three experiments: the input without its last line end, its two cases
 * apart, and other inputs, since one output may resemble its answer by chance. */
#include "judge/phase.h"
#include "judge/probes.h"
#include "judge/symptoms.h"
#include "memory/must.h"
#include "text/text_lines.h"

enum { MOST_LINES = 60, OTHER_INPUTS = 40, ENOUGH_ALIKE = 3 };
static const double SECONDS = 1;

static const struct mistake CARRIED_OVER = {
    "carried-over", N_("Something is left over from the previous case"),
    N_("Reset the queue, the visited marks and the other tables at the start of every case, also "
       "after one that ended early."),
    0};

/* What a short output has now and then, whatever the mistake. */
static const unsigned BY_CHANCE = SYMPTOM_EXTRA_LINES | SYMPTOM_CHARACTER | SYMPTOM_RUN_TOGETHER;

/* How an input holds several cases. */
enum framing { FRAMED_BY_COUNT, FRAMED_BY_LAST_LINE, FRAMED_BY_NOTHING, FRAMING_COUNT };

struct symptom_search {
    struct judging *judging;
    const struct trial *failure;
    unsigned symptoms;
    size_t experiment;
    size_t turn;
    struct writer answers; /* of the first case, once it has passed alone */
    size_t alike;
};

static struct cause cause_of(const struct symptom_search *self, unsigned symptoms) {
    const struct evidence evidence =
        evidence_of(self->judging->plan.programs[ACTOR_PROGRAM], outcome_of(self->failure));
    return cause_of_symptoms(&evidence, symptoms, &self->judging->report->arena);
}

static enum draw draw_unended(void *source, struct trial *trial) {
    struct symptom_search *self = source;
    if (self->turn++ != 0 || self->failure->input.length == 0 ||
        !cause_of(self, SYMPTOM_LAST_LINE_END).kind) {
        return DRAW_NONE_LEFT;
    }
    trial_copy(trial, self->failure);
    trial->input.length--;
    return DRAW_READY;
}

static bool hear_unended(void *source, const struct trial *trial) {
    struct symptom_search *self = source;
    self->symptoms |= trial->verdict == VERDICT_AC ? SYMPTOM_LAST_LINE_END : 0U;
    return false;
}

/* The lines before `cut`, or those from it on, framed as the whole input is. */
static void write_half(struct text input, enum framing framing, size_t cut, bool is_second,
                       struct writer *out) {
    out->length = 0;
    for (size_t number = 0; input.length != 0; number++) {
        struct text line = take_line(&input);
        const bool is_count = framing == FRAMED_BY_COUNT && number == 0;
        const bool is_closing = framing == FRAMED_BY_LAST_LINE && input.length == 0;
        line = is_count ? text_of("1") : line;
        if (is_count || is_closing || (number >= cut) == is_second) {
            write_text(out, line);
            write_char(out, '\n');
        }
    }
}

/* Each cut is tried in each framing, and the problem's rules say which halves are inputs. */
static enum draw draw_half(void *source, struct trial *trial) {
    struct symptom_search *self = source;
    const struct problem *problem = self->judging->plan.problem;
    const struct text input = must_text(&self->failure->input);
    const size_t lines = count_lines(input);
    const bool is_second = self->answers.length != 0;
    self->turn += !is_second;
    const size_t cut = self->turn / FRAMING_COUNT;
    const enum framing framing = (enum framing)(self->turn % FRAMING_COUNT);
    if (cut >= lines || lines > MOST_LINES ||
        !(problem->solve || problem->format || self->judging->plan.programs[ACTOR_VALIDATOR])) {
        return DRAW_NONE_LEFT;
    }
    write_half(input, framing, cut, is_second, &trial->input);
    if ((framing == FRAMED_BY_COUNT && !same_text(nth_line(input, 1), text_of("2"))) ||
        problem->validate(problem->self, must_text(&trial->input), NULL) != PURI_OK) {
        self->answers.length = 0;
        return DRAW_AGAIN;
    }
    trial_set_origin(trial, problem, (struct origin){0});
    return DRAW_READY;
}

/* The halves are cases only if their answers make up the whole one. The program must have got the
 * first of them right there too, and gone on. */
static bool hear_half(void *source, const struct trial *trial) {
    struct symptom_search *self = source;
    const struct text answer = must_text(&trial->expected);
    const struct text output = must_text(&self->failure->output);
    const bool is_second = self->answers.length != 0;
    const bool has_passed = trial->verdict == VERDICT_AC && answer.length != 0;
    write_text(&self->answers, answer);
    const bool is_proved =
        has_passed && is_second &&
        same_words(must_text(&self->answers), must_text(&self->failure->expected));
    if (!has_passed || is_second || output.length <= answer.length ||
        !same_text(answer, (struct text){output.bytes, answer.length})) {
        self->answers.length = 0;
    }
    self->symptoms |= is_proved ? SYMPTOM_CARRIED_OVER : 0U;
    return is_proved;
}

static enum draw draw_other(void *source, struct trial *trial) {
    struct symptom_search *self = source;
    const struct suite *suite = self->judging->plan.suite;
    const size_t tries = suite->count < OTHER_INPUTS ? suite->count : OTHER_INPUTS;
    if (self->turn == tries || !(self->symptoms & BY_CHANCE)) {
        return DRAW_NONE_LEFT;
    }
    const struct test_case *test = &suite->cases[self->turn++ * suite->count / tries];
    if (test->input.length > LONGEST_SMALL_INPUT) {
        return DRAW_AGAIN;
    }
    trial_set_case(trial, test);
    return DRAW_READY;
}

static bool hear_other(void *source, const struct trial *trial) {
    struct symptom_search *self = source;
    if (trial->verdict == VERDICT_WA) {
        self->symptoms &=
            ~BY_CHANCE | symptoms_of(must_text(&trial->expected), must_text(&trial->output));
        self->alike++;
    }
    return false;
}

static const struct search EXPERIMENTS[] = {{.draw = draw_unended, .is_failure = hear_unended},
                                            {.draw = draw_half, .is_failure = hear_half},
                                            {.draw = draw_other, .is_failure = hear_other}};

static bool advance(struct judging *judging) {
    struct symptom_search *self = judging->state;
    if (self->experiment < COUNT_OF(EXPERIMENTS)) {
        struct search search = EXPERIMENTS[self->experiment++];
        search.source = self;
        search.shortcuts = (struct shortcuts){SECONDS, judging->screening.usual.warm_misses == 0};
        search.deadline = judging->now + SECONDS;
        search.most_lanes = 1;
        self->turn = 0;
        screening_begin(&judging->screening, search);
        return true;
    }
    /* Among a problem's known mistakes, this one has an id. */
    const struct mistakes *mistakes = judging->plan.problem->mistakes;
    if (self->symptoms & SYMPTOM_CARRIED_OVER && mistakes && mistakes->keep_cases) {
        judging->report->findings =
            (struct findings){.mistake = &CARRIED_OVER, .passes_alone = true};
        return false;
    }
    struct cause *cause = &judging->report->cause;
    const bool are_enough =
        self->alike >= ENOUGH_ALIKE || self->alike == judging->plan.suite->count;
    const struct cause found =
        cause_of(self, are_enough ? self->symptoms : self->symptoms & ~BY_CHANCE);
    /* A habit may explain a variable left unset, or a crash, whose trace keeps its line. */
    if (found.kind && (found.line != 0 || !cause->kind)) {
        cause->kind = found.kind;
        cause->line =
            cause->line != 0 && self->failure->verdict == VERDICT_RE ? cause->line : found.line;
        cause->subject = NULL;
    }
    return false;
}

static bool begin(struct judging *judging) {
    const struct report *report = judging->report;
    const struct trial *failure = &report->failure;
    const bool is_by_output = verdict_objects_to_output(failure->verdict);
    if (!judging->plan.programs[ACTOR_PROGRAM] || report->is_hidden_bug ||
        report->findings.mistake || !failure->has_expected ||
        (is_by_output ? report->cause.kind && report->cause.kind != &UNSET_VARIABLE
                      : failure->verdict != VERDICT_RE)) {
        return false;
    }
    struct symptom_search *self = judging->state;
    const struct cause_kind *kind = report->cause.kind;
    const bool is_starved = kind == &PAST_THE_INPUT || kind == &NOTHING_LEFT ||
                            kind == &MISSING_VALUE || kind == &OTHER_FORM;
    *self = (struct symptom_search){judging, .failure = failure};
    if (report->passed == 0) {
        self->symptoms = SYMPTOM_AT_ONCE | (is_starved ? SYMPTOM_STARVED : 0U);
    }
    if (is_by_output && !has_many_answers(judging->plan.problem)) {
        self->symptoms |= symptoms_of(must_text(&failure->expected), must_text(&failure->output));
    }
    return advance(judging);
}

static void release(void *state) {
    writer_release(&((struct symptom_search *)state)->answers);
}

const struct phase_steps SYMPTOM_PHASE = {sizeof(struct symptom_search), begin, advance, release};
