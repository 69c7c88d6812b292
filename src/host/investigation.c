#include "host/investigation.h"

#include "host/building.h"
#include "host/process_runner.h"
#include "language/source_clues.h"
#include "text/assets.h"
#include "text/text_lines.h"

#include <math.h>
#include <signal.h>

/* A variant's run may take this much longer than the run that failed. */
enum { SLOWDOWN = 10, SPARE_SECONDS = 2, MOST_SECONDS = 5 };

/* These seldom crash a program, so stopping at one would hide what did. */
static const char ONLY_CRASHES[] =
    "-fno-sanitize=signed-integer-overflow,shift,alignment,bool,enum,nonnull-attribute";

static struct evidence evidence_of(const struct program *program, struct outcome outcome) {
    return (struct evidence){.language = program->toolchain ? program->toolchain->names[0] : "",
                             .file = program->recipe ? program->recipe->source : NULL,
                             .source = program->recipe ? program->source : text_of(""),
                             .is_function = program->recipe && program->recipe->harness,
                             .is_sanitized = program->is_sanitized,
                             .messages = outcome.errors,
                             .output = outcome.output,
                             .run = outcome.run};
}

static struct step step_for(const struct program *program, const struct trial *failure) {
    double seconds = failure->verdict == VERDICT_TLE
                         ? 1
                         : fmin(SLOWDOWN * failure->run.seconds + SPARE_SECONDS, MOST_SECONDS);
    return (struct step){.kind = STEP_RUN,
                         .input = must_text(&failure->input),
                         .allowance = {seconds, seconds,
                                       sanitized_limits(program->limits).megabytes * MEBIBYTE,
                                       failure->output.length + MEBIBYTE}};
}

/* Releases the variant. One that has no folder yet is built first. */
static struct cause cause_in_variant(struct run_setup *setup, struct program *program,
                                     struct program *variant, const struct trial *failure) {
    struct cause cause = {0};
    struct outcome outcome;
    const struct step step = step_for(program, failure);
    if ((variant->folder || build_variant(setup, variant)) &&
        !run_step(setup, variant, &step, &variant->arena, &outcome).step) {
        struct evidence evidence = evidence_of(variant, outcome);
        cause = cause_in_trace(&evidence, &program->arena);
    }
    program_release(variant);
    return cause;
}

static struct cause cause_when_sanitized(struct run_setup *setup, struct program *program,
                                         const struct trial *failure, size_t stack_megabytes) {
    struct program variant = program_variant(program, program->toolchain);
    variant.folder = NULL;
    variant.is_sanitized = true;
    variant.variation = (struct variation){ONLY_CRASHES, .stack_megabytes = stack_megabytes};
    return cause_in_variant(setup, program, &variant, failure);
}

/* With `addition` after each `marker`, and `ending` at the end. Lines keep their numbers. */
static void edit_source(struct program *variant, const char *marker, const char *addition,
                        struct text ending) {
    struct writer out = {0};
    struct text rest = variant->source;
    for (struct text next; marker && (next = text_after(rest, marker)).bytes; rest = next) {
        write_bytes(&out, rest.bytes, rest.length - next.length);
        write_string(&out, addition);
    }
    write_format(&out, "%.*s\n%.*s", (int)rest.length, rest.bytes, (int)ending.length,
                 ending.bytes);
    variant->source = text_of(must_format(&variant->arena, "%.*s", (int)out.length, out.buffer));
    variant->folder = NULL;
    writer_release(&out);
}

/* The stack may grow to the memory limit, so endless recursion is stopped before any runtime can
 * name it. This runs it again with less room. Unless the stack has been seen to fill the memory,
 * that room is still a large part of the limit, so that a sound recursion does not overflow it. */
static struct cause cause_with_less_stack(struct run_setup *setup, struct program *program,
                                          const struct trial *failure, bool fills_stack) {
    enum { SHARE = 3, PYTHON_FRAMES_PER_MEGABYTE = 2000, FEW_PYTHON_FRAMES = 5000 };
    const struct evidence source = evidence_of(program, (struct outcome){0});
    const size_t megabytes = program->limits.megabytes;
    struct program variant = program_variant(program, program->toolchain);
    struct arena *arena = &variant.arena;
    variant.variation.stack_megabytes = megabytes / SHARE;
    if (is_written_in(&source, "java kotlin")) {
        /* Without the last two, unwinding so deep a stack takes gigabytes and many seconds. */
        variant.variation.setting = must_format(
            arena, "_JAVA_OPTIONS=-Xss%zum -XX:StackReservedPages=0 -XX:TieredStopAtLevel=1",
            megabytes / SHARE);
    } else if (is_written_in(&source, PYTHONS) &&
               text_after(program->source, "setrecursionlimit(").bytes) {
        size_t frames = fills_stack ? FEW_PYTHON_FRAMES : PYTHON_FRAMES_PER_MEGABYTE * megabytes;
        edit_source(&variant, "setrecursionlimit(", must_format(arena, "%zu or ", frames),
                    text_of(""));
    } else if (is_written_in(&source, "go")) {
        edit_source(&variant, "package main", "; import puri_debug \"runtime/debug\"",
                    text_of(must_format(arena, "func init() { puri_debug.SetMaxStack(%zu << 20) }",
                                        megabytes / SHARE)));
    } else if (fills_stack && is_written_in(&source, "rust")) {
        variant.variation.stack_megabytes = 1;
        edit_source(&variant, NULL, NULL, asset("stack_trace.rs"));
    } else if (!fills_stack) {
        return (struct cause){0};
    }
    return cause_in_variant(setup, program, &variant, failure);
}

static struct cause cause_of_full_memory(struct run_setup *setup, struct program *program,
                                         const struct trial *failure) {
    const struct run *run = &failure->run;
    bool is_seen_full = run->stack > run->memory / 2 || program->cause.kind == &FULL_STACK;
    bool fills_stack = is_seen_full || run->signal == SIGSEGV;
    struct cause cause = {0};
    if (!program->toolchain->can_sanitize) {
        cause = cause_with_less_stack(setup, program, failure, fills_stack);
    } else if (fills_stack && !program->is_sanitized) {
        cause = cause_when_sanitized(setup, program, failure, program->limits.megabytes / 2);
    }
    /* The variant's exception is not one that the program met. */
    if (cause.kind == &DEEP_RECURSION) {
        return (struct cause){cause.kind, .subject = cause.subject, .line = cause.line};
    }
    if (run->signal != 0 && cause.is_from_sanitizer) {
        return cause;
    }
    return is_seen_full && !program->cause.kind ? (struct cause){.kind = &FULL_STACK}
                                                : program->cause;
}

/* The sanitizer's frames are larger, so after a mere crash its overflow proves no recursion.
 * Without a crash, only two findings explain a failure: the optimiser makes anything of a missing
 * return, and a loop of some endless recursions. */
static struct cause cause_in_native_code(struct run_setup *setup, struct program *program,
                                         const struct trial *failure,
                                         const struct evidence *evidence) {
    struct arena *arena = &program->arena;
    bool has_crashed = failure->run.ending == ENDED_BY_ITSELF && failure->run.signal != 0;
    bool may_be_endless = failure->verdict == VERDICT_TLE && failure->scale == SCALE_SMALL &&
                          may_recur(evidence, arena);
    if (!has_crashed && !may_be_endless && !may_lack_return(evidence, arena)) {
        return program->cause;
    }
    struct cause cause = cause_when_sanitized(setup, program, failure, 0);
    bool explains = cause.kind == &DEEP_RECURSION ? may_be_endless
                                                  : has_crashed || cause.kind == &MISSING_RETURN;
    return cause.kind && explains ? cause : program->cause;
}

static void find_cause(struct run_setup *setup, struct program *program,
                       const struct trial *failure) {
    struct evidence evidence =
        evidence_of(program, (struct outcome){.run = failure->run,
                                              .output = must_text(&failure->output),
                                              .errors = must_text(&failure->errors)});
    struct cause *cause = &program->cause;
    *cause = cause_of_failure(&evidence, &program->arena);
    if (!program->recipe || cause->line != 0) {
        return;
    }
    bool has_overflowed = cause->kind == &FULL_STACK;
    if (has_overflowed || (failure->verdict == VERDICT_MLE && !cause->kind)) {
        *cause = cause_of_full_memory(setup, program, failure);
    }
    if (program->toolchain->can_sanitize && !program->is_sanitized && cause->line == 0 &&
        cause->kind != &FULL_STACK) {
        *cause = cause_in_native_code(setup, program, failure, &evidence);
    }
}

/* While a function is judged, what it prints is thrown away, so that any amount is allowed. */
static void catch_prints(struct run_setup *setup, struct program *program,
                         const struct trial *failure) {
    struct program variant = program_variant(program, program->toolchain);
    variant.variation = (struct variation){.setting = "PURI_UNBUFFERED=1", .shows_prints = true};
    struct step step = step_for(program, failure);
    step.allowance.memory = program->limits.megabytes * MEBIBYTE;
    struct outcome outcome;
    if (!run_step(setup, &variant, &step, &program->arena, &outcome).step) {
        program->printed = outcome.output;
    }
    program_release(&variant);
}

void investigate_failure(struct run_setup *setup, struct program *program,
                         const struct trial *failure) {
    find_cause(setup, program, failure);
    if (program->recipe && program->recipe->harness) {
        catch_prints(setup, program, failure);
    }
}

void investigate_refusal(struct run_setup *setup, struct program *program) {
    struct evidence evidence = evidence_of(
        program, (struct outcome){.output = text_of(""), .errors = program->diagnostics});
    program->cause = cause_of_refusal(&evidence, &program->arena);
    if (!program->cause.kind && !program->was_build_stopped && is_written_in(&evidence, "c++")) {
        struct program variant = program_variant(program, toolchain_named("c++20"));
        program->cause.kind = build_variant(setup, &variant) ? &NEWER_STANDARD : NULL;
        program_release(&variant);
    }
}
