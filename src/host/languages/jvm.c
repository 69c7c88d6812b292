#include "host/languages/jvm.h"

#include "host/languages/class_file.h"
#include "host/toolchains/installation.h"
#include "host/toolchains/locate.h"
#include "text/jvm_source.h"

#include <unistd.h>

/* Where a program starts, and the class in which its contest looks for that. */
struct entry {
    const char *method;
    const char *parameters; /* as the class file spells them */
    const char *usual_class;
    const char *absence; /* N_ */
};

static const struct entry MAIN = {"main", "([Ljava/lang/String;)", "Main",
                                  N_("It has no main to start from.")};
static const struct entry SOLUTION = {
    "solution", "([Ljava/lang/String;[Ljava/lang/String;)", "Solution",
    N_("No class has a method solution that takes two arrays of strings.")};

static void drop_package(struct program *program) {
    bool had_package = false;
    program->source = without_package(program->source, &had_package, &program->arena);
    if (had_package) {
        program_advise(program,
                       N_("Its package line was ignored. Remove that line before you submit."), "");
    }
}

enum exit_status prepare_java(struct run_setup *setup, struct program *program) {
    (void)setup;
    drop_package(program);
    program->source =
        without_public_types(program->source, &program->public_class, &program->arena);
    program_define(program, "{jdk}", folder_of(program->tool, &program->arena));
    program_define(program, "{classes}", program->folder);
    return EXIT_DONE;
}

enum exit_status prepare_kotlin(struct run_setup *setup, struct program *program) {
    struct arena *arena = &program->arena;
    const char *java = program_find_tool(setup, program, toolchain_named("java"));
    if (!java) {
        return EXIT_FAULT;
    }
    drop_package(program);
    program_define(program, "{jdk}", folder_of(java, arena));
    program_define(program, "{classes}",
                   must_format(arena, "%s:%s/../lib/kotlin-stdlib.jar", program->folder,
                               folder_of(program->tool, arena)));
    return EXIT_DONE;
}

/* The method may be inherited from another of the program's classes. */
static bool has_entry(struct program *program, const char *name, const struct entry *entry) {
    struct class_facts facts = {.parent = name};
    while (facts.parent && !facts.has_method) {
        const char *path =
            must_format(&program->arena, "%s/%s.class", program->folder, facts.parent);
        facts = read_class_file(path, entry->method, entry->parameters, &program->arena);
    }
    return facts.has_method;
}

static bool has_class(struct program *program, const char *name) {
    return access(must_format(&program->arena, "%s/%s.class", program->folder, name), F_OK) == 0;
}

/* The likeliest come first: the usual names, the public class, and the one that the user's file is
 * named for. Inner classes come last. */
static struct string_list list_candidates(struct program *program, const struct entry *entry) {
    struct arena *arena = &program->arena;
    struct string_list names = string_list_new(arena);
    string_list_add(&names, entry->usual_class);
    string_list_add(&names, must_format(arena, "%sKt", entry->usual_class));
    if (program->public_class) {
        string_list_add(&names, program->public_class);
    }
    struct string_list paths = string_list_new(arena);
    string_list_add(&paths, program->name);
    add_matches(&paths, program->folder, "*.class");
    for (int is_nested = 0; is_nested <= 1; is_nested++) {
        for (size_t i = 0; i < paths.count; i++) {
            const char *file = basename(paths.items[i]);
            if ((strchr(file, '$') != NULL) == is_nested) {
                string_list_add(&names, must_format(arena, "%.*s", (int)strcspn(file, "."), file));
            }
        }
    }
    return names;
}

static void advise_on_names(struct program *program, const char *found, const struct entry *entry) {
    const char *inner = strrchr(found, '$');
    const char *public_class = program->public_class;
    bool is_main = entry == &MAIN;
    if (inner) {
        program_advise(program,
                       is_main ? N_("Before you submit, move main from the inner class %s to an "
                                    "outer class called Main.")
                               : N_("Before you submit, move solution from the inner class %s to "
                                    "an outer class called Solution."),
                       inner + 1);
    } else if (strcmp(found, entry->usual_class) != 0) {
        program_advise(program,
                       is_main ? N_("Before you submit, rename the class %s to Main.")
                               : N_("Before you submit, rename the class %s to Solution."),
                       found);
    }
    if (!inner && public_class && strcmp(public_class, found) != 0) {
        program_advise(program, N_("Before you submit, remove the word public from the class %s."),
                       public_class);
    }
}

void find_entry_class(struct program *program) {
    const struct entry *entry = program->recipe->harness ? &SOLUTION : &MAIN;
    const char **name = list_candidates(program, entry).items;
    while (*name && !has_entry(program, *name, entry)) {
        name++;
    }
    /* What else counts as a main depends on the version of Java, which will say so itself. */
    const char *found =
        !*name && entry == &MAIN && has_class(program, MAIN.usual_class) ? MAIN.usual_class : *name;
    if (!found) {
        program->refusal = entry->absence;
        return;
    }
    program_define(program, "{entry}", found);
    /* A contest runs Kotlin's main wherever it is. */
    if (!program->is_for_package &&
        (entry != &MAIN || program->toolchain == toolchain_named("java"))) {
        advise_on_names(program, found, entry);
    }
}

/* Without one, the class path is the user's folder, of which only the classes are opened. */
void allow_class_path(struct program *program) {
    struct arena *arena = &program->arena;
    const char *path = NULL;
    for (const char **word = program->words.items; *word && word[1]; word++) {
        if (strcmp(*word, "-cp") == 0 || strcmp(*word, "-classpath") == 0 ||
            strcmp(*word, "--class-path") == 0) {
            path = word[1];
        }
    }
    if (!path) {
        add_matches(&program->readable, absolute_path(".", arena), "*.class");
        return;
    }
    char *rest = must_format(arena, "%s", path);
    for (char *part; (part = strsep(&rest, ":"));) {
        part[strcspn(part, "*")] = '\0';
        string_list_add(&program->readable, absolute_path(part, arena));
    }
}
