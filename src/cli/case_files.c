#include "cli/case_files.h"

#include "memory/string_list.h"
#include "os/terminal.h"
#include "text/language.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

enum role { ROLE_NONE, ROLE_PLAIN_TEXT, ROLE_INPUT, ROLE_ANSWER };

static const struct {
    const char *word;
    enum role role;
} ROLE_WORDS[] = {{"in", ROLE_INPUT},       {"input", ROLE_INPUT},   {"inputs", ROLE_INPUT},
                  {"ans", ROLE_ANSWER},     {"answer", ROLE_ANSWER}, {"answers", ROLE_ANSWER},
                  {"out", ROLE_ANSWER},     {"output", ROLE_ANSWER}, {"outputs", ROLE_ANSWER},
                  {"expected", ROLE_ANSWER}};

struct entry {
    const char *path;
    enum role role;
    const char *key; /* what an input's name has in common with its answer's */
};

/* Hidden files are skipped, and links to folders, which could lead in a circle. */
static bool list_folder(const char *folder, struct string_list *folders,
                        struct string_list *files) {
    DIR *listing = opendir(folder);
    if (!listing) {
        complain(tr("cannot read %s: %s"), folder, system_reason(errno));
        return false;
    }
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    for (const struct dirent *entry; (entry = readdir(listing));) {
        const char *path = must_format(files->arena, "%s%s%s", folder, slash, entry->d_name);
        struct stat facts;
        if (entry->d_name[0] == '.' || lstat(path, &facts) != 0) {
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

static enum role role_of_word(struct text word) {
    for (size_t i = 0; i < COUNT_OF(ROLE_WORDS); i++) {
        if (same_text(word, text_of(ROLE_WORDS[i].word))) {
            return ROLE_WORDS[i].role;
        }
    }
    return ROLE_NONE;
}

/* Cuts the last word that tells a role out of one part of a path, and returns that role. */
static enum role cut_role(char *part) {
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz";
    enum role role = ROLE_NONE;
    char *found = part;
    for (char *at = part + strcspn(part, LETTERS); *at != '\0'; at += strcspn(at, LETTERS)) {
        struct text word = {at, strspn(at, LETTERS)};
        if (role_of_word(word) != ROLE_NONE) {
            role = role_of_word(word);
            found = at;
        }
        at += word.length;
    }
    if (role != ROLE_NONE) {
        const char *rest = found + strspn(found, LETTERS);
        memmove(found, rest, strlen(rest) + 1);
    }
    return role;
}

/* Sources and pictures may have "in" or "out" in their names too. */
static bool is_data_extension(const char *extension) {
    return isdigit((unsigned char)extension[0]) || strcmp(extension, "txt") == 0 ||
           strcmp(extension, "json") == 0 || role_of_word(text_of(extension)) != ROLE_NONE;
}

static struct entry classify(const char *path, size_t folder_length, struct arena *arena) {
    struct entry entry = {path, ROLE_NONE, ""};
    char *name = must_format(arena, "%s", path + folder_length);
    for (char *letter = name; *letter != '\0'; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    char *dot = strrchr(basename(name), '.');
    if (dot && !is_data_extension(dot + 1)) {
        return entry;
    }
    if (dot && (strcmp(dot, ".txt") == 0 || strcmp(dot, ".json") == 0)) {
        entry.role = ROLE_PLAIN_TEXT;
        *dot = '\0';
    }
    for (char *part; (part = strsep(&name, "/"));) {
        enum role role = cut_role(part);
        entry.role = role != ROLE_NONE ? role : entry.role;
        size_t length = strlen(part);
        length -= length != 0 && ispunct((unsigned char)part[length - 1]);
        entry.key = must_format(arena, "%s/%.*s", entry.key, (int)length, part);
    }
    return entry;
}

static int compare_entries(const void *one, const void *other) {
    const struct entry *first = one;
    const struct entry *second = other;
    int order = strverscmp(first->key, second->key);
    return order != 0 ? order : strcmp(first->path, second->path);
}

/* Entries with the same key are neighbours. */
static const char *answer_beside(const struct entry *entries, size_t count, size_t input) {
    size_t first = input;
    while (first > 0 && strcmp(entries[first - 1].key, entries[input].key) == 0) {
        first--;
    }
    for (size_t i = first; i < count && strcmp(entries[i].key, entries[input].key) == 0; i++) {
        if (entries[i].role == ROLE_ANSWER) {
            return entries[i].path;
        }
    }
    return NULL;
}

static size_t pair_up(const struct entry *entries, size_t count, struct case_file *files) {
    bool has_marked_input = false;
    for (size_t i = 0; i < count; i++) {
        has_marked_input |= entries[i].role == ROLE_INPUT;
    }
    size_t paired = 0;
    for (size_t i = 0; i < count; i++) {
        const char *answer = entries[i].role != ROLE_NONE ? answer_beside(entries, count, i) : NULL;
        bool is_plain = entries[i].role == ROLE_PLAIN_TEXT;
        if (entries[i].role == ROLE_INPUT || (is_plain && (answer || !has_marked_input))) {
            files[paired++] = (struct case_file){entries[i].path, answer};
        } else if (is_plain) {
            complain(tr("%s is left out: its name does not say that it is an input"),
                     entries[i].path);
        }
    }
    return paired;
}

enum exit_status find_case_files(const char *folder, struct arena *arena, struct case_file **files,
                                 size_t *count) {
    struct string_list folders = string_list_new(arena);
    struct string_list paths = string_list_new(arena);
    string_list_add(&folders, folder);
    for (size_t i = 0; i < folders.count; i++) {
        if (!list_folder(folders.items[i], &folders, &paths)) {
            return EXIT_USAGE;
        }
    }
    struct entry *entries = must_take(arena, paths.count, sizeof *entries);
    for (size_t i = 0; i < paths.count; i++) {
        entries[i] = classify(paths.items[i], strlen(folder), arena);
    }
    qsort(entries, paths.count, sizeof *entries, compare_entries);
    *files = must_take(arena, paths.count, sizeof **files);
    *count = pair_up(entries, paths.count, *files);
    if (*count == 0) {
        complain(tr("there is no input in %s; name them as in 1.in, with 1.ans for an answer"),
                 folder);
        return EXIT_USAGE;
    }
    return EXIT_DONE;
}
