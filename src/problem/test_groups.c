#include "problem/test_groups.h"

#include "os/folders.h"
#include "os/terminal.h"
#include "problem/yaml_file.h"
#include "text/language.h"

#include <sys/stat.h>

struct group {
    const char *folder;
    struct group_flags flags;
};

struct survey {
    struct arena *arena;
    struct group *groups; /* those found so far, outer ones first */
    size_t group_count;
    struct group_flags *last; /* of the last test seen */
    bool has_test;
};

enum exit_status refuse_feature(const char *path, const char *feature) {
    complain(tr("%s: not supported, so there can be no verdict: %s"), path, tr(feature));
    return EXIT_USAGE;
}

static void replace_words(const struct yaml_file *file, const char *const keys[2],
                          struct string_list *words) {
    struct string_list own = string_list_new(words->arena);
    if (yaml_words(file, keys[0], &own) || yaml_words(file, keys[1], &own)) {
        *words = own;
    }
}

static enum exit_status apply_file(const char *path, struct arena *arena,
                                   struct group_flags *flags) {
    static const char *const INPUT_KEYS[] = {"input_validator_flags", "input_validator_args"};
    static const char *const OUTPUT_KEYS[] = {"output_validator_flags", "output_validator_args"};
    struct yaml_file file;
    if (yaml_file_read(path, arena, &file) != EXIT_DONE) {
        return EXIT_USAGE;
    }
    const char *grading = yaml_value(&file, "grading");
    if (grading && strcmp(grading, "custom") == 0) {
        return refuse_feature(path, N_("a grader of its own"));
    }
    if (yaml_value(&file, "args")) {
        return refuse_feature(path, N_("arguments or files for the judged program"));
    }
    replace_words(&file, INPUT_KEYS, &flags->input);
    replace_words(&file, OUTPUT_KEYS, &flags->output);
    return EXIT_DONE;
}

static bool same_words(const struct string_list *one, const struct string_list *other) {
    bool are_same = one->count == other->count;
    for (size_t i = 0; are_same && i < one->count; i++) {
        are_same = strcmp(one->items[i], other->items[i]) == 0;
    }
    return are_same;
}

static enum exit_status take_test(struct survey *survey, const char *input,
                                  struct group_flags flags) {
    const char *stem =
        must_format(survey->arena, "%.*s", (int)(strrchr(input, '.') - input), input);
    if (is_folder(must_format(survey->arena, "%s.files", stem))) {
        return refuse_feature(input, N_("arguments or files for the judged program"));
    }
    if (apply_file(must_format(survey->arena, "%s.yaml", stem), survey->arena, &flags) !=
        EXIT_DONE) {
        return EXIT_USAGE;
    }
    if (survey->has_test && !same_words(&flags.output, &survey->last->output)) {
        return refuse_feature(input, N_("tests whose outputs are compared by different flags"));
    }
    survey->has_test = true;
    *survey->last = flags;
    return EXIT_DONE;
}

static void add_group(struct survey *survey, const char *folder, struct group_flags flags) {
    survey->groups = must_grow(survey->groups, survey->group_count, sizeof *survey->groups);
    survey->groups[survey->group_count++] = (struct group){folder, flags};
}

static enum exit_status apply_group_files(const char *folder, struct arena *arena,
                                          struct group_flags *flags) {
    enum exit_status status =
        apply_file(must_format(arena, "%s/testdata.yaml", folder), arena, flags);
    return status == EXIT_DONE
               ? apply_file(must_format(arena, "%s/test_group.yaml", folder), arena, flags)
               : status;
}

static enum exit_status visit(struct survey *survey, struct group group) {
    enum exit_status status = apply_group_files(group.folder, survey->arena, &group.flags);
    const struct string_list entries = folder_entries(group.folder, survey->arena);
    for (size_t i = 0; i < entries.count && status == EXIT_DONE; i++) {
        const char *path = entries.items[i];
        const char *dot = strrchr(basename(path), '.');
        struct stat facts;
        if (lstat(path, &facts) == 0 && S_ISDIR(facts.st_mode)) {
            add_group(survey, path, group.flags);
        } else if (is_folder(path)) {
            status = refuse_feature(path, N_("a group of tests that is a link"));
        } else if (dot && strcmp(dot, ".in") == 0) {
            status = take_test(survey, path, group.flags);
        }
    }
    return status;
}

enum exit_status read_group_flags(const char *data, struct arena *arena,
                                  struct group_flags *flags) {
    *flags = (struct group_flags){string_list_new(arena), string_list_new(arena)};
    struct survey survey = {.arena = arena, .last = flags};
    enum exit_status status = apply_group_files(data, arena, flags);
    add_group(&survey, must_format(arena, "%s/sample", data), *flags);
    add_group(&survey, must_format(arena, "%s/secret", data), *flags);
    for (size_t i = 0; i < survey.group_count && status == EXIT_DONE; i++) {
        status = visit(&survey, survey.groups[i]);
    }
    free(survey.groups);
    return status;
}
