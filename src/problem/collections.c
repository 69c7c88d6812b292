#include "problem/collections.h"

#include "host/cache.h"
#include "os/folders.h"
#include "problem/curated_folder.h"
#include "problem/problem_folder.h"
#include "problem/yaml_file.h"
#include "problems/registry.h"
#include "text/paths.h"
#include "text/shell_words.h"

static const char *data_folder(struct arena *arena) {
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    return data && data[0] == '/'
               ? must_format(arena, "%s/puri/collections", data)
               : must_format(arena, "%s/.local/share/puri/collections", home ? home : "");
}

/* testcase.ac's checkout also holds its site, with problems that only test that. */
static struct string_list list_roots(struct arena *arena) {
    struct string_list paths = string_list_new(arena);
    const char *listed = getenv("PURI_COLLECTIONS");
    string_list_split(&paths, listed ? listed : "", ":");
    const struct string_list own = folder_entries(data_folder(arena), arena);
    struct string_list roots = string_list_new(arena);
    for (size_t i = 0; i < paths.count + own.count; i++) {
        const char *real =
            real_path(i < paths.count ? paths.items[i] : own.items[i - paths.count], arena);
        const char *inner = must_format(arena, "%s/testcase", real);
        if (*real != '\0') {
            string_list_add(&roots, is_folder(inner) ? inner : real);
        }
    }
    return roots;
}

const char *collection_of(const char *folder, struct arena *arena) {
    const struct string_list roots = list_roots(arena);
    for (const char *const *root = roots.items; *root; root++) {
        if (text_opens_with(text_of(folder), must_format(arena, "%s/", *root))) {
            return *root;
        }
    }
    return folder;
}

static const char *first_value(const struct yaml_file *yaml, const char *key, const char *other) {
    const char *value = yaml_value(yaml, key);
    return value ? value : yaml_value(yaml, other);
}

static void add_problem(const char *folder, const char *name, struct string_list *fields) {
    SCOPED(arena) arena = {0};
    struct yaml_file yaml;
    const char *path = must_format(&arena, "%s/problem.yaml", folder);
    path = is_file(path) ? path : must_format(&arena, "%s/" METADATA_FILE, folder);
    yaml_file_read(path, &arena, &yaml);
    const char *milliseconds = yaml_value(&yaml, "timeLimitMs");
    const char *seconds = milliseconds
                              ? must_format(&arena, "%g", strtod(milliseconds, NULL) / 1000)
                              : yaml_value(&yaml, "limits.time_limit");
    const char *const row[LISTED_FIELDS] = {name,
                                            folder,
                                            first_value(&yaml, "title", "name"),
                                            first_value(&yaml, "externalLink", "source_url"),
                                            seconds,
                                            first_value(&yaml, "memoryLimitMb", "limits.memory")};
    for (size_t i = 0; i < LISTED_FIELDS; i++) {
        string_list_format(fields, "%s", row[i] ? row[i] : "");
    }
}

static int compare_as_counted(const void *one, const void *other) {
    return strverscmp(*(const char *const *)one, *(const char *const *)other);
}

/* `seen` gets the folders whose change would add a problem or take one away. */
static void add_problems_below(const char *root, struct string_list *fields,
                               struct string_list *seen) {
    size_t next = seen->count;
    string_list_add(seen, root);
    for (; next < seen->count; next++) {
        const struct string_list paths = folder_entries(seen->items[next], fields->arena);
        qsort((void *)paths.items, paths.count, sizeof *paths.items, compare_as_counted);
        for (const char *const *path = paths.items; *path; path++) {
            const char *name = *path + strlen(root) + 1;
            name += text_opens_with(text_of(name), "boj/") ? strlen("boj/") : 0;
            if (is_problem_folder(*path)) {
                add_problem(*path, name, fields);
            } else if (is_folder(*path) && leads_into(*path, seen->items[next])) {
                string_list_add(seen, *path);
            }
        }
    }
}

static struct text index_key(const struct string_list *roots) {
    const char *key = "index of collections";
    for (const char *const *root = roots->items; *root; root++) {
        key = must_format(roots->arena, "%s:%s", key, *root);
    }
    return text_of(key);
}

struct string_list list_collections(struct arena *arena) {
    const struct string_list roots = list_roots(arena);
    struct string_list fields = string_list_new(arena);
    struct string_list seen = string_list_new(arena);
    for (const char *const *root = roots.items; *root; root++) {
        add_problems_below(*root, &fields, &seen);
    }
    SCOPED(writer) index = {0};
    for (const char *const *field = fields.items; *field; field++) {
        write_field(&index, text_of(*field));
    }
    if (fields.count != 0) {
        cache_store(index_key(&roots), &seen, must_text(&index));
    }
    return fields;
}

static struct string_list kept_index(struct arena *arena) {
    const struct string_list roots = list_roots(arena);
    struct string_list fields = string_list_new(arena);
    struct text rest = roots.count != 0 ? cache_fetch(index_key(&roots), arena) : (struct text){0};
    while (rest.length != 0) {
        string_list_add(&fields, must_string(arena, take_field(&rest)));
    }
    return fields;
}

static const char *folder_called(const char *name, struct arena *arena) {
    const struct string_list roots = list_roots(arena);
    for (const char *const *root = roots.items; *root; root++) {
        const char *folder = must_format(arena, "%s/%s", *root, name);
        if (is_problem_folder(folder)) {
            return folder;
        }
    }
    return NULL;
}

/* A number alone is taken for Baekjoon's. */
const char *collected_by_number(unsigned sites, struct text number, struct arena *arena) {
    static const struct {
        enum site site;
        const char *folder;
    } PLACES[] = {{BOJ, "boj/"}, {BOJ, ""}, {PROGRAMMERS, "programmers/"}};
    const char *found = NULL;
    for (size_t i = 0; i < COUNT_OF(PLACES) && !found && number.length != 0; i++) {
        if (sites == 0 || sites & PLACES[i].site) {
            found = folder_called(
                must_format(arena, "%s%.*s", PLACES[i].folder, (int)number.length, number.bytes),
                arena);
        }
    }
    return found;
}

static bool is_alike(const char *one, const char *other) {
    SCOPED(arena) arena = {0};
    return *one != '\0' &&
           strcmp(without_gaps(text_of(one), &arena), without_gaps(text_of(other), &arena)) == 0;
}

static struct string_list matches_in(struct string_list index, const char *name) {
    struct string_list found = string_list_new(index.arena);
    for (size_t i = 0; i + LISTED_FIELDS <= index.count; i += LISTED_FIELDS) {
        const char *const *row = index.items + i;
        if (is_alike(name, row[LISTED_TITLE]) || is_alike(name, row[LISTED_ADDRESS]) ||
            is_alike(name, file_name_of(row[LISTED_NAME]))) {
            add_problem(row[LISTED_FOLDER], row[LISTED_NAME], &found);
        }
    }
    return found;
}

struct string_list find_collected(const char *name, struct arena *arena) {
    struct string_list found = string_list_new(arena);
    const struct citation citation = citation_in(name, arena);
    const char *folder = collected_by_number(citation.sites, citation.number, arena);
    if (folder) {
        add_problem(folder, must_string(arena, citation.number), &found);
        if (*citation.title == '\0' || is_alike(citation.title, found.items[LISTED_TITLE])) {
            return found;
        }
        found = string_list_new(arena);
    }
    folder = folder_called(name, arena);
    if (folder) {
        add_problem(folder, name, &found);
    }
    if (folder || (citation.number.length != 0 && *citation.title == '\0')) {
        return found;
    }
    /* The index does not see a file change, so what it finds is read and compared again. */
    found = matches_in(matches_in(kept_index(arena), name), name);
    return found.count != 0 ? found : matches_in(list_collections(arena), name);
}

const char *clone_command(struct arena *arena) {
    const char *place = must_format(arena, "%s/testcase-ac", data_folder(arena));
    return collected_by_number(BOJ, text_of("1000"), arena)
               ? NULL
               : must_format(arena,
                             "git clone --depth 1 https://github.com/testcase-ac/testcase-ac %s",
                             shell_word(place, arena));
}
