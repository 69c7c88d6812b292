#include "host/languages/go.h"

#include "text/source_words.h"

/* Any other package would be built as a library. Programmers' sources name none. */
static void put_in_main_package(struct program *program) {
    struct arena *arena = &program->arena;
    const struct text source = program->source;
    struct text rest = source;
    bool has_package = is_source_word(take_source_word(&rest), "package");
    struct text name = take_source_word(&rest);
    if (has_package && !is_source_word(name, "main")) {
        program_advise(program, N_("Before you submit, rename the package %s to main."),
                       must_format(arena, "%.*s", (int)name.length, name.bytes));
        program->source = text_of(must_format(arena, "%.*smain%s", (int)(name.bytes - source.bytes),
                                              source.bytes, rest.bytes));
    } else if (!has_package && program->recipe->harness) {
        program->source = text_of(must_format(arena, "package main; %s", source.bytes));
    }
}

/* A main may be left from testing. Any number of functions may be called _. */
static struct text without_main(struct text source, struct arena *arena) {
    char *copy = must_format(arena, "%s", source.bytes);
    struct text rest = text_of(copy);
    for (struct text word, before = {0}; (word = take_source_word(&rest)).length != 0;
         before = word) {
        if (is_source_word(before, "func") && is_source_word(word, "main")) {
            char *name = memset(copy + (word.bytes - copy), ' ', word.length);
            name[0] = '_';
        }
    }
    return text_of(copy);
}

enum exit_status prepare_go(struct run_setup *setup, struct program *program) {
    static const char *const SETTINGS[] = {"GOPROXY=off", "GOTOOLCHAIN=local", "GOWORK=off",
                                           "GOFLAGS=", "CGO_ENABLED=0"};
    (void)setup;
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        string_list_add(&program->variables, SETTINGS[i]);
    }
    string_list_add(&program->variables,
                    must_format(&program->arena, "GOCACHE=%s/go", program->cache));
    put_in_main_package(program);
    if (program->recipe->harness) {
        program->source = without_main(program->source, &program->arena);
    }
    return EXIT_DONE;
}
