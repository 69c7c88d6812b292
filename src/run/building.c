#include "run/building.h"

#include "run/program_jobs.h"

#include <unistd.h>

enum { BUILD_SECONDS = 60, BUILD_MEGABYTES = 2000 };

void build_begin(struct run_setup *setup, size_t core, struct program *program) {
    if (program->recipe) {
        const struct worker *builder = &setup->pool.lanes[core].of_role[ROLE_BUILDS];
        struct job job = build_job(setup, program);
        struct allowance allowance = {BUILD_SECONDS, BUILD_SECONDS,
                                      .memory = (size_t)BUILD_MEGABYTES * MEBIBYTE};
        program->is_building =
            worker_assign(builder, &job) && worker_begin(builder, text_of(""), allowance);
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

enum exit_status build_finish(struct run_setup *setup, size_t core, struct program *program) {
    if (!program->recipe) {
        return EXIT_DONE;
    }
    const struct worker *builder = &setup->pool.lanes[core].of_role[ROLE_BUILDS];
    if (!program->is_building || !worker_wait(builder)) {
        return report_fault(builder->memory->fault, program->tool);
    }
    struct text said = worker_errors(builder);
    program->diagnostics =
        (struct text){must_copy(&program->arena, said.bytes, said.length, 1), said.length};
    program->refusal = refusal_of(program, &builder->memory->run);
    return EXIT_DONE;
}
