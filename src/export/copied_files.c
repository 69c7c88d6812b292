#include "export/copied_files.h"

#include "export/build_script.h"
#include "host/program_files.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/terminal.h"
#include "problem/folder_programs.h"
#include "text/language.h"
#include "text/saved_text.h"

#include <ctype.h>
#include <fnmatch.h>
#include <unistd.h>

bool may_be_exported(const struct problem *problem, const char *path) {
    const char *folder = problem->folder;
    const char *inner =
        folder && text_opens_with(text_of(path), folder) ? path + strlen(folder) : "";
    const bool leads_out = inner[0] == '/' && !strstr(inner, "/../") && access(path, F_OK) == 0 &&
                           !leads_into(path, folder);
    if (leads_out) {
        complain(tr("%s is a link out of the folder; put a copy there to export it"), path);
    }
    return !leads_out;
}

static bool copy_file(struct staging *staging, const struct problem *problem, const char *path,
                      const char *name) {
    SCOPED(file) file = {0};
    const bool is_read = may_be_exported(problem, path) && file_load(path, &file) == EXIT_DONE;
    if (is_read && (toolchain_of_file(path) || is_header(path))) {
        staging_add(staging, name, portable_source(file.text, &file.arena));
    } else if (is_read) {
        const bool is_script = file.text.length > 2 && memcmp(file.text.bytes, "#!", 2) == 0;
        (is_script && access(path, X_OK) == 0 ? staging_add_script : staging_add)(staging, name,
                                                                                  file.text);
    }
    return is_read;
}

static bool copy_folder(struct staging *staging, const struct problem *problem, const char *path,
                        const char *name) {
    struct string_list files = string_list_new(&staging->arena);
    bool is_copied = list_files_below(path, NULL, &files);
    for (size_t i = 0; i < files.count && is_copied; i++) {
        const char *inner = files.items[i] + strlen(path);
        is_copied =
            copy_file(staging, problem, files.items[i],
                      must_format(&staging->arena, "%s/%s", name, inner + (inner[0] == '/')));
    }
    return is_copied;
}

char *allowed_name(const char *name, struct arena *arena) {
    char *allowed = must_format(arena, "%.200s", name);
    for (char *at = allowed; *at != '\0'; at++) {
        if (!isalnum((unsigned char)*at) && (at == allowed || !strchr(".-", *at))) {
            *at = '_';
        }
    }
    return allowed;
}

/* A path in the package that is still free. */
static const char *free_name(struct staging *staging, const char *folder, const char *name) {
    struct arena *arena = &staging->arena;
    name = allowed_name(name, arena);
    while (access(must_format(arena, "%s/%s/%s", staging->path, folder, name), F_OK) == 0) {
        name = must_format(arena, "_%s", name);
    }
    return must_format(arena, "%s/%s", folder, name);
}

static bool is_same_file(const char *one, const char *other, struct arena *arena) {
    return one && other && strcmp(real_path(one, arena), real_path(other, arena)) == 0;
}

/* A judge takes a lone file without the headers beside it, and looks for the Java class that the
 * file is named for. Either calls for a folder. Returns the copy's name, or NULL. */
static const char *copy_sources(struct staging *staging, const struct problem *problem,
                                const char *path, const char *folder, bool wants_folder) {
    struct arena *arena = &staging->arena;
    if (is_folder(path)) {
        const char *home = free_name(staging, folder, basename(real_path(path, arena)));
        return copy_folder(staging, problem, path, home) ? home : NULL;
    }
    const char *name = basename(path);
    const struct toolchain *toolchain = toolchain_of_file(path);
    const bool is_misnamed = toolchain && source_has(path, toolchain->main_class, arena) &&
                             strcmp(name, toolchain->main_file) != 0;
    struct string_list headers = string_list_new(arena);
    list_headers_beside(path, &headers);
    if (headers.count == 0 && !is_misnamed && !wants_folder) {
        const char *copy = free_name(staging, folder, name);
        return copy_file(staging, problem, path, copy) ? copy : NULL;
    }
    const char *home = free_name(
        staging, folder, must_format(arena, "%.*s", (int)(strrchr(name, '.') - name), name));
    bool is_copied =
        copy_file(staging, problem, path,
                  must_format(arena, "%s/%s", home,
                              is_misnamed ? toolchain->main_file : allowed_name(name, arena)));
    for (size_t i = 0; i < headers.count && is_copied; i++) {
        is_copied = copy_file(staging, problem, headers.items[i],
                              must_format(arena, "%s/%s", home, basename(headers.items[i])));
    }
    return is_copied ? home : NULL;
}

static bool copy_validators(struct staging *staging, const struct problem *problem,
                            const bool accepts_with_0[ACTOR_COUNT]) {
    for (enum actor actor = ACTOR_VALIDATOR; is_validator(actor) && problem->helpers[actor].path;
         actor++) {
        const char *path = problem->helpers[actor].path;
        const char *name =
            copy_sources(staging, problem, path, "input_validators", accepts_with_0[actor]);
        if (!name) {
            return false;
        }
        if (accepts_with_0[actor] && !add_script_to_build(staging, name, true)) {
            complain(tr("%s accepts with status 0, and a package's validator must with 42"), path);
            return false;
        }
    }
    return true;
}

static bool copy_checker(struct staging *staging, const struct problem *problem) {
    const char *path = problem->helpers[ACTOR_CHECKER].path;
    const char *name =
        path ? copy_sources(staging, problem, path, "output_validators", false) : NULL;
    if (name && is_folder(must_format(&staging->arena, "%s/%s", staging->path, name))) {
        add_script_to_build(staging, name, false);
    }
    return name || !path;
}

/* NULL without a folder. */
static const char *path_in(struct staging *staging, const struct problem *problem,
                           const char *name) {
    return problem->folder ? must_format(&staging->arena, "%s/%s", problem->folder, name) : NULL;
}

bool add_own_programs(struct staging *staging, const struct problem *problem,
                      const bool accepts_with_0[ACTOR_COUNT]) {
    static const char *const KINDS[] = {"submissions/accepted", "submissions/wrong_answer",
                                        "submissions/time_limit_exceeded",
                                        "submissions/run_time_error"};
    struct arena *arena = &staging->arena;
    const char *reference = problem->helpers[ACTOR_REFERENCE].path;
    bool is_copied = copy_validators(staging, problem, accepts_with_0) &&
                     copy_checker(staging, problem) &&
                     (!reference || copy_sources(staging, problem, reference, KINDS[0], false));
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        const char **path = programs_in(problem, path_in(staging, problem, KINDS[i]), arena).items;
        for (; *path && is_copied; path++) {
            is_copied = is_same_file(*path, reference, arena) ||
                        copy_sources(staging, problem, *path, KINDS[i], false);
        }
    }
    return is_copied;
}

static bool has_latex(const char *folder, struct arena *arena) {
    const struct string_list entries = folder_entries(folder, arena);
    bool has_any = false;
    for (size_t i = 0; i < entries.count; i++) {
        has_any |= fnmatch("problem*.tex", basename(entries.items[i]), 0) == 0;
    }
    return has_any;
}

bool add_own_statements(struct staging *staging, const struct problem *problem,
                        struct own_statements *found) {
    static const char *const FOLDERS[] = {"problem_statement", "statement"};
    static const char *const PAGES[] = {"problem.pdf", "problem.html", "problem.txt"};
    *found = (struct own_statements){0};
    if (!problem->folder) {
        return true;
    }
    bool is_copied = true;
    for (size_t i = 0; i < COUNT_OF(FOLDERS) && !found->has_latex; i++) {
        const char *path = path_in(staging, problem, FOLDERS[i]);
        found->has_latex = has_latex(path, &staging->arena);
        if (found->has_latex) {
            is_copied = copy_folder(staging, problem, path, FOLDERS[0]);
        } else if (is_folder(path)) {
            complain(tr("%s is left out: the legacy format takes only a statement in LaTeX"), path);
        }
    }
    for (size_t i = 0; i < COUNT_OF(PAGES) && is_copied; i++) {
        const char *path = path_in(staging, problem, PAGES[i]);
        found->has_page |= is_file(path);
        is_copied = !is_file(path) || copy_file(staging, problem, path, PAGES[i]);
    }
    const char *attachments = path_in(staging, problem, "attachments");
    return is_copied &&
           (!is_folder(attachments) || copy_folder(staging, problem, attachments, "attachments"));
}
