#include "base/core.h"
#include "base/sizes.h"
#include "cli/command.h"
#include "memory/must.h"
#include "os/files.h"
#include "os/terminal.h"
#include "report/picture_heading.h"
#include "text/language.h"
#include "text/paths.h"
#include "tooling/picture_hooks.h"
#include "view/markup.h"
#include "view/terminal_view.h"

enum { MOST_CASES_SHOWN = 10 };

/* What is being explained. */
struct subject {
    const struct problem *problem;
    const struct arguments *arguments;
    struct arena arena;
    struct file input;
    void *instance;
    size_t case_count;
    struct text answer; /* what `solve` prints, less the last line end */
    struct file replayed;
    puri_error objection; /* to the replayed file */
};

static bool are_flags_sound(const struct arguments *arguments) {
    const char *input = optional_operand(arguments);
    if (!arguments->problem->picture) {
        complain(tr("%s has no picture"), arguments->problem->name);
    } else if ((option(arguments, "json") != NULL) + (option(arguments, "svg") != NULL) +
                   (option(arguments, "html") != NULL) >
               1) {
        complain("%s", tr("choose one of --json, --svg and --html"));
    } else if (option(arguments, "json") && option(arguments, "case")) {
        complain("%s", tr("--case picks a picture; --json always gives every case"));
    } else if (option(arguments, "replay") && !arguments->problem->picture->replay) {
        complain(tr("%s has no commands to replay; `puri check` checks its output"),
                 arguments->problem->name);
    } else if (option(arguments, "replay") && strcmp(option(arguments, "replay"), "-") == 0 &&
               (!input || strcmp(input, "-") == 0)) {
        complain("%s", tr("only one file can be standard input"));
    } else {
        return true;
    }
    return false;
}

static enum exit_status load(struct subject *subject, const char *path) {
    const struct problem *problem = subject->problem;
    enum exit_status status = file_load_text(path, &subject->input);
    if (status != EXIT_DONE) {
        return status;
    }
    puri_error error;
    if (core_read(problem->core, subject->input.text, REACH_DRAWING, &subject->arena,
                  &subject->instance, &error) != PURI_OK) {
        return report_failure(subject->input.name, &error);
    }
    subject->case_count = picture_count(problem->picture, subject->instance);
    const char *replayed = option(subject->arguments, "replay");
    return replayed ? file_load_output(replayed, &subject->replayed) : EXIT_DONE;
}

static void replay(struct subject *subject, struct scene *scene, struct witness_sink *sink) {
    struct reader output = reader_open(subject->replayed.text, REACH_SOLVING, &subject->arena);
    subject->problem->picture->replay(subject->instance, &output, scene, sink);
    subject->objection = output.error;
}

static struct scene draw(struct subject *subject, size_t picture) {
    struct scene scene = {0};
    if (option(subject->arguments, "replay")) {
        replay(subject, &scene, NULL);
    } else {
        subject->problem->picture->draw(subject->instance, picture, &scene);
    }
    return scene;
}

static struct text solve(struct subject *subject) {
    struct writer answer = {0};
    must_succeed(subject->problem->core->solve(subject->instance, &answer, NULL));
    struct text text = must_keep(&subject->arena, &answer);
    text.length -= text.length != 0;
    return text;
}

static enum exit_status print_json(struct subject *subject) {
    struct witness_sink *sink = &(struct witness_sink){.out = standard_output_writer()};
    sink_record(sink, NULL);
    sink_pack(sink, "problem", "s", subject->problem->name);
    sink_pack(sink, "answer", "s%", subject->answer.bytes, subject->answer.length);
    sink_record(sink, "witness");
    if (option(subject->arguments, "replay")) {
        SCOPED(scene) unused = {0};
        replay(subject, &unused, sink);
    } else {
        subject->problem->picture->witness(subject->instance, sink);
    }
    sink_record_end(sink);
    if (subject->objection.status != PURI_OK) {
        struct wording objection;
        puri_error_text(&subject->objection, PURI_ENGLISH, objection.text, sizeof objection.text);
        sink_pack(sink, "error", "s", objection.text);
    }
    sink_record_end(sink);
    write_char(&sink->out, '\n');
    puri_error error;
    const enum exit_status status = writer_finish(&sink->out, &error) == PURI_OK
                                        ? EXIT_DONE
                                        : report_failure(subject->input.name, &error);
    writer_release(&sink->out);
    return status;
}

static struct pictured_case case_of(const struct subject *subject, size_t picture) {
    return (struct pictured_case){subject->problem, subject->answer, picture, subject->case_count};
}

static enum exit_status print_pictures(struct subject *subject, size_t first) {
    const size_t end = option(subject->arguments, "case")
                           ? first + 1
                           : smaller(subject->case_count, MOST_CASES_SHOWN);
    bool is_cut_short = false;
    for (size_t picture = first; picture < end; picture++) {
        if (subject->case_count > 1) {
            printf("%s== %s ==\n", picture == first ? "" : "\n",
                   case_name(case_of(subject, picture), &subject->arena));
        }
        SCOPED(scene) scene = draw(subject, picture);
        is_cut_short |= render_terminal(stdout, answer_of(case_of(subject, picture)), &scene);
    }
    if (is_cut_short) {
        printf("\n%s\n", tr("Only a part fits here. --html OUT writes a page with all of it."));
    }
    if (!option(subject->arguments, "case") && end < subject->case_count) {
        putchar('\n');
        printf(tr("These are the first %zu cases of %zu. --case N shows any other.\n"), end,
               subject->case_count);
    }
    if (subject->objection.status != PURI_OK) {
        putchar('\n');
        print_file_error(stdout, subject->replayed.name, &subject->objection);
    }
    return EXIT_DONE;
}

/* A picture is made to be passed on, so it names a file without the folders above it. */
static enum exit_status save_picture(struct subject *subject, size_t picture) {
    SCOPED(scene) scene = draw(subject, picture);
    const puri_error *objection = &subject->objection;
    if (objection->status != PURI_OK) {
        scene_note(&scene, "%s:%s%s",
                   harmless(&subject->arena, text_of(file_name_of(subject->replayed.name))),
                   objection->line != 0 ? "" : " ", error_wording(objection).text);
        print_file_error(stderr, subject->replayed.name, objection);
    }
    if (!option(subject->arguments, "case") && subject->case_count > 1) {
        complain(tr("the picture shows the first of %zu cases; --case N picks another"),
                 subject->case_count);
    }
    SCOPED(writer) out = {0};
    const char *svg = option(subject->arguments, "svg");
    const char *name =
        strcmp(subject->input.name, "<stdin>") != 0 ? file_name_of(subject->input.name) : NULL;
    (svg ? render_svg
         : render_html)(&out, heading_of(case_of(subject, picture), name, &subject->arena), &scene);
    return file_save(svg ? svg : option(subject->arguments, "html"), must_text(&out));
}

static enum exit_status explain(struct subject *subject) {
    const struct arguments *arguments = subject->arguments;
    uint64_t number = 1;
    if (!whole_option(arguments, "case", 1, subject->case_count, &number)) {
        return EXIT_USAGE;
    }
    subject->answer = solve(subject);
    if (option(arguments, "json")) {
        return print_json(subject);
    }
    const size_t picture = (size_t)number - 1;
    return option(arguments, "svg") || option(arguments, "html") ? save_picture(subject, picture)
                                                                 : print_pictures(subject, picture);
}

static enum exit_status run(const struct arguments *arguments) {
    if (!are_flags_sound(arguments)) {
        return EXIT_USAGE;
    }
    struct subject subject = {.problem = arguments->problem, .arguments = arguments};
    enum exit_status status = load(&subject, optional_operand(arguments));
    if (status == EXIT_DONE) {
        status = explain(&subject);
    }
    file_release(&subject.replayed);
    file_release(&subject.input);
    arena_release(&subject.arena);
    return status == EXIT_DONE && subject.objection.status != PURI_OK ? EXIT_REJECTED : status;
}

const struct command explain_command = {
    .name = "explain",
    .operands = "PROBLEM [FILE]",
    .summary = N_("draw the route, placement or moves behind the answer"),
    .details = N_("Shows why the answer is right: in the terminal, as a still picture, or as a "
                  "page that plays step by step and needs no network. FILE defaults to standard "
                  "input, and OUT may be - for standard output."),
    .flags = {{"json", NULL, N_("print the answer and its witness as JSON")},
              {"svg", "OUT", N_("write a still picture")},
              {"html", "OUT", N_("write a page that plays every step")},
              {"case", "N", N_("which case to draw, where the input has several")},
              {"replay", "FILE",
               N_("draw your own commands instead, up to the first illegal one")}},
    .takes_problem = true,
    .most_operands = 1,
    .run = run,
};
