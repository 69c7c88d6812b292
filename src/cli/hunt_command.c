#include "cli/failure_report.h"
#include "cli/judging_flags.h"
#include "cli/progress.h"
#include "cli/verdict_json.h"
#include "judge/building.h"
#include "judge/hunt.h"
#include "os/files.h"
#include "os/terminal.h"
#include "text/language.h"
#include "tooling/problem_text.h"

enum { SECONDS = FIRST_OWN_FLAG, SEED, OUT };

struct request {
    const struct arguments *arguments;
    struct judging judging;
    struct hunt_plan plan;
    struct program program;
    struct hunt hunt;
};

static void say_shrinking(void *progress) {
    progress_say(progress, tr("found a failure; shrinking it"));
}

static enum exit_status build_and_hunt(struct request *request) {
    struct judging *judging = &request->judging;
    struct program *program = &request->program;
    struct progress progress = {.program = program->name};
    progress_say(&progress, tr("compiling"));
    build_begin(judging, 0, program);
    enum exit_status status = build_finish(judging, 0, program);
    struct hunt_plan plan = request->plan;
    plan.listener = progress_listener(&progress);
    plan.on_failure = say_shrinking;
    if (status == EXIT_DONE) {
        status = program->refusal ? prove_toolchain(judging, program)
                                  : hunt_failure(judging, program, &plan, &request->hunt);
    }
    progress_clear();
    return status;
}

static const char *command_of(struct request *request, const struct origin *origin) {
    return origin_command(request->judging.problem, origin, &request->program.arena);
}

static void print_json(struct request *request) {
    const struct hunt *hunt = &request->hunt;
    const struct finding *finding = &hunt->finding;
    const struct program *program = &request->program;
    enum verdict verdict = program->refusal ? VERDICT_CE : finding->failure.verdict;
    json_t *object = program_json(request->judging.problem, program);
    json_object_update_new(
        object, json_pack("{s:s?, s:b, s:o, s:o, s:b, s:s*}", "verdict",
                          verdict != VERDICT_AC ? verdict_code(verdict) : NULL, "found",
                          finding->has_failure, "cases", json_of_size(finding->cases), "seconds",
                          json_of_seconds(hunt->seconds), "exhaustive", finding->is_complete,
                          "unfinished", command_of(request, &finding->unfinished)));
    if (finding->has_failure) {
        json_object_update_new(object, json_pack("{s:s, s:o, s:b}", "shrunk_from",
                                                 command_of(request, &hunt->origin), "shrink_runs",
                                                 json_of_size(hunt->reduction.runs), "minimal",
                                                 !hunt->reduction.is_cut_short));
        add_failure_json(object, request->judging.problem, program, &finding->failure, SIZE_MAX);
    }
    print_json_line(object);
}

static void print_paragraph(const char *paragraph) {
    print_wrapped(stdout, text_of(paragraph), 0);
}

static void print_nothing_found(struct request *request) {
    const struct finding *finding = &request->hunt.finding;
    struct arena *arena = &request->program.arena;
    printf(tr("%s: no failure found. Cases tried: %s, in %.1f s.\n"),
           harmless(arena, text_of(request->program.name)),
           grouped_number(arena, (long long)finding->cases), request->hunt.seconds);
    if (request->program.advice) {
        puts(tr(request->program.advice));
    }
    print_paragraph(finding->is_complete
                        ? tr("Those are all the inputs there are, so the program is right.")
                        : tr("That does not prove it right. A longer hunt (--seconds) or another "
                             "--seed may still find one."));
    if (finding->unfinished.shape) {
        print_paragraph(must_format(arena,
                                    tr("One case had run for %.1f s when time ran out, and has no "
                                       "verdict; the program may hang on it:"),
                                    finding->unfinished_seconds));
        printf("  %s\n", command_of(request, &finding->unfinished));
    }
}

static void print_found(struct request *request) {
    const struct hunt *hunt = &request->hunt;
    struct arena *arena = &request->program.arena;
    print_verdict(&request->program, hunt->finding.failure.verdict);
    printf(tr("Found on case %s, in %.1f s. Runs spent on shrinking it: %s.\n"),
           grouped_number(arena, (long long)hunt->finding.cases), hunt->seconds,
           grouped_number(arena, (long long)hunt->reduction.runs));
    if (hunt->reduction.is_cut_short) {
        print_paragraph(tr("Time ran out while shrinking, so a longer hunt (--seconds) may give a "
                           "smaller input."));
    }
    print_failure(&request->judging, &request->program, &hunt->finding.failure);
}

static enum exit_status save_input(struct request *request) {
    const char *path = request->arguments->values[OUT];
    struct text input = must_text(&request->hunt.finding.failure.input);
    if (path && file_save(path, input) != EXIT_DONE) {
        return EXIT_FAULT;
    }
    if (request->arguments->values[JSON]) {
        return EXIT_REJECTED;
    }
    putchar('\n');
    if (path) {
        printf(tr("The input is saved. To try a fix on it: %s\n"),
               command_for_program(request->arguments, 0, "judge", path, &request->program.arena));
    } else {
        puts(tr("--out FILE saves the input, for `puri judge --input FILE`."));
    }
    return EXIT_REJECTED;
}

static enum exit_status report(struct request *request) {
    bool has_failure = request->hunt.finding.has_failure;
    if (request->arguments->values[JSON]) {
        print_json(request);
    } else if (request->program.refusal) {
        print_verdict(&request->program, VERDICT_CE);
        print_refusal(&request->program);
    } else if (has_failure) {
        print_found(request);
    } else {
        print_nothing_found(request);
    }
    if (has_failure) {
        return save_input(request);
    }
    return request->program.refusal ? EXIT_REJECTED : EXIT_DONE;
}

static bool read_flags(struct request *request) {
    const struct arguments *arguments = request->arguments;
    const char *const *values = arguments->values;
    if (count_programs(arguments) > 1) {
        complain("%s", tr("hunt takes one program: a source file, or -- COMMAND ARG..."));
        return false;
    }
    if (values[OUT] && strcmp(values[OUT], "-") == 0) {
        complain("%s", tr("--out takes a file; the report goes to standard output"));
        return false;
    }
    return read_judging_flags(arguments, &request->judging) &&
           parse_real_number("seconds", values[SECONDS], 0.01, 86400, &request->plan.seconds) &&
           parse_whole_number("seed", values[SEED], 0, UINT64_MAX, &request->plan.seed);
}

static enum exit_status run(const struct arguments *arguments) {
    struct request request = {.arguments = arguments,
                              .plan = {.seconds = USUAL_HUNT_SECONDS, .seed = 1}};
    if (!read_flags(&request)) {
        return EXIT_USAGE;
    }
    enum exit_status status = crew_start(&request.judging.crew, request.judging.is_guarded);
    if (status == EXIT_DONE) {
        status = open_program(arguments, 0, &request.judging, &request.program);
    }
    if (status == EXIT_DONE) {
        status = build_and_hunt(&request);
    }
    if (status == EXIT_DONE) {
        status = report(&request);
    }
    trial_release(&request.hunt.finding.failure);
    program_release(&request.program);
    crew_stop(&request.judging.crew);
    return status;
}

const struct command hunt_command = {
    .name = "hunt",
    .operands = "PROBLEM PROGRAM",
    .summary = N_("find the smallest input on which a program fails"),
    .details = N_("Runs PROGRAM in a sandbox on small inputs and then on ever larger ones. When it "
                  "fails, the input is shrunk until no single row, column, item or value can be "
                  "dropped or simplified. PROGRAM is a source file, or -- COMMAND ARG..."),
    .flags = {JUDGING_FLAGS, [SECONDS] = {"seconds", "S", N_("how long to look (default 10)")},
              [SEED] = {"seed", "S", N_("which inputs to try (default 1)")},
              [OUT] = {"out", "OUT", N_("save the failing input")}},
    .takes_problem = true,
    .takes_program = true,
    .most_operands = 1,
    .run = run,
};
