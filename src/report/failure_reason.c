#include "report/failure_reason.h"

#include "memory/must.h"
#include "report/cause_wording.h"
#include "text/language.h"

#include <signal.h>

static const struct {
    int number;
    const char *name;
    const char *meaning;
} SIGNALS[] = {
    {SIGSEGV, "SIGSEGV",
     N_("it touched memory that is not its own, as with an index out of range, a null pointer or "
        "endless recursion")},
    {SIGBUS, "SIGBUS",
     N_("it touched memory that does not exist, as past the end of a mapped file")},
    {SIGFPE, "SIGFPE", N_("it divided by zero, or a division overflowed")},
    {SIGABRT, "SIGABRT",
     N_("it aborted, as after a failed assertion, an uncaught exception or a damaged heap")},
    {SIGILL, "SIGILL",
     N_("it ran into undefined behaviour, such as the end of a function that returns nothing")},
    {SIGTRAP, "SIGTRAP",
     N_("it ran into undefined behaviour, such as the end of a function that returns nothing")},
    {SIGSYS, "SIGSYS", N_("it made a system call that the sandbox forbids")},
    {SIGKILL, "SIGKILL", N_("it was killed, perhaps because the machine ran out of memory")},
};

double megabytes_of(size_t bytes) {
    return (double)bytes / MEBIBYTE;
}

static const char *signal_reason(int number, struct arena *arena) {
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        if (SIGNALS[i].number == number) {
            return must_format(arena, tr("Ended by %s: %s."), SIGNALS[i].name,
                               tr(SIGNALS[i].meaning));
        }
    }
    return must_format(arena, tr("Ended by signal %d."), number);
}

static const char *memory_reason(struct program_facts program, const struct run *run,
                                 struct arena *arena) {
    size_t limit = program.limits.megabytes;
    if (run->memory <= limit * MEBIBYTE) {
        return must_format(arena, tr("It asked for more memory than fits in %zu MB."), limit);
    }
    return must_format(arena, tr("It reached %.1f MB; the limit is %zu MB."),
                       megabytes_of(run->memory), limit);
}

/* Nothing, where the cause says how the program ended. */
static const char *crash_reason(struct program_facts program, const struct run *run,
                                struct arena *arena) {
    const struct cause *cause = &program.cause;
    if (run->ending == STOPPED_FOR_PROCESSES) {
        return must_format(arena, tr("It started more than %d processes."), MOST_PROCESSES);
    }
    if (has_overrun_memory(run, program.limits)) {
        return must_format(arena, tr("%s A problem package counts that as a runtime error."),
                           memory_reason(program, run, arena));
    }
    if ((cause->exception || cause->message) &&
        (program.is_sanitized || !cause->is_from_sanitizer)) {
        return "";
    }
    if (run->signal != 0) {
        return signal_reason(run->signal, arena);
    }
    return must_format(arena, tr("It exited with status %d; anything but 0 is an error."),
                       run->exit_status);
}

static const char *time_reason(struct program_facts program, const struct run *run,
                               struct arena *arena) {
    if (run->ending == STOPPED_IDLE) {
        return must_format(arena, tr("It was stopped after %.1f s, spent asleep or waiting."),
                           run->wall_seconds);
    }
    return must_format(arena,
                       run->ending == ENDED_BY_ITSELF
                           ? tr("It took %.2f s, and was over the limit of %g s on every rerun. On "
                                "a slow machine, try --time-factor.")
                           : tr("It was stopped after %.2f s; the limit is %g s."),
                       run->seconds, program.limits.seconds);
}

puri_error worded_for_output(puri_error objection) {
    if (objection.format && strcmp(objection.format, "expected %s, found %s") == 0) {
        objection.format = N_("expected %1$s, found %2$s");
    }
    return objection;
}

static const char *output_reason(struct program_facts program, const struct trial *trial,
                                 struct arena *arena) {
    puri_error bare = worded_for_output(trial->objection);
    bare.line = 0;
    if (trial->objection.line == 0) {
        return must_format(arena, "%s", error_wording(&bare).text);
    }
    if (program.is_function) {
        return must_format(arena, tr("The returned value is wrong: %s"), error_wording(&bare).text);
    }
    return must_format(arena, tr("At line %zu, column %zu of the output: %s"),
                       trial->objection.line, trial->objection.column, error_wording(&bare).text);
}

static const char *verdict_reason(struct program_facts program, const struct trial *trial,
                                  struct arena *arena) {
    switch (trial->verdict) {
    case VERDICT_TLE:
        return time_reason(program, &trial->run, arena);
    case VERDICT_MLE:
        return memory_reason(program, &trial->run, arena);
    case VERDICT_OLE:
        if (trial->run.ending == STOPPED_FOR_FILES) {
            return must_format(arena, tr("It wrote files past the limit of %d MB for all of them."),
                               FILE_MEGABYTES);
        }
        return must_format(arena, tr("It printed more than %zu bytes; the answer has %zu."),
                           trial->output.length - 1, trial->expected.length);
    case VERDICT_RE:
        return crash_reason(program, &trial->run, arena);
    default:
        return output_reason(program, trial, arena);
    }
}

const char *failure_reason(struct program_facts program, const struct trial *trial,
                           struct arena *arena) {
    return joined_sentences(verdict_reason(program, trial, arena), cause_sentences(program, arena),
                            arena);
}

const char *refusal_reason(struct program_facts program) {
    return program.is_function
               ? N_("It does not compile together with a caller of its function solution.")
               : N_("It does not compile.");
}
