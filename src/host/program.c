#include "host/program.h"

#include "host/toolchains/installation.h"
#include "host/toolchains/locate.h"
#include "os/files.h"
#include "os/terminal.h"
#include "text/language.h"

#include <errno.h>
#include <unistd.h>

/* The sanitizers' checks and shadow memory are not the program's to pay for. */
enum {
    SANITIZED_SLOWDOWN = 10,
    SANITIZED_SECONDS = 1,
    SANITIZED_GROWTH = 3,
    SANITIZED_MEGABYTES = 512
};

void program_begin(struct program *program, const char *name) {
    *program = (struct program){.name = name};
    program->words = string_list_new(&program->arena);
    program->definitions = string_list_new(&program->arena);
    program->variables = string_list_new(&program->arena);
    program->readable = string_list_new(&program->arena);
}

struct limits sanitized_limits(struct limits limits) {
    return (struct limits){SANITIZED_SLOWDOWN * limits.seconds + SANITIZED_SECONDS,
                           SANITIZED_GROWTH * limits.megabytes + SANITIZED_MEGABYTES};
}

void program_set_limits(const struct run_setup *setup, struct program *program) {
    struct limits *limits = &program->limits;
    *limits = toolchain_limits(program->toolchain, setup->problem);
    program->is_sanitized = setup->sanitizes && program->recipe && program->toolchain->can_sanitize;
    if (program->is_sanitized) {
        *limits = sanitized_limits(*limits);
    } else if (setup->sanitizes) {
        complain(tr("--sanitize is for C and C++ sources, so %s runs as usual"), program->name);
    }
    limits->seconds *= setup->time_factor;
}

struct program_facts facts_of(const struct program *program) {
    return (struct program_facts){program->name, program->limits, program->cause,
                                  program->recipe && program->recipe->harness,
                                  program->is_sanitized};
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

enum exit_status program_save(struct program *program, const char *name, struct text text) {
    return file_save(must_format(&program->arena, "%s/%s", program->folder, name), text);
}

enum exit_status program_link(struct program *program, const char *name, const char *target) {
    const char *link = must_format(&program->arena, "%s/%s", program->folder, name);
    if (symlink(target, link) != 0) {
        complain(tr("cannot write %s: %s"), link, system_reason(errno));
        return EXIT_FAULT;
    }
    return EXIT_DONE;
}

const char *program_find_tool(struct run_setup *setup, struct program *program,
                              const struct toolchain *toolchain) {
    const struct tool *tool = &toolchain->tool;
    const char **known = &setup->tools[toolchain - TOOLCHAINS];
    *known = *known ? *known : locate(tool->command, tool, &setup->pool.arena);
    const char *needed = tool->companion ? tool->companion : tool->command;
    if (*known) {
        add_installation(&program->readable, *known, tool);
    } else if (tool->package) {
        complain(tr("%s needs %s, and no working one is on PATH; on Debian or Ubuntu: sudo apt "
                    "install %s"),
                 program->name, needed, tool->package);
    } else {
        complain(tr("%s needs %s, and no working one is on PATH; install a current SDK for %s"),
                 program->name, needed, toolchain->title);
    }
    return *known;
}

void program_release(struct program *program) {
    arena_release(&program->arena);
}
