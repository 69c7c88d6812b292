#include "language/live_code.h"

#include "language/pattern.h"
#include "language/toolchain.h"
#include "memory/must.h"

static bool opens_with(const char *at, const char *prefix) {
    return strncmp(at, prefix, strlen(prefix)) == 0;
}

static bool is_surely_defined(const char *code, const char *use, struct text name,
                              struct arena *arena) {
    const char *word = string_of(name, arena);
    const char *definition =
        first_match(must_format(arena, "^[ \t]*#[ \t]*define[ \t]+%s([ \t\r]|$)", word), code)
            .start;
    return !has_match(must_format(arena, "undef[ \t]+%s", word), code) &&
           ((definition && definition < use) || has_match("^(ONLINE_JUDGE|BOJ)$", word));
}

struct branching {
    size_t depth;
    size_t doubted_from; /* the depth at which blanking began, or 0 */
    bool keeps_else;
};

/* Only a test of a name that is surely defined is understood. `word` follows the line's #. */
static void follow_directive(struct branching *at, const char *code, const char *word,
                             struct arena *arena) {
    at->depth += opens_with(word, "if");
    if (opens_with(word, "if") && at->doubted_from == 0) {
        const char *test = string_of((struct text){word, strcspn(word, "\n")}, arena);
        struct match name = first_match("^ifn?def[ \t]+([A-Za-z0-9_]+)", test);
        bool is_defined = name.start && is_surely_defined(code, word, name.last, arena);
        at->keeps_else = is_defined && opens_with(word, "ifndef");
        at->doubted_from = is_defined && !at->keeps_else ? 0 : at->depth;
    } else if (opens_with(word, "el") && (at->doubted_from == 0 || at->doubted_from == at->depth)) {
        at->doubted_from = at->keeps_else && opens_with(word, "else") ? 0 : at->depth;
        at->keeps_else = false;
    } else if (opens_with(word, "endif") && at->depth != 0) {
        at->keeps_else &= at->doubted_from != at->depth;
        at->doubted_from = at->doubted_from == at->depth ? 0 : at->doubted_from;
        at->depth--;
    }
}

static void blank_doubtful_branches(char *code, struct arena *arena) {
    struct branching branching = {0};
    for (char *line = code, *end = NULL; *line != '\0'; line = end + (*end != '\0')) {
        end = line + strcspn(line, "\n");
        const char *word = line + strspn(line, " \t");
        word = *word == '#' ? word + 1 + strspn(word + 1, " \t") : "";
        follow_directive(&branching, code, word, arena);
        if (branching.doubted_from != 0 || opens_with(word, "if") || opens_with(word, "e")) {
            blank_out(line, (struct text){line, 0}, (struct text){line, (size_t)(end - line)});
        }
    }
}

const char *live_code(const struct evidence *evidence, struct arena *arena) {
    const struct syntax *syntax = evidence->toolchain->syntax;
    const struct text source = evidence->file ? evidence->source : text_of("");
    char *code = string_of(source, arena);
    for (const struct token *at = read_tokens(syntax, source, arena); at->kind != TOKEN_END; at++) {
        if (at->kind == TOKEN_COMMENT || at->kind == TOKEN_STRING || at->kind == TOKEN_CHARACTER) {
            blank_out(code, source, at->kind == TOKEN_COMMENT ? at->text : at->content);
        }
    }
    if (syntax->has_directives) {
        blank_doubtful_branches(code, arena);
    }
    return code;
}
