/* Makes a program of a source file, and lays out the folder in which it is to be built. */
#include "host/run_setup.h"

#include "host/installation.h"
#include "host/locate.h"
#include "host/machine.h"
#include "language/function.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/scratch.h"
#include "os/terminal.h"
#include "text/assets.h"
#include "text/language.h"
#include "text/saved_text.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>

static const char *known_tool(struct run_setup *setup, const struct toolchain *toolchain) {
    const char **known = &setup->tools[toolchain_number(toolchain)];
    *known =
        *known ? *known : locate(toolchain->tool.command, &toolchain->tool, &setup->pool.arena);
    return *known;
}

/* Lets the program read it. NULL after a complaint. */
static const char *find_tool(struct run_setup *setup, struct program *program,
                             const struct toolchain *toolchain) {
    const struct tool *tool = &toolchain->tool;
    const char *path = known_tool(setup, toolchain);
    const char *needed = tool->companion ? tool->companion : tool->command;
    if (path) {
        add_installation(&program->readable, path, tool);
    } else if (tool->package) {
        complain(tr("%s needs %s, and no working one is on PATH; on Debian or Ubuntu: sudo apt "
                    "install %s"),
                 program->name, needed, tool->package);
    } else {
        complain(tr("%s needs %s, and no working one is on PATH; install a current SDK for %s"),
                 program->name, needed, toolchain->title);
    }
    return path;
}

static bool make_folder(struct run_setup *setup, struct program *program) {
    const char *purpose = "build";
    if (program->toolchain->shares_cache) {
        size_t number = toolchain_number(program->toolchain);
        const char **cache = &setup->caches[number];
        *cache = *cache ? *cache : pool_make_folder(&setup->pool, "cache", number);
        if (!*cache) {
            return false;
        }
        program->cache = *cache;
        purpose = must_format(&program->arena, "%s/%s", basename(*cache), purpose);
    }
    const char *folder = pool_make_folder(&setup->pool, purpose, setup->folder_count++);
    program->owns_folder = folder;
    program->folder = folder ? must_string(&program->arena, text_of(folder)) : NULL;
    return folder;
}

/* For a companion that is really called so. */
static void give_up_source_name(struct program *program) {
    struct arena *arena = &program->arena;
    const struct recipe *old = program->recipe;
    for (const struct companion *each = program->companions; each->name; each++) {
        if (strcmp(each->name, old->source) == 0) {
            const char *name = must_format(arena, "puri_%s", old->source);
            const struct recipe recipe = {
                name, old->harness,
                must_replace(arena, text_of(old->build), old->source, name).bytes,
                must_replace(arena, text_of(old->run), old->source, name).bytes};
            program->recipe = must_copy(arena, &recipe, 1, sizeof recipe);
        }
    }
}

static bool save_sources(struct program *program) {
    const struct recipe *recipe = program->recipe;
    const char *server = program->toolchain->warm_server;
    return THIS_MACHINE.save(program, recipe->source, source_to_build(program)) &&
           (!server || THIS_MACHINE.save(program, server, asset("%s", server))) &&
           (!program->function ||
            THIS_MACHINE.save(program, recipe->harness, harness_to_build(program)));
}

/* What the toolchain has put there stays: some of it is links that lead outside. */
static enum exit_status save_companion(struct program *program, const struct companion *file) {
    const char *name = file->name;
    const char *top =
        must_format(&program->arena, "%s/%.*s", program->folder, (int)strcspn(name, "/"), name);
    struct stat facts;
    int failure = lstat(top, &facts) == 0 && !S_ISDIR(facts.st_mode)
                      ? EEXIST
                      : create_file(program->folder, name, file->text, 0666);
    if (failure == EEXIST) {
        complain(tr("%s: rename its %s, since puri needs that name"), program->name, name);
        return EXIT_USAGE;
    }
    if (failure != 0) {
        complain(tr("cannot write %s: %s"), top, system_reason(failure));
    }
    return failure == 0 ? EXIT_DONE : EXIT_FAULT;
}

static enum exit_status lay_out(struct run_setup *setup, struct program *program) {
    const struct toolchain *toolchain = program->toolchain;
    program->tool = find_tool(setup, program, toolchain);
    program->base_tool = program->tool && toolchain->base
                             ? find_tool(setup, program, toolchain->base)
                             : program->tool;
    if (!program->base_tool || !make_folder(setup, program) ||
        (toolchain->steps.prepare && !toolchain->steps.prepare(program))) {
        return EXIT_FAULT;
    }
    string_list_add(&program->readable, program->folder);
    give_up_source_name(program);
    enum exit_status status = save_sources(program) ? EXIT_DONE : EXIT_FAULT;
    for (const struct companion *each = program->companions; each->name && status == EXIT_DONE;
         each++) {
        status = save_companion(program, each);
    }
    return status;
}

static const struct companion *copy_of(const struct companion *companions, struct arena *arena) {
    size_t count = 0;
    while (companions && companions[count].name) {
        count++;
    }
    struct companion *copy = must_take(arena, count + 1, sizeof *copy);
    for (size_t i = 0; i < count; i++) {
        copy[i] = (struct companion){must_string(arena, text_of(companions[i].name)),
                                     must_copy_text(arena, companions[i].text)};
    }
    return copy;
}

static bool quotes_other_encoding(struct text saved, struct program *program) {
    const struct text source = without_byte_order(saved, &program->arena);
    const struct token *at = read_code(program->toolchain->syntax, source, &program->arena);
    while (at->kind != TOKEN_END && (at->kind == TOKEN_WORD || is_utf8(at->text))) {
        at++;
    }
    return at->kind != TOKEN_END;
}

static enum exit_status take_source(struct run_setup *setup, struct text saved,
                                    struct program *program) {
    const struct toolchain *toolchain =
        setup->toolchain ? setup->toolchain : toolchain_of_file(program->name);
    if (!toolchain) {
        complain(
            tr("cannot tell the language of %s: give --toolchain (%s), or run it as -- COMMAND"),
            program->name, toolchain_names(&program->arena));
        return EXIT_USAGE;
    }
    program_set_source(program, toolchain, portable_source(saved, &program->arena),
                       setup->problem->function);
    if (!setup->problem->is_ascii && quotes_other_encoding(saved, program)) {
        complain(tr("%s is not text in UTF-8; save it in that encoding"), program->name);
        return EXIT_USAGE;
    }
    const char *extra = needed_extra(program);
    if (extra) {
        complain(tr("%s cannot be judged here: it uses LeetCode's %s"), program->name, extra);
        return EXIT_USAGE;
    }
    program_set_limits(setup, program);
    program->wants_main_class = setup->problem->wants_main_class;
    return lay_out(setup, program);
}

enum exit_status program_from_files(struct run_setup *setup, const char *path,
                                    const struct companion *companions, struct program *program) {
    program_begin(program, path, &THIS_MACHINE);
    program->companions = copy_of(companions, &program->arena);
    SCOPED(file) file;
    const enum exit_status status = file_load(path, &file);
    return status == EXIT_DONE ? take_source(setup, file.text, program) : status;
}

bool program_variant(struct run_setup *setup, const struct program *like, enum variant variant,
                     struct text edited, struct program *program) {
    *program = *like;
    program->arena = (struct arena){0};
    program->owns_folder = false;
    if (edited.bytes) {
        program->source = edited;
        program->is_built = false;
    }
    if (!program_vary(program, variant) ||
        (program->recipe && !known_tool(setup, program->toolchain))) {
        return false;
    }
    if (program->toolchain != like->toolchain && !program->is_sanitized) {
        program->limits = toolchain_limits(program->toolchain, setup->problem);
        program->limits.seconds *= setup->time_factor;
    }
    if (!program->recipe || program->is_built) {
        return true;
    }
    program_set_source(program, program->toolchain, program->source, program->function);
    return lay_out(setup, program) == EXIT_DONE;
}

bool program_take_newer(struct run_setup *setup, struct program *program) {
    scratch_remove(program->folder);
    program_set_source(program, program->toolchain->newer, program->source, program->function);
    program->is_built = false;
    program->options = NULL;
    return program_vary(program, program->variant) && lay_out(setup, program) == EXIT_DONE;
}
