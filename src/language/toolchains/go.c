/* Go. */
#include "language/function.h"
#include "language/program.h"
#include "text/paths.h"

static const struct enclosure ENCLOSURES[] = {
    LINE_COMMENT,
    BLOCK_COMMENT,
    QUOTED_STRING,
    QUOTED_CHARACTER,
    {TOKEN_STRING, "`", "`", .spans_lines = true, .is_raw = true},
    {0}};
static const struct syntax SYNTAX = {ENCLOSURES, .operators = ":= <- &^ &^= ..."};

/* LeetCode imports a package where it is used, since one that is not is an error. */
static const char *imports(struct program *program) {
    static const char *const PACKAGES[] = {
        "bytes",  "cmp",       "container/heap", "container/list", "fmt",       "maps",
        "math",   "math/bits", "math/big",       "math/cmplx",     "math/rand", "regexp",
        "slices", "sort",      "strconv",        "strings",        "unicode"};
    const struct signature signature = find_signature(program);
    const char *lines = "";
    for (size_t i = 0; i < COUNT_OF(PACKAGES) && has_prelude(signature); i++) {
        bool is_used = false;
        bool is_declared = false;
        for (const struct token *at = signature.code; at->kind != TOKEN_END; at++) {
            const bool is_named = is_token(at, file_name_of(PACKAGES[i]));
            is_used |= is_named && is_token(at + 1, ".");
            is_declared |=
                (is_named && is_token(at + 1, ":=")) ||
                (at->kind == TOKEN_STRING && same_text(at->content, text_of(PACKAGES[i])));
        }
        if (is_used && !is_declared) {
            lines = must_format(&program->arena, "%simport \"%s\"; ", lines, PACKAGES[i]);
        }
    }
    return lines;
}

/* Any other package would be built as a library. Programmers' sources name none. */
static void put_in_main_package(struct program *program) {
    struct arena *arena = &program->arena;
    const char *source = program->source.bytes;
    const struct token *code = program_code(program);
    const bool has_package = is_token(code, "package");
    if (has_package && !is_token(code + 1, "main")) {
        const struct text name = code[1].text;
        program_advise(program, N_("Before you submit, rename the package %s to main."),
                       must_string(arena, name));
        program->source = text_of(must_format(arena, "%.*smain%s", (int)code[1].offset, source,
                                              name.bytes + name.length));
    } else if (!has_package && program->function) {
        program->source =
            text_of(must_format(arena, "package main; %s%s", imports(program), source));
    }
}

/* A main may be left from testing. Any number of functions may be called _. */
static void drop_main(struct program *program) {
    char *copy = must_string(&program->arena, program->source);
    for (const struct token *at = program_code(program); at->kind != TOKEN_END; at++) {
        if (is_token(at, "func") && is_token(at + 1, "main")) {
            blank_out(copy, program->source, at[1].text);
            copy[at[1].offset] = '_';
        }
    }
    program->source.bytes = copy;
}

/* What most programs import, and so is worth compiling once. */
static const char LIBRARY[] =
    "package main\nimport (_ \"bufio\"; _ \"container/heap\"; _ \"container/list\"; _ \"fmt\"; _ "
    "\"math/big\"; _ \"os\"; _ \"sort\"; _ \"strings\")\nfunc main() {}";

static bool prepare(struct program *program) {
    static const char *const SETTINGS[] = {"GOPROXY=off", "GOTOOLCHAIN=local", "GOWORK=off",
                                           "GOFLAGS=", "CGO_ENABLED=0"};
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        string_list_add(&program->variables, SETTINGS[i]);
    }
    string_list_format(&program->variables, "GOCACHE=%s/go", program->cache);
    program->header = HEADER_FILE;
    if (program->variant == VARIANT_HEADER) {
        program->source = text_of(LIBRARY);
        program->recipe = &program->toolchain->whole;
        program->function = NULL;
    }
    put_in_main_package(program);
    if (program->function) {
        drop_main(program);
    }
    return true;
}

static bool vary(struct program *program) {
    program_edit(program, "package main", "; import puri_debug \"runtime/debug\"",
                 must_format(&program->arena, "func init() { puri_debug.SetMaxStack(%zu << 20) }",
                             program->stack_megabytes));
    return program->stack_megabytes != 0;
}

static const struct trace_format TRACES[] = {
    {BY_PLACE, "^(panic|fatal error): ", .message = "^(panic|fatal error): (.*)",
     .function = "^main\\.(.*\\.)?([A-Za-z0-9_]+)\\(", .place = "^\t.*\\.go:[0-9]+"},
    {0}};

static const struct rule CRASHES[] = {
    {&FULL_STACK, "^: stack overflow"},
    {&INPUT_FILE, "^: open (.*): no such file"},
    {&BAD_INDEX, "^: (runtime error: )?(index .*out of|slice bounds)"},
    {&ZERO_DIVISOR, "^: .*divi[a-z]* by zero"},
    {&MISSING_VALUE, "^: .*nil (pointer|map)"},
    {0}};

static const struct rule REFUSALS[] = {{&MISSING_RETURN, "missing return"}, {0}};

#define BUILD                                                                                      \
    "{tool} build -p 4 -trimpath -gcflags=all=-dwarf=false -ldflags=-w -o program solution.go"

const struct toolchain TOOLCHAIN_GO = {
    .names = {"go", "golang"},
    .extensions = {"go"},
    .signs = "package main|func main (|func _ (|fmt . _ (|_ := _",
    .entry = "func main (",
    .title = "Go",
    .seconds = {.plus = 2},
    .megabytes = {.plus = 512},
    .syntax = &SYNTAX,
    .tool = {"go",
             "golang-go",
             {"env", "GOROOT"},
             "",
             "/bin/go",
             .needs = {"../src", "../pkg", "../go.env", "../VERSION"}},
    .steps = {prepare, .vary = vary},
    .whole = {"solution.go", NULL, BUILD, "{folder}/program"},
    .function = {"solution.go", "harness.go", BUILD " harness.go", "{folder}/program"},
    .empty_program = "package main\nfunc main() {}",
    .shares_cache = true,
    .traces = TRACES,
    .crashes = CRASHES,
    .raising = "panic",
    .refusals = REFUSALS,
    .error_place = ":([0-9]+):",
    .error_line = "\\.go:[0-9].*",
    .out_of_memory = {.pattern = "fatal error: (runtime: )?out of memory\n"},
    .out_of_stack = "stack overflow",
};
