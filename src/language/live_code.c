#include "language/live_code.h"

#include "language/pattern.h"
#include "memory/must.h"

static void blank(char *from, const char *to) {
    for (; from < to; from++) {
        *from = *from == '\n' ? '\n' : ' ';
    }
}

static bool opens_with(const char *at, const char *prefix) {
    return strncmp(at, prefix, strlen(prefix)) == 0;
}

/* Where `closing` is next found unescaped, or the text ends, or the line does if it must. */
static char *end_of_quote(char *at, const char *closing, bool stays_in_line) {
    while (*at != '\0' && !opens_with(at, closing) && !(stays_in_line && *at == '\n')) {
        at += at[0] == '\\' && at[1] != '\0' ? 2 : 1;
    }
    return at;
}

static void blank_comments_and_strings(char *at, bool is_python) {
    while (*at != '\0') {
        char *end = at + 1;
        if (opens_with(at, is_python ? "#" : "//")) {
            end = is_python ? at + strcspn(at, "\n") : end_of_quote(at, "\n", true);
            blank(at, end);
        } else if (!is_python && opens_with(at, "/*")) {
            end = strstr(at + 2, "*/");
            end = end ? end + 2 : at + strlen(at);
            blank(at, end);
        } else if (*at == '"' || *at == '\'') {
            size_t length = at[1] == *at && at[2] == *at ? 3 : 1;
            char quote[4] = {0};
            end = end_of_quote(at + length, memcpy(quote, at, length), length == 1);
            blank(at + length, end);
            end += opens_with(end, quote) ? length : 0;
        }
        at = end;
    }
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
            blank(line, end);
        }
    }
}

const char *live_code(const struct evidence *evidence, struct arena *arena) {
    char *code = string_of(evidence->file ? evidence->source : text_of(""), arena);
    blank_comments_and_strings(code, is_written_in(evidence, PYTHONS));
    if (is_written_in(evidence, C_FAMILY)) {
        blank_doubtful_branches(code, arena);
    }
    return code;
}
