#include "host/mishap.h"

#include "os/terminal.h"
#include "text/language.h"

static void complain_of_run(const char *name, const struct mishap *mishap) {
    const struct run *run = &mishap->run;
    if (mishap->objection.status != PURI_OK) {
        complain(tr("%s printed an input that the description refuses: %s"), name,
                 error_wording(&mishap->objection).text);
    } else if (run->ending != ENDED_BY_ITSELF) {
        complain(tr("%s needed too much time, memory or output, and was stopped"), name);
    } else if (run->signal != 0) {
        complain(tr("%s was ended by signal %d"), name, run->signal);
    } else if (mishap->actor == ACTOR_CHECKER) {
        complain(tr("%s exited with status %d; a checker exits with 42 to accept and 43 to reject"),
                 name, run->exit_status);
    } else {
        complain(tr("%s exited with status %d"), name, run->exit_status);
    }
    complain_quoting(must_text(&mishap->errors));
}

enum exit_status report_mishap(const struct run_setup *setup, const struct mishap *mishap,
                               size_t dropped) {
    if (dropped != 0) {
        complain(tr("nearly all inputs (%zu) were refused as illegal, so there is no verdict"),
                 dropped);
    }
    complain_of_run(setup->assistants[mishap->actor].program->name, mishap);
    struct arena arena = {0};
    const char *input = origin_command(setup->problem->words, &mishap->origin, &arena);
    if (input || mishap->name) {
        complain(tr("the input: %s"), input ? input : mishap->name);
    }
    arena_release(&arena);
    return EXIT_USAGE;
}
