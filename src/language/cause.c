#include "language/cause.h"

#include "base/annotations.h"
#include "language/pattern.h"
#include "language/source_clues.h"
#include "language/trace.h"
#include "memory/must.h"
#include "text/text_lines.h"

#include <stdlib.h>

#define KIND(...) (&(const struct cause_kind){.title = __VA_ARGS__})

const struct cause_kind DEEP_RECURSION = {
    N_("recursion too deep"),
    N_("Check that the recursion ends and marks what it has visited; if it must go this deep, use "
       "a loop with a stack or a queue."),
    N_("The calls of %s nest too deep.")};
const struct cause_kind FULL_STACK = {
    N_("stack overflow"),
    .advice = N_("Look for recursion that does not end, or a large local array that should be "
                 "global.")};
const struct cause_kind MISSING_RETURN = {
    N_("missing return"),
    N_("Return a value on every path, or declare the function void if it has none."),
    N_("The function %s ends without returning a value.")};
const struct cause_kind NEWER_STANDARD = {
    N_("needs C++20"),
    .advice =
        N_("It compiles as C++20: give --toolchain c++20, and choose C++20 when you submit.")};

static const struct cause_kind RECURSION_LIMIT = {
    N_("recursion too deep"),
    N_("Check that the recursion ends; if it must go this deep, raise sys.setrecursionlimit or use "
       "a loop with a stack or a queue."),
    N_("The calls of %s nest too deep.")};
static const struct cause_kind INPUT_FILE = {
    N_("reads a file"), N_("Remove the line that opens the file, and read standard input."),
    N_("It reads %s, which the judge does not have, in place of standard input.")};
static const struct cause_kind OUTPUT_FILE = {
    N_("writes to a file"),
    N_("Remove the line that opens the file, and print to standard output."),
    N_("It writes to %s in place of standard output.")};
static const struct cause_kind VOID_MAIN = {
    N_("void main"), .advice = N_("Declare it as int main, and end it with return 0.")};
static const struct cause_kind NOTHING_RETURNED = {
    N_("missing return"),
    .advice = N_("Return the answer from solution; printing it does not count.")};
static const struct cause_kind ODD_SPACE = {
    N_("no-break space"),
    .advice =
        N_("This line has a character that only looks like a space, as code pasted from a web "
           "page often does: replace each one with a plain space.")};

/* The first rule whose pattern fits applies. The pattern's last group is the subject. */
struct rule {
    const char *pattern;
    const struct cause_kind *kind;
};

/* Over "EXCEPTION: MESSAGE". A message can quote the input, so most patterns hold to its start. */
static const struct rule CRASHES[] = {
    {"^RecursionError:", &RECURSION_LIMIT},
    {"^StackOverflow(Error|Exception):|^RangeError: Maximum call stack|"
     "^: ([Ss]tack.overflow|has overflowed its stack)",
     &FULL_STACK},
    {"^: execution reached the end of a value-returning", &MISSING_RETURN},
    {"^FileNotFoundError: .*: '(.*)'|^Error: ENOENT: .*, open '(.*)'|^NoSuchFileException: (.*)|"
     "^FileNotFoundException: (.*) \\(No such|^FileNotFoundException: Could not find file "
     ".(.*)['\"]|"
     "^: open (.*): no such file|^: .*kind: NotFound",
     &INPUT_FILE},
    {"^(MemoryError|OutOfMemoryError|OutOfMemoryException|std::bad_alloc):",
     KIND(N_("too much memory"),
          .advice = N_("Check the size that is asked for here, and that a search marks each state "
                       "as it is queued."))},
    {"^EOFError:|^NoSuchElementException: No line found|^ValueError: invalid literal .*: b?''$",
     KIND(N_("read past the input"),
          .advice = N_("It read an empty line, or more than the input holds: compare what it reads "
                       "with the input's format."))},
    {"^ValueError: (invalid literal|could not convert|(not enough|too many) values)|"
     "^(NumberFormat|InputMismatch|Format)Exception:|^std::invalid_argument: sto|"
     "^SyntaxError: Cannot convert|^: .*Parse(Int|Float)Error|^std::out_of_range: sto",
     KIND(N_("value of another form"),
          .advice = N_("The data is not what this line expects: check how the input is split, how "
                       "many values there are, and that each fits its type."))},
    {"^IndexError: .*empty|^EmptyStackException:|^ValueError: .* empty|"
     "^InvalidOperationException: .* empty|^: Assertion '!(this->)?empty",
     KIND(N_("empty container"),
          .advice = N_("Check that the container holds an item before you take one from it."))},
    {"^NoSuchElementException:|^StopIteration:",
     KIND(N_("nothing left to take"),
          .advice = N_("It took from an empty container, or read more than the line or the input "
                       "holds: check what is left first."))},
    {"^IndexError:|^[A-Za-z]*(OutOfBounds|OutOfRange)Exception:|^std::out_of_range:|"
     "^: (runtime error: )?(index .*out of|slice bounds|range .* out of range)|"
     "^: [a-z-]*buffer-(over|under)flow|^: Assertion '.*size\\(\\)|^: .*with insufficient space",
     KIND(N_("index out of range"),
          .advice = N_("Check the index against both ends before it is used, and the array's size "
                       "against the largest input."))},
    {"^(KeyError|KeyNotFoundException):",
     KIND(N_("missing key"),
          .advice = N_("Check that the key is there before it is used, or give it a default."))},
    {"^(ZeroDivisionError|DivideByZeroException):|^: FPE$|"
     "^(ArithmeticException|RangeError|): .*([Dd]ivi[a-z]*|/|divisor) (by|of) zero",
     KIND(N_("division by zero"), .advice = N_("Handle the case in which the divisor is 0."))},
    {"^TypeError: Cannot (read|set) propert.* undefined|^TypeError: undefined is not iterable",
     KIND(N_("undefined value"),
          .advice = N_("A value here is undefined, often from an index past an array's end or a "
                       "line that the input does not have: check it first."))},
    {"^Null(Pointer|Reference)Exception:|^(Type|Attribute)Error: .*NoneType|"
     "^TypeError: Cannot .* null|^: .*(null|nil) (pointer|map)|^: .*on a `None` value",
     KIND(N_("missing value"),
          .advice = N_("A value here is null or None: check that it was set or returned, and that "
                       "no empty queue or ended input gave it."))},
    {"^(Name|UnboundLocal|Reference|Attribute)Error:|^ImportError: cannot import name",
     KIND(N_("unknown name"),
          .advice = N_("Check the name's spelling, and that it has a value on every path to this "
                       "line."))},
    {"^(ModuleNotFound|Import)Error:|^Error: Cannot find (module|package)",
     KIND(N_("missing module"),
          .advice = N_("Use only the standard library: the judge has no other "
                       "module, nor any other file of yours."))},
    {"^TypeError:|^(ClassCast|InvalidCast)Exception:",
     KIND(N_("wrong type"),
          .advice = N_("Check the types of the values on this line: input is text "
                       "until it is converted."))},
    {"^ConcurrentModificationException:|^RuntimeError: .* during iteration",
     KIND(N_("changed during a loop"),
          .advice = N_("Loop over a copy, or collect the changes and make them after the loop."))},
    {"^NegativeArraySizeException:|^RangeError: Invalid .*length|^std::(length_error|bad_array)",
     KIND(N_("impossible size"),
          .advice =
              N_("The size is negative or far too large: check how it is worked out, and that "
                 "it has been read by then."))},
    {"^Overflow(Error|Exception):|^: (signed integer overflow|attempt to .* with overflow)",
     KIND(N_("overflow"), .advice = N_("Use a wider type, or take the remainder at every step."))},
    {"^AssertionError:|^: [Aa]ssertion",
     KIND(N_("failed assertion"),
          .advice = N_("What is asserted here does not hold on this input: find out why."))},
    {"^: (heap-use-after|stack-use-after|double-free|bad-free|free$)",
     KIND(N_("memory used after its end"),
          .advice = N_("Copy a value before its container is popped or grown, and free nothing "
                       "twice."))},
    {"^: (SEGV|BUS)$",
     KIND(N_("bad memory access"),
          .advice = N_("Check every index and pointer on this line, and that scanf is given "
                       "addresses."))},
    {"^", KIND(N_("stopped by an error"),
               .advice = N_("Follow this input by hand up to that point, and check the values "
                            "there."))},
};

/* Over a compiler's first error. */
static const struct rule REFUSALS[] = {
    {"main.* must return .*int", &VOID_MAIN},
    {"missing return|not all code paths return|'return' expression required", &MISSING_RETURN},
    {"(scanf|gets|strcpy)_s[^a-z]|(conio|windows|stdafx)\\.h",
     KIND(N_("Visual Studio only"),
          .advice = N_("The judge compiles with GCC: use standard functions and headers, such as "
                       "scanf for scanf_s."))},
    {"(Indentation|Tab)Error",
     KIND(N_("indentation"),
          .advice = N_("Indent every line of a block alike, with spaces only."))},
};

static void apply(const struct rule *rules, size_t count, const char *words, struct cause *cause,
                  struct arena *arena) {
    for (size_t i = 0; i < count && !cause->kind; i++) {
        struct match match = first_match(rules[i].pattern, words);
        cause->kind = match.start ? rules[i].kind : NULL;
        cause->subject = cause->kind == &INPUT_FILE ? string_of(match.last, arena) : NULL;
    }
}

/* A file that cannot be made, for lack of its folder, is reported as one that cannot be read is. */
static bool is_writing(const struct evidence *evidence, size_t line, struct arena *arena) {
    static const char WRITING[] =
        "(, *|mode *= *|open\\()[\"'][wax][bt+]*[\"']|(write|append|Write)File|\\.write_?[Tt]ext|"
        "(File|Print)Writer|(FileOutput|Print)Stream|os\\.Create|File::create|fs::write";
    const char *code = line != 0 ? string_of(nth_line(evidence->source, line), arena) : NULL;
    return code && has_match(WRITING, code);
}

struct cause cause_in_trace(const struct evidence *evidence, struct arena *arena) {
    struct trace trace = read_trace(evidence, arena);
    if (!trace.name && !trace.message) {
        return (struct cause){0};
    }
    struct cause cause = {.exception = trace.name,
                          .message = trace.message,
                          .line = trace.line,
                          .is_from_sanitizer = evidence->is_sanitized};
    const char *words = must_format(arena, "%s: %s", trace.name ? trace.name : "",
                                    trace.message ? trace.message : "");
    apply(CRASHES, COUNT_OF(CRASHES), words, &cause, arena);
    if (cause.kind == &INPUT_FILE && is_writing(evidence, cause.line, arena)) {
        cause.kind = &OUTPUT_FILE;
        cause.subject = NULL; /* it need not be in place of standard output */
    }
    if (trace.has_recursion && (cause.kind == &FULL_STACK || cause.kind == &RECURSION_LIMIT)) {
        bool has_set_limit = text_after(evidence->source, "setrecursionlimit").bytes != NULL;
        cause.kind = cause.kind == &FULL_STACK || has_set_limit ? &DEEP_RECURSION : cause.kind;
        cause.subject = trace.recursive_function;
        cause.line = trace.recursive_line;
    }
    return cause;
}

static struct cause cause_from(const struct cause_kind *kind, struct clue clue) {
    return (struct cause){clue.line != 0 ? kind : NULL, .subject = clue.name, .line = clue.line};
}

static struct cause cause_in_source(const struct evidence *evidence, struct arena *arena) {
    const struct run *run = &evidence->run;
    if (run->ending == ENDED_BY_ITSELF && run->exit_status != 0) {
        return cause_from(&VOID_MAIN, void_main(evidence, arena));
    }
    if (!run_succeeded(run)) {
        return (struct cause){0};
    }
    if (evidence->is_function && (same_text(evidence->output, text_of("None\n")) ||
                                  same_text(evidence->output, text_of("undefined\n")))) {
        return (struct cause){.kind = &NOTHING_RETURNED};
    }
    struct cause cause = cause_from(&OUTPUT_FILE, leftover_output_file(evidence, arena));
    return cause.kind ? cause : cause_from(&MISSING_RETURN, value_never_returned(evidence, arena));
}

/* Without its input a program may fail in any way, so that is looked for first. */
struct cause cause_of_failure(const struct evidence *evidence, struct arena *arena) {
    struct cause cause = cause_from(&INPUT_FILE, leftover_input_file(evidence, arena));
    cause = cause.kind ? cause : cause_in_trace(evidence, arena);
    return cause.kind ? cause : cause_in_source(evidence, arena);
}

struct cause cause_of_refusal(const struct evidence *evidence, struct arena *arena) {
    const char *messages = string_of(evidence->messages, arena);
    /* As GCC, javac and kotlinc; rustc; Python; Node; Go; and C# place an error. */
    const char *file = evidence->file;
    struct match place = first_match(
        must_format(arena,
                    "%s:([0-9]+)[:0-9]*: (fatal )?error|--> %s:([0-9]+)|%s\"?, line ([0-9]+)|"
                    "%s:([0-9]+)%s|%s\\(([0-9]+),[0-9]+\\): error",
                    file, file, file, file, is_written_in(evidence, "go") ? ":" : "$", file),
        messages);
    struct cause cause = {.line = place.start ? strtoul(place.first.bytes, NULL, 10) : 0};
    if (cause.line != 0 && !is_written_in(evidence, "node csharp") &&
        has_odd_space(evidence, cause.line, arena)) {
        cause.kind = &ODD_SPACE;
        return cause;
    }
    struct match error = first_match(
        "^[^ ].*(error|undefined reference).*|^[A-Za-z: ]*Error: .*|\\.go:[0-9].*", messages);
    if (error.start) {
        struct text words = {error.start, (size_t)(error.end - error.start)};
        apply(REFUSALS, COUNT_OF(REFUSALS), string_of(words, arena), &cause, arena);
    }
    return cause;
}
