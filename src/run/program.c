#include "run/program.h"

#include "os/files.h"
#include "os/terminal.h"
#include "run/toolchains/locate.h"
#include "text/assets.h"
#include "text/language.h"
#include "text/saved_text.h"
#include "tooling/problem_text.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

/* The sanitizers' checks and shadow memory are not the program's to pay for. */
enum {
    SANITIZED_SLOWDOWN = 10,
    SANITIZED_SECONDS = 1,
    SANITIZED_GROWTH = 3,
    SANITIZED_MEGABYTES = 512
};

static void begin(struct program *program, const char *name) {
    *program = (struct program){.name = name};
    program->words = string_list_new(&program->arena);
    program->readable = string_list_new(&program->arena);
}

static void set_limits(const struct run_setup *setup, struct program *program, bool can_sanitize) {
    struct limits *limits = &program->limits;
    *limits = toolchain_limits(program->toolchain, setup->problem);
    program->is_sanitized = setup->sanitizes && can_sanitize;
    if (program->is_sanitized) {
        limits->seconds = SANITIZED_SLOWDOWN * limits->seconds + SANITIZED_SECONDS;
        limits->megabytes = SANITIZED_GROWTH * limits->megabytes + SANITIZED_MEGABYTES;
    } else if (setup->sanitizes) {
        complain(tr("--sanitize is for C and C++ sources, so %s runs as usual"), program->name);
    }
    limits->seconds *= setup->time_factor;
}

static enum exit_status find_tool(struct run_setup *setup, struct program *program) {
    const struct tool *tool = &program->toolchain->tool;
    const char **known = &setup->tools[program->toolchain - TOOLCHAINS];
    *known = *known ? *known : locate(tool->command, tool, &setup->pool.arena);
    if (!*known) {
        complain(tr("%s needs %s, and no working one is on PATH; on Debian or Ubuntu: sudo apt "
                    "install %s"),
                 program->name, tool->companion ? tool->companion : tool->command, tool->package);
        return EXIT_FAULT;
    }
    program->tool = *known;
    add_installation(&program->readable, program->tool);
    return EXIT_DONE;
}

static enum exit_status save_beside(struct program *program, const char *name, struct text text) {
    return file_save(must_format(&program->arena, "%s/%s", program->folder, name), text);
}

/* A judge has only the standard library, and packages installed here can slow every start tenfold.
 * A link to the interpreter beside this file is a virtual environment without them. */
static enum exit_status make_bare_python(struct program *program) {
    const char *link = must_format(&program->arena, "%s/interpreter", program->folder);
    if (symlink(program->tool, link) != 0) {
        complain(tr("cannot write %s: %s"), link, system_reason(errno));
        return EXIT_FAULT;
    }
    return save_beside(program, "pyvenv.cfg", text_of("include-system-site-packages = false\n"));
}

static enum exit_status lay_out(struct run_setup *setup, struct program *program) {
    const struct recipe *recipe = program->recipe;
    program->folder = pool_make_folder(&setup->pool, "build", setup->folder_count++);
    if (!program->folder || find_tool(setup, program) != EXIT_DONE) {
        return EXIT_FAULT;
    }
    string_list_add(&program->readable, program->folder);
    enum exit_status status = save_beside(program, recipe->source, program->source);
    const char *server = program->toolchain->warm_server;
    if (status == EXIT_DONE && server) {
        status = save_beside(program, server, asset("%s", server));
    }
    if (status == EXIT_DONE && recipe->harness) {
        const char *identifier = problem_identifier(setup->problem, &program->arena);
        struct text harness = asset("%s_harness%s", identifier, strrchr(recipe->harness, '.'));
        status = save_beside(program, recipe->harness, harness);
    } else if (status == EXIT_DONE && program->toolchain->is_python) {
        status = make_bare_python(program);
    }
    return status;
}

static void take_source(struct program *program, struct text saved) {
    program->source = portable_source(saved, &program->arena);
    if (!program->toolchain->is_java) {
        return;
    }
    bool had_package = false;
    program->source = without_java_package(program->source, &had_package, &program->arena);
    if (had_package) {
        program->advice = N_("Its package line was ignored. Remove that line before you submit.");
    }
    if (program->recipe->harness) {
        program->source = without_public_main(program->source, &program->arena);
    }
}

static enum exit_status choose_recipe(const struct run_setup *setup, struct program *program) {
    const struct toolchain *toolchain =
        setup->toolchain ? setup->toolchain : toolchain_of_file(program->name);
    if (!toolchain) {
        complain(
            tr("cannot tell the language of %s: give --toolchain (%s), or run it as -- COMMAND"),
            program->name, toolchain_names(&program->arena));
        return EXIT_USAGE;
    }
    bool is_function = setup->problem->is_function && toolchain->function.harness;
    program->toolchain = toolchain;
    program->recipe = is_function ? &toolchain->function : &toolchain->whole;
    return EXIT_DONE;
}

enum exit_status program_from_file(struct run_setup *setup, const char *path,
                                   struct program *program) {
    begin(program, path);
    struct file file;
    enum exit_status status = file_load(path, &file);
    if (status == EXIT_DONE) {
        status = choose_recipe(setup, program);
    }
    if (status == EXIT_DONE) {
        take_source(program, file.text);
        set_limits(setup, program, program->toolchain->can_sanitize);
        status = lay_out(setup, program);
    }
    file_close(&file);
    return status;
}

enum exit_status program_empty(struct run_setup *setup, const struct program *like,
                               struct program *program) {
    begin(program, like->toolchain->title);
    program->toolchain = like->toolchain;
    program->recipe = &like->toolchain->whole;
    program->limits = like->limits;
    program->is_sanitized = like->is_sanitized;
    program->source = text_of(like->toolchain->empty_program);
    return lay_out(setup, program);
}

/* An argument names a file as a whole, or after its "=". */
static void allow_argument(struct program *program, const char *word) {
    const char *equals = strchr(word, '=');
    const char *const paths[] = {word, equals ? equals + 1 : ""};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        if (access(paths[i], F_OK) == 0) {
            string_list_add(&program->readable, absolute_path(paths[i], &program->arena));
        }
    }
}

static enum exit_status report_missing_command(const char *command) {
    if (!strchr(command, '/')) {
        complain(tr("there is no command %s on PATH; install it, or give its path, as in ./%s"),
                 command, command);
        return EXIT_FAULT;
    }
    int failure = access(command, X_OK) != 0 ? errno : EISDIR;
    complain(tr("cannot run %s: %s"), command, system_reason(failure));
    return EXIT_USAGE;
}

enum exit_status program_from_command(struct run_setup *setup, char *const *words,
                                      struct program *program) {
    begin(program, words[0]);
    struct arena *arena = &program->arena;
    const struct toolchain *interpreted = toolchain_of_command(words[0]);
    program->tool = interpreted ? locate(words[0], &interpreted->tool, arena) : NULL;
    program->tool = program->tool ? program->tool : locate(words[0], NULL, arena);
    if (!program->tool) {
        return report_missing_command(words[0]);
    }
    string_list_add(&program->words, program->tool);
    add_installation(&program->readable, program->tool);
    for (char *const *word = words + 1; *word; word++) {
        program->name = must_format(arena, "%s %s", program->name, *word);
        string_list_add(&program->words, *word);
        allow_argument(program, *word);
    }
    program->toolchain = setup->toolchain ? setup->toolchain : interpreted;
    set_limits(setup, program, false);
    return EXIT_DONE;
}

void program_release(struct program *program) {
    arena_release(&program->arena);
}
