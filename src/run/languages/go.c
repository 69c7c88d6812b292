#include "run/languages/go.h"

#include "text/source_words.h"

/* Programmers' sources have no package line, and a main may be left from testing. Any number of
 * functions may be called _. */
static struct text as_function(struct text source, struct arena *arena) {
    struct text rest = source;
    bool has_package = is_source_word(take_source_word(&rest), "package");
    char *copy = must_format(arena, "%s%s", has_package ? "" : "package main; ", source.bytes);
    rest = text_of(copy);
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
    if (program->recipe->harness) {
        program->source = as_function(program->source, &program->arena);
    }
    return EXIT_DONE;
}
