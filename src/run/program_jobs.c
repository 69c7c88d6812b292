#include "run/program_jobs.h"

#include "base/sizes.h"
#include "run/toolchains/locate.h"

#include <stdlib.h>
#include <unistd.h>

enum { BUILD_STACK_MEGABYTES = 64, RUNTIME_MEGABYTES = 64, LEAST_HEAP_MEGABYTES = 16 };

/* At -O1 an overrun whose value is never read is optimised away unseen. */
static const char SANITIZED_MODE[] = "-Og -g -fno-omit-frame-pointer -fsanitize=address,undefined "
                                     "-fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";

static const char *const SETTINGS[] = {
    "LC_ALL=C.UTF-8",
    "PYTHONHASHSEED=0",
    "PYPY_GC_NURSERY=4MB", /* by default it grows with the processor's cache */
    "CCACHE_DISABLE=1",
    "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:print_legend=0:color=never",
    "UBSAN_OPTIONS=color=never",
};

static const char *replaced(const char *text, const char *placeholder, const char *value,
                            struct arena *arena) {
    const char *at = strstr(text, placeholder);
    return at ? must_format(arena, "%.*s%s%s", (int)(at - text), text, value,
                            at + strlen(placeholder))
              : text;
}

size_t heap_megabytes(size_t limit) {
    return larger(limit - smaller(RUNTIME_MEGABYTES, limit / 2), LEAST_HEAP_MEGABYTES);
}

/* Paths are filled in after the split, so that a space in one stays inside its word. */
static const char *const *expand_command(struct program *program, const char *command,
                                         bool is_warm) {
    struct arena *arena = &program->arena;
    size_t heap = heap_megabytes(program->limits.megabytes);
    command = replaced(command, "{warm}", is_warm ? program->toolchain->warm_words : "", arena);
    command = replaced(command, "{heap}", must_format(arena, "%zu", heap), arena);
    command =
        replaced(command, "{mode}", program->is_sanitized ? SANITIZED_MODE : "-static", arena);
    struct string_list words = string_list_new(arena);
    for (const char *at = command; *at != '\0'; at += strspn(at, " ")) {
        const char *word = must_format(arena, "%.*s", (int)strcspn(at, " "), at);
        at += strlen(word);
        word = replaced(word, "{tool}", program->tool, arena);
        word = replaced(word, "{bin}", folder_of(program->tool, arena), arena);
        string_list_add(&words, replaced(word, "{folder}", program->folder, arena));
    }
    return words.items;
}

static bool is_set(const struct string_list *variables, const char *variable) {
    size_t length = strcspn(variable, "=") + 1;
    for (size_t i = 0; i < variables->count; i++) {
        if (strncmp(variables->items[i], variable, length) == 0) {
            return true;
        }
    }
    return false;
}

/* The user's variables may hold secrets, so in the sandbox only those that find tools pass. */
static const char *const *environment_for(const struct run_setup *setup, struct program *program,
                                          const char *home) {
    struct arena *arena = &program->arena;
    struct string_list variables = string_list_new(arena);
    const char *path = getenv("PATH");
    string_list_add(&variables, must_format(arena, "PATH=%s:/usr/local/bin:/usr/bin:/bin:%s",
                                            folder_of(program->tool, arena), path ? path : "/bin"));
    string_list_add(&variables, must_format(arena, "HOME=%s", home));
    string_list_add(&variables, must_format(arena, "TMPDIR=%s", home));
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        string_list_add(&variables, SETTINGS[i]);
    }
    static const char LIBRARIES[] = "LD_LIBRARY_PATH=";
    for (char *const *variable = environ; *variable; variable++) {
        bool passes = !setup->is_guarded || strncmp(*variable, LIBRARIES, strlen(LIBRARIES)) == 0;
        if (passes && !is_set(&variables, *variable)) {
            string_list_add(&variables, *variable);
        }
    }
    return variables.items;
}

struct job build_job(const struct run_setup *setup, struct program *program) {
    return (struct job){.words = expand_command(program, program->recipe->build, false),
                        .environment = environment_for(setup, program, program->folder),
                        .readable = program->readable.items,
                        .writable = program->folder,
                        .working_folder = program->folder,
                        .channel = CHANNEL_NONE,
                        .stack = (size_t)BUILD_STACK_MEGABYTES * MEBIBYTE};
}

/* A command stays in the user's folder, where its relative paths mean what they say. */
struct job run_job(const struct run_setup *setup, struct program *program, const char *scratch,
                   bool is_warm) {
    const struct recipe *recipe = program->recipe;
    return (struct job){.words = recipe ? expand_command(program, recipe->run, is_warm)
                                        : program->words.items,
                        .environment = environment_for(setup, program, scratch),
                        .readable = program->readable.items,
                        .writable = scratch,
                        .working_folder = recipe ? scratch : ".",
                        .channel = recipe && recipe->harness ? CHANNEL_RETURNED : CHANNEL_STANDARD,
                        .stack = program->limits.megabytes * MEBIBYTE};
}
