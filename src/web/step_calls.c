/* Hands a hunt's steps to the page's worker, and hears what came of them. */
#include "language/function.h"
#include "report/failing_case.h"
#include "text/language.h"
#include "text/text_lines.h"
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
/* A browser has only these, and one build serves all that have the same source. */
static const char *const VARIANTS[VARIANT_COUNT] = {[VARIANT_PLAIN] = "plain",
                                                    [VARIANT_SANITIZED] = "sanitized",
                                                    [VARIANT_PRINTING] = "printing",
                                                    [VARIANT_COUNTED] = "printing",
                                                    [VARIANT_SWITCHED] = "plain",
                                                    [VARIANT_EDITED] = "plain",
                                                    [VARIANT_EDITED_SANITIZED] = "sanitized"};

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

static bool has_own_source(enum variant variant) {
    return variant >= VARIANT_SWITCHED || variant == VARIANT_COUNTED;
}

/* An edited script needs no build: the page's program is given the source with each run. */
static bool has_own_build(enum actor actor, enum variant variant) {
    return has_own_source(variant) && hunt.programs[actor]->toolchain->is_native;
}

/* The number under which the page keeps the build. */
static int build_number(enum actor actor, enum variant variant) {
    return has_own_build(actor, variant) ? ACTOR_COUNT + (variant != VARIANT_SWITCHED) : (int)actor;
}

static json_t *json_of_build(enum actor actor, enum variant variant,
                             const struct toolchain *toolchain) {
    struct program program = hunt.programs[actor][variant];
    program.arena = (struct arena){0};
    program_set_source(&program, toolchain, program.source, program.function);
    hunt.building = (struct build_request){actor, variant, toolchain};
    json_t *step = json_pack("{s:s, s:i, s:{s:s, s:o, s:s?}}", "kind", "build", "actor",
                             build_number(actor, variant), "source", "language",
                             toolchain->names[0], "text", json_of_text(source_to_build(&program)),
                             "harness", program.function ? harness_to_build(&program).bytes : NULL);
    arena_release(&program.arena);
    return step;
}

/* Whether the build is over without the page's help. */
static bool refuse_unbuilt(const struct step *step) {
    struct program *program = hunt.programs[step->actor];
    refuse_without_function(program);
    const bool needs_extra = needed_extra(program);
    program->refusal = needs_extra ? refusal_reason(program) : program->refusal;
    if (program->refusal) {
        judging_hear_build(
            hunt.judging,
            &(struct build_outcome){step->actor, VARIANT_PLAIN, program,
                                    .obstacle = needs_extra ? OBSTACLE_FEATURE : OBSTACLE_NONE});
    }
    return program->refusal;
}

/* Whether that is all its build takes. */
static bool make_variant(const struct step *step) {
    struct program *variant = &hunt.programs[step->actor][step->variant];
    arena_release(&variant->arena);
    *variant = hunt.programs[step->actor][VARIANT_PLAIN];
    variant->arena = (struct arena){0};
    variant->source = step->source.bytes ? step->source : variant->source;
    if (step->variant == VARIANT_EDITED_SANITIZED) {
        variant->refusal = hunt.programs[step->actor][VARIANT_EDITED].refusal;
    }
    /* A script has no sanitizer, but a closer look at its failure may find an obstacle. */
    const bool is_look = step->variant == VARIANT_SANITIZED && hunt.report.verdict != VERDICT_AC;
    const bool exists =
        VARIANTS[step->variant] && (program_vary(variant, step->variant) || is_look);
    if (exists && has_own_build(step->actor, step->variant) &&
        step->variant != VARIANT_EDITED_SANITIZED) {
        return false;
    }
    judging_hear_build(hunt.judging,
                       &(struct build_outcome){step->actor, step->variant,
                                               .program = exists ? variant : NULL,
                                               .can_run_warm = step->variant >= VARIANT_SWITCHED});
    return true;
}

/* NULL for a run of the program as it was built. */
static json_t *json_of_choice(const struct step *step) {
    if (!has_own_source(step->variant) || has_own_build(step->actor, step->variant)) {
        return step->choice.bytes ? json_of_text(step->choice) : NULL;
    }
    struct program program = hunt.programs[step->actor][step->variant];
    program.arena = (struct arena){0};
    if (step->choice.bytes) {
        program.source = must_copy_text(&program.arena, text_after(step->choice, "\n"));
    }
    json_t *source = json_of_text(source_to_build(&program));
    arena_release(&program.arena);
    return source;
}

static json_t *json_of_run(const struct step *step, struct arena *arena) {
    const struct report *report = &hunt.report;
    const struct allowance *allowance = &step->allowance;
    const char *message = report->verdict != VERDICT_AC
                              ? tr("found a failure; looking into it")
                              : must_format(arena, tr("passed %zu"), report->passed);
    const char *overdue = step->actor == ACTOR_PROGRAM
                              ? tr("a case is taking long; waiting to be sure that it is too slow")
                              : message;
    return json_pack("{s:s, s:i, s:s, s:o, s:{s:f, s:o, s:o, s:o, s:o*}, s:b, s:s, s:s, s:f}",
                     "kind", "run", "actor", build_number(step->actor, step->variant), "variant",
                     VARIANTS[step->variant], "input", json_of_bytes(step->input), "allowance",
                     "seconds", allowance->seconds, "memoryBytes", json_of_size(allowance->memory),
                     "outputBytes", json_of_size(allowance->output), "watchedAt",
                     json_of_size(allowance->watched_at), "choice", json_of_choice(step), "isWarm",
                     step->is_warm, "message", message, "overdueMessage", overdue, "share",
                     fmin(report->seconds / hunt.plan.hunt_seconds, 1));
}

json_t *next_step_call(const json_t *request, struct arena *arena) {
    const double now = number_field(request, "now");
    struct step step = hunt.is_held ? hunt.held : judging_next(hunt.judging, now);
    for (hunt.is_held = false;; step = judging_next(hunt.judging, now)) {
        if (hunt.report.phase == PHASE_FIX && !hunt.has_told_verdict) {
            hunt.held = step;
            hunt.is_held = hunt.has_told_verdict = true;
            return json_pack("{s:s}", "kind", "verdict");
        }
        if (hunt.report.hang.cause.kind && !hunt.has_told_hang) {
            hunt.held = step;
            hunt.is_held = hunt.has_told_hang = true;
            return json_pack("{s:s}", "kind", "hang");
        }
        if (step.kind != STEP_BUILD ||
            !(step.variant == VARIANT_PLAIN ? refuse_unbuilt(&step) : make_variant(&step))) {
            break;
        }
    }
    switch (step.kind) {
    case STEP_BUILD:
        return json_of_build(step.actor, step.variant, hunt.programs[step.actor]->toolchain);
    case STEP_RUN:
        return json_of_run(&step, arena);
    case STEP_WAIT:
        return json_pack("{s:s, s:o}", "kind", "wait", "until",
                         isfinite(step.until) ? json_real(step.until) : json_null());
    default:
        return json_pack("{s:s}", "kind", step.kind == STEP_CANCEL ? "cancel" : "done");
    }
}

json_t *hear_call(const json_t *request, struct arena *arena) {
    (void)arena;
    struct run run = {.obstacle = obstacle_field(request, "ending"),
                      .exit_status = (int)number_field(request, "exitStatus"),
                      .signal = (int)number_field(request, "signal"),
                      .seconds = number_field(request, "seconds"),
                      .wall_seconds = number_field(request, "wallSeconds"),
                      .unread = (size_t)number_field(request, "unread")};
    run.ending =
        run.obstacle != OBSTACLE_NONE
            ? STOPPED_AT_OBSTACLE
            : (enum ending)index_among(ENDINGS, COUNT_OF(ENDINGS), text_field(request, "ending"));
    const struct outcome outcome = {0, run, bytes_field(request, "output"),
                                    text_field(request, "errors")};
    judging_hear(hunt.judging, &outcome, number_field(request, "now"));
    return json_null();
}

/* C++ that includes only C's headers looks like C, and must not be refused for that. So this may
 * return another build to make. */
json_t *hear_build_call(const json_t *request, struct arena *arena) {
    (void)arena;
    const struct build_request asked = hunt.building;
    struct program *program = &hunt.programs[asked.actor][asked.variant];
    const struct text diagnostics = text_field(request, "diagnostics");
    const bool is_refused = json_object_get(request, "diagnostics") != NULL;
    const bool is_first = asked.toolchain == program->toolchain;
    const enum obstacle obstacle = is_first ? obstacle_field(request, "obstacle") : OBSTACLE_NONE;
    if (is_first && is_refused) {
        program->diagnostics =
            (struct text){must_string(&program->arena, diagnostics), diagnostics.length};
        program->refusal = refusal_reason(program);
        if (obstacle == OBSTACLE_NONE && program->toolchain->superset &&
            asked.variant == VARIANT_PLAIN) {
            return json_of_build(asked.actor, VARIANT_PLAIN, program->toolchain->superset);
        }
    } else if (!is_first && !is_refused) {
        program_set_source(program, asked.toolchain, program->source, hunt.problem.function);
    }
    const bool is_newer = json_is_true(json_object_get(request, "isNewer"));
    if (is_newer || (!is_first && !is_refused)) {
        program_advise(
            program,
            N_("It compiles only as %s, and was judged so. Choose that when you submit it."),
            (is_newer ? asked.toolchain->newer : asked.toolchain)->title);
    }
    judging_hear_build(hunt.judging,
                       &(struct build_outcome){asked.actor, asked.variant, program,
                                               json_is_true(json_object_get(request, "canRunWarm")),
                                               obstacle, number_field(request, "handicap")});
    return json_null();
}

json_t *stop_call(const json_t *request, struct arena *arena) {
    (void)request, (void)arena;
    judging_stop(hunt.judging);
    return json_null();
}
