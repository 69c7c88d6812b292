/* The lexical rules of the languages that run on the page. */
#include "language/lexer.h"

#define LINE_COMMENT                                                                               \
    { TOKEN_COMMENT, "//", .is_raw = true }
#define BLOCK_COMMENT                                                                              \
    { TOKEN_COMMENT, "/*", "*/", .spans_lines = true, .is_raw = true }

/* R"name( ... )name" */
static size_t measure_raw_string(const char *at, enum token_kind *kind) {
    enum { LONGEST_PREFIX = 2, LONGEST_NAME = 16 };
    (void)kind;
    const size_t prefix = strspn(at, "LUu8");
    if (prefix > LONGEST_PREFIX || strncmp(at + prefix, "R\"", 2) != 0) {
        return 0;
    }
    const char *name = at + prefix + 2;
    const size_t length = strcspn(name, "() \\\n");
    if (name[length] != '(' || length > LONGEST_NAME) {
        return 0;
    }
    for (const char *end = name; (end = strchr(end + 1, ')'));) {
        if (strncmp(end + 1, name, length) == 0 && end[1 + length] == '"') {
            return (size_t)(end - at) + length + 2;
        }
    }
    return strlen(at);
}

static const struct enclosure GNU_ENCLOSURES[] = {{TOKEN_COMMENT, .opening = "//"},
                                                  BLOCK_COMMENT,
                                                  {TOKEN_STRING, "\"", .closing = "\""},
                                                  {TOKEN_CHARACTER, "'", .closing = "'"},
                                                  {0}};
static const struct syntax C = {GNU_ENCLOSURES, "LUu8", "-> ... ##", .has_directives = true,
                                .measure_special = measure_raw_string};
static const struct syntax CXX = {GNU_ENCLOSURES,
                                  "LUu8",
                                  "-> ... ## :: .* ->* <=>",
                                  .digit_separator = '\'',
                                  .has_directives = true,
                                  .measure_special = measure_raw_string};

#define QUOTES(quote)                                                                              \
    {TOKEN_STRING, quote quote quote, quote quote quote, "f", "{", .spans_lines = true},           \
        {TOKEN_STRING, quote quote quote, quote quote quote, .spans_lines = true},                 \
        {TOKEN_STRING, quote, quote, "f", .hole = "{"}, {                                          \
        TOKEN_STRING, quote, .closing = quote                                                      \
    }
static const struct syntax PYTHON = {
    (const struct enclosure[]){
        {TOKEN_COMMENT, "#", .is_raw = true}, QUOTES("\""), QUOTES("'"), {0}},
    "bfrtuBFRTU", .operators = "** // **= //= := -> @= ..."};

static const struct syntax NODE = {
    (const struct enclosure[]){LINE_COMMENT,
                               BLOCK_COMMENT,
                               {TOKEN_COMMENT, "#!", .is_raw = true},
                               {TOKEN_STRING, "\"", .closing = "\""},
                               {TOKEN_STRING, "'", .closing = "'"},
                               {TOKEN_STRING, "`", "`", .hole = "${", .spans_lines = true},
                               {TOKEN_STRING, "/", "/", .is_pattern = true},
                               {0}},
    .operators = "=== !== ** **= >>> >>>= => ... ?. ?? ?\?= &&= ||=",
    .before_values = "return typeof case in of delete void throw new else do yield await"};

const struct syntax *syntax_named(const char *name) {
    return strcmp(name, "c") == 0        ? &C
           : strcmp(name, "python") == 0 ? &PYTHON
           : strcmp(name, "node") == 0   ? &NODE
                                         : &CXX;
}
