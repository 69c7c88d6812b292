#include "cli/failure_report.h"

#include "base/core.h"
#include "base/sizes.h"
#include "cli/excerpt.h"
#include "os/terminal.h"
#include "report/cause_wording.h"
#include "report/failing_case.h"
#include "report/failure_reason.h"
#include "text/language.h"
#include "text/text_lines.h"
#include "tooling/problem_text.h"
#include "view/terminal_view.h"

enum {
    PICTURED_LINES = 32,
    PICTURED_BYTES = 1000,
    WHOLE_LINES = 64,
    WHOLE_BYTES = 2000,
    BULK_BYTES = 500,
    HUGE_BYTES = 1 << 14,
    OPENING_BYTES = 24,
    LARGE_INPUT_LINES = 6,
    OUTPUT_LINES = 9,
    MESSAGE_LINES = 16
};

static const char *coloured(const char *label, enum verdict verdict, struct arena *arena) {
    const char *colour = verdict == VERDICT_AC ? "32" : "31";
    return terminal_wants_colour(stdout) ? must_format(arena, "\033[1;%sm%s\033[0m", colour, label)
                                         : label;
}

const char *verdict_label(enum verdict verdict, struct arena *arena) {
    return coloured(must_format(arena, "%s %s", verdict_code(verdict), tr(verdict_name(verdict))),
                    verdict, arena);
}

static void print_heading(const struct program *program, const char *label, struct arena *arena) {
    const char *cause = short_cause(facts_of(program), arena);
    printf(*cause != '\0' ? "%s: %s (%s)\n" : "%s: %s%s\n", harmless(arena, text_of(program->name)),
           label, cause);
    if (program->advice) {
        puts(program->advice);
    }
}

void print_verdict(const struct program *program, enum verdict verdict) {
    struct arena arena = {0};
    print_heading(program, verdict_label(verdict, &arena), &arena);
    arena_release(&arena);
}

void print_one_pass(const struct program *program) {
    struct arena arena = {0};
    const char *label = tr("this one input passed; the whole suite was not run.");
    print_heading(program, coloured(label, VERDICT_AC, &arena), &arena);
    arena_release(&arena);
}

static bool fits(struct text text, size_t lines, size_t bytes) {
    return text.length <= bytes && count_lines(text) <= lines;
}

static void print_written(struct writer *out) {
    struct text text = must_text(out);
    fwrite(text.bytes, 1, text.length, stdout);
    writer_release(out);
}

static struct focus focus_of(const puri_error *error) {
    return (struct focus){error->line, error->column, .is_marked = error->line != 0};
}

static void write_input(struct writer *out, const struct problem *problem, const void *instance,
                        bool is_function, struct text input) {

    struct writer arguments = {0};
    if (is_function && problem->print_arguments) {
        problem->print_arguments(instance, &arguments);
        input = must_text(&arguments);
    }
    write_format(out, "%s\n", input_label(is_function));
    if (fits(input, WHOLE_LINES, WHOLE_BYTES)) {
        write_whole(out, input);
    } else {
        write_excerpt(out, input, (struct focus){0}, LARGE_INPUT_LINES);
    }
    writer_release(&arguments);
}

static void write_outputs(struct writer *out, const struct problem *problem, bool is_function,
                          const struct trial *trial) {
    if (trial->has_expected) {
        const puri_error difference = place_in_expected(problem, trial);
        write_format(out, "%s\n", expected_label(problem));
        write_excerpt(out, must_text(&trial->expected), focus_of(&difference), OUTPUT_LINES);
    }
    if (verdict_objects_to_output(trial->verdict) || trial->output.length != 0) {
        write_format(out, "%s\n", actual_label(is_function));
        write_excerpt(out, must_text(&trial->output),
                      verdict_objects_to_output(trial->verdict) ? focus_of(&trial->objection)
                                                                : (struct focus){0},
                      OUTPUT_LINES);
    }
}

static void write_huge_input(struct writer *out, struct text input, struct arena *arena) {
    struct text line = nth_line(input, 1);
    const char *opening =
        harmless(arena, (struct text){line.bytes, smaller(line.length, OPENING_BYTES)});
    write_format(out, tr("Input: too long to show (lines: %s, bytes: %s). It begins: %s"),
                 grouped_number(arena, (long long)count_lines(input)),
                 grouped_number(arena, (long long)input.length), opening);
    write_string(out, line.length > OPENING_BYTES ? "...\n" : "\n");
}

/* A large input that only took too much is not there to be read, and nor is its answer. */
static void print_case(const struct problem *problem, const struct program *program,
                       const struct trial *trial, struct arena *arena) {
    struct text input = must_text(&trial->input);
    void *instance = NULL;
    if (problem->core) {
        must_succeed(core_read(problem->core, input, REACH_CONTEST, arena, &instance, NULL));
    }
    bool is_function = program->recipe && program->recipe->harness;
    struct writer out = {0};
    bool is_bulk = verdict_is_overrun(trial->verdict) && !fits(input, PICTURED_LINES, BULK_BYTES);
    if (is_bulk || input.length > HUGE_BYTES) {
        write_huge_input(&out, input, arena);
    } else {
        write_input(&out, problem, instance, is_function, input);
    }
    if (!is_bulk) {
        write_outputs(&out, problem, is_function, trial);
    }
    if (problem->picture && !is_bulk && fits(input, PICTURED_LINES, PICTURED_BYTES) &&
        core_read(problem->core, input, REACH_DRAWING, arena, &instance, NULL) == PURI_OK) {
        struct scene scene = {0};
        draw_failure(problem, instance, trial, &scene);
        render_beside(stdout, must_text(&out), &scene);
        scene_release(&scene);
        out.length = 0;
    }
    print_written(&out);
}

/* The end says the most, except that some runtimes put a long trace after their headline. */
static struct focus errors_focus(struct text errors) {
    static const char *const HEADLINES[] = {"Exception in thread", "ERROR: AddressSanitizer",
                                            "FATAL ERROR"};
    for (size_t i = 0; i < COUNT_OF(HEADLINES); i++) {
        struct text rest = text_after(errors, HEADLINES[i]);
        if (rest.bytes) {
            errors.length -= rest.length;
            return (struct focus){.line = count_lines(errors) + MESSAGE_LINES / 2};
        }
    }
    return (struct focus){.line = count_lines(errors)};
}

static void print_errors(const struct program *program, const struct trial *trial,
                         struct arena *arena) {
    struct text errors = in_own_terms(program, must_text(&trial->errors), arena);
    if (errors.length != 0) {
        struct writer out = {0};
        write_format(&out, "\n%s\n", tr("Standard error:"));
        write_excerpt(&out, errors, errors_focus(errors), MESSAGE_LINES);
        print_written(&out);
    }
}

static void print_prints(const struct program *program) {
    if (program->printed.length != 0) {
        struct writer out = {0};
        write_format(&out, "\n%s\n", tr("The function printed this, which does not count:"));
        write_excerpt(&out, program->printed, (struct focus){0}, MESSAGE_LINES);
        print_written(&out);
    }
}

static void print_line_and_advice(const struct program *program, struct arena *arena) {
    const struct cause *cause = &program->cause;
    struct text code = cause->line != 0 ? nth_line(program->source, cause->line) : text_of("");
    while (code.length != 0 && (code.bytes[0] == ' ' || code.bytes[0] == '\t')) {
        code = (struct text){code.bytes + 1, code.length - 1};
    }
    if (code.length != 0) {
        const char *line =
            must_format(arena, "%zu | %.*s\n", cause->line, (int)code.length, code.bytes);
        struct writer out = {0};
        write_excerpt(&out, in_own_terms(program, text_of(line), arena), (struct focus){0}, 1);
        print_written(&out);
    }
    if (cause->kind) {
        print_wrapped(stdout, text_of(tr(cause->kind->advice)), 0);
    }
}

static const char *hint_for(const struct run_setup *setup, const struct program *program,
                            const struct trial *trial) {
    if (trial->verdict != VERDICT_RE) {
        return NULL;
    }
    if (!program->recipe && setup->is_guarded && trial->run.exit_status != 0) {
        return tr("In the sandbox a command can read only the system and the files and folders "
                  "among its arguments; --no-sandbox lifts that.");
    }
    return NULL;
}

void print_failure(const struct run_setup *setup, const struct program *program,
                   const struct trial *trial) {
    struct arena arena = {0};
    print_wrapped(stdout, text_of(failure_reason(facts_of(program), trial, &arena)), 0);
    print_line_and_advice(program, &arena);
    const char *hint = hint_for(setup, program, trial);
    if (hint) {
        print_wrapped(stdout, text_of(hint), 0);
    }
    putchar('\n');
    print_case(setup->problem, program, trial, &arena);
    print_prints(program);
    print_errors(program, trial, &arena);
    arena_release(&arena);
}

void print_refusal(const struct program *program) {
    struct arena arena = {0};
    puts(tr(program->refusal));
    if (program->cause.kind) {
        print_line_and_advice(program, &arena);
        putchar('\n');
    }
    if (program->diagnostics.length != 0) {
        struct writer out = {0};
        write_excerpt(&out, in_own_terms(program, program->diagnostics, &arena), (struct focus){0},
                      MESSAGE_LINES);
        print_written(&out);
    }
    arena_release(&arena);
}
