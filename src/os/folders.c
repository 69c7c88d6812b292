#include "os/folders.h"

#include "os/terminal.h"
#include "text/language.h"

#include <errno.h>
#include <sys/stat.h>

const char *next_name(DIR *folder) {
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            return entry->d_name;
        }
    }
    return NULL;
}

static bool list_folder(const char *folder, struct string_list *folders,
                        struct string_list *files) {
    DIR *listing = opendir(folder);
    if (!listing) {
        complain(tr("cannot read %s: %s"), folder, system_reason(errno));
        return false;
    }
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    for (const char *name; (name = next_name(listing));) {
        const char *path = must_format(files->arena, "%s%s%s", folder, slash, name);
        struct stat facts;
        if (name[0] == '.' || lstat(path, &facts) != 0) {
            continue;
        }
        if (S_ISDIR(facts.st_mode)) {
            string_list_add(folders, path);
        } else if (stat(path, &facts) != 0 || S_ISREG(facts.st_mode)) {
            string_list_add(files, path);
        }
    }
    closedir(listing);
    return true;
}

bool list_files_below(const char *folder, struct string_list *files) {
    struct string_list folders = string_list_new(files->arena);
    string_list_add(&folders, folder);
    for (size_t i = 0; i < folders.count; i++) {
        if (!list_folder(folders.items[i], &folders, files)) {
            return false;
        }
    }
    return true;
}
