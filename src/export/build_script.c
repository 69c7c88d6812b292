#include "export/build_script.h"

#include "host/program_files.h"
#include "os/folders.h"
#include "text/shell_words.h"

/* The script makes `run`, with the judge's own tools. $main is the main source, and "$@" are all.
 */
static const struct {
    const char *toolchain;
    const char *build;
    const char *run;
} RECIPES[] = {
    {"c", "cc -O2 -idirafter . -o program \"$@\" -lm", "\"$here/program\""},
    {"c++",
     "c++ -std=gnu++17 -O2 -idirafter . -o program \"$@\" ||\n"
     "    c++ -std=gnu++20 -O2 -idirafter . -o program \"$@\"",
     "\"$here/program\""},
    {"rust", "rustc --edition 2021 -O -o program \"$main\"", "\"$here/program\""},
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

bool add_script_to_build(struct staging *staging, const char *name, bool accepts_with_0) {
    struct arena *arena = &staging->arena;
    const char *folder = must_format(arena, "%s/%s", staging->path, name);
    const char *source = main_source(folder, arena);
    if (!source || is_file(must_format(arena, "%s/build", folder))) {
        return false;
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
        write_format(&out, "cat >run <<'END'\n%s", opening);
        write_format(&out,
                     accepts_with_0 ? "%s \"$@\" || [ $? = 42 ] || exit 43\nexit 42\n"
                                    : "exec %s \"$@\"\n",
                     RECIPES[i].run);
        write_string(&out, "END\nchmod +x run\n");
        staging_add_script(staging, must_format(arena, "%s/build", name), must_text(&out));
        writer_release(&out);
        return true;
    }
    return false;
}
