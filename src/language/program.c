#include "language/program.h"

#include "base/sizes.h"
#include "language/edits/counted.h"
#include "text/display.h"
#include "text/language.h"
#include "text/text_lines.h"

enum { RUNTIME_MEGABYTES = 64, LEAST_HEAP_MEGABYTES = 16 };

/* The sanitizers' checks and shadow memory are not the program's to pay for. */
enum {
    SANITIZED_SLOWDOWN = 10,
    SANITIZED_SECONDS = 1,
    SANITIZED_GROWTH = 3,
    SANITIZED_MEGABYTES = 512
};

static const struct companion NO_COMPANIONS[] = {{0}};

static void clear_lists(struct program *program) {
    program->words = string_list_new(&program->arena);
    program->definitions = string_list_new(&program->arena);
    program->variables = string_list_new(&program->arena);
    program->readable = string_list_new(&program->arena);
}

void program_begin(struct program *program, const char *name, const struct machine *machine) {
    *program = (struct program){name, .machine = machine, .companions = NO_COMPANIONS};
    clear_lists(program);
}

void program_set_source(struct program *program, const struct toolchain *toolchain,
                        struct text source, const struct prototype *function) {
    program->toolchain = toolchain;
    program->function = toolchain->function.harness ? function : NULL;
    program->recipe = program->function ? &toolchain->function : &toolchain->whole;
    program->source = source;
    program->as_written = program->as_written.bytes ? program->as_written : source;
    program->refusal = NULL;
    program->header_link = NULL;
    clear_lists(program);
    program->may_rest_on_seed = toolchain->seeded_words &&
                                count_phrases(program_code(program), toolchain->seeded_words) != 0;
}

static bool take_toolchain(struct program *program, const struct toolchain *toolchain) {
    program->toolchain = toolchain;
    program->is_built = false;
    return toolchain;
}

bool program_vary(struct program *program, enum variant variant) {
    const struct toolchain *toolchain = program->toolchain;
    variant = variant == VARIANT_EDITED_SANITIZED ? VARIANT_SANITIZED : variant;
    program->variant = variant;
    if (!program->recipe || variant == VARIANT_PLAIN) {
        return variant == VARIANT_PLAIN;
    }
    switch (variant) {
    case VARIANT_SWITCHED:
    case VARIANT_EDITED:
        return true;
    case VARIANT_COUNTED:
        program->source = with_counted_loops(toolchain, program->source, &program->arena);
        program->is_built = false;
        return program->source.bytes;
    case VARIANT_FASTER:
        return take_toolchain(program, toolchain->faster);
    case VARIANT_NEWER:
        return take_toolchain(program, toolchain->newer);
    case VARIANT_EMPTY:
        program->name = toolchain->title;
        program->companions = NO_COMPANIONS;
        program_set_source(program, toolchain, text_of(toolchain->empty_program), NULL);
        return take_toolchain(program, toolchain);
    case VARIANT_HEADER:
        return program->header && take_toolchain(program, toolchain);
    case VARIANT_PRINTING:
        program->setting = "PURI_UNBUFFERED=1";
        return program->function;
    case VARIANT_LESS_STACK:
    case VARIANT_TRACED_STACK:
        program->stack_megabytes = program->limits.megabytes / STACK_SHARE;
        break;
    default:
        break;
    }
    const bool has_own = toolchain->steps.vary && toolchain->steps.vary(program);
    return has_own || (variant == VARIANT_TRACED_STACK && !toolchain->is_native);
}

bool program_has_variant(const struct program *program, enum variant variant) {
    struct program copy = *program;
    copy.arena = (struct arena){0};
    const bool does = program_vary(&copy, variant);
    arena_release(&copy.arena);
    return does;
}

struct evidence evidence_of(const struct program *program, struct outcome outcome) {
    return (struct evidence){.toolchain = program->toolchain,
                             .file = program->recipe ? program->recipe->source : NULL,
                             .source = program->recipe ? program->source : text_of(""),
                             .is_function = program->function != NULL,
                             .is_sanitized = program->is_sanitized,
                             .messages = outcome.errors,
                             .output = outcome.output,
                             .run = outcome.run};
}

struct limits sanitized_limits(struct limits limits) {
    return (struct limits){SANITIZED_SLOWDOWN * limits.seconds + SANITIZED_SECONDS,
                           SANITIZED_GROWTH * limits.megabytes + SANITIZED_MEGABYTES};
}

size_t heap_megabytes(size_t limit) {
    return larger(limit - smaller(RUNTIME_MEGABYTES, limit / 2), LEAST_HEAP_MEGABYTES);
}

void program_define(struct program *program, const char *placeholder, const char *value) {
    string_list_add(&program->definitions, placeholder);
    string_list_add(&program->definitions, value);
}

static const char *followed_by(const char *advice, const char *format, const char *name,
                               struct arena *arena) {
    const char *sentence = must_format(arena, format, name);
    return advice ? must_format(arena, "%s %s", advice, sentence) : sentence;
}

void program_advise(struct program *program, const char *format, const char *name) {
    struct arena *arena = &program->arena;
    name = harmless(arena, text_of(name));
    program->advice = followed_by(program->advice, tr(format), name, arena);
    program->english_advice = followed_by(program->english_advice, format, name, arena);
}

void program_edit(struct program *program, const char *marker, const char *addition,
                  const char *ending) {
    struct arena *arena = &program->arena;
    const struct text source = marker ? must_replace(arena, program->source, marker,
                                                     must_format(arena, "%s%s", marker, addition))
                                      : program->source;
    program->source = text_of(must_format(arena, "%s\n%s", source.bytes, ending));
    program->is_built = false;
}

const struct token *program_code(struct program *program) {
    return read_code(program->toolchain->syntax, program->source, &program->arena);
}
