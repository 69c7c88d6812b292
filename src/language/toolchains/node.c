/* JavaScript, in Node.js. */
#include "base/utf8.h"
#include "language/function.h"
#include "language/pattern.h"
#include "language/program.h"
#include "text/paths.h"
#include "text/text_lines.h"

#include <strings.h>

static const struct enclosure ENCLOSURES[] = {
    LINE_COMMENT,
    BLOCK_COMMENT,
    {TOKEN_COMMENT, "#!", .is_raw = true},
    QUOTED_STRING,
    {TOKEN_STRING, "'", .closing = "'"},
    {TOKEN_STRING, "`", "`", .hole = "${", .spans_lines = true},
    {TOKEN_STRING, "/", "/", .is_pattern = true},
    {0}};
static const struct syntax SYNTAX = {
    ENCLOSURES, .operators = "=== !== ** **= >>> >>>= => ... ?. ?? ?\?= &&= ||=",
    .before_values = "return typeof case in of delete void throw new else do yield await"};

/* Modules run cold: Node loads each only once. */
#define MODULE_BUILD "{tool} --check solution.mjs"
static const struct recipe WHOLE_MODULE = {"solution.mjs", NULL, MODULE_BUILD,
                                           "{tool} {flags} {folder}/solution.mjs"};
static const struct recipe FUNCTION_MODULE = {"solution.mjs", "harness.js", MODULE_BUILD,
                                              "{tool} {flags} {folder}/harness.js --module"};

static bool is_named(const struct program *program, const char *extension) {
    return strcasecmp(extension_of(program->name), extension) == 0;
}

static void use_module_recipe(struct program *program) {
    program->recipe = program->function ? &FUNCTION_MODULE : &WHOLE_MODULE;
}

/* LeetCode's comment says when the function changes its first argument instead. */
static void write_call(const struct signature *signature, struct writer *out) {
    struct text comment = {signature->source.bytes,
                           signature->opening ? signature->opening->offset : 0};
    bool is_void = false;
    while ((comment = text_after(comment, "@return")).bytes) {
        is_void =
            text_opens_with(comment, " {void}") && !memchr(comment.bytes, '(', comment.length);
    }
    write_format(out, "\n;globalThis.puriFunction = (...puriValues) => (%s%s(...puriValues)%s);\n",
                 signature->is_method ? "new Solution()." : "", signature->name,
                 is_void ? ", puriValues[0]" : "");
}

/* Without package.json, a new Node would guess the kind of a .js file, and check it as neither. */
static bool prepare(struct program *program) {
    if (is_named(program, ".mjs")) {
        use_module_recipe(program);
    }
    return program->machine->link(program, "dev", "/dev") &&
           program->machine->save(program, "package.json", text_of("{\"type\": \"commonjs\"}\n"));
}

/* In a script `await` is a name, so Node stumbles at it or at the next word, in many wordings. It
 * quotes the line, and marks the place by UTF-16 units unless the line is very long. */
static bool stumbled_at_await(const char *said, struct arena *arena) {
    struct match mark = first_match("^.*\n[ \t]*\\^", said);
    if (!mark.start) {
        return strstr(said, "await") != NULL;
    }
    struct text line = {mark.start, strcspn(mark.start, "\n")};
    size_t column = (size_t)(mark.end - mark.start) - line.length - strlen("\n^");
    size_t at = 0;
    for (size_t units = 0; units < column && at < line.length;) {
        struct character next = utf8_decode(line.bytes + at, line.length - at);
        units += next.code > 0xFFFF ? 2 : 1;
        at += next.length;
    }
    const struct token *word = read_code(&SYNTAX, line, arena);
    while (word->offset < at && word[1].offset < at) {
        word++;
    }
    return is_token(word, "await") || (word->offset < at && is_token(word + 1, "await"));
}

/* A module is stricter, so for any other error it could blame a line that is right in a script. */
static bool needs_module(struct program *program) {
    const char *said = string_of(program->diagnostics, &program->arena);
    return has_match("^SyntaxError: .*(a module|of modules|'export')", said) ||
           stumbled_at_await(said, &program->arena);
}

static bool take_as_module(struct program *program) {
    if (strstr(program->recipe->source, ".mjs") || is_named(program, ".cjs") ||
        !needs_module(program)) {
        return false;
    }
    use_module_recipe(program);
    return program->machine->save(program, program->recipe->source, source_to_build(program));
}

/* A command whose script reads dev/stdin runs in the case's folder, where that path is. */
static void move_to_dev_link(struct program *program) {
    const struct machine *machine = program->machine;
    struct arena *arena = &program->arena;
    const char **words = program->words.items;
    for (size_t i = 1; words[i]; i++) {
        const char *script = string_of(machine->load(words[i], arena), arena);
        program->runs_in_place &= !script || !has_match("(\\./|['\"`])dev/stdin", script);
    }
    for (size_t i = 1; words[i] && !program->runs_in_place; i++) {
        words[i] = machine->load(words[i], arena).bytes ? machine->absolute_path(words[i], arena)
                                                        : words[i];
    }
}

static const struct trace_format TRACES[] = {
    {BY_PLACE, "^(/|file:|node:).*:[0-9]+$", .name = "^([A-Z][A-Za-z]*)( \\[[A-Za-z_]+\\])?(: |$)",
     .message = "^[A-Z][A-Za-z]*( \\[[A-Za-z_]+\\])?: (.*)", .function = "^    at ([^ ]+) \\(",
     .place = "^(    at |/|file:).*:[0-9]+"},
    {0}};

static const struct cause_kind UNDEFINED = {
    N_("undefined value"),
    .advice = N_("A value here is undefined, often from an index past an array's end or a "
                 "line that the input does not have: check it first.")};

static const struct cause_kind UNTRIMMED = {
    N_("input not trimmed"),
    .advice = N_("The input ends with a line end, which stays in its last word or makes an empty "
                 "last line. It passes without that, so call trim() on the input.")};

static const struct habit HABITS[] = {{&UNTRIMMED, SYMPTOM_LAST_LINE_END, {"readFileSync"}}, {0}};

static const struct rule CRASHES[] = {
    {&FULL_STACK, "^RangeError: Maximum call stack"},
    {&INPUT_FILE, "^Error: ENOENT: .*, open '(.*)'"},
    {&OTHER_FORM, "^SyntaxError: Cannot convert"},
    {&ZERO_DIVISOR, "^RangeError: Division by zero"},
    {&UNDEFINED, "^TypeError: (Cannot (read|set) propert.* undefined|undefined is not iterable)"},
    {&MISSING_VALUE, "^TypeError: Cannot .* null"},
    {&UNKNOWN_NAME, "^ReferenceError:"},
    {&MISSING_MODULE, "^Error: Cannot find (module|package)"},
    {&WRONG_TYPE, "^TypeError:"},
    {&IMPOSSIBLE_SIZE, "^RangeError: Invalid .*length"},
    {&FAILED_ASSERTION, "^AssertionError:"},
    {0}};

#define BUILD "{tool} --check solution.js"
#define RUN "{tool} {flags} {warm}{folder}/"

static const struct runtime_flag FLAGS[] = {
    {.word = "--stack-size=65536"},
    {"--max-old-space-size={heap}", {"--max[-_]heap[-_]size*"}},
    {0}};

const struct toolchain TOOLCHAIN_NODE = {
    .names = {"node", "nodejs", "node.js", "javascript", "js"},
    .extensions = {"js", "cjs", "mjs"},
    .signs = "require (|console . log|function _ (|function (|process . stdin|const _ =|const "
             "[|let _ =|) =>|===",
    .packaged_build = "",
    .packaged_run = "node \"$here/$main\"",
    .title = "Node.js",
    .seconds = {3, 2},
    .megabytes = {.times = 2},
    .syntax = &SYNTAX,
    .dialect = DIALECT_JAVASCRIPT,
    .tool = {"node", "nodejs", {"-p", "'is at ' + process.execPath"}, "is at ", .suffix = ""},
    .runtimes = {"node", "nodejs"},
    .flags = FLAGS,
    .steps = {prepare, take_as_module, .fit_command = move_to_dev_link, .write_call = write_call},
    .whole = {"solution.js", NULL, BUILD, RUN "solution.js"},
    .function = {"solution.js", "harness.js", BUILD, RUN "harness.js"},
    .prelude = "globalThis._ = undefined; ", /* lodash's name, which fill(_) needs no more of */
    .extras = "Queue Deque PriorityQueue MinPriorityQueue MaxPriorityQueue",
    .empty_program = "",
    .warm_server = "warm_server.js",
    .warm_words = "{folder}/warm_server.js ",
    .finds_sources = true,
    .has_dev_link = true,
    .traces = TRACES,
    .crashes = CRASHES,
    .habits = HABITS,
    .raising = "throw assert",
    .error_place = ":([0-9]+)$",
    .out_of_memory = {"FATAL ERROR: [^\n]*JavaScript heap out of memory", .aborts = true},
    .out_of_stack = "Maximum call stack size",
    .no_value = "undefined\n",
    .takes_odd_spaces = true,
};
