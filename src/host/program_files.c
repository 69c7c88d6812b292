#include "host/program_files.h"

#include "os/files.h"
#include "os/folders.h"
#include "os/terminal.h"
#include "text/language.h"
#include "text/paths.h"
#include "text/saved_text.h"
#include "text/text_lines.h"

#include <fnmatch.h>
#include <sys/stat.h>

enum { MOST_FILES = 1000, MOST_MEBIBYTES = 64, BYTES_SEARCHED = 1 << 20 };

bool is_header(const char *path) {
    return fnmatch("*.@(h|hh|hpp|hxx|inc)", path, FNM_EXTMATCH) == 0;
}

bool is_c_family(const struct toolchain *toolchain) {
    return toolchain && toolchain->is_native;
}

/* The text that a regular file opens with; empty for anything else. */
static const char *head_of(const char *path, struct arena *arena) {
    FILE *file = is_file(path) ? fopen(path, "re") : NULL;
    if (!file) {
        return "";
    }
    char *bytes = must_malloc(BYTES_SEARCHED);
    const struct text saved = {bytes, fread(bytes, 1, BYTES_SEARCHED, file)};
    const char *text = portable_source(saved, arena).bytes;
    fclose(file);
    free(bytes);
    return text;
}

bool source_has(const char *path, const char *phrases, struct arena *arena) {
    const struct text source = text_of(head_of(path, arena));
    return count_phrases(read_code(toolchain_of_file(path)->syntax, source, arena), phrases) != 0;
}

static bool is_python_2(const char *path, struct arena *arena) {
    const struct text first = nth_line(text_of(head_of(path, arena)), 1);
    return text_opens_with(first, "#!") && text_after(first, "python2").bytes;
}

enum claim { NO_SOURCE, ANY_SOURCE, MAY_RUN_ALONE, HAS_ENTRY, IS_CALLED_MAIN };

static enum claim claim_to_be_main(const char *path, struct arena *arena) {
    const struct toolchain *toolchain = toolchain_of_file(path);
    if (!toolchain || !is_file(path)) {
        return NO_SOURCE;
    }
    const char *name = basename(path);
    if (strncasecmp(name, "main.", strlen("main.")) == 0 ||
        (toolchain->main_file && strcmp(name, toolchain->main_file) == 0)) {
        return IS_CALLED_MAIN;
    }
    if (source_has(path, toolchain->entry, arena)) {
        return HAS_ENTRY;
    }
    return source_has(path, toolchain->script_entry, arena) ? MAY_RUN_ALONE : ANY_SOURCE;
}

const char *main_source(const char *path, struct arena *arena) {
    if (!is_folder(path)) {
        return path;
    }
    const struct string_list entries = folder_entries(path, arena);
    const char *found = NULL;
    enum claim best = NO_SOURCE;
    size_t source_count = 0;
    for (size_t i = 0; i < entries.count; i++) {
        const enum claim claim = claim_to_be_main(entries.items[i], arena);
        source_count += claim != NO_SOURCE;
        if (claim > best || (claim == best && !(found && is_c_family(toolchain_of_file(found))))) {
            found = claim > best ? entries.items[i] : NULL;
            best = claim;
        }
    }
    if (found && source_count > 1 && !toolchain_of_file(found)->finds_sources) {
        return NULL;
    }
    return text_opens_with(text_of(head_of(must_format(arena, "%s/run", path), arena)), "#!")
               ? NULL
               : found;
}

const struct toolchain *toolchain_of_program(const char *path) {
    SCOPED(arena) arena = {0};
    const char *source = main_source(path, &arena);
    return source && !is_python_2(source, &arena) ? toolchain_of_file(source) : NULL;
}

void list_headers_beside(const char *source, struct string_list *files) {
    if (!is_c_family(toolchain_of_file(source))) {
        return;
    }
    struct arena *arena = files->arena;
    const int length = (int)(basename(source) - source);
    const struct string_list entries =
        folder_entries(must_format(arena, "%.*s.", length, source), arena);
    bool *is_listed = must_take(arena, entries.count, sizeof *is_listed);
    for (size_t next = files->count; source; source = files->items[next++]) {
        const char *text = head_of(source, arena);
        for (size_t i = 0; i < entries.count; i++) {
            const char *name = basename(entries.items[i]);
            if (!is_listed[i] && is_header(name) && strstr(text, name) &&
                is_file(entries.items[i])) {
                is_listed[i] = true;
                string_list_add(files,
                                must_format(arena, "%.*s%s", length, entries.items[i], name));
            }
        }
    }
}

/* The main source comes first. False, with a complaint, if puri cannot run the program. */
static bool list_program_files(const char *path, bool with_headers, struct string_list *files) {
    const char *source = main_source(path, files->arena);
    if (!source) {
        complain(tr("%s is not supported: a folder needs sources in a language that puri knows, "
                    "one of them the main one, and no run script"),
                 path);
        return false;
    }
    if (is_python_2(source, files->arena)) {
        complain(tr("%s is not supported: its first line asks for Python 2"), source);
        return false;
    }
    string_list_add(files, source);
    if (source == path) {
        if (with_headers) {
            list_headers_beside(source, files);
        }
        return true;
    }
    struct string_list all = string_list_new(files->arena);
    const bool is_listed = list_files_below(path, NULL, &all);
    string_list_sort(&all);
    for (size_t i = 0; i < all.count; i++) {
        if (strcmp(all.items[i], source) != 0) {
            string_list_add(files, all.items[i]);
        }
    }
    return is_listed;
}

/* A library's sources in C are its own tests and examples, and so is any with a main function. */
static bool list_library(const char *library, struct string_list *files) {
    const struct toolchain *toolchain = toolchain_of_file(files->items[0]);
    struct string_list all = string_list_new(files->arena);
    const bool is_listed = !library || list_files_below(library, NULL, &all);
    string_list_sort(&all);
    for (const char *const *path = all.items; *path; path++) {
        if (is_c_family(toolchain) ? is_header(*path) || *extension_of(*path) == '\0'
                                   : toolchain_of_file(*path) == toolchain &&
                                         claim_to_be_main(*path, files->arena) < HAS_ENTRY) {
            string_list_add(files, *path);
        }
    }
    return is_listed;
}

static bool has_companion(const struct companion *companions, const char *name) {
    while (companions->name && strcmp(companions->name, name) != 0) {
        companions++;
    }
    return companions->name;
}

static bool is_within_caps(const char *path, const struct string_list *files) {
    off_t bytes = 0;
    for (size_t i = 1; i < files->count; i++) {
        struct stat facts;
        bytes += stat(files->items[i], &facts) == 0 ? facts.st_size : 0;
    }
    if (files->count > MOST_FILES || bytes > (off_t)MOST_MEBIBYTES * MEBIBYTE) {
        complain(tr("%s comes with more than %d files or %d MiB, puri's cap for a program"), path,
                 MOST_FILES, MOST_MEBIBYTES);
        return false;
    }
    return true;
}

static enum exit_status load_companion(const char *path, const char *name, struct companion *out,
                                       struct arena *arena) {
    SCOPED(file) file;
    const enum exit_status status = file_load(path, &file);
    if (status == EXIT_DONE) {
        const struct text bytes = must_copy_text(arena, file.text);
        const bool is_code = toolchain_of_file(name) || is_header(name);
        *out = (struct companion){name, is_code ? portable_source(bytes, arena) : bytes};
    }
    return status;
}

enum exit_status program_from_path(struct run_setup *setup, const char *path, bool with_headers,
                                   struct program *program) {
    *program = (struct program){.name = path};
    SCOPED(arena) arena = {0};
    struct string_list files = string_list_new(&arena);
    const char *library = setup->library ? without_final_slashes(setup->library, &arena) : NULL;
    bool is_listed = list_program_files(without_final_slashes(path, &arena), with_headers, &files);
    const size_t own_count = files.count;
    is_listed = is_listed && list_library(library, &files) && is_within_caps(path, &files);
    enum exit_status status = is_listed ? EXIT_DONE : EXIT_USAGE;
    struct companion *companions = must_take(&arena, files.count + 1, sizeof *companions);
    for (size_t i = 1, count = 0; i < files.count && status == EXIT_DONE; i++) {
        const char *file = files.items[i];
        const char *name = i >= own_count    ? file + strlen(library) + 1
                           : is_folder(path) ? file + (basename(files.items[0]) - files.items[0])
                                             : basename(file);
        if (!has_companion(companions, name)) {
            status = load_companion(file, name, &companions[count++], &arena);
        }
    }
    if (status == EXIT_DONE) {
        status = program_from_files(setup, files.items[0], companions, program);
        program->name = path;
    }
    return status;
}

/* The flags that say how to judge a program are not for these, which also get room to spare. */
enum exit_status open_helper(struct run_setup *setup, enum actor actor) {
    enum { SPARE_MEGABYTES = 1024 };
    struct program *helper = &setup->helpers[actor];
    const struct toolchain *chosen = setup->toolchain;
    const bool sanitizes = setup->sanitizes;
    const char *library = setup->library;
    setup->library = setup->problem->library ? setup->problem->library : library;
    setup->toolchain = setup->problem->helpers[actor].toolchain;
    setup->sanitizes = false;
    enum exit_status status =
        program_from_path(setup, setup->problem->helpers[actor].path, true, helper);
    setup->toolchain = chosen;
    setup->sanitizes = sanitizes;
    setup->library = library;
    helper->limits.megabytes += SPARE_MEGABYTES;
    return status;
}
