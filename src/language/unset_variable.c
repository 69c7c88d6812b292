#include "language/unset_variable.h"

#include "base/sizes.h"
#include "language/pattern.h"
#include "language/toolchain.h"
#include "memory/must.h"

#include <stdlib.h>

static const char TYPES[] = "int long short char bool float double unsigned size_t int64_t ll";

/* What the code does with a variable where it first mentions it. */
enum first_use { SETS_ALL, SETS_SOME, READS, COMPARES };
enum { WARNED = READS + 1 };

/* One of a plain type, or an array of that, which is declared without a value. */
struct local {
    const struct token *name;
    bool is_array;
    enum first_use use;
};

struct locals {
    struct local *items;
    size_t count;
};

/* The first of those marks outside any brackets, or the bracket that closes what `at` is in. */
static const struct token *next_among(const struct token *at, const char *marks) {
    for (size_t depth = 0; at->kind != TOKEN_END; at++) {
        const bool closes = is_token_among(at, ") ] }");
        if (depth == 0 && (closes || is_token_among(at, marks))) {
            break;
        }
        depth += (size_t)is_token_among(at, "( [ {") - closes;
    }
    return at;
}

static const struct token *past_indexes(const struct token *at) {
    while (is_token(at, "[")) {
        at = next_among(at + 1, "");
        at += at->kind != TOKEN_END;
    }
    return at;
}

static const struct token *next_mention(const struct token *name, const struct token *at,
                                        const struct token *end) {
    while (at < end && (!same_text(at->text, name->text) || is_token_among(at - 1, ". ->"))) {
        at++;
    }
    return at < end ? at : NULL;
}

/* Where the innermost `if` that governs a token ends, or NULL. */
static const struct token *end_of_branch(const struct token *from, const struct token *at) {
    const struct token *found = NULL;
    for (; from < at; from++) {
        if (is_token(from, "if") && is_token(from + 1, "(")) {
            const struct token *body = next_among(from + 2, "");
            body += body < at;
            const struct token *end =
                is_token(body, "{") ? next_among(body + 1, "") : next_among(body, ";");
            found = body <= at && at < end ? end : found;
        }
    }
    return found;
}

/* GCC does not warn of a flag that is set on one branch alone: it takes it to be always set. */
static enum first_use use_by_assignment(const struct token *from, const struct token *at,
                                        const struct token *end) {
    if (next_mention(at, at + 1, next_among(at + 1, "; ,"))) {
        return is_token_among(at + 2, "max MAX std") ? COMPARES : READS;
    }
    const struct token *branch_end = end_of_branch(from, at);
    const struct token *next = branch_end ? next_mention(at, at + 1, end) : NULL;
    if (!next) {
        return SETS_ALL;
    }
    return next > branch_end && !is_token(next + 1, "=") && !is_token_among(next - 1, ">> &")
               ? READS
               : SETS_SOME;
}

/* Whatever is handed to a function or a macro may be set there. */
static enum first_use first_use_of(const struct local *local, const struct token *from) {
    const struct token *end = from;
    while (end->kind != TOKEN_END && !is_token(end, "}")) {
        end = next_among(end + 1, "");
    }
    const struct token *at = next_mention(local->name, from, end);
    if (!at || is_token_among(at - 1, ">> & sizeof")) {
        return SETS_ALL;
    }
    const struct token *after = past_indexes(at + 1);
    if (is_token(after, "=")) {
        return local->is_array ? SETS_SOME : use_by_assignment(from, at, end);
    }
    const bool is_argument = is_token_among(at - 1, "( ,") && is_token_among(after, ") ,") &&
                             !is_token_among(at - 2, "if while");
    if (is_argument || (local->is_array && after == at + 1)) {
        return SETS_ALL;
    }
    const bool is_compared =
        is_token_among(at - 1, "< > <= >=") || is_token_among(after, "< > <= >=");
    return is_compared && !local->is_array ? COMPARES : READS;
}

static void read_declaration(const struct token *at, struct locals *locals) {
    while (is_token_among(at + 1, TYPES)) {
        at++;
    }
    do {
        const struct token *name = at + 1;
        at = next_among(name, "; , :");
        if (name->kind != TOKEN_WORD || !is_token_among(at, "; ,")) {
            continue;
        }
        const struct token *after = past_indexes(name + 1);
        if (after == at || (is_token(after, "=") && is_token(after + 1, LARGE_START))) {
            struct local local = {name, .is_array = after != name + 1};
            local.use = first_use_of(&local, at);
            locals->items = must_grow(locals->items, locals->count, sizeof local);
            locals->items[locals->count++] = local;
        }
    } while (is_token(at, ","));
}

/* A function's body opens after its parameters, and a structure's members are not its locals. */
static struct locals find_locals(const struct token *code) {
    struct locals locals = {0};
    const struct token *body_end = code;
    for (const struct token *at = code + (code->kind != TOKEN_END); at->kind != TOKEN_END; at++) {
        if (at > body_end && is_token(at, "{") && is_token_among(at - 1, ") const")) {
            body_end = next_among(at + 1, "");
        } else if (at < body_end && is_token_among(at, "struct class union")) {
            at = next_among(at, ";") - 1;
        } else if (at < body_end && is_token_among(at, TYPES) &&
                   (is_token_among(at - 1, "; { }") ||
                    (is_token(at - 1, "(") && is_token(at - 2, "for")))) {
            read_declaration(at, &locals);
        }
    }
    return locals;
}

/* GCC warns that it `is` or `may be` used so, and then shows a declaration. */
static const char *next_warning(const char *said, const char *verb, const char *file,
                                struct cause *cause, struct arena *arena) {
    const char *warning =
        said ? strstr(said, must_format(arena, "%s used uninitialized", verb)) : NULL;
    const struct match note = first_match(
        must_format(arena,
                    "^%s:([0-9]+):[0-9]+: note: (‘|')([A-Za-z_][A-Za-z0-9_]*).* declared here",
                    file),
        warning ? warning : "");
    if (note.start) {
        *cause = (struct cause){&UNSET_VARIABLE, .subject = string_of(note.last, arena),
                                .line = strtoul(note.first.bytes, NULL, 10)};
    }
    return note.end;
}

/* Unless the compiler is sure, it is the one variable that is most in doubt: a warning counts for
 * more than a first use that reads, and that for more than a value that is set in part. A program
 * that draws on chance differs from itself, so its runs prove nothing. */
static struct cause likeliest(const struct evidence *evidence, int least_doubt,
                              struct arena *arena) {
    const struct token *code = read_code(evidence->toolchain->syntax, evidence->source, arena);
    const char *said = string_of(evidence->messages, arena);
    struct cause best = {0};
    if (next_warning(said, "is", evidence->file, &best, arena) ||
        count_phrases(code, "srand|random_device|chrono")) {
        return best;
    }
    const struct locals locals = find_locals(code);
    int most = next_warning(said, "may be", evidence->file, &best, arena) ? WARNED : 0;
    size_t tied = 0;
    for (size_t i = 0; i < locals.count; i++) {
        const struct local *local = &locals.items[i];
        const struct cause cause = {&UNSET_VARIABLE,
                                    .subject = must_string(arena, local->name->text),
                                    .line = local->name->line};
        bool is_warned = false;
        struct cause warned;
        for (const char *at = said;
             (at = next_warning(at, "may be", evidence->file, &warned, arena));) {
            is_warned |= warned.line == cause.line && strcmp(warned.subject, cause.subject) == 0;
        }
        const int doubt = (is_warned ? WARNED : 0) + (int)smaller(local->use, READS);
        tied = doubt > most ? 1 : tied + (doubt == most);
        best = doubt > most ? cause : best;
        most = doubt > most ? doubt : most;
    }
    free(locals.items);
    return most >= least_doubt && (most != SETS_SOME || tied == 1) ? best : (struct cause){0};
}

bool may_use_unset_variable(const struct evidence *evidence) {
    SCOPED(arena) arena = {0};
    return likeliest(evidence, READS, &arena).kind;
}

struct cause cause_of_unset_variable(const struct evidence *evidence, struct arena *arena) {
    return likeliest(evidence, SETS_SOME, arena);
}

struct text with_large_starts(const struct evidence *evidence, struct arena *arena) {
    const struct locals locals =
        find_locals(read_code(evidence->toolchain->syntax, evidence->source, arena));
    const char *source = evidence->source.bytes;
    for (size_t i = locals.count; i-- > 0;) {
        const struct token *name = locals.items[i].name;
        const size_t end = name->offset + name->text.length;
        if (locals.items[i].use == COMPARES && !is_token(name + 1, "=")) {
            source = must_format(arena, "%.*s = " LARGE_START "%s", (int)end, source, source + end);
        }
    }
    free(locals.items);
    return text_of(source);
}
