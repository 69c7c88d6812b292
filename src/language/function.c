#include "language/function.h"

#include "language/program.h"
#include "text/assets.h"
#include "text/language.h"
#include "text/text_lines.h"

#define DEFINING "def fun func function"

const struct token *end_of_parameter(const struct token *at) {
    for (int depth = 0, angles = 0; at->kind != TOKEN_END; at++) {
        if (depth == 0 && (is_token(at, ")") || (angles <= 0 && is_token(at, ",")))) {
            break;
        }
        depth += is_token_among(at, "( [ {") - is_token_among(at, ") ] }");
        angles += is_token(at, "<") - (is_token_among(at, "> >> >>>") ? (int)at->text.length : 0);
    }
    return at;
}

/* With no name if no function is defined by this word. */
static struct signature definition_at(const struct token *name, const struct token *code) {
    const bool is_assigned = is_token(name + 1, "=");
    const struct token *opening = name + 1 + is_assigned;
    const bool has_keyword = is_assigned ? is_token(opening, "function")
                                         : name != code && is_token_among(name - 1, DEFINING);
    opening += is_assigned && has_keyword;
    if (!is_token(opening, "(") ||
        is_token_among(name,
                       "if for while switch catch when foreach main Main Solution function")) {
        return (struct signature){0};
    }
    const struct token *closing = opening;
    do {
        closing = end_of_parameter(closing + 1);
    } while (is_token(closing, ","));
    const bool has_body = closing->kind != TOKEN_END &&
                          (has_keyword || (name != code && is_token(name - 1, "auto")) ||
                           is_token_among(closing + 1, "{ => const noexcept throws"));
    return (struct signature){has_body ? "" : NULL, .opening = opening, .closing = closing};
}

static bool has_word(const struct token *from, const struct token *to, const char *words) {
    while (from != to && from->kind != TOKEN_END && !is_token_among(from, words)) {
        from++;
    }
    return from != to && from->kind != TOKEN_END;
}

/* Outside its own body, which is taken to last until the next definition. */
static bool is_called(const struct signature *found) {
    bool is_inside = false;
    for (const struct token *at = found->code; at->kind != TOKEN_END; at++) {
        if (at->kind == TOKEN_WORD && definition_at(at, found->code).name) {
            is_inside = is_token(at, found->name);
        } else if (!is_inside && is_token(at, found->name)) {
            return true;
        }
    }
    return false;
}

/* Among its helpers, the function is the one that none of them calls, and that looks the part. */
static int likelihood(const struct signature *found, const struct prototype *wanted) {
    size_t parameters = 0;
    for (const struct token *at = found->opening; at + 1 < found->closing;
         at = end_of_parameter(at + 1)) {
        parameters += !has_word(at, end_of_parameter(at + 1), "self =");
    }
    size_t count = 0;
    bool has_names = true;
    for (; wanted->arguments[count]; count++) {
        has_names &= has_word(found->opening, found->closing, wanted->arguments[count]);
    }
    return 8 * (strcmp(found->name, "solution") == 0) + 3 * !is_called(found) + 2 * has_names +
           2 * (parameters == count);
}

struct signature find_signature(struct program *program) {
    const struct prototype *wanted = program->function;
    if (!wanted) {
        return (struct signature){0};
    }
    /* A switched script holds none of the learner's code until it runs. */
    const struct text source =
        program->variant == VARIANT_SWITCHED ? program->as_written : program->source;
    const struct token *code = read_code(program->toolchain->syntax, source, &program->arena);
    const struct token *owner = NULL;
    const char *usual = wanted->name ? wanted->name : "solution";
    /* Such as `solution = lambda n: n`. */
    struct signature best = {.name = has_word(code, NULL, usual) ? usual : NULL};
    int depth = 0;
    int most = -1;
    for (const struct token *at = code; at->kind != TOKEN_END; at++) {
        depth += is_token(at, "{") - is_token(at, "}");
        owner = is_token_among(at, "class struct") && is_token(at + 1, "Solution") ? at : owner;
        struct signature found = at->kind == TOKEN_WORD && (!wanted->name || is_token(at, usual))
                                     ? definition_at(at, code)
                                     : (struct signature){0};
        if (found.name) {
            found.name = must_string(&program->arena, at->text);
            found.code = code;
            found.is_method = owner && (depth != 0 || is_token(at - 1, "::"));
            const int score = likelihood(&found, wanted) + (owner != NULL);
            const bool is_redefined = score == most && is_token(at, best.name);
            best = score > most || is_redefined ? found : best;
            most = score > most ? score : most;
        }
    }
    best.source = source;
    best.code = code;
    return best;
}

bool has_prelude(struct signature signature) {
    return signature.name && strcmp(signature.name, "solution") != 0;
}

const char *argument_names(const struct prototype *function, struct arena *arena) {
    const char *names = function->arguments[0];
    for (const char *const *name = function->arguments + 1; *name; name++) {
        names = must_format(arena, "%s, %s", names, *name);
    }
    return names;
}

void refuse_without_function(struct program *program) {
    const struct prototype *wanted = program->function;
    const struct signature found = find_signature(program);
    if (wanted && (!found.name || (!found.opening && program->toolchain->is_native))) {
        struct arena *arena = &program->arena;
        program->refusal = N_("It does not define the function that is to be called.");
        const char *call = must_format(arena, "%s(%s)", wanted->name ? wanted->name : "solution",
                                       argument_names(wanted, arena));
        program->diagnostics = text_of(must_format(arena, tr("This problem calls %s."), call));
    }
}

static bool is_declared(const struct token *at, const char *name) {
    while (at->kind != TOKEN_END &&
           !(is_token_among(at, "class record function const let var") && is_token(at + 1, name))) {
        at++;
    }
    return at->kind != TOKEN_END;
}

/* Any other _ is mostly a parameter, and so comes without a dot too. */
static bool uses_lodash(const struct token *at) {
    bool is_used = false;
    for (; at->kind != TOKEN_END && (!is_token(at, "_") || is_token(at + 1, ".")); at++) {
        is_used |= is_token(at, "_");
    }
    return is_used && at->kind == TOKEN_END;
}

/* Nodes count where the function's own line has them, or JavaScript's comment on its types. */
const char *needed_extra(struct program *program) {
    const struct signature found = find_signature(program);
    if (!has_prelude(found) || !found.opening) {
        return NULL;
    }
    const char *extras = program->toolchain->extras;
    for (const struct token *at = found.code; at->kind != TOKEN_END; at++) {
        const bool is_node = is_token_among(at, "ListNode TreeNode Node NestedInteger") &&
                             at->line >= found.opening->line && at->line <= found.closing->line;
        if (is_node || (extras && is_token_among(at, extras))) {
            const char *name = must_string(&program->arena, at->text);
            if (is_node || !is_declared(found.code, name)) {
                return name;
            }
        }
    }
    return text_after(found.source, "{ListNode}").bytes   ? "ListNode"
           : text_after(found.source, "{TreeNode}").bytes ? "TreeNode"
           : uses_lodash(found.code)                      ? "lodash"
                                                          : NULL;
}

struct text source_to_build(struct program *program) {
    const struct toolchain *toolchain = program->toolchain;
    const struct signature found = find_signature(program);
    if (!found.name) {
        return program->source;
    }
    struct writer out = {0};
    write_string(&out, has_prelude(found) && toolchain->prelude ? toolchain->prelude : "");
    write_text(&out, program->source);
    if (toolchain->steps.write_call) {
        toolchain->steps.write_call(&found, &out);
    }
    return must_keep(&program->arena, &out);
}

struct text harness_to_build(struct program *program) {
    const struct signature found = find_signature(program);
    const char *prelude = program->toolchain->harness_prelude;
    const char *harness = must_format(
        &program->arena, "%s%s", prelude && has_prelude(found) ? asset("%s", prelude).bytes : "",
        asset("%s", program->recipe->harness).bytes);
    return must_replace(&program->arena, text_of(harness), "PURI_FUNCTION",
                        found.name ? found.name : "solution");
}
