#include "host/languages/node.h"

#include "base/utf8.h"
#include "host/toolchains/locate.h"
#include "language/pattern.h"
#include "os/files.h"
#include "text/source_words.h"

#include <strings.h>
#include <sys/stat.h>

/* Modules run cold: Node loads each only once. */
#define MODULE_BUILD "{tool} --check solution.mjs"
static const struct recipe WHOLE_MODULE = {"solution.mjs", NULL, MODULE_BUILD,
                                           "{tool} {flags} {folder}/solution.mjs"};
static const struct recipe FUNCTION_MODULE = {"solution.mjs", "harness.js", MODULE_BUILD,
                                              "{tool} {flags} {folder}/harness.js --module"};

static bool is_named(const struct program *program, const char *extension) {
    const char *dot = strrchr(program->name, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

static void use_module_recipe(struct program *program) {
    program->recipe = program->recipe->harness ? &FUNCTION_MODULE : &WHOLE_MODULE;
    if (program->recipe->harness) {
        program->source = text_of(must_format(
            &program->arena, "%s\n;globalThis.puriSolution = solution;\n", program->source.bytes));
    }
}

/* Without package.json, a new Node would guess the kind of a .js file, and check it as neither. */
enum exit_status prepare_node(struct run_setup *setup, struct program *program) {
    (void)setup;
    if (is_named(program, ".mjs")) {
        use_module_recipe(program);
    }
    enum exit_status status = program_link(program, "dev", "/dev");
    return status == EXIT_DONE
               ? program_save(program, "package.json", text_of("{\"type\": \"commonjs\"}\n"))
               : status;
}

/* In a script `await` is a name, so Node stumbles at it or at the next word, in many wordings. It
 * quotes the line, and marks the place by UTF-16 units unless the line is very long. */
static bool stumbled_at_await(const char *said) {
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
    struct text before = {line.bytes, at};
    struct text after = {line.bytes + at, line.length - at};
    struct text last = text_of("");
    for (struct text word; (word = take_source_word(&before)).length != 0;) {
        last = word;
    }
    return is_source_word(last, "await") || is_source_word(take_source_word(&after), "await");
}

/* A module is stricter, so for any other error it could blame a line that is right in a script. */
static bool needs_module(struct program *program) {
    const char *said = string_of(program->diagnostics, &program->arena);
    return has_match("^SyntaxError: .*(a module|of modules|'export')", said) ||
           stumbled_at_await(said);
}

bool take_as_module(struct program *program) {
    if (program->recipe == &WHOLE_MODULE || program->recipe == &FUNCTION_MODULE ||
        is_named(program, ".cjs") || !needs_module(program)) {
        return false;
    }
    use_module_recipe(program);
    return program_save(program, program->recipe->source, program->source) == EXIT_DONE;
}

static bool is_script(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode) && facts.st_size < MEBIBYTE;
}

static bool reads_relative_stdin(const char *path) {
    static const char *const SPELLINGS[] = {"./dev/stdin", "'dev/stdin", "\"dev/stdin",
                                            "`dev/stdin"};
    struct file script;
    bool is_loaded = file_load(path, &script) == EXIT_DONE;
    bool does = false;
    for (size_t i = 0; is_loaded && i < COUNT_OF(SPELLINGS); i++) {
        does |= memmem(script.text.bytes, script.text.length, SPELLINGS[i], strlen(SPELLINGS[i])) !=
                NULL;
    }
    file_close(&script);
    return does;
}

void move_to_dev_link(struct program *program) {
    const char **words = program->words.items;
    for (size_t i = 1; words[i]; i++) {
        program->runs_in_place &= !is_script(words[i]) || !reads_relative_stdin(words[i]);
    }
    for (size_t i = 1; words[i] && !program->runs_in_place; i++) {
        words[i] = is_script(words[i]) ? absolute_path(words[i], &program->arena) : words[i];
    }
}
