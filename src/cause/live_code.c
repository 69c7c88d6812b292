#include "cause/live_code.h"

#include "cause/pattern.h"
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

/* Only a test of a name that is surely defined is understood. */
static void blank_doubtful_branches(char *code, struct arena *arena) {
    size_t depth = 0;
    size_t doubted_from = 0; /* the depth at which blanking began, or 0 */
    bool keeps_else = false;
    for (char *line = code, *end = NULL; *line != '\0'; line = end + (*end != '\0')) {
        end = line + strcspn(line, "\n");
        const char *word = line + strspn(line, " \t");
        word = *word == '#' ? word + 1 + strspn(word + 1, " \t") : "";
        depth += opens_with(word, "if");
        if (opens_with(word, "if") && doubted_from == 0) {
            const char *test = string_of((struct text){word, (size_t)(end - word)}, arena);
            struct match name = first_match("^ifn?def[ \t]+([A-Za-z0-9_]+)", test);
            bool is_defined = name.start && is_surely_defined(code, line, name.last, arena);
            keeps_else = is_defined && opens_with(word, "ifndef");
            doubted_from = is_defined && !keeps_else ? 0 : depth;
        } else if (opens_with(word, "el") && doubted_from == 0) {
            doubted_from = depth;
            keeps_else = false;
        } else if (opens_with(word, "el") && doubted_from == depth) {
            doubted_from = keeps_else && opens_with(word, "else") ? 0 : depth;
            keeps_else = false;
        } else if (opens_with(word, "endif") && depth != 0) {
            doubted_from = doubted_from == depth-- ? 0 : doubted_from;
        }
        if (doubted_from != 0 || opens_with(word, "if") || opens_with(word, "e")) {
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
