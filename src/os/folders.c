#include "os/folders.h"

#include "memory/string_set.h"
#include "os/files.h"
#include "os/terminal.h"
#include "text/language.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

bool is_folder(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISDIR(facts.st_mode);
}

bool is_file(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode);
}

const char *real_path(const char *path, struct arena *arena) {
    char real[PATH_MAX];
    return must_format(arena, "%s", realpath(path, real) ? real : "");
}

bool leads_into(const char *path, const char *folder) {
    char inner[PATH_MAX];
    char outer[PATH_MAX];
    if (!realpath(path, inner) || !realpath(folder, outer)) {
        return false;
    }
    size_t length = strcmp(outer, "/") == 0 ? 0 : strlen(outer);
    return strncmp(inner, outer, length) == 0 && inner[length] == '/';
}

const char *next_name(DIR *folder) {
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            return entry->d_name;
        }
    }
    return NULL;
}

struct string_list folder_entries(const char *folder, struct arena *arena) {
    struct string_list entries = string_list_new(arena);
    DIR *listing = opendir(folder);
    for (const char *name; listing && (name = next_name(listing));) {
        if (name[0] != '.') {
            string_list_add(&entries, must_format(arena, "%s/%s", folder, name));
        }
    }
    if (listing) {
        closedir(listing);
    }
    string_list_sort(&entries);
    return entries;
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

bool list_files_below(const char *folder, bool (*is_skipped)(const char *name),
                      struct string_list *files) {
    struct string_list folders = string_list_new(files->arena);
    string_list_add(&folders, folder);
    bool is_whole = true;
    for (size_t i = 0; i < folders.count; i++) {
        if (i == 0 || !is_skipped || !is_skipped(basename(folders.items[i]))) {
            is_whole &= list_folder(folders.items[i], &folders, files);
        }
    }
    return is_whole;
}

int make_folders_above(char *path, size_t known) {
    for (char *slash = strchr(path + known, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        int failure = mkdir(path, 0777) == 0 ? 0 : errno;
        *slash = '/';
        if (failure != 0 && failure != EEXIST) {
            return failure;
        }
    }
    return 0;
}

int create_file(const char *folder, const char *name, struct text text, mode_t mode) {
    SCOPED(arena) arena = {0};
    char *path = must_format(&arena, "%s/%s", folder, name);
    const int failure = make_folders_above(path, strlen(folder) + 1);
    return failure != 0
               ? failure
               : fill_and_close(open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode), text);
}

const char *link_leading_out(const char *folder, const char *bound, struct arena *arena) {
    struct string_list folders = string_list_new(arena);
    SCOPED(string_set) seen = {0};
    const char *found = NULL;
    string_list_add(&folders, folder);
    for (size_t i = 0; i < folders.count && !found; i++) {
        DIR *listing = opendir(folders.items[i]);
        for (const char *name; listing && !found && (name = next_name(listing));) {
            const char *path = must_format(arena, "%s/%s", folders.items[i], name);
            char real[PATH_MAX];
            if (!realpath(path, real)) {
                continue;
            }
            if (!leads_into(real, bound) && !leads_into(real, folder)) {
                found = path;
            } else if (is_folder(real) && string_set_add(&seen, real) + 1 == folders.count) {
                string_list_format(&folders, "%s", real);
            }
        }
        if (listing) {
            closedir(listing);
        }
    }
    return found;
}

char *without_final_slashes(const char *path, struct arena *arena) {
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/') {
        length--;
    }
    return must_string(arena, (struct text){path, length});
}
