/* A program decides how deep its folders go, so nothing here descends: the folders inside a folder
 * are moved up to the top, and meet their own turn there. */
#include "os/scratch.h"

#include "os/folders.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

struct removal {
    int top;
    size_t hoisted;
    size_t changes;
};

DIR *open_folder_at(int parent, const char *name) {
    int descriptor = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    return descriptor >= 0 ? fdopendir(descriptor) : NULL;
}

/* Removes a file or an empty folder. True if it is a folder with more in it, now open to us. */
static bool resists_removal(struct removal *removal, int parent, const char *name) {
    if (unlinkat(parent, name, 0) == 0 || unlinkat(parent, name, AT_REMOVEDIR) == 0) {
        removal->changes++;
        return false;
    }
    return errno == ENOTEMPTY && fchmodat(parent, name, S_IRWXU, 0) == 0;
}

static void hoist(struct removal *removal, int parent, const char *name) {
    int result = 0;
    do {
        char new_name[32];
        snprintf(new_name, sizeof new_name, "hoisted-%zu", removal->hoisted++);
        result = renameat(parent, name, removal->top, new_name);
    } while (result != 0 && (errno == ENOTEMPTY || errno == EEXIST || errno == ENOTDIR));
    removal->changes += result == 0;
}

static void flatten(struct removal *removal, const char *name) {
    DIR *folder = open_folder_at(removal->top, name);
    if (!folder) {
        return;
    }
    for (const char *inner; (inner = next_name(folder));) {
        if (resists_removal(removal, dirfd(folder), inner)) {
            hoist(removal, dirfd(folder), inner);
        }
    }
    closedir(folder);
}

bool scratch_empty(const char *folder) {
    DIR *top = open_folder_at(AT_FDCWD, folder);
    if (!top) {
        return false;
    }
    struct removal removal = {.top = dirfd(top)};
    bool is_empty = true;
    do {
        is_empty = true;
        removal.changes = 0;
        rewinddir(top);
        for (const char *name; (name = next_name(top)); is_empty = false) {
            if (resists_removal(&removal, removal.top, name)) {
                flatten(&removal, name);
            }
        }
    } while (removal.changes != 0);
    closedir(top);
    errno = ENOTEMPTY;
    return is_empty;
}

void scratch_remove(const char *folder) {
    scratch_empty(folder);
    rmdir(folder);
}
