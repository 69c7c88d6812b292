/* A learner's source as it reaches the page: its text, and its language. */
#include "language/pattern.h"
#include "text/saved_text.h"
#include "web/calls.h"

/* The first that fits applies. A sign may be in a comment, so each holds to the start of a line or
 * is unlike prose. */
struct sign {
    const char *language; /* NULL for one that the page lacks */
    const char *pattern;
};

static const struct sign IN_NAMES[] = {
    {"c", "\\.c$"},          {"c++", "\\.(cpp|cc|cxx|c\\+\\+)$"},
    {"java", "\\.java$"},    {"python", "\\.py$"},
    {"node", "\\.[cm]?js$"},
};

static const struct sign IN_SOURCES[] = {
    {NULL, "^[ \t]*(use +std::|fu?n +main *\\(|func +main *\\(|using +System)"},
    {"c++", "^[ \t]*(# *include *<([a-z_]+|bits/.*)>|using +namespace|template *<)|std::[a-z]"},
    {"c", "^[ \t]*# *include *[<\"]"},
    {"java", "^[ \t]*(import +(static +)?java|public +(final +)?class |class +[A-Za-z]+ *\\{[ "
             "\t\r\n]*public )|static +(public +)?void +main *\\("},
    {"python", "^[ \t]*(def +[^ (]+ *\\(|from +[a-z_.]+ +import |import +[a-z_., ]+\r?$|for +.* in "
               ".*: *\r?$)"},
    {"node", "require *\\([\"'`]|console\\.log *\\(|^[ \t]*function +[A-Za-z_$]+ "
             "*\\(|process\\.std(in|out)|"
             "^[ \t]*(const|let|var) +[[{A-Za-z_$][^=;]*=.*=>"},
    {"c", "^(int +|void +)?main *\\(.*\\)[ \t\r\n]*\\{"},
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
