#include "host/machine.h"

#include "host/locate.h"
#include "os/files.h"
#include "os/terminal.h"
#include "text/language.h"

#include <errno.h>
#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_LOADED = 128 * MEBIBYTE };

static bool save(struct program *program, const char *name, struct text text) {
    return file_save(must_format(&program->arena, "%s/%s", program->folder, name), text) ==
           EXIT_DONE;
}

static bool make_link(struct program *program, const char *name, const char *target) {
    const char *link = must_format(&program->arena, "%s/%s", program->folder, name);
    if (symlink(target, link) != 0) {
        complain(tr("cannot write %s: %s"), link, system_reason(errno));
        return false;
    }
    return true;
}

static struct text load(const char *path, struct arena *arena) {
    struct stat facts;
    const bool is_modest =
        stat(path, &facts) == 0 && S_ISREG(facts.st_mode) && facts.st_size <= LARGEST_LOADED;
    FILE *file = is_modest ? fopen(path, "re") : NULL;
    if (!file) {
        return (struct text){0};
    }
    char *bytes = must_take(arena, (size_t)facts.st_size + 1, 1);
    const size_t length = fread(bytes, 1, (size_t)facts.st_size, file);
    fclose(file);
    return (struct text){length == (size_t)facts.st_size ? bytes : NULL, length};
}

static void add_matches(struct string_list *paths, const char *folder, const char *pattern) {
    char *escaped = must_take(paths->arena, 2 * strlen(folder) + 1, 1);
    for (char *at = escaped; *folder != '\0'; folder++) {
        if (strchr("*?[\\", *folder)) {
            *at++ = '\\';
        }
        *at++ = *folder;
    }
    glob_t found = {0};
    glob(must_format(paths->arena, "%s/%s", escaped, pattern), 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        string_list_add(paths, must_format(paths->arena, "%s", found.gl_pathv[i]));
    }
    globfree(&found);
}

const struct machine THIS_MACHINE = {save, make_link, load, add_matches, absolute_path, complain};
