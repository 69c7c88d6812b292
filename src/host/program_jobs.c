#include "host/program_jobs.h"

#include "host/locate.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* The build that fills a cache compiles the standard library too. */
enum { BUILD_SECONDS = 60, CACHE_SECONDS = 180, BUILD_MEGABYTES = 2000 };
enum { BUILD_STACK_MEGABYTES = 64 };

static const char BETWEEN_COMMANDS[] = " && ";

static const char ROOM_FOR_A_SEED[] = "0000000000";

static const char *replaced(const char *text, const char *placeholder, const char *value,
                            struct arena *arena) {
    return must_replace(arena, text_of(text), placeholder, value).bytes;
}

static bool gives_way(const struct runtime_flag *flag, char *const *own) {
    for (; *own; own++) {
        for (size_t i = 0; i < COUNT_OF(flag->gives_way_to) && flag->gives_way_to[i]; i++) {
            if (fnmatch(flag->gives_way_to[i], *own, 0) == 0) {
                return true;
            }
        }
    }
    return false;
}

void add_runtime_flags(struct string_list *words, const struct toolchain *toolchain,
                       struct limits limits, char *const *own) {
    const char *heap = must_format(words->arena, "%zu", heap_megabytes(limits.megabytes));
    for (const struct runtime_flag *flag = toolchain ? toolchain->flags : NULL; flag && flag->word;
         flag++) {
        if (!gives_way(flag, own)) {
            string_list_add(words, replaced(flag->word, "{heap}", heap, words->arena));
        }
    }
}

static const char *filled_in(struct program *program, const char *word) {
    struct arena *arena = &program->arena;
    for (const char **pair = program->definitions.items; *pair; pair += 2) {
        word = replaced(word, pair[0], pair[1], arena);
    }
    word = replaced(word, "{tool}", program->tool, arena);
    word = replaced(word, "{bin}", folder_of(program->tool, arena), arena);
    word = replaced(word, "{base}", folder_of(program->base_tool, arena), arena);
    return replaced(word, "{folder}", program->folder, arena);
}

/* Paths are filled in after the split, so that a space in one stays inside its word. */
static const char *const *expand_command(struct program *program, const char *command,
                                         bool is_warm) {
    struct arena *arena = &program->arena;
    command = replaced(command, "{warm}", is_warm ? program->toolchain->warm_words : "", arena);
    command = replaced(command, "{options}", program->options ? program->options : "", arena);
    struct string_list parts = string_list_new(arena);
    struct string_list words = string_list_new(arena);
    string_list_split(&parts, command, " ");
    for (const char **word = parts.items; *word; word++) {
        if (strcmp(*word, "{flags}") == 0) {
            add_runtime_flags(&words, program->toolchain, program->limits, (char *[]){NULL});
        } else {
            string_list_add(&words, filled_in(program, *word));
        }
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
    string_list_format(&variables, "PATH=%s:/usr/local/bin:/usr/bin:/bin:%s",
                       folder_of(program->tool, arena), path ? path : "/bin");
    string_list_format(&variables, "HOME=%s", home);
    string_list_format(&variables, "TMPDIR=%s", home);
    string_list_add(&variables, "LC_ALL=C.UTF-8");
    string_list_add(&variables, "ONLINE_JUDGE=1");
    for (size_t i = 0; i < TOOLCHAIN_COUNT; i++) {
        for (const char *const *setting = TOOLCHAINS[i]->settings; *setting; setting++) {
            if (!is_set(&variables, *setting)) {
                string_list_add(&variables, replaced(*setting, "{seed}", ROOM_FOR_A_SEED, arena));
            }
        }
    }
    for (const char **variable = program->variables.items; *variable; variable++) {
        string_list_add(&variables, *variable);
    }
    if (program->setting) {
        string_list_add(&variables, program->setting);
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

void job_set_seed(const struct job *job, uint32_t seed) {
    for (size_t i = 0; i < TOOLCHAIN_COUNT; i++) {
        for (const char *const *setting = TOOLCHAINS[i]->settings; *setting; setting++) {
            const char *place = strstr(*setting, "{seed}");
            for (const char *const *entry = job->environment; place && *entry; entry++) {
                const size_t length = (size_t)(place - *setting);
                if (strncmp(*entry, *setting, length) == 0) {
                    snprintf((char *)*entry + length, sizeof ROOM_FOR_A_SEED, "%010" PRIu32, seed);
                    break;
                }
            }
        }
    }
}

const char *later_commands(const char *commands) {
    const char *end = strstr(commands, BETWEEN_COMMANDS);
    return end ? end + strlen(BETWEEN_COMMANDS) : NULL;
}

struct allowance build_allowance(const struct program *program) {
    return (struct allowance){program->cache ? CACHE_SECONDS : BUILD_SECONDS, BUILD_SECONDS,
                              .memory = (size_t)BUILD_MEGABYTES * MEBIBYTE};
}

struct job build_job(const struct run_setup *setup, struct program *program, const char *commands) {
    const char *end = strstr(commands, BETWEEN_COMMANDS);
    const char *first =
        end ? must_format(&program->arena, "%.*s", (int)(end - commands), commands) : commands;
    return (struct job){.words = expand_command(program, first, false),
                        .environment = environment_for(setup, program, program->folder),
                        .readable = program->readable.items,
                        .writable = program->cache ? program->cache : program->folder,
                        .working_folder = program->folder,
                        .channel = CHANNEL_NONE,
                        .stack = (size_t)BUILD_STACK_MEGABYTES * MEBIBYTE};
}

struct job run_job(const struct run_setup *setup, struct program *program, const char *scratch,
                   bool is_warm) {
    const struct recipe *recipe = program->recipe;
    enum channel of_function =
        program->variant == VARIANT_PRINTING ? CHANNEL_PRINTED : CHANNEL_RETURNED;
    size_t stack =
        program->stack_megabytes != 0 ? program->stack_megabytes : program->limits.megabytes;
    return (struct job){.words = recipe ? expand_command(program, recipe->run, is_warm)
                                        : program->words.items,
                        .environment = environment_for(setup, program, scratch),
                        .readable = program->readable.items,
                        .writable = scratch,
                        .working_folder = program->runs_in_place ? "." : scratch,
                        .channel = program->function ? of_function : CHANNEL_STANDARD,
                        .stack = stack * MEBIBYTE,
                        .may_be_wrapper = !recipe};
}
