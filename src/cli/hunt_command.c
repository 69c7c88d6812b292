#include "building.h"
#include "failure_report.h"
#include "files.h"
#include "hunt.h"
#include "judging_flags.h"
#include "language.h"
#include "problem_text.h"
#include "progress.h"
#include "terminal.h"
#include "verdict_json.h"
#include "witness_json.h"

enum { SECONDS = FIRST_OWN_FLAG, SEED, OUT };

struct session {
    const struct arguments *arguments;
    struct judging judging;
    struct hunt_plan plan;
    struct program program;
    struct hunt hunt;
};

static void say_shrinking(void *progress) {
    progress_say(progress, tr("found a failure; shrinking it"));
}

static enum exit_status build_and_hunt(struct session *session) {
    struct judging *judging = &session->judging;
    struct program *program = &session->program;
    struct progress progress = {.program = program->name};
    progress_say(&progress, tr("compiling"));
    build_begin(judging, 0, program);
    enum exit_status status = build_finish(judging, 0, program);
    struct hunt_plan plan = session->plan;
    plan.listener = progress_listener(&progress);
    plan.on_failure = say_shrinking;
    if (status == EXIT_DONE) {
        status = program->refusal ? prove_toolchain(judging, program)
                                  : hunt_failure(judging, program, &plan, &session->hunt);
    }
    progress_clear();
    return status;
}

static const char *command_of(struct session *session, const struct origin *origin) {
    return origin_command(session->judging.problem, origin, &session->program.arena);
}

static void print_json(struct session *session) {
    const struct hunt *hunt = &session->hunt;
    const struct finding *finding = &hunt->finding;
    const struct program *program = &session->program;
    enum verdict verdict = program->refusal ? VERDICT_CE : finding->failure.verdict;
    json_t *object = program_json(session->judging.problem, program);
    json_object_update_new(
        object, json_pack("{s:s?, s:b, s:o, s:o, s:b, s:s*}", "verdict",
                          verdict != VERDICT_AC ? verdict_code(verdict) : NULL, "found",
                          finding->has_failure, "cases", json_of_size(finding->cases), "seconds",
                          json_of_seconds(hunt->seconds), "exhaustive", finding->is_complete,
                          "unfinished", command_of(session, &finding->unfinished)));
    if (finding->has_failure) {
        json_object_update_new(object, json_pack("{s:s, s:o, s:b}", "shrunk_from",
                                                 command_of(session, &hunt->origin), "shrink_runs",
                                                 json_of_size(hunt->reduction.runs), "minimal",
                                                 !hunt->reduction.is_cut_short));
        add_failure_json(object, session->judging.problem, program, &finding->failure, SIZE_MAX);
    }
    print_json_line(object);
}

static void print_paragraph(const char *paragraph) {
    print_wrapped(stdout, text_of(paragraph), 0);
}

static void print_nothing_found(struct session *session) {
    const struct finding *finding = &session->hunt.finding;
    struct arena *arena = &session->program.arena;
    printf(tr("%s: no failure found. Cases tried: %s, in %.1f s.\n"),
           harmless(arena, text_of(session->program.name)),
           grouped_number(arena, (long long)finding->cases), session->hunt.seconds);
    if (session->program.advice) {
        puts(tr(session->program.advice));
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
        printf("  %s\n", command_of(session, &finding->unfinished));
    }
}

static void print_found(struct session *session) {
    const struct hunt *hunt = &session->hunt;
    struct arena *arena = &session->program.arena;
    print_verdict(&session->program, hunt->finding.failure.verdict);
    printf(tr("Found on case %s, in %.1f s. Runs spent on shrinking it: %s.\n"),
           grouped_number(arena, (long long)hunt->finding.cases), hunt->seconds,
           grouped_number(arena, (long long)hunt->reduction.runs));
    if (hunt->reduction.is_cut_short) {
        print_paragraph(tr("Time ran out while shrinking, so a longer hunt (--seconds) may give a "
                           "smaller input."));
    }
    print_failure(&session->judging, &session->program, &hunt->finding.failure);
}

static enum exit_status save_input(struct session *session) {
    const char *path = session->arguments->values[OUT];
    struct text input = must_text(&session->hunt.finding.failure.input);
    if (path && file_save(path, input) != EXIT_DONE) {
        return EXIT_FAULT;
    }
    if (session->arguments->values[JSON]) {
        return EXIT_REJECTED;
    }
    putchar('\n');
    if (path) {
        printf(tr("The input is saved. To try a fix on it: %s\n"),
               command_for_program(session->arguments, 0, "judge", path, &session->program.arena));
    } else {
        puts(tr("--out FILE saves the input, for `puri judge --input FILE`."));
    }
    return EXIT_REJECTED;
}

static enum exit_status report(struct session *session) {
    bool has_failure = session->hunt.finding.has_failure;
    if (session->arguments->values[JSON]) {
        print_json(session);
    } else if (session->program.refusal) {
        print_verdict(&session->program, VERDICT_CE);
        print_refusal(&session->program);
    } else if (has_failure) {
        print_found(session);
    } else {
        print_nothing_found(session);
    }
    if (has_failure) {
        return save_input(session);
    }
    return session->program.refusal ? EXIT_REJECTED : EXIT_DONE;
}

static bool read_flags(struct session *session) {
    const struct arguments *arguments = session->arguments;
    const char *const *values = arguments->values;
    if (count_programs(arguments) > 1) {
        complain("%s", tr("hunt takes one program: a source file, or -- COMMAND ARG..."));
        return false;
    }
    if (values[OUT] && strcmp(values[OUT], "-") == 0) {
        complain("%s", tr("--out takes a file; the report goes to standard output"));
        return false;
    }
    return read_judging_flags(arguments, &session->judging) &&
           parse_real_number("seconds", values[SECONDS], 0.01, 86400, &session->plan.seconds) &&
           parse_whole_number("seed", values[SEED], 0, UINT64_MAX, &session->plan.seed);
}

static enum exit_status run(const struct arguments *arguments) {
    struct session session = {.arguments = arguments,
                              .plan = {.seconds = USUAL_HUNT_SECONDS, .seed = 1}};
    if (!read_flags(&session)) {
        return EXIT_USAGE;
    }
    enum exit_status status = crew_start(&session.judging.crew, session.judging.is_guarded);
    if (status == EXIT_DONE) {
        status = open_program(arguments, 0, &session.judging, &session.program);
    }
    if (status == EXIT_DONE) {
        status = build_and_hunt(&session);
    }
    if (status == EXIT_DONE) {
        status = report(&session);
    }
    trial_release(&session.hunt.finding.failure);
    program_release(&session.program);
    crew_stop(&session.judging.crew);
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
              [OUT] = {"out", "FILE", N_("save the failing input")}},
    .takes_problem = true,
    .takes_program = true,
    .most_operands = 1,
    .run = run,
};
