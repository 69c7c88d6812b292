/* Rust. */
#include "language/program.h"
#include "text/assets.h"

/* r#"..."#, and the 'label that is no character. */
static size_t measure_special(const char *at, enum token_kind *kind) {
    if (at[0] == '\'' && (is_latin(at[1]) || at[1] == '_') && at[2] != '\'') {
        *kind = TOKEN_OPERATOR;
        return 1;
    }
    *kind = TOKEN_STRING;
    const char *mark = at + (*at == 'b' || *at == 'c');
    const size_t hashes = *mark == 'r' ? strspn(mark + 1, "#") : 0;
    if (*mark != 'r' || mark[1 + hashes] != '"') {
        return 0;
    }
    for (const char *end = mark + 1 + hashes; (end = strchr(end + 1, '"'));) {
        if (strspn(end + 1, "#") >= hashes) {
            return (size_t)(end - at) + 1 + hashes;
        }
    }
    return strlen(at);
}

static const struct enclosure ENCLOSURES[] = {LINE_COMMENT,
                                              NESTING_COMMENT,
                                              {TOKEN_STRING, "\"", "\"", .spans_lines = true},
                                              QUOTED_CHARACTER,
                                              {0}};
static const struct syntax SYNTAX = {ENCLOSURES, "bc",
                                     "-> => :: .. ..=", .has_number_members = true,
                                     .measure_special = measure_special};

static bool vary(struct program *program) {
    if (program->variant != VARIANT_TRACED_STACK) {
        return false;
    }
    program->stack_megabytes = 1;
    program_edit(program, NULL, NULL, asset("stack_trace.rs").bytes);
    return true;
}

#define PANIC .place = "[^/ ]+\\.rs:[0-9]+", .thread = "panicked at"

static const struct trace_format TRACES[] = {
    {BY_PLACE, "panicked at '", .message = "panicked at '(.*)', ", PANIC},
    {BY_PLACE, "panicked at [^']", .message = "(.+)", .is_message_below = true, PANIC},
    {BY_SIGNAL, "has overflowed its stack", .message = "(has overflowed its stack)",
     .function = "^ +[0-9]+: solution::(.*::)?([^:]+)$"},
    {0}};

static const struct rule CRASHES[] = {{&FULL_STACK, "^: has overflowed its stack"},
                                      {&INPUT_FILE, "^: .*kind: NotFound"},
                                      {&OTHER_FORM, "^: .*Parse(Int|Float)Error"},
                                      {&BAD_INDEX, "^: (index .*out of|range .* out of range)"},
                                      {&ZERO_DIVISOR, "^: .*(divide by|divisor of) zero"},
                                      {&MISSING_VALUE, "^: .*on a `None` value"},
                                      {&NUMBER_OVERFLOW, "^: attempt to .* with overflow"},
                                      {&FAILED_ASSERTION, "^: assertion"},
                                      {0}};

const struct toolchain TOOLCHAIN_RUST = {
    .names = {"rust", "rustc", "rs"},
    .extensions = {"rs"},
    .signs = "use std ::|fn _ (|fn main (|let mut|println ! (|. unwrap (",
    .entry = "fn main (",
    .packaged_build = "rustc --edition 2021 -O -o program \"$main\"",
    .packaged_run = "\"$here/program\"",
    .title = "Rust 2021",
    .megabytes = {.plus = 16},
    .syntax = &SYNTAX,
    .tool = {"rustc",
             "rustc",
             {"--print", "sysroot"},
             "",
             .suffix = "/bin/rustc",
             .parts = {"*-linux-gnu"}},
    .steps = {.vary = vary},
    .whole = {"solution.rs", NULL, "{tool} --edition 2021 -O -A warnings -o program solution.rs",
              "{folder}/program"},
    .empty_program = "fn main() {}",
    .finds_sources = true,
    .traces = TRACES,
    .crashes = CRASHES,
    .raising = "panic assert assert_eq assert_ne unreachable",
    .error_place = ":([0-9]+):[0-9]+$",
    .out_of_memory = {"memory allocation of [0-9]+ bytes failed", .aborts = true},
    .out_of_stack = "overflowed its stack",
};
