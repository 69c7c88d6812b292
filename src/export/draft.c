#include "export/draft.h"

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

/* Held back while a draft is open, so that they end puri only once it is removed. */
static const int INTERRUPTIONS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* For exit_without_memory, which leaves without closing the draft. */
static const char *abandoned_path;

static void remove_draft(void) {
    if (abandoned_path) {
        scratch_remove(abandoned_path);
        abandoned_path = NULL;
    }
}

static enum exit_status examine_destination(struct draft *draft, const char *destination) {
    DIR *folder = opendir(destination);
    if (!folder && (errno != ENOENT || destination[0] == '\0')) {
        complain(tr("cannot export to %s: %s"), destination, system_reason(errno));
        return EXIT_USAGE;
    }
    draft->is_inside = folder != NULL;
    bool is_empty = !folder || !next_name(folder);
    if (folder) {
        closedir(folder);
    }
    if (!is_empty) {
        complain(tr("cannot export to %s: %s"), destination, tr("the folder is not empty"));
    }
    return is_empty ? EXIT_DONE : EXIT_USAGE;
}

enum exit_status draft_check(const char *destination) {
    return examine_destination(&(struct draft){0}, destination);
}

enum exit_status draft_open(struct draft *draft, const char *destination) {
    *draft = (struct draft){0};
    enum exit_status status = examine_destination(draft, destination);
    if (status != EXIT_DONE) {
        return status;
    }
    draft->destination = without_final_slashes(destination, &draft->arena);
    char *path = must_format(&draft->arena, "%s%s.%ld.part", draft->destination,
                             draft->is_inside ? "/" : "", (long)getpid());
    draft->path = path;

    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(INTERRUPTIONS); i++) {
        sigaddset(&held, INTERRUPTIONS[i]);
    }
    sigprocmask(SIG_BLOCK, &held, &draft->former_mask);
    atexit(remove_draft);
    draft->failure = make_folders_above(path, 1);
    if (draft->failure == 0) {
        draft->failure = mkdir(path, 0777) == 0 ? 0 : errno;
    }
    if (draft->failure != 0) {
        return draft_close(draft, false);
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

static void add_file(struct draft *draft, const char *name, struct text content, mode_t mode) {
    char *path = must_format(&draft->arena, "%s/%s", draft->path, name);
    if (draft->failure == 0) {
        draft->failure =
            is_interrupted() ? EINTR : make_folders_above(path, strlen(draft->path) + 1);
    }
    if (draft->failure == 0) {
        draft->failure =
            fill_and_close(open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode), content);
    }
}

void draft_add(struct draft *draft, const char *name, struct text content) {
    add_file(draft, name, content, 0666);
}

void draft_add_script(struct draft *draft, const char *name, struct text content) {
    add_file(draft, name, content, 0777);
}

/* A folder that was there may be someone's working directory or a mount point, so it stays. */
static int move_entries_up(struct draft *draft) {
    DIR *folder = opendir(draft->path);
    if (!folder) {
        return errno;
    }
    int failure = 0;
    for (const char *name = next_name(folder); name && failure == 0; name = next_name(folder)) {
        const char *above = must_format(&draft->arena, "../%s", name);
        failure = renameat(dirfd(folder), name, dirfd(folder), above) == 0 ? 0 : errno;
    }
    closedir(folder);
    return failure;
}

enum exit_status draft_close(struct draft *draft, bool is_complete) {
    int failure = draft->failure;
    if (is_complete && failure == 0 && draft->is_inside) {
        failure = move_entries_up(draft);
    } else if (is_complete && failure == 0) {
        failure = rename(draft->path, draft->destination) == 0 ? 0 : errno;
    }
    remove_draft();
    sigprocmask(SIG_SETMASK, &draft->former_mask, NULL);
    if (failure != 0) {
        complain(tr("cannot export to %s: %s"), draft->destination, system_reason(failure));
    }
    arena_release(&draft->arena);
    return is_complete && failure == 0 ? EXIT_DONE : EXIT_FAULT;
}
