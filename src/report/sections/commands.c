/* What to run next. Each command works as it is printed, from the folder where puri was run. */
#include "report/sections/sections.h"
#include "text/shell_words.h"

enum { TINY_INPUT = 20 };

static void add_command(struct document *document, const char *purpose, const char *command) {
    document_add(document, ELEMENT_COMMAND, purpose, text_of(command));
}

/* One input can be judged only where its answer can be had again: from the file beside a user's
 * own, or from whatever answers the problem. A hidden bug fails only under the sanitizers. */
static const char *retry_command(const struct subject *subject, struct arena *arena) {
    const struct invocation *call = &subject->invocation;
    const struct report *report = subject->report;
    const struct trial *trial = &report->failure;
    const bool is_users = trial->has_users_answer && trial->name;
    const bool can_answer =
        subject->plan->problem->solve || subject->plan->programs[ACTOR_REFERENCE];
    if (!is_users && !(can_answer && trial->has_expected)) {
        return NULL;
    }
    return must_format(arena, "puri judge%s%s --input %s%s", call->problem,
                       report->is_hidden_bug ? " --sanitize" : "",
                       shell_path(is_users ? trial->name : call->input_file, arena), call->program);
}

static void add_after_hunt(struct document *document, const struct subject *subject) {
    const struct invocation *call = &subject->invocation;
    struct arena *arena = &document->arena;
    const char *retry = retry_command(subject, arena);
    if (!call->is_input_saved) {
        const char *flags = must_format(arena, " --out %s", shell_path(call->input_file, arena));
        add_command(document, tr("To save this input:"), hunt_command_line(call, flags, arena));
    } else if (retry) {
        add_command(document, tr("The input is saved. To try a fix on it:"), retry);
    } else {
        add_command(document, tr("The input is saved. To try a fix, hunt again:"),
                    hunt_command_line(call, "", arena));
    }
}

static void add_after_suite(struct document *document, const struct subject *subject) {
    const struct trial *trial = &subject->report->failure;
    struct arena *arena = &document->arena;
    const char *again = command_to_make(subject, &trial->origin, arena);
    add_facts(document->case_facts, "{s:o, s:s?}", "case", json_of_string(trial->name), "gen",
              again);
    if (!again) {
        return;
    }
    add_command(document,
                lacks_input(trial) ? tr("To see it happen again:")
                                   : tr("To make this input again:"),
                again);
    if (subject->invocation.problem && document->kind != RESULT_UNDECIDED &&
        !verdict_is_overrun(trial->verdict) && trial->input.length > TINY_INPUT) {
        add_command(document, tr("To find a smaller one:"),
                    hunt_command_line(&subject->invocation, "", arena));
    }
}

void add_commands(struct document *document, const struct subject *subject) {
    add_break(document);
    if (subject->is_on_page && subject->invocation.problem) {
        add_command(document, NULL, hunt_command_line(&subject->invocation, "", &document->arena));
    } else if (has_case(subject->report) && is_hunt(subject) &&
               !lacks_input(&subject->report->failure)) {
        add_after_hunt(document, subject);
    } else if (has_case(subject->report)) {
        add_after_suite(document, subject);
    }
}
