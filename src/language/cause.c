#include "language/cause.h"

#include "language/pattern.h"
#include "language/source_clues.h"
#include "language/toolchain.h"
#include "language/trace.h"
#include "memory/must.h"
#include "text/text_lines.h"

#include <regex.h>
#include <signal.h>
#include <stdlib.h>

static void apply(const struct rule *rule, const char *words, struct cause *cause,
                  struct arena *arena) {
    for (; rule && rule->kind && !cause->kind; rule++) {
        struct match match = first_match(rule->pattern, words);
        cause->kind = match.start ? rule->kind : NULL;
        cause->subject = cause->kind && cause->kind->finding ? string_of(match.last, arena) : NULL;
    }
}

/* A file that cannot be made, for lack of its folder, is reported as one that cannot be read is. */
static bool is_writing(const struct evidence *evidence, size_t line, struct arena *arena) {
    static const char WRITING[] =
        "(, *|mode *= *|open\\()[\"'][wax][bt+]*[\"']|(write|append|Write)File|\\.write_?[Tt]ext|"
        "(File|Print)Writer|(FileOutput|Print)Stream|os\\.Create|File::create|fs::write";
    const char *code = line != 0 ? string_of(nth_line(evidence->source, line), arena) : NULL;
    return code && has_match(WRITING, code);
}

struct cause cause_in_trace(const struct evidence *evidence, struct arena *arena) {
    struct trace trace = read_trace(evidence, arena);
    if (!trace.name && !trace.message) {
        return (struct cause){0};
    }
    struct cause cause = {.exception = trace.name,
                          .message = trace.message,
                          .line = trace.line,
                          .is_from_sanitizer = evidence->is_sanitized};
    const char *words = must_format(arena, "%s: %s", trace.name ? trace.name : "",
                                    trace.message ? trace.message : "");
    apply(evidence->toolchain->crashes, words, &cause, arena);
    cause.kind = cause.kind ? cause.kind : &OTHER_ERROR;
    if (cause.kind == &INPUT_FILE && is_writing(evidence, cause.line, arena)) {
        cause.kind = &OUTPUT_FILE;
        cause.subject = NULL; /* it need not be in place of standard output */
    }
    const char *raising = cause.kind->once_raised;
    if (trace.has_recursion && (cause.kind == &FULL_STACK || raising)) {
        const bool is_raised = !raising || text_after(evidence->source, raising).bytes;
        cause.kind = is_raised ? &DEEP_RECURSION : cause.kind;
        cause.subject = trace.recursive_function;
        cause.line = trace.recursive_line;
    }
    return cause;
}

static struct cause cause_from(const struct cause_kind *kind, struct clue clue) {
    return (struct cause){clue.line != 0 ? kind : NULL, .subject = clue.name, .line = clue.line};
}

static struct cause cause_in_source(const struct evidence *evidence, struct arena *arena) {
    const struct run *run = &evidence->run;
    if (run->ending == ENDED_BY_ITSELF && run->exit_status != 0) {
        return cause_from(&VOID_MAIN, void_main(evidence, arena));
    }
    if (!run_succeeded(run)) {
        return (struct cause){0};
    }
    const char *no_value = evidence->toolchain->no_value;
    if (evidence->is_function && no_value && same_text(evidence->output, text_of(no_value))) {
        return (struct cause){.kind = &NOTHING_RETURNED};
    }
    struct cause cause = cause_from(&OUTPUT_FILE, leftover_output_file(evidence, arena));
    return cause.kind ? cause : cause_from(&MISSING_RETURN, value_never_returned(evidence, arena));
}

/* Without its input a program may fail in any way, so that is looked for first. */
struct cause cause_of_failure(const struct evidence *evidence, struct arena *arena) {
    if (!evidence->toolchain) {
        return (struct cause){0};
    }
    static const struct rule COMPLAINTS[] = {
        {&OTHER_PARAMETERS, "^puri: the arguments"}, {&UNKNOWN_LENGTH, "^puri: the length"}, {0}};
    struct cause cause = cause_from(&INPUT_FILE, leftover_input_file(evidence, arena));
    if (evidence->is_function) {
        apply(COMPLAINTS, string_of(evidence->messages, arena), &cause, arena);
    }
    cause = cause.kind ? cause : cause_in_trace(evidence, arena);
    return cause.kind ? cause : cause_in_source(evidence, arena);
}

struct cause cause_of_refusal(const struct evidence *evidence, struct arena *arena) {
    const char *messages = string_of(evidence->messages, arena);
    const struct toolchain *toolchain = evidence->toolchain;
    struct match place =
        first_match(must_format(arena, "%s%s", evidence->file, toolchain->error_place), messages);
    struct cause cause = {.line = place.start ? strtoul(place.first.bytes, NULL, 10) : 0};
    if (cause.line != 0 && !toolchain->takes_odd_spaces &&
        has_odd_space(evidence, cause.line, arena)) {
        cause.kind = &ODD_SPACE;
        return cause;
    }
    struct match error = first_match(toolchain->error_line ? toolchain->error_line
                                                           : "^[^ ].*(error|undefined reference).*",
                                     messages);
    if (error.start) {
        struct text words = {error.start, (size_t)(error.end - error.start)};
        apply(toolchain->refusals, string_of(words, arena), &cause, arena);
    }
    return cause;
}

/* On that line, or anywhere if it is 0. A command's source is unknown, and may hold anything. */
static bool may_hold(const struct evidence *evidence, size_t line, const char *words,
                     struct arena *arena) {
    if (!evidence->file) {
        return true;
    }
    const struct token *at = read_code(evidence->toolchain->syntax, evidence->source, arena);
    while (at->kind != TOKEN_END &&
           !((line == 0 || at->line == line) && is_token_among(at, words))) {
        at++;
    }
    return at->kind != TOKEN_END;
}

/* A line that raises one error may meet another first. The C library aborts too, and says why. */
bool has_stopped_on_purpose(const struct evidence *evidence, struct arena *arena) {
    const struct run *run = &evidence->run;
    if (!run_got_through(run) || run_succeeded(run)) {
        return false;
    }
    const struct cause cause = cause_of_failure(evidence, arena);
    if (!cause.kind) {
        return run->signal == 0 ||
               (run->signal == SIGABRT && may_hold(evidence, 0, "abort", arena) &&
                !has_match("(alloc|free)\\(\\): |corrupt|\\*: terminated",
                           string_of(evidence->messages, arena)));
    }
    const char *colon = cause.exception ? strrchr(cause.exception, ':') : NULL;
    const bool is_named =
        cause.exception && evidence->file &&
        may_hold(evidence, cause.line, colon ? colon + 1 : cause.exception, arena);
    return (is_named || cause.kind == &FAILED_ASSERTION || cause.kind == &OTHER_ERROR) &&
           may_hold(evidence, cause.line, evidence->toolchain->raising, arena);
}

bool was_refused_memory(const struct toolchain *toolchain, const struct outcome *outcome) {
    const struct run *run = &outcome->run;
    if (!toolchain || !toolchain->out_of_memory.pattern || run->ending != ENDED_BY_ITSELF ||
        (toolchain->out_of_memory.aborts ? run->signal : run->exit_status) == 0) {
        return false;
    }
    regex_t last_words;
    if (regcomp(&last_words, toolchain->out_of_memory.pattern, REG_EXTENDED | REG_NOSUB) != 0) {
        exit_without_memory();
    }
    SCOPED(arena) arena = {0};
    const char *errors = string_of(outcome->errors, &arena);
    const bool matches = errors && regexec(&last_words, errors, 0, NULL, 0) == 0;
    regfree(&last_words);
    return matches;
}

bool was_refused_stack(const struct outcome *outcome) {
    bool was = false;
    for (size_t i = 0; i < TOOLCHAIN_COUNT && !run_succeeded(&outcome->run); i++) {
        const char *words = TOOLCHAINS[i]->out_of_stack;
        was |= words && text_after(outcome->errors, words).bytes;
    }
    return was;
}
