/* Opens a hunt, hands its steps to the page's worker, and hears what came of them. */
#include "judge/hunt_order.h"
#include "problem/assembly/assemble.h"
#include "text/assets.h"
#include "text/language.h"
#include "tooling/contest_limits.h"
#include "web/web_hunt.h"

#include <math.h>

/* As web/runners/runner.ts names them. */
static const char *const ENDINGS[] = {[ENDED_BY_ITSELF] = "itself",
                                      [STOPPED_FOR_TIME] = "time",
                                      [STOPPED_FOR_OUTPUT] = "output",
                                      [STOPPED_ON_REQUEST] = "request"};
static const char *const OBSTACLES[OBSTACLE_COUNT] = {
    [OBSTACLE_STACK] = "stack",         [OBSTACLE_MEMORY] = "memory",
    [OBSTACLE_WIDTH] = "width",         [OBSTACLE_EXCEPTIONS] = "exceptions",
    [OBSTACLE_UNDEFINED] = "undefined", [OBSTACLE_FEATURE] = "feature",
    [OBSTACLE_VERSION] = "version"};

/* There is one at a time, and it stays until the next so that it can be worded again. */
static struct web_hunt hunt;

static size_t index_among(const char *const *names, size_t count, struct text name) {
    for (size_t i = 0; i < count; i++) {
        if (names[i] && same_text(name, text_of(names[i]))) {
            return i;
        }
    }
    return 0;
}

static enum obstacle obstacle_field(const json_t *object, const char *key) {
    return (enum obstacle)index_among(OBSTACLES, OBSTACLE_COUNT, text_field(object, key));
}

static bool flag_field(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

static struct text kept(struct text text) {
    return (struct text){must_string(&hunt.arena, text), text.length};
}

static void close_hunt(void) {
    if (hunt.judging) {
        judging_close(hunt.judging);
    }
    report_release(&hunt.report);
    suite_release(&hunt.suite);
    format_close(hunt.format);
    arena_release(&hunt.arena);
    hunt = (struct web_hunt){0};
}

static bool respell(struct text input, struct text *respelt, puri_error *error) {
    struct writer out = {0};
    const bool is_legal = hunt.problem.respell(hunt.problem.self, input, &out, error) == PURI_OK;
    *respelt = kept(must_text(&out));
    writer_release(&out);
    return is_legal;
}

static bool open_described(const json_t *described) {
    hunt.format = format_open(text_field(described, "description"), &hunt.description_error);
    if (!hunt.format) {
        return false;
    }
    hunt.problem = (struct problem){.name = "own", .words = "--format input.format"};
    hunt.problem.stated = (struct limits){number_field(described, "seconds"),
                                          (size_t)number_field(described, "megabytes")};
    if (json_is_number(json_object_get(described, "tolerance"))) {
        const double tolerance = stated_tolerance(number_field(described, "tolerance"));
        hunt.problem.comparison.absolute_tolerance = tolerance;
        hunt.problem.comparison.relative_tolerance = tolerance;
    }
    const struct text language = text_field(json_object_get(described, "reference"), "language");
    if (language.length != 0) {
        hunt.reference = must_format(&hunt.arena, "reference%s",
                                     strchr(toolchain_named(language.bytes)->whole.source, '.'));
        hunt.problem.helpers[ACTOR_REFERENCE].path = hunt.reference;
    }
    assemble_problem(&hunt.problem, hunt.format);
    hunt.problem.reference_seconds =
        toolchain_limits(toolchain_named(language.bytes), &hunt.problem).seconds;
    struct text example = text_field(described, "example");
    if (example.length != 0 && respell(example, &example, &hunt.misfit)) {
        suite_add(&hunt.suite, (struct test_case){.name = EXAMPLE_SHAPE, .input = example});
    }
    return hunt.misfit.status == PURI_OK;
}

static void keep_earlier(const json_t *inputs) {
    struct text *earlier = must_take(&hunt.arena, json_array_size(inputs) + 1, sizeof *earlier);
    for (size_t i = 0; i < json_array_size(inputs); i++) {
        const json_t *input = json_array_get(inputs, i);
        puri_error error;
        hunt.plan.earlier_count +=
            respell((struct text){json_string_value(input), json_string_length(input)},
                    &earlier[hunt.plan.earlier_count], &error);
    }
    hunt.plan.earlier = earlier;
}

/* Null if there is nothing to run, and then the result says why. */
json_t *open_hunt_call(const json_t *request, struct arena *arena) {
    (void)arena;
    close_hunt();
    const json_t *problem = json_object_get(request, "problem");
    const json_t *program = json_object_get(request, "program");
    if (json_object_get(problem, "slug")) {
        hunt.problem = *problem_field(problem);
    } else if (!open_described(problem)) {
        return json_null();
    }
    const struct toolchain *toolchain = toolchain_named(text_field(program, "language").bytes);
    hunt.is_taken_as_cxx = flag_field(request, "isTakenAsCxx");
    hunt.program = (struct evidence){toolchain,
                                     toolchain->whole.source,
                                     kept(text_field(program, "text")),
                                     hunt.problem.is_function,
                                     .messages = text_of(""),
                                     .output = text_of("")};
    hunt.plan = (struct plan){&hunt.problem,
                              &hunt.suite,
                              toolchain_limits(toolchain, &hunt.problem),
                              USUAL_HUNT_SECONDS,
                              (uint64_t)number_field(request, "seed"),
                              .lanes = 1,
                              .has_rough_clock = true};
    keep_earlier(json_object_get(request, "earlier"));
    const char *harness =
        hunt.problem.is_function
            ? asset("%s_harness%s", hunt.problem.harness, strchr(hunt.program.file, '.')).bytes
            : NULL;
    return json_pack("{s:s?}", "harness", harness);
}

static struct remark remark_of(const json_t *request, const char *key) {
    return (struct remark){flag_field(request, "isReference") ? ACTOR_REFERENCE : ACTOR_PROGRAM,
                           obstacle_field(request, "obstacle"), kept(text_field(request, key))};
}

json_t *refuse_call(const json_t *request, struct arena *arena) {
    (void)arena;
    hunt.refusal = remark_of(request, "diagnostics");
    return json_null();
}

/* False after a generator's fault, which the result then tells. */
json_t *begin_judging_call(const json_t *request, struct arena *arena) {
    (void)arena;
    hunt.plan.can_run_warm = flag_field(request, "canRunWarm");
    hunt.plan.can_run_reference_warm = flag_field(request, "canRunReferenceWarm");
    if (suite_make(&hunt.problem, &hunt.suite, &hunt.description_error) == PURI_OK) {
        hunt.judging = judging_open(&hunt.plan, number_field(request, "now"), &hunt.report);
    }
    return json_boolean(hunt.judging != NULL);
}

static json_t *json_of_job(struct text input, struct allowance allowance) {
    return json_pack("{s:o, s:{s:f, s:o, s:o}}", "input", json_of_bytes(input), "allowance",
                     "seconds", allowance.seconds, "memoryBytes", json_of_size(allowance.memory),
                     "outputBytes", json_of_size(allowance.output));
}

/* The failure that is to be reported, if any, for a closer look. */
static json_t *json_of_failure(void) {
    const struct trial *failure = &hunt.report.failure;
    if (!report_has_failure(&hunt.report)) {
        return json_null();
    }
    const struct allowance allowance = {
        failure->verdict == VERDICT_TLE ? 1 : 3 * failure->run.seconds + 2,
        .memory = hunt.plan.limits.megabytes * MEBIBYTE,
        .output = output_allowance(&hunt.problem, failure)};
    json_t *job = json_of_job(must_text(&failure->input), allowance);
    json_object_set_new(
        job, "restsOnReference",
        json_boolean(hunt.reference && verdict_objects_to_output(failure->verdict)));
    return job;
}

json_t *next_step_call(const json_t *request, struct arena *arena) {
    const struct step step = judging_next(hunt.judging, number_field(request, "now"));
    const struct report *report = &hunt.report;
    if (step.kind == STEP_RUN) {
        hunt.running = step;
        const char *message = report_has_failure(report)
                                  ? tr("found a failure; looking into it")
                                  : must_format(arena, tr("passed %zu"), report->passed);
        const char *overdue =
            step.actor == ACTOR_PROGRAM
                ? tr("a case is taking long; waiting to be sure that it is too slow")
                : message;
        return json_pack("{s:s, s:o, s:b, s:b, s:s, s:s, s:f}", "kind", "run", "job",
                         json_of_job(step.input, step.allowance), "isReference",
                         step.actor == ACTOR_REFERENCE, "isWarm", step.is_warm, "message", message,
                         "overdueMessage", overdue, "share",
                         fmin(report->seconds / hunt.plan.hunt_seconds, 1));
    }
    if (step.kind == STEP_WAIT) {
        return json_pack("{s:s, s:o}", "kind", "wait", "until",
                         isfinite(step.until) ? json_real(step.until) : json_null());
    }
    return step.kind == STEP_CANCEL
               ? json_pack("{s:s}", "kind", "cancel")
               : json_pack("{s:s, s:o}", "kind", "done", "failure", json_of_failure());
}

json_t *hear_call(const json_t *request, struct arena *arena) {
    (void)arena;
    struct run run = {.obstacle = obstacle_field(request, "ending"),
                      .exit_status = (int)number_field(request, "exitStatus"),
                      .signal = (int)number_field(request, "signal"),
                      .seconds = number_field(request, "seconds"),
                      .wall_seconds = number_field(request, "wallSeconds")};
    run.ending =
        run.obstacle != OBSTACLE_NONE
            ? STOPPED_AT_OBSTACLE
            : (enum ending)index_among(ENDINGS, COUNT_OF(ENDINGS), text_field(request, "ending"));
    const struct outcome outcome = {0, run, bytes_field(request, "output"),
                                    text_field(request, "errors")};
    const struct text findings = text_field(request, "findings");
    if (findings.length != 0 && hunt.running.actor == ACTOR_PROGRAM && !hunt.lucky_input.bytes) {
        hunt.lucky_fault = (struct remark){ACTOR_PROGRAM, OBSTACLE_UNDEFINED, kept(findings)};
        hunt.lucky_input = kept(hunt.running.input);
    }
    judging_hear(hunt.judging, &outcome, number_field(request, "now"));
    return json_null();
}

json_t *inquired_call(const json_t *request, struct arena *arena) {
    (void)arena;
    hunt.inquiry = remark_of(request, "findings");
    hunt.printed = kept(text_field(request, "printed"));
    return json_null();
}

json_t *stop_call(const json_t *request, struct arena *arena) {
    (void)request, (void)arena;
    hunt.is_stopped = true;
    return json_of_failure();
}

json_t *result_call(const json_t *request, struct arena *arena) {
    (void)request;
    const bool was_opened = hunt.problem.name || hunt.description_error.status != PURI_OK;
    return was_opened ? result_of_hunt(&hunt, arena) : json_null();
}
