/* What went wrong in the run that the report shows, where in the source, and what to do about it.
 */
#include "base/utf8.h"
#include "report/failing_case.h"
#include "report/sections/sections.h"
#include "text/paths.h"
#include "text/text_lines.h"

#include <signal.h>

enum { LONGEST_NAME = 60, LONGEST_MESSAGE = 200, LONGEST_SOURCE_LINE = 100 };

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

static const char *clipped_string(const char *string, size_t most_bytes, struct arena *arena) {
    return string ? clipped(text_of(string), most_bytes, arena) : "";
}

static const char *joined(const char *first, const char *between, const char *second,
                          struct arena *arena) {
    return must_format(arena, "%s%s%s", first, *first != '\0' && *second != '\0' ? between : "",
                       second);
}

const char *joined_sentences(const char *first, const char *second, struct arena *arena) {
    const bool is_closed = *first == '\0' || first[strlen(first) - 1] == '.';
    return joined(first, is_closed ? " " : ". ", second, arena);
}

const char *short_cause(const struct cause *cause, struct arena *arena) {
    const char *title = cause->kind ? tr(cause->kind->title) : "";
    return joined(
        cause->exception ? clipped_string(cause->exception, LONGEST_NAME, arena) : title, ", ",
        cause->line != 0 ? must_format(arena, tr("line %s"), ordinal(cause->line).text) : "",
        arena);
}

static const char *what_stopped_it(const struct subject *subject, struct arena *arena) {
    const struct cause *cause = &subject->report->cause;
    const char *words = joined(clipped_string(cause->exception, LONGEST_NAME, arena), ": ",
                               clipped_string(cause->message, LONGEST_MESSAGE, arena), arena);
    if (*words == '\0') {
        return "";
    }
    const struct program *program = culprit_of(subject);
    const char *place = file_name_of(program->name);
    if (cause->line != 0) {
        place = must_format(arena, "%s:%zu", place, cause->line);
    }
    if (!cause->is_from_sanitizer || subject->is_on_page) {
        return must_format(arena, tr("It failed at %s: %s"), place, words);
    }
    return must_format(arena,
                       program->is_sanitized
                           ? tr("The sanitizer stopped it at %s: %s")
                           : tr("Built again with the sanitizer, it stops at %s: %s"),
                       place, words);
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

static const char *memory_reason(size_t limit, const struct run *run, struct arena *arena) {
    if (run->memory <= limit * MEBIBYTE) {
        return must_format(arena, tr("It asked for more memory than fits in %zu MB."), limit);
    }
    return must_format(arena, tr("It reached %.1f MB; the limit is %zu MB."),
                       megabytes_of(run->memory), limit);
}

/* Nothing, where the cause says how the program ended. */
static const char *crash_reason(const struct subject *subject, struct arena *arena) {
    const struct cause *cause = &subject->report->cause;
    const struct run *run = &subject->report->failure.run;
    if (run->ending == STOPPED_FOR_PROCESSES) {
        return must_format(arena, tr("It started more than %d processes."), MOST_PROCESSES);
    }
    if ((cause->exception || cause->message) &&
        (culprit_of(subject)->is_sanitized || subject->is_on_page || !cause->is_from_sanitizer)) {
        return "";
    }
    if (run->signal != 0) {
        return signal_reason(run->signal, arena);
    }
    const bool is_of_checker = subject->report->failure.culprit == ACTOR_CHECKER;
    if (is_of_checker && subject->plan->problem->has_testlib_checker) {
        return must_format(arena,
                           tr("It exited with status %d; a testlib checker exits with 0 to accept, "
                              "and 1 or 2 to reject."),
                           run->exit_status);
    }
    return must_format(arena,
                       is_of_checker
                           ? tr("It exited with status %d; a checker exits with 42 to accept and "
                                "43 to reject.")
                           : tr("It exited with status %d; anything but 0 is an error."),
                       run->exit_status);
}

static const char *time_reason(const struct subject *subject, double limit, struct arena *arena) {
    const struct run *run = &subject->report->failure.run;
    if (run->ending == STOPPED_IDLE) {
        return must_format(arena, tr("It was stopped after %.1f s, spent asleep or waiting."),
                           run->wall_seconds);
    }
    const char *format =
        subject->plan->is_approximate
            ? tr("It had not finished after %.1f s, scaled to a contest's machine; the limit is "
                 "%g s.")
        : run->ending == ENDED_BY_ITSELF
            ? tr("It took %.2f s, and was over the limit of %g s on every rerun. On a slow "
                 "machine, try --time-factor.")
            : tr("It was stopped after %.2f s; the limit is %g s.");
    return must_format(arena, format, run->seconds, limit);
}

static const char *output_reason(const struct subject *subject, struct arena *arena) {
    const puri_error *objection = &subject->report->failure.objection;
    puri_error bare = worded_for_output(*objection);
    bare.line = 0;
    if (objection->line == 0) {
        return must_format(arena, "%s", error_wording(&bare).text);
    }
    if (is_function(culprit_of(subject))) {
        return must_format(arena, tr("The returned value is wrong: %s"), error_wording(&bare).text);
    }
    return must_format(arena, tr("At line %s, column %s of the output: %s"),
                       ordinal(objection->line).text, ordinal(objection->column).text,
                       error_wording(&bare).text);
}

static const char *verdict_reason(const struct subject *subject, struct arena *arena) {
    const struct program *program = culprit_of(subject);
    const struct trial *trial = &subject->report->failure;
    switch (trial->verdict) {
    case VERDICT_CE:
        return tr(program->refusal);
    case VERDICT_TLE:
        return time_reason(subject, program->limits.seconds, arena);
    case VERDICT_MLE:
        return joined_sentences(memory_reason(program->limits.megabytes, &trial->run, arena),
                                subject->report->verdict == VERDICT_RE
                                    ? tr("A problem package counts that as a runtime error.")
                                    : "",
                                arena);
    case VERDICT_OLE:
        if (trial->run.ending == STOPPED_FOR_FILES) {
            return must_format(arena, tr("It wrote files past the limit of %d MB for all of them."),
                               FILE_MEGABYTES);
        }
        return must_format(arena, tr("It printed more than %zu bytes; the answer has %zu."),
                           trial->output.length - 1, trial->expected.length);
    case VERDICT_RE:
        return crash_reason(subject, arena);
    case VERDICT_UNDECIDED:
        if (trial->doubt == DOUBT_CRASHED) {
            return crash_reason(subject, arena);
        }
        return trial->objection.status != PURI_OK ? output_reason(subject, arena) : "";
    default:
        return output_reason(subject, arena);
    }
}

static const char *whole_reason(const struct subject *subject, struct arena *arena) {
    const struct cause *cause = &subject->report->cause;
    const char *reason = subject->report->is_hidden_bug ? "" : verdict_reason(subject, arena);
    if (cause->kind && cause->kind->finding && cause->subject) {
        reason =
            joined_sentences(reason,
                             must_format(arena, tr(cause->kind->finding),
                                         clipped_string(cause->subject, LONGEST_MESSAGE, arena)),
                             arena);
    }
    return joined_sentences(reason, what_stopped_it(subject, arena), arena);
}

static void add_source_line(struct document *document, const struct subject *subject) {
    const struct program *program = culprit_of(subject);
    const size_t line = shown_cause(subject->report)->line;
    if (line == 0) {
        return;
    }
    set_fact(document->case_facts, "line", json_of_size(line));
    document->line = program == subject->plan->programs[ACTOR_PROGRAM] ? line : 0;
    struct arena *arena = &document->arena;
    struct text code = in_own_terms(NULL, nth_line(program->source, line), arena);
    while (code.length != 0 && (code.bytes[0] == ' ' || code.bytes[code.length - 1] == '\r')) {
        code = (struct text){code.bytes + (code.bytes[0] == ' '), code.length - 1};
    }
    if (code.length != 0) {
        say_format(document, ELEMENT_SOURCE_LINE, "%zu | %s", line,
                   clipped(code, LONGEST_SOURCE_LINE, arena));
    }
}

static void add_cause(struct document *document, const struct subject *subject) {
    const struct cause *cause = shown_cause(subject->report);
    json_t *facts = document->case_facts;
    if (cause->exception) {
        set_fact(facts, "exception", json_of_string(cause->exception));
    }
    if (cause->subject) {
        set_fact(facts, "subject", json_of_string(cause->subject));
    }
    add_source_line(document, subject);
    if (cause->kind) {
        const char *other = json_string_value(json_object_get(facts, "advice"));
        add_facts(facts, "{s:s, s:s}", "cause", cause->kind->title, "advice",
                  joined_sentences(cause->kind->advice, other ? other : "", &document->arena));
        document_add(document, ELEMENT_PARAGRAPH, tr(cause->kind->title),
                     text_of(tr(cause->kind->advice)));
    }
}

/* Why the limit is not the one that the statement gives, or the run not the one that was meant. */
static void add_circumstances(struct document *document, const struct subject *subject) {
    const struct program *program = subject->plan->programs[ACTOR_PROGRAM];
    const struct report *report = subject->report;
    const double seconds = document->problem->limits.seconds;
    if (report->verdict == VERDICT_TLE && program->toolchain &&
        program->limits.seconds != seconds &&
        program->limits.seconds ==
            toolchain_limits(program->toolchain, document->problem).seconds) {
        say_format(document, ELEMENT_PARAGRAPH,
                   tr("That limit is the problem's %g s, with the extra time that %s gets."),
                   seconds, program->toolchain->title);
    }
    if (report->verdict == VERDICT_RE && subject->is_sandboxed && !program->recipe &&
        report->failure.run.exit_status != 0) {
        say(document, ELEMENT_PARAGRAPH,
            tr("In the sandbox a command can read only the system and the files and folders "
               "among its arguments; --no-sandbox lifts that."));
    }
}

void add_reason(struct document *document, const struct subject *subject) {
    const struct report *report = subject->report;
    if (report->verdict == VERDICT_AC && !report->is_hidden_bug) {
        add_cause(document, subject);
        return;
    }
    /* What a browser cannot do is no mistake of the program's, so only the place is given. */
    const enum obstacle obstacle = report->failure.run.obstacle;
    if (obstacle != OBSTACLE_NONE && obstacle != OBSTACLE_UNDEFINED) {
        add_source_line(document, subject);
        return;
    }
    if (report->is_hidden_bug) {
        set_fact(document->facts, "hidden_bug", json_true());
        say(document, ELEMENT_PARAGRAPH,
            tr("Its output was right on every case, but by luck: on the input below it does "
               "something that the language leaves undefined. On another machine it may crash, "
               "or print something else."));
    }
    const char *reason = whole_reason(subject, &document->arena);
    say_format(document, ELEMENT_PARAGRAPH, "%s", reason);
    if (*reason != '\0') {
        set_fact(document->case_facts, "reason", json_of_string(reason));
    }
    if (!document->cells[COLUMN_CAUSE]) {
        const struct mistake *mistake = report->findings.mistake;
        document->cells[COLUMN_CAUSE] =
            mistake ? tr(mistake->title) : harmless(&document->arena, text_of(reason));
    }
    add_cause(document, subject);
    add_circumstances(document, subject);
}
