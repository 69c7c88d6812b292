#include "export/build_script.h"

#include "os/folders.h"
#include "problem/program_files.h"
#include "text/shell_words.h"

/* The script makes `run`, with the judge's own tools. $main is the main source, and "$@" are all.
 */
static const struct {
    const char *toolchain;
    const char *build;
    const char *run; /* where the build does not make it */
} RECIPES[] = {
    {"c", .build = "cc -O2 -idirafter . -o run \"$@\" -lm"},
    {"c++", .build = "c++ -std=gnu++17 -O2 -idirafter . -o run \"$@\" ||\n"
                     "    c++ -std=gnu++20 -O2 -idirafter . -o run \"$@\""},
    {"rust", .build = "rustc --edition 2021 -O -o run \"$main\""},
    {"java", "javac -encoding UTF-8 -d . \"$@\"", "java -cp \"$here\" \"${main%.java}\""},
    {"python", "", "python3 \"$here/$main\""},
    {"node", "", "node \"$here/$main\""},
};

static void write_sources(struct writer *out, const char *folder, const struct toolchain *toolchain,
                          struct arena *arena) {
    struct string_list files = string_list_new(arena);
    list_files_below(folder, NULL, &files);
    string_list_sort(&files);
    write_string(out, "set --");
    for (const char **path = files.items; *path; path++) {
        const struct toolchain *own = toolchain_of_file(*path);
        if (own == toolchain || (is_c_family(own) && is_c_family(toolchain))) {
            write_format(out, " .%s", shell_word(*path + strlen(folder), arena));
        }
    }
    write_char(out, '\n');
}

void add_script_to_build(struct staging *staging, const char *name) {
    struct arena *arena = &staging->arena;
    const char *folder = must_format(arena, "%s/%s", staging->path, name);
    const char *source = is_folder(folder) ? main_source(folder, arena) : NULL;
    if (!source || is_file(must_format(arena, "%s/build", folder))) {
        return;
    }
    const struct toolchain *toolchain = toolchain_of_file(source);
    const char *opening = must_format(arena, "#!/bin/sh -e\nhere=$(dirname \"$0\")\nmain=%s\n",
                                      shell_word(basename(source), arena));
    for (size_t i = 0; i < COUNT_OF(RECIPES); i++) {
        if (toolchain != toolchain_named(RECIPES[i].toolchain)) {
            continue;
        }
        struct writer out = {0};
        write_format(&out, "%scd \"$here\"\n", opening);
        write_sources(&out, folder, toolchain, arena);
        write_format(&out, "%s\n", RECIPES[i].build);
        if (RECIPES[i].run) {
            write_format(&out, "cat >run <<'END'\n%sexec %s \"$@\"\nEND\nchmod +x run\n", opening,
                         RECIPES[i].run);
        }
        staging_add_script(staging, must_format(arena, "%s/build", name), must_text(&out));
        writer_release(&out);
    }
}
