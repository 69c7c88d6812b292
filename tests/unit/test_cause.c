/* Causes, from what runtimes and compilers write and from sources. */
#include "language/cause.h"
#include "language/source_clues.h"
#include "language/toolchain.h"
#include "language/unset_variable.h"
#include "support/harness.h"

static struct arena arena;

static int release(void **state) {
    (void)state;
    arena_release(&arena);
    return 0;
}

static struct evidence evidence_in(const char *file, const char *source, const char *messages) {
    return (struct evidence){toolchain_of_file(file), file, text_of(source),
                             .messages = text_of(messages), .output = text_of("")};
}

/* "TITLE|EXCEPTION|SUBJECT|LINE" */
static const char *spelt(struct cause cause) {
    return must_format(&arena, "%s|%s|%s|%zu", cause.kind ? cause.kind->title : "",
                       cause.exception ? cause.exception : "", cause.subject ? cause.subject : "",
                       cause.line);
}

static const char NOTHING[] = "|||0";

enum end { RETURNS, EXITS, ABORTS, SANITIZED };

static const char *after(enum end end, const char *file, const char *errors) {
    struct evidence evidence = evidence_in(file, "", errors);
    evidence.run = (struct run){.exit_status = end == EXITS || end == SANITIZED,
                                .signal = end == ABORTS ? 6 : 0};
    evidence.is_sanitized = end == SANITIZED;
    return spelt(cause_of_failure(&evidence, &arena));
}

#define THRICE(text) text text text
#define TRACEBACK "Traceback (most recent call last):\n"
#define PY(line, function) "  File \"/b/a.py\", line " #line ", in " function "\n    code\n"
#define PY_LIBRARY "  File \"/usr/lib/python3/data.py\", line 99, in get\n    code\n"
#define JVM "Exception in thread \"main\" java."
#define NODE(place) place "\ncode\n   ^\n\n"
#define ASAN "==7==ERROR: AddressSanitizer: "
#define FRAME(rest) "    #1 0x55d9 in " rest "\n"

static const struct {
    enum end end;
    const char *file;
    const char *errors;
    const char *cause;
} TRACES[] = {
    {EXITS, "a.py", TRACEBACK PY(9, "<module>") PY(4, "f") PY_LIBRARY "KeyError: (1, 2)\n",
     "missing key|KeyError||4"},
    {EXITS, "a.py",
     TRACEBACK PY(4, "f") "IndexError: x\n\nDuring handling of the above exception, another "
                          "exception occurred:\n\n" TRACEBACK PY(6, "f") "queue.Empty\n",
     "stopped by an error|Empty||6"},
    {RETURNS, "a.py",
     "Exception in thread Thread-1 (f):\n" TRACEBACK PY_LIBRARY PY(3, "f") "EOFError: EOF\n",
     "read past the input|EOFError||3"},
    {EXITS, "a.py",
     "debug\ndeb  ^^^\n" THRICE(PY(7, "dfs") PY(8, "<listcomp>"))
         PY(2, "inside") "RecursionError: x\n",
     "recursion too deep|RecursionError|dfs|7"},
    {EXITS, "a.py", TRACEBACK PY(1, "f") "FileNotFoundError: [Errno 2] No such file: 'in.txt'\n",
     "reads a file|FileNotFoundError|in.txt|1"},
    {EXITS, "a.py", TRACEBACK PY(1, "f") "Exception: IndexError: pop from empty list\n",
     "stopped by an error|Exception||1"},
    {EXITS, "a.py", TRACEBACK PY(1, "f") "IndexError: pop index out of range\n",
     "index out of range|IndexError||1"},
    {EXITS, "a.py", TRACEBACK PY(1, "f") "IndexError: pop from empty list\n",
     "empty container|IndexError||1"},
    {EXITS, "a.py", TRACEBACK PY(1, "f") "ImportError: cannot import name 'dequeue' from 'x'\n",
     "unknown name|ImportError||1"},
    {EXITS, "a.py", TRACEBACK PY(1, "f") "ModuleNotFoundError: No module named 'x'\n",
     "missing module|ModuleNotFoundError||1"},
    {EXITS, "a.py", "IndexError: list index out of range\n", NOTHING},
    {EXITS, "a.py", TRACEBACK PY(1, "f") "KeyError: 1\nhandled, and giving up later\n", NOTHING},
    {RETURNS, "a.py", TRACEBACK PY(1, "f") "KeyError: 1\n", NOTHING},

    {EXITS, "Main.java",
     "no line end" JVM "lang.NumberFormatException: For input string: \"a: b\"\n"
     "\tat java.base/java.lang.Integer.parseInt(Integer.java:668)\n\tat Main.main(Main.java:5)\n",
     "value of another form|NumberFormatException||5"},
    {EXITS, "Main.java",
     JVM "lang.ExceptionInInitializerError\n\tat Main.main(Main.java:3)\n"
         "Caused by: java.io.FileNotFoundException: in.txt (No such file or directory)\n"
         "\tat Reader.<clinit>(Main.java:12)\n\t... 1 more\n",
     "reads a file|FileNotFoundException|in.txt|12"},
    {RETURNS, "Main.java",
     "Exception in thread \"my worker\" java.lang.StackOverflowError\n\tat "
     "Main.ok(Main.java:2)\n" THRICE("\tat Main.go(Main.java:8)\n"),
     "recursion too deep|StackOverflowError|go|8"},
    {RETURNS, "Main.java", "java.lang.NullPointerException\n\tat Main.main(Main.java:5)\n",
     NOTHING},
    {EXITS, "Main.java", JVM "lang.NullPointerException\n\tat Other.f(NotMain.java:5)\n", NOTHING},
    {EXITS, "Main.kt",
     JVM "util.NoSuchElementException: ArrayDeque is empty.\n"
         "\tat kotlin.collections.ArrayDeque.removeFirst(ArrayDeque.kt:145)\n"
         "\tat MainKt.main(Main.kt:4)\n\tat MainKt.main(Main.kt)\n",
     "nothing left to take|NoSuchElementException||4"},

    {EXITS, "a.js",
     NODE("node:fs:573") "Error: ENOENT: no such file or directory, open 'in.txt'\n"
                         "    at Object.openSync (node:fs:573:18)\n    at /b/a.js:6:25 {\n",
     "reads a file|Error|in.txt|6"},
    {EXITS, "a.js",
     NODE("/b/a.js:1") "RangeError: Maximum call stack size exceeded\n" THRICE(
         "    at g (/b/a.js:2:3)\n"),
     "recursion too deep|RangeError|g|2"},
    {EXITS, "a.js", "TypeError: logged\n    at g (/b/a.js:2:3)\n", NOTHING},

    {EXITS, "a.rs", "\nthread 'main' (14) panicked at a.rs:2:83:\nthe end\nnote: run with\n",
     "stopped by an error|||2"},
    {EXITS, "a.rs", "thread 'main' panicked at 'attempt to divide by zero', a.rs:3:5\n",
     "division by zero|||3"},
    {ABORTS, "a.rs", "thread 'main' has overflowed its stack\n", "stack overflow|||0"},
    {EXITS, "a.go",
     "panic: runtime error: index out of range [5] with length 3\n\ngoroutine 1 [running]:\n"
     "main.f(...)\n\t/b/a.go:8\nmain.main()\n\t/b/a.go:12 +0x1d\n",
     "index out of range|||8"},
    {EXITS, "a.go",
     "fatal error: stack overflow\n\nruntime.throw({0x4, 0x0})\n\t/go/panic.go:1047 +0x5d\n" THRICE(
         "main.(*grid).visit(0x0?)\n\t/b/a.go:5 +0x2a fp=0xc0\n"),
     "recursion too deep||visit|5"},
    {ABORTS, "a.cs",
     "Unhandled exception. System.TypeInitializationException: The type threw.\n"
     " ---> System.DivideByZeroException: Attempted to divide by zero.\n"
     "   at P..cctor() in /b/a.cs:line 3\n   at P.Main() in /b/a.cs:line 9\n",
     "division by zero|DivideByZeroException||3"},
    {ABORTS, "a.cs",
     "Stack overflow.\nRepeat 2617 times:\n---\n   at P.Visit(Int32)\n---\n   at P.Main()\n",
     "recursion too deep||Visit|0"},

    {ABORTS, "a.cpp",
     "terminate called after throwing an instance of 'std::out_of_range'\n  what():  at\n",
     "index out of range|std::out_of_range||0"},
    {SANITIZED, "a.cpp",
     "/usr/stl_queue.h:320: void pop(): Assertion '!this->empty()' failed.\n" ASAN
     "ABRT on\n" FRAME("std::queue<int>::pop() /usr/stl_queue.h:320") FRAME("main /b/a.cpp:16"),
     "empty container|||16"},
    {SANITIZED, "a.cpp", ASAN "stack-overflow on\n" THRICE(FRAME("Solver::go(int) /b/a.cpp:4")),
     "recursion too deep||Solver::go|4"},
    {SANITIZED, "a.c", ASAN "stack-overflow on\n" FRAME("main /b/a.c:2"), "stack overflow|||2"},
    {SANITIZED, "a.c", "a.c:4:2: runtime error: index 9 out of bounds for type 'int [4]'\n",
     "index out of range|||4"},
    {ABORTS, "a.c", "a.c:4:2: runtime error: index 9 out of bounds for type 'int [4]'\n", NOTHING},
    {EXITS, "a.cpp", "terminate called after throwing an instance of 'int'\n", NOTHING},
};

TEST(a_trace_gives_its_kind_and_the_learners_innermost_line) {
    for (size_t i = 0; i < COUNT_OF(TRACES); i++) {
        assert_string_equal(after(TRACES[i].end, TRACES[i].file, TRACES[i].errors),
                            TRACES[i].cause);
    }
}

TEST(a_file_that_cannot_be_made_is_not_said_to_be_read) {
    struct evidence evidence =
        evidence_in("a.py", "open('logs/a', 'w')",
                    TRACEBACK PY(1, "f") "FileNotFoundError: No such file: 'logs/a'\n");
    evidence.run.exit_status = 1;
    assert_string_equal(spelt(cause_of_failure(&evidence, &arena)),
                        "writes to a file|FileNotFoundError||1");
    evidence.source = text_of("open('logs/a', 'r')");
    assert_string_equal(spelt(cause_of_failure(&evidence, &arena)),
                        "reads a file|FileNotFoundError|logs/a|1");
}

#define REOPEN "freopen(\"in.txt\", \"r\", stdin);"
#define MAIN(body) "\nint main() {\n" body "\n}\n"

static const char *const SOURCES[][3] = {
    {"a.cpp", MAIN("ios::sync_with_stdio(0); /* ' */ " REOPEN), "reads a file||in.txt|3"},
    {"a.c", "void open_it(void) { " REOPEN " }" MAIN("open_it();"), "reads a file||in.txt|1"},
    {"a.c", "#define LOCAL" MAIN("#ifdef LOCAL\n" REOPEN "\n#endif"), "reads a file||in.txt|4"},
    {"a.c", MAIN("#ifndef ONLINE_JUDGE\n#else\n" REOPEN "\n#endif"), "reads a file||in.txt|5"},
    {"a.cpp", MAIN("ifstream cin(\"in.txt\"); cin >> n;"), "reads a file||in.txt|3"},
    {"a.c", MAIN("FILE *in = fopen(\"in.txt\", \"r\"); fscanf(in, \"\");"),
     "reads a file||in.txt|3"},
    {"a.c", MAIN("freopen(\"out.txt\", \"w\", stdout);"), "writes to a file||out.txt|3"},
    {"a.py", "import sys\nsys.stdout = open('out.txt', 'w')\n", "writes to a file||out.txt|2"},
    {"a.c", "int f(int n) { n++; }" MAIN("int n = f(1);"), "missing return||f|1"},
    {"a.c", "int f(int n) { n++; }" MAIN("printf(\"%d\", g(2), f(g(1)));"), "missing return||f|1"},

    {"a.c", MAIN("#ifndef ONLINE_JUDGE\n" REOPEN "\n#endif"), NOTHING},
    {"a.c", MAIN("#ifdef ONLINE_JUDGE\n#else\n" REOPEN "\n#endif"), NOTHING},
    {"a.c", MAIN("#ifdef LOCAL\n#ifdef BOJ\n#endif\n" REOPEN "\n#endif"), NOTHING},
    {"a.c", "// #define LOCAL" MAIN("#ifdef LOCAL\n" REOPEN "\n#endif"), NOTHING},
    {"a.c", MAIN("#if 0\n" REOPEN "\n#endif"), NOTHING},
    {"a.c", MAIN("// " REOPEN "\n/*\n" REOPEN "*/"), NOTHING},
    {"a.c", MAIN("puts(\"; freopen(\\\"in.txt\\\", \\\"r\\\", stdin);\");"), NOTHING},
    {"a.c", MAIN("if (getenv(\"A\")) { " REOPEN " }"), NOTHING},
    {"a.c", MAIN("if (fopen(\"in.txt\", \"r\"))\n" REOPEN), NOTHING},
    {"a.c", "void unused(void) { " REOPEN " }" MAIN(""), NOTHING},
    {"a.c", "#define freopen(...)" MAIN(REOPEN), NOTHING},
    {"a.c", MAIN("freopen(\"/dev/stdin\", \"r\", stdin);"), NOTHING},
    {"a.c", MAIN("FILE *in = fopen(\"in.txt\", \"r\"); in = in ? in : stdin;"), NOTHING},
    {"a.py", "'''\nsys.stdout = open('out.txt', 'w')\n'''\n", NOTHING},
    {"a.c", "int f(int n) { n++; }" MAIN("f(1);"), NOTHING},
    {"a.c", "int f(int n) { n++; }" MAIN("n = 0, f(5); if (n) g(1), f(2), n++;"), NOTHING},
    {"a.c", "int f(int n) { n++; }" MAIN("for (n = 0, f(1); n; n--, f(2)) {}"), NOTHING},
};

TEST(a_source_is_blamed_only_for_what_is_sure_to_run) {
    for (size_t i = 0; i < COUNT_OF(SOURCES); i++) {
        struct evidence evidence = evidence_in(SOURCES[i][0], SOURCES[i][1], "");
        assert_string_equal(spelt(cause_of_failure(&evidence, &arena)), SOURCES[i][2]);
    }
}

TEST(void_main_is_not_blamed_for_a_status_that_the_program_sets) {
    struct evidence evidence = evidence_in("a.c", "void main() { exit(0); }", "");
    evidence.run.exit_status = 3;
    assert_string_equal(spelt(cause_of_failure(&evidence, &arena)), "void main|||1");
    evidence.source = text_of("void main() { exit(3); }");
    assert_string_equal(spelt(cause_of_failure(&evidence, &arena)), NOTHING);
}

TEST(a_plain_program_is_not_built_again_for_a_wrong_answer) {
    struct evidence evidence = evidence_in(
        "a.cpp", "void f() { g(); }\nbool g() { if (a) { b(); }\nreturn {}; }" MAIN("f();"), "");
    assert_false(may_lack_return(&evidence, &arena) || may_recur(&evidence, &arena));
    evidence.source = text_of("bool g() { if (g()) return true; }");
    assert_true(may_lack_return(&evidence, &arena) && may_recur(&evidence, &arena));
}

#define NO_BREAK "\xC2\xA0"

static const char *const REFUSALS[][4] = {
    {"a.c", "\n" NO_BREAK "x;", "a.c: In function:\na.c:2:1: error: stray\n", "no-break space|||2"},
    {"Main.java", "\xE3\x80\x80", "Main.java:1: error: illegal character\n", "no-break space|||1"},
    {"a.rs", NO_BREAK, "error: unknown start of token\n --> a.rs:1:1\n", "no-break space|||1"},
    {"a.c", "x //" NO_BREAK, "a.c:1:1: error: expected\n", "|||1"},
    {"a.js", NO_BREAK "(", "/b/a.js:1\n(\nSyntaxError: Unexpected end\n", "|||1"},
    {"Main.java", "", "Main.java:4: error: missing return statement\n", "missing return|||4"},
    {"a.go", "", "# command-line-arguments\n./a.go:7:1: missing return\n", "missing return|||7"},
    {"a.go", "", "# command-line-arguments\n./harness.go:24:9: undefined: solution\n", NOTHING},
    {"a.cs", "", "a.cs(2,5): error CS0161: not all code paths return a value\n",
     "missing return|||2"},
    {"a.py", "", "Sorry: IndentationError: unexpected indent (a.py, line 3)", "indentation|||3"},
    {"a.c", "", "/usr/bin/ld: in main:\na.c:(.text+0xe): undefined reference to `scanf_s'\n",
     "Visual Studio only|||0"},
    {"a.c", "", "a.c:1:9: error: expected\n    1 | scanf_s(\"error\" // missing return\n", "|||1"},
};

TEST(a_refusal_has_its_line_and_only_a_cause_that_the_compiler_met) {
    for (size_t i = 0; i < COUNT_OF(REFUSALS); i++) {
        struct evidence evidence = evidence_in(REFUSALS[i][0], REFUSALS[i][1], REFUSALS[i][2]);
        assert_string_equal(spelt(cause_of_refusal(&evidence, &arena)), REFUSALS[i][3]);
    }
}

static bool is_meant(enum end end, const char *file, const char *source, const char *errors) {
    struct evidence evidence = evidence_in(file, source, errors);
    evidence.run = (struct run){.exit_status = end == EXITS, .signal = end == ABORTS ? 6 : 0};
    return has_stopped_on_purpose(&evidence, &arena);
}

TEST(a_stop_is_meant_only_if_the_code_asks_for_it) {
    static const char RAISING[] = "if a[1]: raise KeyError";
    static const char THROWN[] =
        "terminate called after throwing an instance of 'std::out_of_range'\n";
    assert_true(is_meant(EXITS, "a.py", "exit(1)", ""));
    assert_true(is_meant(EXITS, "a.py", RAISING, TRACEBACK PY(1, "f") "KeyError\n"));
    assert_false(is_meant(EXITS, "a.py", RAISING, TRACEBACK PY(1, "f") "IndexError: x\n"));
    assert_false(
        is_meant(EXITS, "a.py", "sqrt(-1) # raise", TRACEBACK PY(1, "f") "ValueError: x\n"));
    assert_true(is_meant(ABORTS, "a.c", "assert(n);", "a: a.c:1: main: Assertion `n' failed.\n"));
    assert_true(is_meant(ABORTS, "a.c", "abort();", ""));
    assert_false(is_meant(ABORTS, "a.c", "abort();", "free(): invalid pointer\n"));
    assert_true(is_meant(ABORTS, "a.cpp", "throw out_of_range(s);", THROWN));
    assert_false(is_meant(ABORTS, "a.cpp", "v.at(1); throw 1;", THROWN));
}

#define MAY_BE(name, line)                                                                         \
    "a.c:9:1: warning: ‘" name "’ may be used uninitialized\n  9 | x\na.c:" #line                  \
    ":5: note: ‘" name "’ was declared here\n"

/* A source, the compiler's warnings, and the variable with its line. */
static const char *const UNSET[][3] = {
    {"f() {\nint n, sum; cin >> n; while (n--) sum += n; }", "", "sum|2"},
    {"f() { int i,\nseen[26]; for (i = 0; s[i]; i++) seen[s[i]]++; }", "", "seen|2"},
    {"f() { long long best; for (int x : v) best = max(best, x); }", "", "best|1"},
    {"f() { bool found; if (x) found = true; return found; }", "", "found|1"},
    {"f() { int a; if (x) a = 1;\nint b; if (y) b = 1; }", MAY_BE("b", 2), "b|2"},
    {"f() { int a; if (x) a = 1;\nint b; b++; }", MAY_BE("a", 1) MAY_BE("b", 2), "b|2"},
    {"f() { int a[9], b[9]; a[1] = b[1] = 1; return a[0]; }", "", "|0"},
    {"f() { int i, t,\ndp[9]; if (x) g(); for (i = 0; i < 9; i++) dp[i + 1] = dp[i]; }", "",
     "dp|2"},
    {"int sum; struct s { int n; }; f() { static int k; struct t { int m; }; k += sum + m; }", "",
     "|0"},
    {"f() { int a[9], n; memset(a, 0, sizeof a); read(n); a[n]++; }", "", "|0"},
    {"f() { srand(t); int a; if (x) a = 1; }", MAY_BE("a", 1), "|0"},
};

TEST(only_a_likely_variable_is_worth_the_builds) {
    struct evidence evidence = evidence_in("a.c", "f() { int on; if (x) { on = 1; } g(on); }", "");
    assert_true(may_use_unset_variable(&evidence));
    evidence.source =
        text_of("f() { int on, t; if (x) on = 1; else on = 0; if (on) t = a, b = t; }");
    assert_false(may_use_unset_variable(&evidence));
}

TEST(the_variable_most_in_doubt_is_the_one_named) {
    for (size_t i = 0; i < COUNT_OF(UNSET); i++) {
        struct evidence evidence = evidence_in("a.c", UNSET[i][0], UNSET[i][1]);
        evidence.source = with_large_starts(&evidence, &arena);
        const struct cause cause = cause_of_unset_variable(&evidence, &arena);
        assert_string_equal(
            must_format(&arena, "%s|%zu", cause.kind ? cause.subject : "", cause.line),
            UNSET[i][2]);
    }
    assert_string_equal(
        after(SANITIZED, "a.c", "a.c:3: runtime error: variable 'n' is used uninitialized\n"),
        "uninitialised variable||n|3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_likely_variable_is_worth_the_builds),
        cmocka_unit_test(the_variable_most_in_doubt_is_the_one_named),
        cmocka_unit_test(a_stop_is_meant_only_if_the_code_asks_for_it),
        cmocka_unit_test(a_trace_gives_its_kind_and_the_learners_innermost_line),
        cmocka_unit_test(a_file_that_cannot_be_made_is_not_said_to_be_read),
        cmocka_unit_test(a_source_is_blamed_only_for_what_is_sure_to_run),
        cmocka_unit_test(void_main_is_not_blamed_for_a_status_that_the_program_sets),
        cmocka_unit_test(a_plain_program_is_not_built_again_for_a_wrong_answer),
        cmocka_unit_test(a_refusal_has_its_line_and_only_a_cause_that_the_compiler_met),
    };
    return cmocka_run_group_tests(tests, NULL, release);
}
