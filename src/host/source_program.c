/* Makes a program of a source file, and lays out the folder in which it is to be built. */
#include "host/program.h"

#include "os/files.h"
#include "os/terminal.h"
#include "text/assets.h"
#include "text/language.h"
#include "text/saved_text.h"

static bool make_folder(struct run_setup *setup, struct program *program) {
    const char *purpose = "build";
    if (program->toolchain->shares_cache) {
        size_t number = (size_t)(program->toolchain - TOOLCHAINS);
        const char **cache = &setup->caches[number];
        *cache = *cache ? *cache : pool_make_folder(&setup->pool, "cache", number);
        if (!*cache) {
            return false;
        }
        program->cache = *cache;
        purpose = must_format(&program->arena, "%s/%s", basename(*cache), purpose);
    }
    program->folder = pool_make_folder(&setup->pool, purpose, setup->folder_count++);
    return program->folder;
}

static enum exit_status save_sources(const struct run_setup *setup, struct program *program) {
    const struct recipe *recipe = program->recipe;
    enum exit_status status = program_save(program, recipe->source, program->source);
    const char *server = program->toolchain->warm_server;
    if (status == EXIT_DONE && server) {
        status = program_save(program, server, asset("%s", server));
    }
    if (status == EXIT_DONE && recipe->harness) {
        struct text harness =
            asset("%s_harness%s", setup->problem->harness, strrchr(recipe->harness, '.'));
        status = program_save(program, recipe->harness, harness);
    }
    return status;
}

static enum exit_status lay_out(struct run_setup *setup, struct program *program) {
    const struct toolchain *toolchain = program->toolchain;
    program->tool = program_find_tool(setup, program, toolchain);
    if (!program->tool || !make_folder(setup, program)) {
        return EXIT_FAULT;
    }
    string_list_add(&program->readable, program->folder);
    enum exit_status status =
        toolchain->steps.prepare ? toolchain->steps.prepare(setup, program) : EXIT_DONE;
    return status == EXIT_DONE ? save_sources(setup, program) : status;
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
    program_begin(program, path);
    struct file file;
    enum exit_status status = file_load(path, &file);
    if (status == EXIT_DONE) {
        status = choose_recipe(setup, program);
    }
    if (status == EXIT_DONE && !setup->problem->is_ascii &&
        quotes_other_encoding(file.text, &program->arena)) {
        complain(tr("%s is not text in UTF-8; save it in that encoding"), path);
        status = EXIT_USAGE;
    }
    if (status == EXIT_DONE) {
        program->source = portable_source(file.text, &program->arena);
        program_set_limits(setup, program);
        program->is_for_package = setup->problem->is_package;
        status = lay_out(setup, program);
    }
    file_close(&file);
    return status;
}

enum exit_status program_empty(struct run_setup *setup, const struct program *like,
                               struct program *program) {
    program_begin(program, like->toolchain->title);
    program->toolchain = like->toolchain;
    program->recipe = &like->toolchain->whole;
    program->limits = like->limits;
    program->is_sanitized = like->is_sanitized;
    program->source = text_of(like->toolchain->empty_program);
    return lay_out(setup, program);
}

struct program program_variant(const struct program *like, const struct toolchain *toolchain) {
    struct program variant = *like;
    variant.arena = (struct arena){0};
    if (toolchain != like->toolchain) {
        variant.toolchain = toolchain;
        variant.recipe = like->recipe->harness ? &toolchain->function : &toolchain->whole;
    }
    return variant;
}

enum exit_status program_lay_out(struct run_setup *setup, struct program *variant) {
    variant->definitions = string_list_new(&variant->arena);
    variant->variables = string_list_new(&variant->arena);
    variant->readable = string_list_new(&variant->arena);
    return lay_out(setup, variant);
}
