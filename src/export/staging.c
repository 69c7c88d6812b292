#include "export/staging.h"

#include "memory/must.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/scratch.h"
#include "os/terminal.h"
#include "text/language.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Held back while files are staged, so that they end puri only once those are removed. */
static const int INTERRUPTIONS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* For exit_without_memory, which leaves without closing the staging. */
static const char *abandoned_path;

static void remove_staging(void) {
    if (abandoned_path) {
        scratch_remove(abandoned_path);
        abandoned_path = NULL;
    }
}

static enum exit_status examine_destination(struct staging *staging, const char *destination) {
    DIR *folder = opendir(destination);
    if (!folder && (errno != ENOENT || destination[0] == '\0')) {
        complain(tr("cannot export to %s: %s"), destination, system_reason(errno));
        return EXIT_USAGE;
    }
    staging->is_inside = folder != NULL;
    bool is_empty = !folder || !next_name(folder);
    if (folder) {
        closedir(folder);
    }
    if (!is_empty) {
        complain(tr("cannot export to %s: %s"), destination, tr("the folder is not empty"));
    }
    return is_empty ? EXIT_DONE : EXIT_USAGE;
}

enum exit_status staging_check(const char *destination) {
    return examine_destination(&(struct staging){0}, destination);
}

enum exit_status staging_open(struct staging *staging, const char *destination) {
    *staging = (struct staging){0};
    enum exit_status status = examine_destination(staging, destination);
    if (status != EXIT_DONE) {
        return status;
    }
    staging->destination = without_final_slashes(destination, &staging->arena);
    char *path = must_format(&staging->arena, "%s%s.%ld.part", staging->destination,
                             staging->is_inside ? "/" : "", (long)getpid());
    staging->path = path;

    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(INTERRUPTIONS); i++) {
        sigaddset(&held, INTERRUPTIONS[i]);
    }
    sigprocmask(SIG_BLOCK, &held, &staging->former_mask);
    atexit(remove_staging);
    staging->failure = make_folders_above(path, 1);
    if (staging->failure == 0) {
        staging->failure = mkdir(path, 0777) == 0 ? 0 : errno;
    }
    if (staging->failure != 0) {
        return staging_close(staging, false);
    }
    abandoned_path = path;
    return EXIT_DONE;
}

static bool is_interrupted(void) {
    sigset_t pending;
    sigpending(&pending);
    for (size_t i = 0; i < COUNT_OF(INTERRUPTIONS); i++) {
        struct sigaction action;
        if (sigismember(&pending, INTERRUPTIONS[i]) &&
            sigaction(INTERRUPTIONS[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            return true;
        }
    }
    return false;
}

static void add_file(struct staging *staging, const char *name, struct text content, mode_t mode) {
    if (staging->failure == 0) {
        staging->failure =
            is_interrupted() ? EINTR : create_file(staging->path, name, content, mode);
    }
}

void staging_add(struct staging *staging, const char *name, struct text content) {
    add_file(staging, name, content, 0666);
}

void staging_add_script(struct staging *staging, const char *name, struct text content) {
    add_file(staging, name, content, 0777);
}

/* A folder that was there may be someone's working directory or a mount point, so it stays. */
static int move_entries_up(struct staging *staging) {
    DIR *folder = opendir(staging->path);
    if (!folder) {
        return errno;
    }
    int failure = 0;
    for (const char *name = next_name(folder); name && failure == 0; name = next_name(folder)) {
        const char *above = must_format(&staging->arena, "../%s", name);
        failure = renameat(dirfd(folder), name, dirfd(folder), above) == 0 ? 0 : errno;
    }
    closedir(folder);
    return failure;
}

enum exit_status staging_close(struct staging *staging, bool is_complete) {
    int failure = staging->failure;
    if (is_complete && failure == 0 && staging->is_inside) {
        failure = move_entries_up(staging);
    } else if (is_complete && failure == 0) {
        failure = rename(staging->path, staging->destination) == 0 ? 0 : errno;
    }
    remove_staging();
    sigprocmask(SIG_SETMASK, &staging->former_mask, NULL);
    if (failure != 0) {
        complain(tr("cannot export to %s: %s"), staging->destination, system_reason(failure));
    }
    arena_release(&staging->arena);
    return is_complete && failure == 0 ? EXIT_DONE : EXIT_FAULT;
}
