/* A file that this cannot find could hold anything, so call_guard.c refuses the ways to hide one.
 */
#include "host/linux/file_usage.h"

#include "base/sizes.h"
#include "host/linux/process_tree.h"
#include "memory/must.h"
#include "os/folders.h"
#include "os/scratch.h"

#include <fcntl.h>
#include <linux/quota.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/sysmacros.h>
#include <time.h>
#include <unistd.h>

/* An empty file counts too, which bounds their number. Each level of folders takes a descriptor. */
enum { BLOCK_BYTES = 512, LEAST_FILE_BYTES = 4096, DEEPEST_FOLDER = 500 };

struct file_id {
    dev_t device;
    ino_t inode;
};

struct file_count {
    size_t cap;
    size_t bytes;
    struct file_id *nameless; /* those already counted */
    size_t nameless_count;
};

static bool has_room(const struct file_count *count) {
    return count->bytes <= count->cap;
}

static size_t bytes_of(const struct stat *facts) {
    return larger((size_t)facts->st_blocks * BLOCK_BYTES, LEAST_FILE_BYTES);
}

static void count_folder(struct file_count *count, const char *path) {
    DIR *levels[DEEPEST_FOLDER + 1] = {open_folder_at(AT_FDCWD, path)};
    for (size_t depth = levels[0] != NULL; depth != 0;) {
        DIR *folder = levels[depth - 1];
        count->bytes += depth > DEEPEST_FOLDER ? count->cap : 0;
        const char *name = has_room(count) ? next_name(folder) : NULL;
        struct stat facts;
        if (!name) {
            closedir(levels[--depth]);
        } else if (fstatat(dirfd(folder), name, &facts, AT_SYMLINK_NOFOLLOW) == 0) {
            count->bytes += bytes_of(&facts);
            levels[depth] = S_ISDIR(facts.st_mode) ? open_folder_at(dirfd(folder), name) : NULL;
            depth += levels[depth] != NULL;
        }
    }
}

static void count_nameless(struct file_count *count, struct file_id id, size_t bytes) {
    for (size_t i = 0; i < count->nameless_count; i++) {
        if (count->nameless[i].device == id.device && count->nameless[i].inode == id.inode) {
            return;
        }
    }
    count->nameless = must_grow(count->nameless, count->nameless_count, sizeof id);
    count->nameless[count->nameless_count++] = id;
    count->bytes += bytes;
}

/* The input and the output have limits of their own. */
static void exempt(struct file_count *count, int descriptor) {
    struct stat facts;
    if (fstat(descriptor, &facts) == 0) {
        count_nameless(count, (struct file_id){facts.st_dev, facts.st_ino}, 0);
    }
}

static void count_open_files(struct file_count *count, pid_t thread) {
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/fd", thread);
    DIR *descriptors = opendir(path);
    if (!descriptors) {
        return;
    }
    for (const char *name; has_room(count) && (name = next_name(descriptors));) {
        struct stat facts;
        if (fstatat(dirfd(descriptors), name, &facts, 0) == 0 && S_ISREG(facts.st_mode) &&
            facts.st_nlink == 0) {
            count_nameless(count, (struct file_id){facts.st_dev, facts.st_ino}, bytes_of(&facts));
        }
    }
    closedir(descriptors);
}

/* Nothing tells the size of a file that is mapped but no longer open, so it counts as half the cap.
 * Shared memory is listed as a deleted /dev/zero, and a library may have been upgraded under the
 * program: neither is its file. */
static void count_mapped_files(struct file_count *count, pid_t thread, const char *folder) {
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/maps", thread);
    FILE *maps = fopen(path, "re");
    if (!maps) {
        return;
    }
    char *line = NULL;
    for (size_t size = 0; has_room(count) && getline(&line, &size, maps) > 0;) {
        if (strstr(line, " (deleted)\n") && (strstr(line, " /memfd:") || strstr(line, folder))) {
            /* "7f00-7f10 rw-s 00000000 fe:01 1234 /path": the first colon is the device's. */
            char *at = memrchr(line, ' ', strcspn(line, ":"));
            unsigned major = (unsigned)strtoul(at, &at, 16);
            unsigned minor = (unsigned)strtoul(at + 1, &at, 16);
            struct file_id id = {makedev(major, minor), strtoull(at, NULL, 10)};
            count_nameless(count, id, count->cap / 2);
        }
    }
    free(line);
    fclose(maps);
}

size_t bytes_in_files(const struct worker_memory *memory, pid_t child, size_t cap) {
    struct file_count count = {.cap = cap};
    count_folder(&count, memory->job.writable);
    if (child != 0) {
        exempt(&count, memory->input);
        exempt(&count, memory->output);
        pid_t threads[MOST_PROCESSES];
        size_t found = list_family(child, threads, MOST_PROCESSES);
        for (size_t i = 0; i < found; i++) {
            count_open_files(&count, threads[i]);
        }
        for (size_t i = 0; i < found; i++) {
            count_mapped_files(&count, threads[i], memory->job.writable);
        }
        free(count.nameless);
    }
    return count.bytes;
}

/* What the user's quota leaves, which statvfs does not tell. A limit of 0 is none. */
static size_t room_in_quota(const char *folder) {
    enum { QUOTACTL_FD = 443 /* on every architecture, from Linux 5.14 */ };
    struct if_dqblk quota = {0};
    const int descriptor = open(folder, O_PATH | O_CLOEXEC);
    syscall(QUOTACTL_FD, descriptor, QCMD((unsigned)Q_GETQUOTA, USRQUOTA), geteuid(), &quota);
    close(descriptor);
    const bool is_overdue = quota.dqb_btime != 0 && quota.dqb_btime <= (uint64_t)time(NULL);
    if (is_overdue || (quota.dqb_ihardlimit != 0 && quota.dqb_curinodes >= quota.dqb_ihardlimit)) {
        return 0;
    }
    const size_t limit = quota.dqb_bhardlimit * QIF_DQBLKSIZE;
    return limit != 0 ? limit - smaller(quota.dqb_curspace, limit) : SIZE_MAX;
}

static size_t room_on_disk(const char *folder) {
    struct statvfs disk;
    if (statvfs(folder, &disk) != 0 || disk.f_blocks == 0) {
        return SIZE_MAX;
    }
    bool has_inodes = disk.f_files == 0 || disk.f_favail != 0;
    return has_inodes ? (geteuid() == 0 ? disk.f_bfree : disk.f_bavail) * disk.f_frsize : 0;
}

size_t room_in(const char *folder) {
    return smaller(room_on_disk(folder), room_in_quota(folder));
}
