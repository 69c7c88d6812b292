#include "cli/entries.h"

#include "cli/output_files.h"
#include "cli/problem_flags.h"
#include "host/program_files.h"
#include "os/folders.h"
#include "os/terminal.h"
#include "problem/collections.h"
#include "problem/time_limit.h"
#include "text/language.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <sys/stat.h>

static void add_entry(struct entries *entries, struct entry entry) {
    entries->items = must_grow(entries->items, entries->count, sizeof entry);
    entries->items[entries->count++] = entry;
}

/* What package managers and builds fill. */
static bool is_filled_by_tools(const char *name) {
    return fnmatch("@(node_modules|venv|site-packages|__pycache__|build|obj|target|CMakeFiles|"
                   "cmake-build-*|dist)",
                   name, FNM_EXTMATCH) == 0;
}

static struct entry entry_of(const char *path, struct path_reading reading) {
    struct entry entry = {.name = path, .candidates = {reading.problem, reading.rival}};
    if (reading.meaning == PATH_SILENT) {
        entry.reason = N_("Its path names no problem.");
        entry.is_unnumbered = true;
    } else if (reading.meaning == PATH_AMBIGUOUS) {
        entry.reason = N_("Its path is ambiguous.");
    } else if (!toolchain_of_file(path)) {
        entry = (struct entry){.name = path, .reason = N_("puri cannot build its language.")};
    } else {
        entry.problem = entry.candidates[0];
        entry.must_solve_example = reading.meaning == PATH_LIKELY;
    }
    return entry;
}

/* NULL if it cannot be read. Each is loaded once. */
static const struct problem *collected_problem(struct entries *entries, const char *folder,
                                               const char *number) {
    size_t *place = hash_table_at(&entries->places, hash_of(text_of(folder)));
    if (*place == 0) {
        struct loaded_problem *loaded = must_take(&entries->arena, 1, sizeof *loaded);
        entries->collected = must_grow(entries->collected, entries->collected_count,
                                       sizeof(struct loaded_problem *));
        entries->collected[entries->collected_count++] = loaded;
        *place = entries->collected_count;
        if (open_own_problem(entries->arguments, folder,
                             must_string(&entries->arena, text_of(number)), loaded) != EXIT_DONE ||
            derive_time_limit(&loaded->problem, true) != EXIT_DONE) {
            loaded->problem.number = NULL;
        }
    }
    const struct problem *problem = &entries->collected[*place - 1]->problem;
    return problem->number ? problem : NULL;
}

/* False if the path leads to no problem, in a collection or among the 19. */
static bool add_known(struct entries *entries, const char *path, struct path_reading reading) {
    const char *folder =
        collected_by_number(reading.sites, text_of(reading.number), &entries->arena);
    if (folder) {
        reading.problem = collected_problem(entries, folder, reading.number);
        reading.meaning = reading.is_number_certain ? PATH_CERTAIN : PATH_LIKELY;
    }
    if (folder && !reading.problem) {
        add_entry(
            entries,
            (struct entry){path, .reason = N_("puri had trouble with it; see standard error.")});
    } else if (folder && reading.problem->has_accepted_reference &&
               !reading.problem->helpers[ACTOR_REFERENCE].path) {
        add_entry(entries, (struct entry){path, .reason = N_("Its problem has no reference.")});
    } else if (reading.problem) {
        add_entry(entries, entry_of(path, reading));
    } else {
        entries->foreign = reading;
    }
    return folder || reading.problem;
}

/* The folder counts where it really is, so that "." has a name too. */
static struct path_reading read_path(const char *real, const char *below, struct arena *arena) {
    const char *name = basename(real);
    return problem_of_path(must_format(arena, "%.*s", (int)(name - real), real),
                           must_format(arena, "%s/%s", name, below));
}

static bool is_working_link(const char *path) {
    struct stat facts;
    return lstat(path, &facts) == 0 && S_ISLNK(facts.st_mode) && stat(path, &facts) == 0;
}

/* A compiler quotes what it is given, so a stranger's link could show a private file. */
static bool links_out_of(const char *path, const char *folder) {
    return is_working_link(path) && !leads_into(path, folder);
}

static bool add_folder(struct entries *entries, const char *folder) {
    struct arena *arena = &entries->arena;
    const char *real = real_path(folder, arena);
    struct string_list files = string_list_new(arena);
    bool is_whole = list_files_below(folder, is_filled_by_tools, &files);
    for (size_t i = 0; i < files.count; i++) {
        const char *path = files.items[i];
        if (!has_source_extension(path) || links_out_of(path, folder)) {
            continue;
        }
        struct path_reading reading = read_path(real, path + strlen(folder), arena);
        entries->foreign_count +=
            !add_known(entries, path + (strncmp(path, "./", 2) == 0 ? 2 : 0), reading);
    }
    return is_whole;
}

/* A path that leads down from here counts whole. Of any other, only the file and its folder do. */
static void add_file(struct entries *entries, const char *path) {
    struct arena *arena = &entries->arena;
    bool leads_down = path[0] != '/' && !strstr(path, "../");
    const char *own = leads_down ? path : basename(path);
    const char *folder = must_format(arena, "%.*s.", (int)(own - path), path);
    struct path_reading reading = read_path(real_path(folder, arena), own, arena);
    if (reading.meaning == PATH_SILENT) {
        add_entry(entries, entry_of(path, reading));
    } else {
        entries->foreign_count += !add_known(entries, path, reading);
    }
}

static bool add_path(struct entries *entries, const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0) {
        complain(tr("cannot read %s: %s"), path, system_reason(errno));
        return false;
    }
    if (links_out_of(path, ".")) {
        complain(tr("%s is passed over: it is a link to somewhere outside the current folder"),
                 path);
        return true;
    }
    if (S_ISDIR(facts.st_mode)) {
        return add_folder(entries, path);
    }
    if (has_source_extension(path)) {
        add_file(entries, path);
    }
    return true;
}

static int compare_entries(const void *one, const void *other) {
    const struct entry *first = one;
    const struct entry *second = other;
    int order = first->problem && second->problem
                    ? strverscmp(first->problem->number, second->problem->number)
                    : !first->problem - !second->problem;
    return order != 0 ? order : strverscmp(first->name, second->name);
}

static void sort_without_repeats(struct entries *entries) {
    if (entries->count == 0) {
        return;
    }
    qsort(entries->items, entries->count, sizeof *entries->items, compare_entries);
    size_t kept = 1;
    for (size_t i = 1; i < entries->count; i++) {
        if (compare_entries(&entries->items[kept - 1], &entries->items[i]) != 0) {
            entries->items[kept++] = entries->items[i];
        }
    }
    entries->count = kept;
}

static enum exit_status search_paths(const struct arguments *arguments,
                                     const struct toolchain *toolchain, struct entries *entries) {
    bool is_whole = true;
    for (size_t i = 0; i < arguments->operand_count; i++) {
        is_whole &= add_path(entries, arguments->operands[i]);
    }
    sort_without_repeats(entries);
    /* A folder holds many languages, and --toolchain pypy is not meant for its C. */
    for (size_t i = 0; toolchain && i < entries->count; i++) {
        const struct toolchain *usual = toolchain_of_file(entries->items[i].name);
        if (usual && strcmp(usual->whole.source, toolchain->whole.source) == 0) {
            entries->items[i].toolchain = toolchain;
        }
    }
    if (is_whole && entries->count + entries->foreign_count == 0) {
        complain(tr("found no source file in %s"), arguments->operands[0]);
        return EXIT_USAGE;
    }
    return is_whole ? EXIT_DONE : EXIT_USAGE;
}

enum exit_status find_entries(const struct arguments *arguments, const struct toolchain *toolchain,
                              struct entries *entries) {
    *entries = (struct entries){.arguments = arguments};
    if (!arguments->problem) {
        return search_paths(arguments, toolchain, entries);
    }
    struct entry entry = {.problem = arguments->problem, .toolchain = toolchain};
    for (size_t i = 0; i < arguments->operand_count; i++) {
        entry.name = arguments->operands[i];
        add_entry(entries, entry);
    }
    if (arguments->program) {
        entry.name = arguments->program[0];
        entry.words = arguments->program;
        add_entry(entries, entry);
    }
    return EXIT_DONE;
}

void disown_entry(struct entry *entry) {
    entry->problem = NULL;
    entry->reason = N_("Its path is ambiguous, and it fails the example.");
}

const char *entry_reason(const struct entry *entry, struct arena *arena) {
    const char *reason = tr(entry->reason);
    const struct problem *first = entry->candidates[0];
    const struct problem *second = entry->candidates[1];
    if (second) {
        return must_format(arena, tr("%s Is it for %s (%s) or %s (%s)?"), reason, first->name,
                           first->number, second->name, second->number);
    }
    return first
               ? must_format(arena, tr("%s Is it for %s (%s)?"), reason, first->name, first->number)
               : reason;
}

enum exit_status open_entry(const struct entry *entry, struct run_setup *setup,
                            struct program *program) {
    setup->toolchain = entry->toolchain;
    if (!entry->problem->takes_one_file && !entry->words && !entry->toolchain &&
        is_file(entry->name) && !toolchain_of_file(entry->name)) {
        program_begin(program, entry->name, NULL);
        complain(tr("%s is not supported: puri cannot tell its language; give --toolchain, or run "
                    "it as -- COMMAND"),
                 entry->name);
        return EXIT_USAGE;
    }
    return entry->words ? program_from_command(setup, entry->words, program)
           : !entry->problem->takes_one_file || setup->library
               ? program_from_path(setup, entry->name, false, program)
               : program_from_files(setup, entry->name, NULL, program);
}

void entries_release(struct entries *entries) {
    for (size_t i = 0; i < entries->collected_count; i++) {
        loaded_problem_release(entries->collected[i]);
    }
    free(entries->collected);
    hash_table_release(&entries->places);
    free(entries->items);
    arena_release(&entries->arena);
}
