#include "cli/output_files.h"

#include "host/locate.h"
#include "language/toolchain.h"
#include "memory/string_list.h"
#include "os/folders.h"
#include "os/terminal.h"
#include "problem/problem_folder.h"
#include "text/language.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *value_as(const char *placeholder, const struct setting *setting) {
    const char *value = setting->value;
    const char *own = setting->flag->value;
    return value && own && strcmp(own, placeholder) == 0 && strcmp(value, "-") != 0 ? value : NULL;
}

static void add_program_files(char *const *program, struct string_list *paths) {
    const char *found = locate(program[0], NULL, paths->arena);
    string_list_add(paths, found ? found : program[0]);
    for (char *const *word = program; *word; word++) {
        const char *equals = strchr(*word, '=');
        string_list_add(paths, *word);
        if (equals) {
            string_list_add(paths, equals + 1);
        }
    }
}

static struct string_list paths_read(const struct arguments *arguments) {
    struct string_list paths = string_list_new(arguments->arena);
    for (size_t i = 0; i < arguments->operand_count; i++) {
        string_list_add(&paths, arguments->operands[i]);
    }
    for (const struct setting *setting = arguments->settings; setting->flag; setting++) {
        const char *path = value_as("FILE", setting);
        if (path) {
            string_list_add(&paths, path);
        }
    }
    if (arguments->program) {
        add_program_files(arguments->program, &paths);
    }
    if (arguments->problem && arguments->problem->folder) {
        add_problem_files(arguments->problem->folder, &paths);
    }
    return paths;
}

static bool is_same_file(const struct stat *one, const struct stat *other) {
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

static bool is_read(const struct stat *output, const struct arguments *arguments) {
    const struct string_list paths = paths_read(arguments);
    struct stat facts;
    bool is_found = fstat(STDIN_FILENO, &facts) == 0 && is_same_file(&facts, output);
    for (size_t i = 0; i < paths.count && !is_found; i++) {
        is_found = stat(paths.items[i], &facts) == 0 && is_same_file(&facts, output);
    }
    return is_found;
}

bool has_source_extension(const char *path) {
    return toolchain_of_file(path) ||
           fnmatch("*.@(h|hpp|kts|ts|php|sh|swift|scala)", path, FNM_EXTMATCH | FNM_CASEFOLD) == 0;
}

bool are_outputs_safe(const struct arguments *arguments) {
    for (const struct setting *setting = arguments->settings; setting->flag; setting++) {
        const char *path = value_as("OUT", setting);
        struct stat output;
        if (!path || stat(path, &output) != 0 || !S_ISREG(output.st_mode)) {
            continue;
        }
        const char *flag = setting->flag->name;
        if (is_read(&output, arguments)) {
            complain(tr("--%s would write over %s, which this command reads; choose another name"),
                     flag, path);
            return false;
        }
        /* A link is written through, so the name at its end decides. */
        if (has_source_extension(real_path(path, arguments->arena))) {
            complain(tr("--%s would write over %s, which is a source file; choose another name"),
                     flag, path);
            return false;
        }
    }
    return true;
}
