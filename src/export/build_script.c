#include "export/build_script.h"

#include "host/program_files.h"
#include "os/folders.h"
#include "text/shell_words.h"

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
    const struct toolchain *toolchain = source ? toolchain_of_file(source) : NULL;
    if (!toolchain || !toolchain->packaged_build ||
        is_file(must_format(arena, "%s/build", folder))) {
        return false;
    }
    const char *opening = must_format(arena, "#!/bin/sh -e\nhere=$(dirname \"$0\")\nmain=%s\n",
                                      shell_word(basename(source), arena));
    struct writer out = {0};
    write_format(&out, "%scd \"$here\"\n", opening);
    write_sources(&out, folder, toolchain, arena);
    write_format(&out, "%s\ncat >run <<'END'\n%s", toolchain->packaged_build, opening);
    write_format(&out,
                 accepts_with_0 ? "%s \"$@\" || [ $? = 42 ] || exit 43\nexit 42\n"
                                : "exec %s \"$@\"\n",
                 toolchain->packaged_run);
    write_string(&out, "END\nchmod +x run\n");
    staging_add_script(staging, must_format(arena, "%s/build", name), must_keep(arena, &out));
    return true;
}
