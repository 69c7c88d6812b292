#include "judge/building.h"

#include "judge/program_jobs.h"
#include "os/terminal.h"
#include "text/language.h"

#include <math.h>
#include <unistd.h>

void build_begin(struct judging *judging, size_t core, struct program *program) {
    if (program->recipe) {
        const struct runner *builder = &judging->crew.builders[core];
        struct job job = build_job(judging, program);
        runner_give_up_at(builder, INFINITY);
        program->is_building =
            runner_assign(builder, &job) && runner_begin(builder, text_of(""), 0);
    }
}

static const char *refusal_of(struct program *program, const struct run *run) {
    if (run->ending != ENDED_BY_ITSELF) {
        return N_("The compiler needed too much time or memory, and was stopped.");
    }
    const char *product = program->recipe->product;
    const char *path =
        must_format(&program->arena, "%s/%s", program->folder, product ? product : "");
    if (run_succeeded(run) && access(path, F_OK) == 0) {
        return NULL;
    }
    if (program->recipe->harness) {
        return N_("It does not compile together with a caller of its function solution.");
    }
    if (product && (run_succeeded(run) || !strstr(program->source.bytes, "class Main"))) {
        return N_("The class that holds main must be called Main.");
    }
    return N_("It does not compile.");
}

enum exit_status build_finish(struct judging *judging, size_t core, struct program *program) {
    if (!program->recipe) {
        return EXIT_DONE;
    }
    const struct runner *builder = &judging->crew.builders[core];
    if (!program->is_building || !runner_wait(builder)) {
        return report_run_fault(&builder->desk->run, program->tool);
    }
    struct text said = runner_errors(builder);
    program->diagnostics =
        (struct text){must_copy(&program->arena, said.bytes, said.length, 1), said.length};
    program->refusal = refusal_of(program, &builder->desk->run);
    return EXIT_DONE;
}

static enum exit_status report_broken(struct program *empty, struct text said) {
    enum { MOST_SHOWN = 400 };
    complain(tr("%s cannot build and run even an empty program here, so there is no verdict"),
             empty->tool);
    const char *rest =
        must_format(&empty->arena, "%.*s", said.length < MOST_SHOWN ? (int)said.length : MOST_SHOWN,
                    said.bytes);
    for (; *rest != '\0'; rest += strspn(rest, "\n")) {
        int length = (int)strcspn(rest, "\n");
        complain("  %.*s", length, rest);
        rest += length;
    }
    return EXIT_FAULT;
}

static enum exit_status try_empty(struct judging *judging, struct program *empty) {
    build_begin(judging, 0, empty);
    if (build_finish(judging, 0, empty) != EXIT_DONE) {
        return EXIT_FAULT;
    }
    if (empty->refusal) {
        return report_broken(empty, empty->diagnostics);
    }
    if (assign_program(judging, empty) != EXIT_DONE) {
        return EXIT_FAULT;
    }
    const struct runner *runner = &judging->crew.runners[0];
    runner_give_up_at(runner, INFINITY);
    if (!runner_begin(runner, text_of(""), MEBIBYTE) || !runner_wait(runner)) {
        return report_run_fault(&runner->desk->run, empty->name);
    }
    const struct run *run = &runner->desk->run;
    bool has_crashed = run->ending == ENDED_BY_ITSELF && !run_succeeded(run);
    return has_crashed ? report_broken(empty, runner_errors(runner)) : EXIT_DONE;
}

enum exit_status prove_toolchain(struct judging *judging, const struct program *program) {
    if (!program->recipe || judging->is_proven[program->toolchain - TOOLCHAINS]) {
        return EXIT_DONE;
    }
    struct program empty;
    enum exit_status status = program_empty(judging, program, &empty);
    if (status == EXIT_DONE) {
        status = try_empty(judging, &empty);
    }
    program_release(&empty);
    judging->is_proven[program->toolchain - TOOLCHAINS] = status == EXIT_DONE;
    return status;
}
