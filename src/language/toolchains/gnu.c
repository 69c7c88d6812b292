/* C and C++, as GCC has them. */
#include "language/pattern.h"
#include "language/program.h"
#include "language/toolchains/gnu_calls.h"
#include "language/unset_variable.h"
#include "text/paths.h"

/* R"name( ... )name" */
static size_t measure_raw_string(const char *at, enum token_kind *kind) {
    enum { LONGEST_PREFIX = 2, LONGEST_NAME = 16 };
    *kind = TOKEN_STRING;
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

/* A backslash carries a comment on to the next line. */
static const struct enclosure ENCLOSURES[] = {
    {TOKEN_COMMENT, .opening = "//"}, BLOCK_COMMENT, QUOTED_STRING, QUOTED_CHARACTER, {0}};
static const struct syntax C_SYNTAX = {ENCLOSURES, "LUu8", "-> ... ##", .has_directives = true,
                                       .measure_special = measure_raw_string};
static const struct syntax CXX_SYNTAX = {ENCLOSURES,
                                         "LUu8",
                                         "-> ... ## :: .* ->* <=>",
                                         .digit_separator = '\'',
                                         .has_directives = true,
                                         .measure_special = measure_raw_string};

/* The collector would go over a whole precompiled header again and again. Paths stay out of the
 * program, which may be used again from another folder. Only the warnings that are read are added:
 * -w would let through what is an error in a contest, such as {1e9} for an int. */
#define GOLD " -fuse-ld=gold"
#define WARNINGS " -Wuninitialized -Wmaybe-uninitialized -Wno-unused-result"
#define COMMON                                                                                     \
    GOLD WARNINGS " -pipe --param=ggc-min-heapsize=400000 -Ipuri_headers -fpch-deps "              \
                  "-fdebug-prefix-map={folder}=."

/* At -O1 an overrun whose value is never read is optimised away unseen. */
#define SANITIZED                                                                                  \
    "-Og -g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all "       \
    "-D_GLIBCXX_ASSERTIONS" COMMON
#define PATTERNED " -ftrivial-auto-var-init=pattern"

/* These seldom crash a program, so stopping at one would hide what did. */
#define ONLY_CRASHES                                                                               \
    " -fno-sanitize=signed-integer-overflow,shift,alignment,bool,enum,nonnull-attribute"

static bool vary(struct program *program) {
    static const char *const OPTIONS[VARIANT_COUNT] = {
        [VARIANT_SANITIZED] = SANITIZED PATTERNED,
        [VARIANT_ZEROED] = SANITIZED " -ftrivial-auto-var-init=zero -D" LARGE_START "=1000000007",
        [VARIANT_CRASH_CHECKED] = SANITIZED ONLY_CRASHES,
        [VARIANT_TRACED_STACK] = SANITIZED ONLY_CRASHES};
    if (program->variant == VARIANT_TRACED_STACK) {
        program->stack_megabytes = program->limits.megabytes / 2; /* its frames are larger */
    }
    if (program->variant == VARIANT_ZEROED) {
        const struct evidence evidence = evidence_of(program, (struct outcome){0});
        program->source = with_large_starts(&evidence, &program->arena);
    }
    program->options = OPTIONS[program->variant];
    program->is_sanitized = true;
    program->is_built = false;
    return program->options;
}

static bool swap_option(struct program *program, const char *old, const char *new) {
    const bool has_it = strstr(program->options, old);
    program->options = must_replace(&program->arena, text_of(program->options), old, new).bytes;
    return has_it;
}

/* The header that a source opens with. Macros may come first, since GCC itself passes over a
 * precompiled header that they would change. It does not for a pragma. */
static const struct token *opening_header(const struct token *at) {
    while (at->kind == TOKEN_DIRECTIVE && is_token(at + 1, "define")) {
        while (at++->kind != TOKEN_DIRECTIVE_END) {
        }
    }
    return at->kind == TOKEN_DIRECTIVE && is_token(at + 1, "include") ? at + 2 : NULL;
}

static const char TESTLIB_HEADER[] = "testlib.h.gch";

/* GCC instantiates a precompiled header's templates anew for each source, and a third of that work
 * is for <future> and <filesystem>. So these are left out where the source cannot tell: it has no
 * macro before them, makes no name by pasting, and has none that the standard gives them. */
static const char *library_header(struct program *program) {
    static const char NAMES[] =
        "##|async|filesystem|future|future_category|future_errc|"
        "future_error|future_status|launch|packaged_task|promise|shared_future";
    const struct token *code = program_code(program);
    const bool may_tell = program->companions->name || count_phrases(code, NAMES) != 0 ||
                          (opening_header(code) && opening_header(code) != code + 2);
    return may_tell ? "#include <bits/stdc++.h>\n"
                    : "#define _GLIBCXX_FUTURE 1\n#define _GLIBCXX_FILESYSTEM 1\n#include "
                      "<bits/stdc++.h>\n";
}

/* A VARIANT_HEADER keeps nothing else of the program. */
static void choose_header(struct program *program) {
    const struct token *name = opening_header(program_code(program));
    struct companion *own = must_take(&program->arena, 2, sizeof *own);
    program->header = NULL;
    if (!program->toolchain->header_build) {
        return;
    }
    if (has_prelude(find_signature(program)) ||
        (name && is_token_among(name, "<bits/stdc++.h> \"bits/stdc++.h\""))) {
        program->header = "puri_headers/bits/stdc++.h.gch";
    }
    for (const struct companion *each = program->companions; name && each->name; each++) {
        if (is_token_among(name, "<testlib.h> \"testlib.h\"") &&
            strcmp(each->name, "testlib.h") == 0) {
            program->header = TESTLIB_HEADER;
            *own = *each;
        }
    }
    if (program->variant == VARIANT_HEADER) {
        const struct recipe recipe = {"solution.h", NULL, program->toolchain->header_build,
                                      .run = ""};
        program->recipe = must_copy(&program->arena, &recipe, 1, sizeof recipe);
        program->source = text_of(own->name ? "#include \"testlib.h\"\n" : library_header(program));
        program->companions = own;
        program->function = NULL;
    }
}

/* A name may hold anything, so the command gets a numbered file that includes each further source.
 */
static bool prepare(struct program *program) {
    struct arena *arena = &program->arena;
    program->options = program->options ? program->options : "-static -s" COMMON;
    struct string_list linkers = string_list_new(arena);
    program->machine->add_matches(&linkers, folder_of(program->tool, arena), "ld.gold");
    if (linkers.count == 0) {
        swap_option(program, GOLD, "");
    }
    string_list_add(&program->variables, "SUNPRO_DEPENDENCIES=" NEEDS_FILE);
    choose_header(program);
    struct recipe *recipe = must_copy(arena, program->recipe, 1, sizeof *recipe);
    program->recipe = recipe;
    if (program->function && program->header) { /* it is of use only before the harness's own */
        recipe->build = must_format(arena, "%s -include bits/stdc++.h", recipe->build);
    }
    if (program->variant == VARIANT_SWITCHED) {
        /* Each error costs another build. Only so much is kept of the messages. */
        recipe->build =
            must_format(arena, "%s -w -fpermissive -fno-diagnostics-show-caret", recipe->build);
    }
    bool is_saved = true;
    bool is_one_file = true;
    for (size_t i = 0; is_saved && program->companions[i].name; i++) {
        const char *name = program->companions[i].name;
        const struct toolchain *toolchain = toolchain_of_file(name);
        if (toolchain && toolchain->is_native) {
            const char *part = must_format(arena, "puri_part_%zu%s", i + 1, extension_of(name));
            recipe->build = must_format(arena, "%s %s -lm", recipe->build, part);
            is_one_file = false;
            is_saved = program->machine->save(
                program, part, text_of(must_format(arena, "#include \"%s\"\n", name)));
        }
    }
    if (is_one_file && program->header == TESTLIB_HEADER) {
        /* Most of a build would go on the parts of that library that are never called. */
        recipe->build = must_format(arena, "%s -O1 -fwhole-program", recipe->build);
    }
    if (program->companions->name) {
        recipe->build = must_format(arena, "%s -idirafter .", recipe->build); /* <testlib.h> */
    }
    return is_saved;
}

/* What only saves time never has the last word on a refusal, and no warning is shown with one. */
static bool adapt(struct program *program) {
    static const struct {
        const char *complaint;
        const char *option;
        const char *replacement;
    } REMEDIES[] = {
        {"cannot find -l|unable to find library -l|library not found: ", "-static", ""},
        {"unrecognized .*-ftrivial", PATTERNED, ""}, /* before GCC 12 */
        {"ld returned", GOLD, ""},
        /* From GCC 13, the library does not compile after #pragma GCC target (its bug 109753). */
        {"std::allocator.*target specific option mismatch", " -pipe", " -include bits/allocator.h"},
    };
    const char *said = string_of(program->diagnostics, &program->arena);
    bool has_changed = false;
    for (size_t i = 0; i < COUNT_OF(REMEDIES); i++) {
        has_changed |= has_match(REMEDIES[i].complaint, said) &&
                       swap_option(program, REMEDIES[i].option, REMEDIES[i].replacement);
    }
    if (!has_changed && program->header_link) {
        program->header = NULL;
        has_changed = true;
    }
    const bool can_hush = has_match(": warning: ", said) && !has_match(": error: .*\\[-W", said);
    return (can_hush && swap_option(program, WARNINGS, " -w")) || has_changed;
}

#define FRAMES                                                                                     \
    .function = "^ +#[0-9]+ 0x[0-9a-f]+ in (void |int |bool |long |auto )*([^( <]+)",              \
    .place = "[^/ (]+:[0-9]+"

static const struct trace_format TRACES[] = {
    {BY_SIGNAL, "terminate called after throwing", .name = "an instance of '(.*)'",
     .message = "^  what\\(\\): +(.*)", FRAMES},
    {BY_SIGNAL, ": Assertion .* failed", .message = ": (Assertion .* failed)", FRAMES},
    {BY_SANITIZER, ": runtime error: ", .message = ": runtime error: (.*)", FRAMES},
    {BY_SANITIZER, "ERROR: AddressSanitizer: ",
     .message = "ERROR: AddressSanitizer: (attempting )?([^ :]+)", FRAMES},
    {0}};

static const struct cause_kind NEWER_STANDARD = {
    N_("needs C++20"),
    .advice =
        N_("It compiles as C++20: give --toolchain c++20, and choose C++20 when you submit.")};

static const struct cause_kind USED_AFTER_END = {
    N_("memory used after its end"),
    .advice = N_("Copy a value before its container is popped or grown, and free nothing twice.")};
static const struct cause_kind BAD_ACCESS = {
    N_("bad memory access"),
    .advice = N_("Check every index and pointer on this line, and that scanf is given addresses.")};
static const struct cause_kind VISUAL_STUDIO = {
    N_("Visual Studio only"),
    .advice = N_("The judge compiles with GCC: use standard functions and headers, such as "
                 "scanf for scanf_s.")};

static const struct rule CRASHES[] = {
    {&FULL_STACK, "^: stack.overflow"},
    {&MISSING_RETURN, "^: execution reached the end of a value-returning"},
    {&UNSET_VARIABLE, "^: variable '(.*)' is used uninitialized"},
    {&TOO_MUCH_MEMORY, "^std::bad_alloc:"},
    {&OTHER_FORM, "^std::(invalid_argument|out_of_range): sto"},
    {&EMPTY_CONTAINER, "^: Assertion '!(this->)?empty"},
    {&BAD_INDEX, "^std::out_of_range:|^: index .*out of|^: [a-z-]*buffer-(over|under)flow|"
                 "^: Assertion '.*size\\(\\)|^: .*with insufficient space"},
    {&ZERO_DIVISOR, "^: FPE$|^: .*division by zero"},
    {&MISSING_VALUE, "^: .*null pointer"},
    {&IMPOSSIBLE_SIZE, "^std::(length_error|bad_array)"},
    {&NUMBER_OVERFLOW, "^: signed integer overflow"},
    {&FAILED_ASSERTION, "^: Assertion"},
    {&USED_AFTER_END, "^: (heap-use-after|stack-use-after|double-free|bad-free|free$)"},
    {&BAD_ACCESS, "^: (SEGV|BUS)$"},
    {0}};

static const struct cause_kind MIXED_STREAMS = {
    N_("mixed input or output"),
    .advice = N_("After sync_with_stdio(false), cin and cout keep buffers of their own. Use only "
                 "them, or only scanf and printf, or remove that call.")};

#define UNSYNCED "sync_with_stdio *\\( *(false|0|NULL|nullptr) *\\)"
static const struct habit HABITS[] = {
    {&MIXED_STREAMS,
     SYMPTOM_AT_ONCE,
     {UNSYNCED, "cin *>>|getline *\\( *(std::)?cin", "main *\\((.|\n)*[^fs](scanf|getchar) *\\("}},
    {&MIXED_STREAMS, SYMPTOM_REORDERED, {UNSYNCED, "cout *<<", "[^fsn](printf|puts|putchar) *\\("}},
    {0}};

static const struct rule REFUSALS[] = {
    {&VOID_MAIN, "main.* must return .*int"},
    {&VISUAL_STUDIO, "(scanf|gets|strcpy)_s[^a-z]|(conio|windows|stdafx)\\.h"},
    {0}};

#define FLAGS " -O2 {options} -DONLINE_JUDGE -DBOJ -o "
#define RUN "{folder}/program"
#define GNU(command, call)                                                                         \
    .tool = {command, command, .parts = {"*-linux-gnu" /* its sysroot */}},                        \
    .settings = {"CCACHE_DISABLE=1", "UBSAN_OPTIONS=color=never:print_stacktrace=1",               \
                 "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0:color=never"},         \
    .steps = {prepare, adapt, .vary = vary, .write_call = (call)}, .is_native = true,              \
    .entry = "int main (|void main (", .packaged_run = "\"$here/program\"", .finds_sources = true, \
    .traces = TRACES, .crashes = CRASHES, .raising = "throw assert abort", .refusals = REFUSALS,   \
    .error_place = ":([0-9]+)[:0-9]*: (fatal )?error"

/* From GCC 14, old habits such as implicit declarations are errors without -fpermissive. */
#define C_BUILD "{tool} -std=gnu11 -fpermissive" FLAGS "program "

#define C_SIGNS                                                                                    \
    "# include|# define|int main (|scanf (|printf (|int _ (|bool _ (|char * _|void _ ( int"

const struct toolchain TOOLCHAIN_C = {
    .names = {"c", "c11", "gcc"},
    .extensions = {"c"},
    .signs = C_SIGNS,
    .superset = &TOOLCHAIN_CXX,
    .packaged_build = "cc -O2 -idirafter . -o program \"$@\" -lm",
    .title = "C11",
    .syntax = &C_SYNTAX,
    .dialect = DIALECT_C,
    .whole = {"solution.c", NULL, C_BUILD "solution.c -lm", RUN},
    .function = {"solution.c", "harness.c", C_BUILD "-Dmain=leftover_main solution.c harness.c -lm",
                 RUN},
    .prelude = "#include <ctype.h>\n#include <limits.h>\n#include <math.h>\n#include <stdbool.h>\n"
               "#include <stdint.h>\n#include <stdio.h>\n#include <stdlib.h>\n"
               "#include <string.h>\n#line 1\n",
    .extras = "UT_hash_handle",
    .needs_answer = true,
    .empty_program = "int main(void) { return 0; }",
    .is_lax = true,
    GNU("gcc", write_c_call),
};

#define CXX(standard)                                                                              \
    .title = "C++" standard, .syntax = &CXX_SYNTAX, .dialect = DIALECT_CXX,                        \
    .whole = {"solution.cpp", NULL, "{tool} -std=gnu++" standard FLAGS "program solution.cpp -lm", \
              RUN},                                                                                \
    .function = {"solution.cpp", "harness.cpp",                                                    \
                 "{tool} -std=gnu++" standard FLAGS "program harness.cpp -lm", RUN},               \
    .header_build = "{tool} -std=gnu++" standard FLAGS HEADER_FILE " -c -x c++-header solution.h", \
    .prelude = "#include <bits/stdc++.h>\nusing namespace std;\n#line 1\n",                        \
    .empty_program = "int main() {}", .habits = HABITS,                                            \
    .out_of_memory = {"instance of 'std::bad_alloc'", .aborts = true}, GNU("g++", write_cxx_call)

const struct toolchain TOOLCHAIN_CXX = {
    .names = {"c++", "c++17", "cpp", "cpp17", "g++"},
    .extensions = {"cpp", "cc", "cxx", "c++", "C"},
    .signs = C_SIGNS "|using namespace|std :: _|template <|public :|vector "
                     "<|<iostream>|<cstdio>|<algorithm>|<bits/stdc++.h>",
    .packaged_build = "c++ -std=gnu++17 -O2 -idirafter . -o program \"$@\" ||\n"
                      "    c++ -std=gnu++20 -O2 -idirafter . -o program \"$@\"",
    .newer = &TOOLCHAIN_CXX20,
    .needs_newer = &NEWER_STANDARD,
    CXX("17"),
};

const struct toolchain TOOLCHAIN_CXX20 = {.names = {"c++20", "cpp20"}, CXX("20")};
