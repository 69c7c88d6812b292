/* Why there is no verdict: who is the likely culprit, and what to do about it. */
#include "judge/obstacles.h"
#include "report/sections/sections.h"
#include "tooling/problem_text.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences are split */
static const char MISFIT_ADVICE[] =
    N_("The description seems to make inputs that the reference does not expect. Compare it with "
       "what the reference reads, and with the statement.");
static const char BREAKDOWN_ADVICE[] = N_(
    "Check the input against the problem's statement. If the statement forbids it, add the rule "
    "that it breaks to the description, as in \"require A < B\". If not, correct the reference.");
static const char HELPER_ADVICE[] = N_("Correct it, and try again.");

static const struct {
    const char *id;
    const char *headline; /* its %s, if it has one, is the culprit */
    const char *advice;
    const char *advice_on_page; /* optional: without the flags */
} DOUBTS[DOUBT_COUNT] = {
    [DOUBT_NOT_BUILT] = {.id = "does-not-compile", N_("%s does not compile"), HELPER_ADVICE},
    [DOUBT_EXAMPLE] =
        {.id = "fails-example",
         N_("%s does not give an example's answer"),
         N_("Either it is wrong, or several answers are right. If several are, give a "
            "--checker, or a --tolerance for real numbers."),
         HELPER_ADVICE},
    [DOUBT_ILLEGAL] = {.id = "refuses-input",
                       N_("%s calls the input illegal"),
                       N_("If the input is illegal, correct the description or the generator that "
                          "made it. If it is legal, correct the program that refuses it."),
                       MISFIT_ADVICE},
    [DOUBT_UNSTEADY] = {.id = "disagrees-with-itself",
                        N_("%s disagrees with itself"),
                        N_("It gave two different answers to this one input. Look in it for random "
                           "numbers, a variable that is never set, or the order of a set.")},
    [DOUBT_DISPUTED] = {.id = "references-disagree",
                        N_("%s disagrees with the problem's first reference"),
                        N_("One of the two is wrong, or the input is illegal. Work this input out "
                           "by hand, and give the one that is right as --reference.")},
    [DOUBT_UNDEFINED] = {.id = "undefined-behaviour",
                         N_("%s has a bug of its own on this input"),
                         BREAKDOWN_ADVICE},
    [DOUBT_UNREAD] = {.id = "leaves-input-unread",
                      N_("%s leaves some of the input unread"),
                      MISFIT_ADVICE},
    [DOUBT_OVERREAD] = {.id = "reads-past-input",
                        N_("%s reads past the end of the input"),
                        MISFIT_ADVICE},
    [DOUBT_ANSWER_REJECTED] = {.id = "answer-rejected",
                               N_("the checker rejects the reference's answer"),
                               N_("One of the two is wrong. Check this answer by hand to see "
                                  "which.")},
    [DOUBT_DIGITS] = {.id = "needs-tolerance",
                      N_("the outputs differ only in the last digits of real numbers"),
                      N_("Give the error that the statement allows, as in --tolerance 1e-6. If "
                         "every digit must match, give --tolerance 0."),
                      N_("Enter the error that the statement allows, such as 1e-6, beside the "
                         "problem's limits. If every digit must match, enter 0.")},
    [DOUBT_OTHER_ANSWER] =
        {.id = "needs-checker",
         N_("the outputs differ, but many answers are right and there is no checker"),
         N_("Check this output against the statement yourself, or give a --checker.")},
    [DOUBT_CRASHED] = {.id = "crashes", N_("%s crashes"), BREAKDOWN_ADVICE},
    [DOUBT_UNFINISHED] = {.id = "does-not-finish",
                          N_("%s runs out of time, memory or stack"),
                          BREAKDOWN_ADVICE},
    [DOUBT_SILENT] = {.id = "prints-nothing",
                      N_("%s never prints anything"),
                      N_("So nothing was compared. It must read the input and print the answer. "
                         "If it is only a function, the description must say function.")},
    [DOUBT_MONOTONOUS] = {.id = "makes-one-input",
                          N_("%s makes the same input every time"),
                          N_("So only one input was tried. It gets a different number as its first "
                             "argument each time: seed its random numbers with that.")},
    [DOUBT_LENIENT] = {.id = "accepts-anything",
                       N_("%s accepts an output that is nonsense"),
                       N_("So it would pass any program. It must read the output from standard "
                          "input, and exit with 43 if that is wrong.")},
    [DOUBT_NO_ANSWERS] = {.id = "no-answers",
                          N_("no crash was found, but no answer was checked"),
                          N_("To have the answers checked, give a --reference, or put an answer "
                             "file beside each input."),
                          N_("To have its answers checked, add a reference program on the Problem "
                             "tab.")},
};

static const char *const OBSTACLES[OBSTACLE_COUNT] = {
    [OBSTACLE_STACK] =
        N_("It ran out of the browser's stack. The contest's may hold far more calls."),
    [OBSTACLE_VERSION] =
        N_("It needs a Python newer than 3.11, which some judges have and others lack."),
    [OBSTACLE_MEMORY] =
        N_("It asked for more memory than it can have here. That may well be too much for the "
           "contest too, but a browser cannot measure memory as the contest does."),
    [OBSTACLE_WIDTH] = N_("The result may rest on the width of an integer: here long, size_t and "
                          "pointers have 32 bits, and in the contest 64."),
    [OBSTACLE_EXCEPTIONS] = N_("It uses exceptions, which C++ does not have in a browser."),
    [OBSTACLE_UNDEFINED] =
        N_("It does something that the language leaves undefined, such as going past the end of an "
           "array. That is a bug, but what comes of it differs from machine to machine."),
    [OBSTACLE_FEATURE] = N_("It needs something that the contest's machine may have and a browser "
                            "lacks, such as a header, a module or an extension of GCC."),
    [OBSTACLE_TIME] = N_(
        "Its answers were right, but it took about as long as the limit, or longer. A browser runs "
        "at another speed than the contest's machine, so it may or may not be in time there."),
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

static void add_obstacle(struct document *document, const struct subject *subject) {
    const struct report *report = subject->report;
    const struct trial *trial = &report->failure;
    const enum obstacle obstacle = trial->run.obstacle;
    set_headline(document, RESULT_UNJUDGED,
                 obstacle == OBSTACLE_TIME ? tr("Too close to tell") : tr("Cannot be judged here"));
    if (trial->culprit == ACTOR_REFERENCE) {
        say(document, ELEMENT_PARAGRAPH, tr("The reference cannot be relied on in a browser."));
    }
    say(document, ELEMENT_PARAGRAPH, tr(OBSTACLES[obstacle]));
    if (obstacle == OBSTACLE_STACK && is_tiny(document->problem, trial)) {
        say(document, ELEMENT_PARAGRAPH,
            tr("On so small an input, that most likely means a recursion that never ends."));
    } else if (obstacle == OBSTACLE_MEMORY && is_tiny(document->problem, trial)) {
        say(document, ELEMENT_PARAGRAPH,
            tr("On so small an input, look for a huge array, or a loop that stores without end."));
    }
    if (obstacle != OBSTACLE_TIME && report->passed != 0) {
        say_format(document, ELEMENT_PARAGRAPH, tr("Other cases, which it passed: %s."),
                   grouped_number(&document->arena, (long long)report->passed));
    }
    say(document, ELEMENT_NOTE, tr("For a verdict, run this command where puri is installed."));
}

static const char *role_of(enum actor actor) {
    static const char *const ROLES[ACTOR_COUNT] = {[ACTOR_GENERATOR] = N_("generator"),
                                                   [ACTOR_VALIDATOR] = N_("validator"),
                                                   [ACTOR_REFERENCE] = N_("reference"),
                                                   [ACTOR_CHECKER] = N_("checker")};
    return ROLES[first_of_its_kind(actor)];
}

static const char *accusation(const struct subject *subject, struct arena *arena) {
    const struct trial *trial = &subject->report->failure;
    const char *role = role_of(trial->culprit);
    const char *culprit = tr("the reference");
    if (role && !subject->is_on_page) {
        culprit = must_format(arena, tr("the %s %s"), tr(role), culprit_of(subject)->name);
    }
    const bool is_ill_made = trial->doubt == DOUBT_ILLEGAL && is_generator(trial->culprit);
    return must_format(arena,
                       is_ill_made ? tr("%s prints an input that the description refuses")
                                   : tr(DOUBTS[trial->doubt].headline),
                       culprit);
}

static void add_undecided(struct document *document, const struct subject *subject) {
    const struct report *report = subject->report;
    const struct trial *trial = &report->failure;
    struct arena *arena = &document->arena;
    const char *words = accusation(subject, arena);
    const char *cause = short_cause(&report->cause, arena);
    const char *role = role_of(trial->culprit);
    const char *summary = harmless(
        arena, text_of(must_format(arena, *cause != '\0' ? "%s (%s)" : "%s%s", words, cause)));
    set_headline(document, RESULT_UNDECIDED, tr("Undecided"));
    document->detail = must_format(arena, ": %s", summary);
    document->cells[COLUMN_CAUSE] = summary;
    document->case_facts =
        json_pack("{s:s, s:s?, s:o}", "kind", DOUBTS[trial->doubt].id, "culprit", role, "file",
                  json_of_string(role ? culprit_of(subject)->name : NULL));
    add_facts(document->facts, "{s:o, s:o}", "reason", json_of_string(words), "undecided",
              document->case_facts);
}

void add_doubt(struct document *document, const struct subject *subject) {
    const struct report *report = subject->report;
    if (report->verdict == VERDICT_UNDECIDED && report->failure.doubt == DOUBT_OBSTACLE) {
        add_obstacle(document, subject);
    } else if (report->verdict == VERDICT_UNDECIDED) {
        add_undecided(document, subject);
    }
}

void add_remedy(struct document *document, const struct subject *subject) {
    const struct trial *trial = &subject->report->failure;
    if (document->kind != RESULT_UNDECIDED) {
        return;
    }
    const char *advice = DOUBTS[trial->doubt].advice;
    if (subject->is_on_page && DOUBTS[trial->doubt].advice_on_page) {
        advice = DOUBTS[trial->doubt].advice_on_page;
    } else if (advice == BREAKDOWN_ADVICE &&
               (trial->culprit != ACTOR_REFERENCE || is_users_own(trial->name, &trial->origin))) {
        advice = HELPER_ADVICE;
    }
    say(document, ELEMENT_PARAGRAPH, tr(advice));
    if (subject->plan->programs[ACTOR_PROGRAM]) {
        say(document, ELEMENT_PARAGRAPH,
            tr("Until then, your program is neither accepted nor rejected."));
    }
    set_fact(document->case_facts, "remedy", json_string(advice));
}
