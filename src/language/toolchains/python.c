/* Python, in CPython and in PyPy. */
#include "language/pattern.h"
#include "language/program.h"
#include "text/paths.h"
#include "text/text_lines.h"

#define QUOTES(quote)                                                                              \
    {TOKEN_STRING, quote quote quote, quote quote quote, "f", "{", .spans_lines = true},           \
        {TOKEN_STRING, quote quote quote, quote quote quote, .spans_lines = true},                 \
        {TOKEN_STRING, quote, quote, "f", .hole = "{"}, {                                          \
        TOKEN_STRING, quote, .closing = (quote)                                                    \
    }

static const struct enclosure ENCLOSURES[] = {
    {TOKEN_COMMENT, "#", .is_raw = true}, QUOTES("\""), QUOTES("'"), {0}};
static const struct syntax SYNTAX = {ENCLOSURES, "bfrtuBFRTU",
                                     .operators = "** // **= //= := -> @= ..."};

/* The folder of the interpreter from which this one's virtual environment was made. */
static const char *find_origin(const struct machine *machine, const char *tool,
                               struct arena *arena) {
    const char *path = must_format(arena, "%s/../pyvenv.cfg", folder_of(tool, arena));
    const char *settings = machine->load(path, arena).bytes;
    return settings ? string_of(first_match("^home = (.*)", settings).last, arena) : NULL;
}

/* A judge has only the standard library, and packages installed here can slow every start tenfold.
 * A link to the interpreter beside pyvenv.cfg is a virtual environment without them. An interpreter
 * that was copied into another finds its library only through `home`. */
static bool prepare(struct program *program) {
    const struct machine *machine = program->machine;
    const char *settings = "include-system-site-packages = false\n";
    const char *origin = find_origin(machine, program->tool, &program->arena);
    if (origin) {
        settings = must_format(&program->arena, "home = %s\n%s", origin, settings);
    }
    return program->function || (machine->link(program, "interpreter", program->tool) &&
                                 machine->save(program, "pyvenv.cfg", text_of(settings)));
}

/* Its frames are not on the stack, so it is the program's own limit that must give way. */
static bool vary(struct program *program) {
    enum { FRAMES_PER_MEGABYTE = 2000, FEW_FRAMES = 5000 };
    static const char CALL[] = "setrecursionlimit(";
    if (program->stack_megabytes == 0 || !text_after(program->source, CALL).bytes) {
        return false;
    }
    const size_t frames = program->variant == VARIANT_TRACED_STACK
                              ? FEW_FRAMES
                              : FRAMES_PER_MEGABYTE * program->limits.megabytes;
    program_edit(program, CALL, must_format(&program->arena, "%zu or ", frames), "");
    return true;
}

static const struct trace_format TRACES[] = {
    {BY_PLACE, .name = "^([A-Za-z_][A-Za-z0-9_.<>]*)(: |$)", .message = "^[^ ]+: (.*)",
     .function = "^  File \".*\", line [0-9]+, in (.*)", .place = "^  File \".*\", line [0-9]+",
     .thread = "Exception in thread .*:$"},
    {0}};

static const struct cause_kind RECURSION_LIMIT = {
    N_("recursion too deep"),
    N_("Check that the recursion ends; if it must go this deep, raise sys.setrecursionlimit or use "
       "a loop with a stack or a queue."),
    N_("The calls of %s nest too deep."), .once_raised = "setrecursionlimit"};
static const struct cause_kind INDENTATION = {
    N_("indentation"), .advice = N_("Indent every line of a block alike, with spaces only.")};

static const struct habit HABITS[] = {
    {&TWO_READERS, SYMPTOM_STARVED, {"open *\\( *0|stdin\\.buffer|os\\.read", "stdin\\.read"}},
    {0}};

static const struct rule CRASHES[] = {
    {&RECURSION_LIMIT, "^RecursionError:"},
    {&INPUT_FILE, "^FileNotFoundError: .*: '(.*)'"},
    {&TOO_MUCH_MEMORY, "^MemoryError:"},
    {&PAST_THE_INPUT, "^EOFError:|^ValueError: invalid literal .*: b?''$"},
    {&OTHER_FORM, "^ValueError: (invalid literal|could not convert|(not enough|too many) values)"},
    {&EMPTY_CONTAINER, "^IndexError: .*empty|^ValueError: .* empty"},
    {&NOTHING_LEFT, "^StopIteration:"},
    {&BAD_INDEX, "^IndexError:"},
    {&MISSING_KEY, "^KeyError:"},
    {&ZERO_DIVISOR, "^ZeroDivisionError:"},
    {&MISSING_VALUE, "^(Type|Attribute)Error: .*NoneType"},
    {&UNKNOWN_NAME, "^(Name|UnboundLocal|Attribute)Error:|^ImportError: cannot import name"},
    {&MISSING_MODULE, "^(ModuleNotFound|Import)Error:"},
    {&WRONG_TYPE, "^TypeError:"},
    {&CHANGED_IN_LOOP, "^RuntimeError: .* during iteration"},
    {&NUMBER_OVERFLOW, "^OverflowError:"},
    {&FAILED_ASSERTION, "^AssertionError:"},
    {0}};

static const struct rule REFUSALS[] = {{&INDENTATION, "(Indentation|Tab)Error"}, {0}};

#define BUILD "{tool} -I -S -W ignore -m py_compile solution.py"
#define PYTHON(command)                                                                            \
    .seconds = {3, 2}, .syntax = &SYNTAX, .dialect = DIALECT_PYTHON,                               \
    .tool = {command,                                                                              \
             command,                                                                              \
             {"-Ic", "import sys; print('is at', sys.executable)"},                                \
             "is at ",                                                                             \
             .suffix = "",                                                                         \
             .parts = {"pyvenv.cfg", "lib-python", "lib_pypy"},                                    \
             .find_origin = find_origin},                                                          \
    .steps = {prepare, .vary = vary},                                                              \
    .whole = {"solution.py", NULL, BUILD,                                                          \
              "{folder}/interpreter -B -W ignore {warm}{folder}/solution.py"},                     \
    .function = {"solution.py", "harness.py", BUILD,                                               \
                 "{tool} -S -B -W ignore {warm}{folder}/harness.py"},                              \
    .harness_prelude = "prelude.py", .extras = "SortedList SortedDict SortedSet",                  \
    .empty_program = "", .warm_server = "warm_server.py",                                          \
    .warm_words = "{folder}/warm_server.py ", .finds_sources = true, .traces = TRACES,             \
    .crashes = CRASHES, .habits = HABITS, .raising = "raise assert", .refusals = REFUSALS,         \
    .error_place = "\"?, line ([0-9]+)", .error_line = "^[A-Za-z: ]*Error: .*",                    \
    .out_of_memory = {.pattern = "\n +[^\n]*\nMemoryError(: [^\n]*)?\n$"},                         \
    .out_of_stack = "RecursionError", .no_value = "null\n",                                        \
    .redirection = "^sys\\.stdout *= *open\\([ \t\r\n]*[\"'] +[\"']"

const struct toolchain TOOLCHAIN_PYTHON = {
    .names = {"python", "python3", "py"},
    .extensions = {"py", "py3"},
    .signs =
        "def _ (|from _ import|import sys|for _ in|in range (|input ( )|print (|map ( int|elif",
    .packaged_build = "",
    .packaged_run = "python3 \"$here/$main\"",
    .title = "Python 3",
    .script_entry = "if __name__",
    .main_file = "__main__.py",
    .megabytes = {2, 32},
    .faster = &TOOLCHAIN_PYPY,
    .runtimes = {"python"},
    .settings = {"PYTHONHASHSEED={seed}"},
    .seeded_words = "set|frozenset|{|hash|keys",
    PYTHON("python3"),
};

const struct toolchain TOOLCHAIN_PYPY = {
    .names = {"pypy", "pypy3"},
    .title = "PyPy 3",
    .megabytes = {2, 128},
    .runtimes = {"pypy"},
    .settings = {"PYPY_GC_NURSERY=4MB"}, /* by default it grows with the processor's cache */
    PYTHON("pypy3"),
};
