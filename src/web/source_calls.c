/* A learner's source as it reaches the page: its text, and its language. */
#include "language/pattern.h"
#include "language/toolchain.h"
#include "text/saved_text.h"
#include "web/calls.h"

/* The first that fits applies. A sign may be in a comment, so each holds to the start of a line or
 * is unlike prose. */
struct sign {
    const char *language;
    const char *pattern;
};

static const struct sign IN_NAMES[] = {
    {"c", "\\.c$"},          {"c++", "\\.(cpp|cc|cxx|c\\+\\+)$"},
    {"java", "\\.java$"},    {"python", "\\.py$"},
    {"node", "\\.[cm]?js$"}, {"kotlin", "\\.kts?$"},
    {"go", "\\.go$"},        {"swift", "\\.swift$"},
    {"rust", "\\.rs$"},      {"csharp", "\\.cs$"},
};

static const struct sign IN_SOURCES[] = {
    {"rust", "^[ \t]*(use +std::|fn +main *\\()"},
    {"kotlin", "^[ \t]*(private +)?fun +[A-Za-z_]+ *\\("},
    {"go", "^(package +main\r?$|func +main *\\()"},
    {"csharp", "^[ \t]*using +System|Console\\.(Read|Write)Line *\\("},
    {"swift", "^import +Foundation|readLine\\(\\)!($|[^=])|^[ \t]*(if|guard|while) +let "
              ".*readLine|^[ \t]*func +[A-Za-z_]+ *\\(.*\\{"},
    {"c++",
     "^[ \t]*(# *include *<([a-z_]+|bits/.*)>|using +namespace|template *<|public *:)|std::[a-z]"},
    {"c", "^[ \t]*# *include *[<\"]"},
    {"java", "^[ \t]*(import +(static +)?java|public +(final +)?class |class +[A-Za-z]+ *\\{[ "
             "\t\r\n]*public )|static +(public +)?void +main *\\("},
    {"python", "^[ \t]*(def +[^ (]+ *\\(|from +[a-z_.]+ +import |import +[a-z_., ]+\r?$|for +.* in "
               ".*: *\r?$)"},
    {"node", "require *\\([\"'`]|console\\.log *\\(|^[ \t]*function +[A-Za-z_$]+ "
             "*\\(|process\\.std(in|out)|"
             "^[ \t]*(const|let|var) +[[{A-Za-z_$][^=;]*=(.*=>| *function)"},
    {"c", "^((int|void|char|bool|long|double)[a-z *]*[ *][A-Za-z_]+|main) *\\(.*\\)[ \t\r\n]*\\{"},
    {"python",
     "^[ \t]*print *\\(.*\\) *\r?$|(int|list|map)\\(.*input\\(\\)|input\\(\\)\\.(split|r?strip)"},
};

static const char *language_by(const struct sign *signs, size_t count, const char *string) {
    for (size_t i = 0; i < count; i++) {
        if (has_match(signs[i].pattern, string)) {
            return signs[i].language;
        }
    }
    return NULL;
}

json_t *recognise_call(const json_t *request, struct arena *arena) {
    const char *name = comparable_name(text_field(request, "fileName"), arena);
    const char *source = string_of(text_field(request, "source"), arena);
    const char *language = language_by(IN_NAMES, COUNT_OF(IN_NAMES), name);
    return json_of_string(language ? language
                                   : language_by(IN_SOURCES, COUNT_OF(IN_SOURCES), source));
}

/* Null for a file that is neither UTF-8 nor UTF-16, which the browser then reads as CP949. */
json_t *read_source_call(const json_t *request, struct arena *arena) {
    const struct text text = without_byte_order(bytes_field(request, "bytes"), arena);
    json_t *json = json_stringn(text.bytes, text.length);
    return json ? json : json_null();
}

/* JavaScript counts in UTF-16. */
static size_t count_units(const char *from, const char *to) {
    size_t units = 0;
    for (const unsigned char *at = (const void *)from; at < (const unsigned char *)to; at++) {
        units += (size_t)((*at & 0xC0) != 0x80) + (*at >= 0xF0);
    }
    return units;
}

json_t *tokens_call(const json_t *request, struct arena *arena) {
    static const char *const KINDS[] = {"",        "word",      "number",
                                        "string",  "character", "operator",
                                        "comment", "directive", "directiveEnd"};
    const struct text source = text_field(request, "source");
    const struct syntax *syntax = toolchain_named(text_field(request, "language").bytes)->syntax;
    json_t *tokens = json_array();
    const char *counted = source.bytes;
    size_t start = 0;
    for (const struct token *at = read_tokens(syntax, source, arena); at->kind != TOKEN_END; at++) {
        start += count_units(counted, at->text.bytes);
        counted = at->text.bytes;
        json_array_append_new(tokens,
                              json_pack("{s:s, s:o, s:o, s:o}", "kind", KINDS[at->kind], "text",
                                        json_stringn(at->text.bytes, at->text.length), "start",
                                        json_of_size(start), "line", json_of_size(at->line)));
    }
    return tokens;
}
