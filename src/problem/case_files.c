#include "problem/case_files.h"

#include "os/folders.h"
#include "os/terminal.h"
#include "text/language.h"
#include "text/paths.h"
#include "text/saved_text.h"

#include <ctype.h>
#include <stdlib.h>

enum role { ROLE_NONE, ROLE_NO_EXTENSION, ROLE_PLAIN_TEXT, ROLE_INPUT, ROLE_ANSWER };

/* Where in a name a word tells a role. The short ones are part of too many other words. */
enum place { AS_EXTENSION, AS_WORD, AS_ENDING, ANYWHERE };

static const struct role_word {
    const char *word;
    enum role role;
    enum place place;
} ROLE_WORDS[] = {{"in", ROLE_INPUT, AS_WORD},         {"input", ROLE_INPUT, AS_ENDING},
                  {"inputs", ROLE_INPUT, AS_ENDING},   {"입력", ROLE_INPUT, ANYWHERE},
                  {"ans", ROLE_ANSWER, AS_WORD},       {"answer", ROLE_ANSWER, AS_ENDING},
                  {"answers", ROLE_ANSWER, AS_ENDING}, {"정답", ROLE_ANSWER, ANYWHERE},
                  {"out", ROLE_ANSWER, AS_WORD},       {"output", ROLE_ANSWER, AS_ENDING},
                  {"outputs", ROLE_ANSWER, AS_ENDING}, {"출력", ROLE_ANSWER, ANYWHERE},
                  {"a", ROLE_ANSWER, AS_EXTENSION},    {"expected", ROLE_ANSWER, AS_ENDING},
                  {"sol", ROLE_ANSWER, AS_EXTENSION},  {"입출력", ROLE_NONE, ANYWHERE}};

static const char DIGITS[] = "0123456789";

struct entry {
    const char *path;
    enum role role;
    const char *key; /* what an input's name has in common with its answer's */
};

/* The word that begins at `at`, in one part of a path; or NULL. */
static const struct role_word *role_word_at(const char *part, const char *at) {
    const unsigned char before = at == part ? '/' : (unsigned char)at[-1];
    for (const struct role_word *each = ROLE_WORDS; each < ROLE_WORDS + COUNT_OF(ROLE_WORDS);
         each++) {
        const size_t length = strlen(each->word);
        if (strncmp(at, each->word, length) != 0) {
            continue;
        }
        const unsigned char after = (unsigned char)at[length];
        const bool fits[] = {[AS_EXTENSION] = before == '.' && after == '\0',
                             [AS_WORD] = !islower(before) && !islower(after),
                             [AS_ENDING] = !islower(after),
                             [ANYWHERE] = true};
        if (fits[each->place]) {
            return each;
        }
    }
    return NULL;
}

/* Cuts the last word that tells a role out of one part of a path, and returns that role. */
static enum role cut_role(char *part) {
    const struct role_word *last = NULL;
    char *found = part;
    for (char *at = part; *at != '\0';) {
        const struct role_word *word = role_word_at(part, at);
        if (word && word->role != ROLE_NONE) {
            last = word;
            found = at;
        }
        at += word ? strlen(word->word) : 1;
    }
    if (!last) {
        return ROLE_NONE;
    }
    const char *rest = found + strlen(last->word);
    memmove(found, rest, strlen(rest) + 1);
    return last->role;
}

/* Sources and pictures may have "in" or "out" in their names too. */
static bool is_data_extension(const char *dot) {
    const struct role_word *word = role_word_at(dot, dot + 1);
    return isdigit((unsigned char)dot[1]) || (word && strcmp(dot + 1, word->word) == 0);
}

static struct entry classify(const char *path, size_t folder_length, struct arena *arena) {
    struct entry entry = {path, ROLE_NONE, ""};
    char *name = comparable_name(text_of(path + folder_length), arena);
    char *base = basename(name);
    char *dot = strrchr(base, '.');
    const bool is_text = dot && (strcmp(dot, ".txt") == 0 || strcmp(dot, ".json") == 0);
    if (dot && !is_text ? !is_data_extension(dot) : text_opens_with(text_of(base), "readme")) {
        return entry;
    }
    if (is_text) {
        entry.role = ROLE_PLAIN_TEXT;
        *dot = '\0';
    } else if (!dot && strpbrk(base, DIGITS)) {
        entry.role = base[strspn(base, DIGITS)] == '\0' ? ROLE_PLAIN_TEXT : ROLE_NO_EXTENSION;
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

enum closeness { CLOSE_BY_KEY, CLOSE_BY_STEM, CLOSE_BY_FOLDER_AND_STEM };

static enum closeness closeness_of(const struct entry *input, const struct entry *answer) {
    if (same_text(without_extension(input->path), without_extension(answer->path))) {
        return CLOSE_BY_FOLDER_AND_STEM;
    }
    return same_text(without_extension(basename(input->path)),
                     without_extension(basename(answer->path)))
               ? CLOSE_BY_STEM
               : CLOSE_BY_KEY;
}

/* Entries with the same key, which are neighbours. */
struct group {
    const struct entry *first;
    const struct entry *end;
};

static struct group group_around(const struct entry *entry, struct group all) {
    struct group group = {entry, entry};
    while (group.first > all.first && strcmp(group.first[-1].key, entry->key) == 0) {
        group.first--;
    }
    while (group.end < all.end && strcmp(group.end->key, entry->key) == 0) {
        group.end++;
    }
    return group;
}

/* The input that is closest to the answer, other than `input`; or NULL. */
static const struct entry *rival_for(struct group group, const struct entry *input,
                                     const struct entry *answer) {
    const struct entry *rival = NULL;
    for (const struct entry *each = group.first; each < group.end; each++) {
        if (each != input && each->role != ROLE_ANSWER &&
            (!rival || closeness_of(each, answer) > closeness_of(rival, answer))) {
            rival = each;
        }
    }
    return rival;
}

/* The closest answer that is no closer to another input, or NULL. Names that differ only in their
 * extension are a sure match, as 1.ans is beside 1.out; any other tie is refused here. */
static bool find_answer(struct group group, const struct entry *input, const char **path) {
    const struct entry *best = NULL;
    const struct entry *tied = NULL;
    for (const struct entry *each = group.first; each < group.end; each++) {
        if (each->role != ROLE_ANSWER) {
            continue;
        }
        const enum closeness closeness = closeness_of(input, each);
        const struct entry *rival = rival_for(group, input, each);
        if (rival && closeness_of(rival, each) > closeness) {
            continue;
        }
        if (!best || closeness > closeness_of(input, best)) {
            best = each;
            tied = rival && rival->role == input->role && closeness_of(rival, each) == closeness
                       ? rival
                       : NULL;
        } else if (closeness == closeness_of(input, best)) {
            tied = each;
        }
    }
    if (tied && closeness_of(input, best) != CLOSE_BY_FOLDER_AND_STEM) {
        complain(tr("cannot tell which answer goes with which input among %s, %s and %s; name "
                    "them as in 1.in and 1.ans"),
                 input->path, best->path, tied->path);
        return false;
    }
    *path = best ? best->path : NULL;
    return true;
}

static bool has_marked_input(struct group group) {
    while (group.first < group.end && group.first->role != ROLE_INPUT) {
        group.first++;
    }
    return group.first < group.end;
}

static bool pair_up(const struct entry *entries, size_t count, struct case_file *files,
                    size_t *paired) {
    const struct group all = {entries, entries + count};
    const bool is_any_marked = has_marked_input(all);
    *paired = 0;
    for (size_t i = 0; i < count; i++) {
        const char *answer = NULL;
        const struct group group = group_around(&entries[i], all);
        const bool may_be_input = entries[i].role == ROLE_INPUT ||
                                  (entries[i].role != ROLE_NONE && entries[i].role != ROLE_ANSWER &&
                                   !has_marked_input(group));
        if (may_be_input && !find_answer(group, &entries[i], &answer)) {
            return false;
        }
        bool is_plain = entries[i].role == ROLE_PLAIN_TEXT;
        /* A file with no extension may well be a program, so it needs an answer to vouch for it. */
        bool is_vouched_for = answer && (is_plain || entries[i].role == ROLE_NO_EXTENSION);
        if (entries[i].role == ROLE_INPUT || is_vouched_for || (is_plain && !is_any_marked)) {
            files[(*paired)++] = (struct case_file){entries[i].path, answer};
        } else if (is_plain) {
            complain(tr("%s is left out: its name does not say that it is an input"),
                     entries[i].path);
        }
    }
    return true;
}

enum exit_status find_case_files(const char *folder, struct arena *arena, struct case_file **files,
                                 size_t *count) {
    struct string_list paths = string_list_new(arena);
    if (!list_files_below(folder, NULL, &paths)) {
        return EXIT_USAGE;
    }
    struct entry *entries = must_take(arena, paths.count, sizeof *entries);
    for (size_t i = 0; i < paths.count; i++) {
        entries[i] = classify(paths.items[i], strlen(folder), arena);
    }
    qsort(entries, paths.count, sizeof *entries, compare_entries);
    *files = must_take(arena, paths.count, sizeof **files);
    if (!pair_up(entries, paths.count, *files, count)) {
        return EXIT_USAGE;
    }
    if (*count == 0) {
        complain(tr("there is no input in %s; name them as in 1.in, with 1.ans for an answer"),
                 folder);
        return EXIT_USAGE;
    }
    return EXIT_DONE;
}

static enum role role_of_folder(const char *path, struct arena *arena) {
    return is_folder(path) ? cut_role(comparable_name(text_of(basename(path)), arena)) : ROLE_NONE;
}

bool find_answer_file(struct case_file *file, struct arena *arena) {
    const char *name = basename(file->input);
    const char *folder =
        real_path(must_format(arena, "%.*s.", (int)(name - file->input), file->input), arena);
    const size_t above = (size_t)(basename(folder) - folder);
    struct string_list paths = folder_entries(folder, arena);
    if (role_of_folder(folder, arena) == ROLE_INPUT) {
        const struct string_list others =
            folder_entries(must_format(arena, "%.*s", (int)above, folder), arena);
        for (size_t i = 0; i < others.count; i++) {
            if (role_of_folder(others.items[i], arena) == ROLE_ANSWER) {
                list_files_below(
                    must_format(arena, "%.*s%s", (int)above, folder, basename(others.items[i])),
                    NULL, &paths);
            }
        }
    }
    struct entry *entries = must_take(arena, paths.count + 1, sizeof *entries);
    entries[0] = classify(must_format(arena, "%s/%s", folder, name), above, arena);
    size_t count = 1;
    for (size_t i = 0; i < paths.count && entries[0].role != ROLE_NONE; i++) {
        entries[count] = classify(paths.items[i], above, arena);
        count += entries[count].role == ROLE_ANSWER &&
                 strcmp(entries[count].key, entries[0].key) == 0 && is_file(paths.items[i]);
    }
    return entries[0].role == ROLE_ANSWER ||
           find_answer((struct group){entries, entries + count}, entries, &file->answer);
}
