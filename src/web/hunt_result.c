/* Words what came of a hunt in the browser. */
#include "judge/obstacles.h"
#include "report/cause_wording.h"
#include "report/failure_reason.h"
#include "report/findings_wording.h"
#include "report/growth_wording.h"
#include "report/hunt_wording.h"
#include "report/reference_notes.h"
#include "text/language.h"
#include "tooling/problem_text.h"
#include "web/obstacle_wording.h"
#include "web/web_hunt.h"
#include "web/web_result.h"

enum { LONGEST_SHOWN_UNJUDGED = 1000 };

static struct program_facts facts_with(const struct web_hunt *hunt, struct cause cause) {
    return (struct program_facts){hunt->program.file, hunt->plan.limits, cause,
                                  hunt->program.is_function, .is_sanitized = true};
}

/* Reads messages that are known to be a runtime's or a sanitizer's own. */
static struct cause cause_in(const struct web_hunt *hunt, struct text messages,
                             struct arena *arena) {
    struct evidence evidence = hunt->program;
    evidence.messages = messages;
    evidence.is_sanitized = evidence.toolchain->is_native;
    evidence.run.exit_status = 1;
    return cause_in_trace(&evidence, arena);
}

static void add_said(struct string_list *list, const char *sentences) {
    if (sentences && *sentences != '\0') {
        string_list_add(list, sentences);
    }
}

static struct web_result trouble(const char *reason, struct arena *arena) {
    struct web_result result = result_begin("trouble", tr("Nothing could be judged"), arena);
    string_list_add(&result.reasons, reason);
    return result;
}

static struct web_result unjudged(enum actor actor, enum obstacle obstacle, struct arena *arena) {
    const char *heading =
        obstacle == OBSTACLE_TIME ? tr("Too close to tell") : tr(verdict_name(VERDICT_UNJUDGED));
    struct web_result result = result_begin("unjudged", heading, arena);
    add_said(&result.reasons, actor == ACTOR_REFERENCE
                                  ? tr("The reference cannot be relied on in a browser.")
                                  : NULL);
    string_list_add(&result.reasons, obstacle_sentences(obstacle));
    string_list_add(&result.notes, tr("For a verdict, run this command where puri is installed."));
    return result;
}

static struct web_result of_refusal(const struct web_hunt *hunt, struct arena *arena) {
    const struct remark *refusal = &hunt->refusal;
    struct web_result result;
    if (refusal->obstacle != OBSTACLE_NONE) {
        result = unjudged(refusal->actor, refusal->obstacle, arena);
    } else if (refusal->actor == ACTOR_REFERENCE) {
        result = trouble(tr("The reference does not compile."), arena);
    }
    if (refusal->actor == ACTOR_PROGRAM) {
        struct evidence evidence = hunt->program;
        evidence.messages = refusal->messages;
        struct cause cause = cause_of_refusal(&evidence, arena);
        if (refusal->obstacle == OBSTACLE_NONE) {
            result =
                result_begin_failed(VERDICT_CE, short_cause(facts_with(hunt, cause), arena), arena);
            string_list_add(&result.reasons, tr(refusal_reason(facts_with(hunt, cause))));
        } else {
            cause.kind = NULL;
        }
        result_add_cause(&result, &cause);
    }
    result_add_messages(&result, tr("The compiler's messages"), refusal->messages);
    return result;
}

static struct web_result of_mishap(const struct mishap *mishap, struct arena *arena) {
    struct web_result result =
        mishap->run.obstacle != OBSTACLE_NONE
            ? unjudged(ACTOR_REFERENCE, mishap->run.obstacle, arena)
            : trouble(
                  mishap->run.ending == ENDED_BY_ITSELF
                      ? tr("The reference ends with an error on the example, or on nearly every "
                           "input. Check it, and that the description fits what it reads.")
                      : tr("The reference is too slow or prints too much, even on the smallest "
                           "inputs."),
                  arena);
    result_add_messages(&result, tr("Standard error:"), must_text(&mishap->errors));
    return result;
}

/* A failure or a pass that a closer look has put in doubt. */
static struct web_result of_doubted(const struct web_hunt *hunt, const struct remark *inquiry,
                                    struct text input, struct arena *arena) {
    struct web_result result = unjudged(inquiry->actor, inquiry->obstacle, arena);
    if (inquiry->actor == ACTOR_PROGRAM && inquiry->obstacle == OBSTACLE_UNDEFINED) {
        const struct cause cause = cause_in(hunt, inquiry->messages, arena);
        result_add_cause(&result, &cause);
        json_object_set_new(result.object, "counterexample", json_of_text(input));
    }
    result_add_input(&result, &hunt->problem, input);
    result_add_messages(&result, tr("Standard error:"), inquiry->messages);
    return result;
}

static void add_growth(struct web_result *result, const struct growth_wording *growth) {
    json_t *rows = json_array();
    for (const struct growth_row *row = growth->rows; row < growth->rows + growth->row_count;
         row++) {
        json_array_append_new(rows, json_pack("{s:s, s:s, s:f, s:s}", "size", row->size, "cost",
                                              row->cost, "share", row->share, "note", row->note));
    }
    json_object_set_new(result->object, "growth",
                        json_pack("{s:s, s:o}", "caption", growth->caption, "rows", rows));
}

/* On the page they are no list, and a mistake stands above its evidence. */
static void add_all(struct string_list *list, struct string_list more) {
    for (size_t i = 0; i < more.count; i++) {
        const char *words = more.items[i] + (strncmp(more.items[i], "- ", 2) == 0 ? 2 : 0);
        const size_t length = strlen(words);
        const bool has_colon = length != 0 && words[length - 1] == ':';
        string_list_format(list, "%.*s%s", (int)length - has_colon, words, has_colon ? "." : "");
    }
}

static void add_search_notes(struct web_result *result, const struct web_hunt *hunt) {
    const struct report *report = &hunt->report;
    if (report->passed < hunt->plan.earlier_count) {
        string_list_add(&result->notes, tr("It fails on an earlier counterexample."));
    }
    string_list_add(&result->notes, found_sentence(report, result->arena));
    if (report->phase <= PHASE_SHRINK || report->shrinking == SHRINKING_CUT_SHORT) {
        string_list_add(&result->notes,
                        tr("Shrinking was cut short, so there may be a smaller input."));
    } else if (report->shrinking == SHRINKING_FRUITLESS) {
        string_list_add(&result->notes, unshrunk_sentence(report));
    }
}

static struct cause cause_of(const struct web_hunt *hunt, struct arena *arena) {
    const struct trial *failure = &hunt->report.failure;
    struct evidence evidence = hunt->program;
    evidence.messages = must_text(&failure->errors);
    evidence.output = must_text(&failure->output);
    evidence.run = failure->run;
    const struct cause cause = cause_of_failure(&evidence, arena);
    if (cause.line != 0 || failure->verdict != VERDICT_RE) {
        return cause;
    }
    const struct cause found = cause_in(hunt, hunt->inquiry.messages, arena);
    return found.line != 0 ? found : cause;
}

static struct web_result of_failure(const struct web_hunt *hunt, struct arena *arena) {
    const struct report *report = &hunt->report;
    const struct trial *failure = &report->failure;
    const struct program_facts program = facts_with(hunt, cause_of(hunt, arena));
    struct web_result result =
        result_begin_failed(failure->verdict, short_cause(program, arena), arena);
    result_add_cause(&result, &program.cause);
    const struct mistake *named[] = {report->findings.mistake, report->findings.second_mistake};
    for (size_t i = 0; i < COUNT_OF(named) && named[i]; i++) {
        result_add_mistake(&result, named[i]->title, named[i]->advice);
    }
    add_said(&result.reasons, failure->verdict == VERDICT_TLE
                                  ? must_format(arena,
                                                tr("It had not finished after %.1f s, scaled to a "
                                                   "contest's machine; the limit is %g s."),
                                                failure->run.seconds, program.limits.seconds)
                                  : failure_reason(program, failure, arena));
    add_all(&result.reasons, findings_paragraphs(&hunt->problem, report, arena));
    const struct growth_wording growth =
        word_growth(&hunt->problem, &report->growth, &program.cause, arena);
    if (growth.caption) {
        add_growth(&result, &growth);
        add_all(&result.reasons, growth.paragraphs);
    }
    if (hunt->reference) {
        add_reference_notes(&result.reasons, hunt->reference, report);
    }
    result_add_case(&result, &hunt->problem, failure);
    result_add_messages(&result, tr("The function printed this, which does not count:"),
                        hunt->printed);
    result_add_messages(&result, tr("Standard error:"), must_text(&failure->errors));
    add_search_notes(&result, hunt);
    return result;
}

static struct web_result of_obstruction(const struct web_hunt *hunt, struct arena *arena) {
    const struct report *report = &hunt->report;
    const struct trial *trial = &report->obstructed;
    const enum obstacle obstacle = trial->run.obstacle;
    struct web_result result = unjudged(ACTOR_PROGRAM, obstacle, arena);
    const struct cause cause = cause_in(hunt, must_text(&trial->errors), arena);
    const bool is_endless = is_tiny(&hunt->problem, trial) &&
                            (obstacle == OBSTACLE_STACK || obstacle == OBSTACLE_MEMORY);
    if (is_endless) {
        string_list_add(
            &result.reasons,
            obstacle == OBSTACLE_STACK
                ? tr("On so small an input, that most likely means a recursion that never ends.")
                : tr("On so small an input, look for a huge array, or a loop that stores without "
                     "end."));
    }
    if (is_endless || obstacle == OBSTACLE_UNDEFINED) {
        result_add_cause(&result,
                         &(struct cause){obstacle == OBSTACLE_UNDEFINED ? cause.kind : NULL,
                                         .line = cause.line});
    }
    if (obstacle != OBSTACLE_TIME && report->passed != 0) {
        string_list_format(&result.reasons, tr("Other cases, which it passed: %s."),
                           grouped_number(arena, (long long)report->passed));
    }
    if (trial->input.length <= LONGEST_SHOWN_UNJUDGED) {
        result_add_input(&result, &hunt->problem, must_text(&trial->input));
    }
    if (obstacle != OBSTACLE_STACK) {
        result_add_messages(&result, tr("Standard error:"), must_text(&trial->errors));
    }
    return result;
}

static struct web_result of_no_failure(const struct web_hunt *hunt, struct arena *arena) {
    const struct report *report = &hunt->report;
    const bool has_answers = hunt->reference || hunt->problem.solve;
    struct web_result result =
        hunt->is_stopped ? result_begin("stopped", tr("Stopped, with no verdict"), arena)
        : has_answers    ? result_begin("passed", tr("No failure found"), arena)
                      : result_begin("unjudged", tr("No crash found; answers not checked"), arena);
    if (report->passed != 0) {
        string_list_format(&result.reasons, tr("Cases that passed: %s, in %.1f s."),
                           grouped_number(arena, (long long)report->passed), report->seconds);
    }
    if (hunt->is_stopped) {
        return result;
    }
    add_said(&result.reasons, coverage_sentence(&hunt->plan, report, arena));
    if (hunt->reference) {
        add_reference_notes(&result.reasons, hunt->reference, report);
    } else if (!has_answers) {
        string_list_add(
            &result.reasons,
            tr("To have its answers checked, add a reference program under the description."));
    }
    if (!report->is_exhaustive) {
        string_list_add(&result.notes,
                        tr("That does not prove it right. Another press tries other inputs."));
    }
    string_list_add(&result.notes,
                    tr("A browser measures time only roughly, and memory not at all."));
    return result;
}

static struct web_result main_result(const struct web_hunt *hunt, struct arena *arena) {
    const struct report *report = &hunt->report;
    const puri_error *error =
        report->fault.status != PURI_OK ? &report->fault : &hunt->description_error;
    if (error->status != PURI_OK) {
        return trouble(must_format(arena, tr("In the description: %s"), error_wording(error).text),
                       arena);
    }
    if (hunt->misfit.status != PURI_OK) {
        return trouble(must_format(arena, tr("The example does not fit the description: %s"),
                                   error_wording(&hunt->misfit).text),
                       arena);
    }
    if (hunt->refusal.messages.bytes) {
        return of_refusal(hunt, arena);
    }
    if (report->mishap.actor != ACTOR_PROGRAM) {
        return of_mishap(&report->mishap, arena);
    }
    /* A failure counts only once it has been looked at. */
    if (report_has_failure(report) && hunt->inquiry.messages.bytes) {
        return hunt->inquiry.obstacle != OBSTACLE_NONE
                   ? of_doubted(hunt, &hunt->inquiry, must_text(&report->failure.input), arena)
                   : of_failure(hunt, arena);
    }
    if (hunt->lucky_input.bytes && !report_has_failure(report)) {
        struct web_result result = of_doubted(hunt, &hunt->lucky_fault, hunt->lucky_input, arena);
        string_list_add(&result.reasons, tr("Here it gave no wrong answer all the same."));
        return result;
    }
    return report->unjudged != 0 && !hunt->is_stopped ? of_obstruction(hunt, arena)
                                                      : of_no_failure(hunt, arena);
}

static const char *command_for(const struct web_hunt *hunt, struct arena *arena) {
    return must_format(arena, "puri hunt %s%s%s %s", hunt->problem.words,
                       hunt->reference ? " --reference " : "",
                       hunt->reference ? hunt->reference : "", hunt->program.file);
}

json_t *result_of_hunt(const struct web_hunt *hunt, struct arena *arena) {
    struct web_result result = main_result(hunt, arena);
    if (hunt->is_taken_as_cxx) {
        string_list_add(&result.reasons, tr("It does not compile as C, but does as C++, and was "
                                            "judged as that. Choose C++ when you submit it."));
    }
    add_drop_notes(&result.notes, &hunt->report);
    if (hunt->program.file) {
        json_object_set_new(result.object, "command", json_string(command_for(hunt, arena)));
    }
    return result_end(&result);
}
