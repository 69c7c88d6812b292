#include "host/cache.h"

#include "base/sizes.h"
#include "host/machine.h"
#include "memory/hash_table.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/scratch.h"
#include "text/paths.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* Each file counts as a mebibyte at least, which bounds their number too. */
enum { MOST_MEBIBYTES = 1024 };

void write_field(struct writer *out, struct text field) {
    write_bytes(out, (const char *)&field.length, sizeof field.length);
    write_bytes(out, field.bytes ? field.bytes : "", field.length);
}

struct text take_field(struct text *rest) {
    size_t length = 0;
    if (rest->length < sizeof length) {
        return (struct text){0};
    }
    memcpy(&length, rest->bytes, sizeof length);
    const struct text field = {rest->bytes + sizeof length,
                               smaller(length, rest->length - sizeof length)};
    *rest = (struct text){field.bytes + field.length, rest->length - sizeof length - field.length};
    return field;
}

void write_stamp(struct writer *out, const char *path) {
    struct stat facts = {0};
    stat(path, &facts);
    const uint64_t stamp[] = {facts.st_ino, (uint64_t)facts.st_size, (uint64_t)facts.st_mtim.tv_sec,
                              (uint64_t)facts.st_mtim.tv_nsec};
    write_field(out, (struct text){(const char *)stamp, sizeof stamp});
}

const char *cache_folder(struct arena *arena) {
    const char *root = getenv("XDG_CACHE_HOME");
    const char *home = getenv("HOME");
    char *folder = root && root[0] == '/'
                       ? must_format(arena, "%s/puri/builds", root)
                       : must_format(arena, "%s/.cache/puri/builds", home ? home : "~");
    if (folder[0] == '/' && make_folders_above(folder, 1) == 0) {
        mkdir(folder, S_IRWXU);
    }
    struct stat facts;
    const bool is_private = folder[0] == '/' && stat(folder, &facts) == 0 &&
                            facts.st_uid == geteuid() && (facts.st_mode & (S_IWGRP | S_IWOTH)) == 0;
    return is_private ? folder : NULL;
}

const char *cache_path(struct text key, struct arena *arena) {
    const char *folder = cache_folder(arena);
    return folder ? must_format(arena, "%s/%016" PRIx64, folder, (uint64_t)hash_of(key)) : NULL;
}

void cache_touch(const char *path) {
    utimensat(AT_FDCWD, path, (struct timespec[]){{.tv_nsec = UTIME_NOW}, {.tv_nsec = UTIME_OMIT}},
              0);
}

/* All of an entry but its value and its checksum. */
static void write_head(struct writer *out, struct text key, struct text needs,
                       struct arena *arena) {
    write_field(out, needs);
    write_field(out, key);
    for (struct text path; (path = take_field(&needs)).bytes;) {
        write_stamp(out, must_string(arena, path));
    }
}

struct text cache_fetch(struct text key, struct arena *arena) {
    const char *path = cache_path(key, arena);
    struct text entry = path ? THIS_MACHINE.load(path, arena) : (struct text){0};
    long long checksum = 0;
    if (!entry.bytes || entry.length < sizeof checksum) {
        return (struct text){0};
    }
    entry.length -= sizeof checksum;
    memcpy(&checksum, entry.bytes + entry.length, sizeof checksum);
    if (checksum != hash_of(entry)) {
        return (struct text){0};
    }
    struct text rest = entry;
    SCOPED(writer) head = {0};
    write_head(&head, key, take_field(&rest), arena);
    const size_t length = smaller(head.length, entry.length);
    const bool is_current = same_text(must_text(&head), (struct text){entry.bytes, length});
    cache_touch(path);
    return is_current ? (struct text){entry.bytes + length, entry.length - length}
                      : (struct text){0};
}

struct use {
    const char *path;
    struct stat facts;
};

static int compare_latest_first(const void *one, const void *other) {
    const time_t first = ((const struct use *)one)->facts.st_atime;
    const time_t second = ((const struct use *)other)->facts.st_atime;
    return (first < second) - (first > second);
}

static void trim(const char *folder, struct arena *arena) {
    const struct string_list paths = folder_entries(folder, arena);
    struct use *uses = must_take(arena, paths.count + 1, sizeof *uses);
    for (size_t i = 0; i < paths.count; i++) {
        uses[i].path = paths.items[i];
        lstat(uses[i].path, &uses[i].facts);
    }
    qsort(uses, paths.count, sizeof *uses, compare_latest_first);
    for (size_t i = 0, mebibytes = 0; i < paths.count; i++) {
        mebibytes += (size_t)uses[i].facts.st_size / MEBIBYTE + 1;
        if (mebibytes > MOST_MEBIBYTES && unlink(uses[i].path) != 0) {
            scratch_remove(uses[i].path);
        }
    }
}

void cache_store(struct text key, const struct string_list *needs, struct text value) {
    struct arena *arena = needs->arena;
    const char *path = cache_path(key, arena);
    if (!path) {
        return;
    }
    SCOPED(writer) paths = {0};
    for (size_t i = 0; i < needs->count; i++) {
        write_field(&paths, text_of(needs->items[i]));
    }
    SCOPED(writer) entry = {0};
    write_head(&entry, key, must_text(&paths), arena);
    write_text(&entry, value);
    const long long checksum = hash_of(must_text(&entry));
    write_bytes(&entry, (const char *)&checksum, sizeof checksum);
    char *draft = must_format(arena, "%s-XXXXXX", path);
    if (fill_and_close(mkostemp(draft, O_CLOEXEC), must_text(&entry)) != 0 ||
        rename(draft, path) != 0) {
        unlink(draft);
    }
    trim(folder_of(path, arena), arena);
}
