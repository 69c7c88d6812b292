#include "export/own_package.h"

#include "base/sizes.h"
#include "export/own_data.h"
#include "export/own_files.h"
#include "export/package_parts.h"
#include "export/package_programs.h"
#include "export/statement.h"
#include "os/files.h"
#include "os/terminal.h"
#include "problem/problem_folder.h"
#include "problem/yaml_file.h"
#include "text/language.h"

enum { USUAL_OUTPUT_LIMIT = 8 * MEBIBYTE };

static const char *joined(const char *const *words, struct arena *arena) {
    const char *line = "";
    for (; words && *words; words++) {
        line = must_format(arena, "%s%s%s", line, line[0] != '\0' ? " " : "", *words);
    }
    return line;
}

static const char *validator_flags(const struct problem *problem, struct arena *arena) {
    if (problem->helpers[ACTOR_CHECKER].path) {
        return joined(problem->helpers[ACTOR_CHECKER].arguments, arena);
    }
    const struct comparison *rule = &problem->comparison;
    struct string_list flags = string_list_new(arena);
    if (!rule->ignores_case) {
        string_list_add(&flags, "case_sensitive");
    }
    if (rule->spacing == SPACING_EXACT) {
        string_list_add(&flags, "space_change_sensitive");
    }
    if (rule->absolute_tolerance != 0) {
        string_list_add(
            &flags, must_format(arena, "float_absolute_tolerance %g", rule->absolute_tolerance));
    }
    if (rule->relative_tolerance != 0) {
        string_list_add(
            &flags, must_format(arena, "float_relative_tolerance %g", rule->relative_tolerance));
    }
    return joined(flags.items, arena);
}

/* Who made it, as the folder says in either version's keys. */
static bool write_credits(struct writer *out, const struct problem *problem, struct arena *arena) {
    static const char *const KEYS[][2] = {
        {"author", "credits"}, {"source"}, {"source_url"}, {"license"}, {"rights_owner"}};
    struct yaml_file yaml;
    const char *path =
        problem->folder ? must_format(arena, "%s/problem.yaml", problem->folder) : "";
    if (yaml_file_read(path, arena, &yaml) != EXIT_DONE) {
        return false;
    }
    const char *uuid = yaml_value(&yaml, "uuid");
    yaml_write(out, "uuid",
               uuid ? uuid : uuid_of(must_format(arena, "own/%s", problem->name), arena), arena);
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        const char *value = yaml_value(&yaml, KEYS[i][0]);
        value = value || !KEYS[i][1] ? value : yaml_value(&yaml, KEYS[i][1]);
        if (value) {
            yaml_write(out, KEYS[i][0], value, arena);
        }
    }
    return true;
}

/* problemtools wants room for twice the longest answer. */
static size_t output_limit(const struct suite *suite) {
    size_t limit = 0;
    for (size_t i = 0; i < suite->count; i++) {
        limit = larger(limit, 2 * suite->cases[i].answer.length + MEBIBYTE);
    }
    return limit > USUAL_OUTPUT_LIMIT ? limit : 0;
}

static bool add_own_settings(struct draft *draft, const struct problem *problem,
                             const struct suite *suite) {
    struct arena *arena = &draft->arena;
    struct writer lines = {0};
    yaml_write(&lines, "name", problem->name, arena);
    const bool is_read = write_credits(&lines, problem, arena);
    write_string(&lines, problem->helpers[ACTOR_CHECKER].path ? "validation: custom\n" : "");
    yaml_write(&lines, "validator_flags", validator_flags(problem, arena), arena);
    write_string(&lines, EXPORTED_MARK "\n");
    write_char(&lines, '\0');
    add_settings(draft, problem, must_text(&lines).bytes, output_limit(suite));
    const char *input_flags = joined(problem->helpers[ACTOR_VALIDATOR].arguments, arena);
    if (input_flags[0] != '\0') {
        lines.length = 0;
        yaml_write(&lines, "input_validator_flags", input_flags, arena);
        draft_add(draft, "data/testdata.yaml", must_text(&lines));
    }
    writer_release(&lines);
    return is_read;
}

static bool add_data(struct draft *draft, const struct problem *problem,
                     const struct own_data *data) {
    for (size_t i = 0; i < data->suite.count; i++) {
        struct test_case test = data->suite.cases[i];
        if (is_users_own(test.name, &test.origin)) {
            if (!may_be_exported(problem, test.name)) {
                return false;
            }
            const char *name = basename(test.name);
            test.name = allowed_name(
                must_format(&draft->arena, "%.*s", (int)strcspn(name, "."), name), &draft->arena);
        }
        /* The package has no generator with which to make a case again. */
        test.origin = problem->helpers[ACTOR_GENERATOR].path ? (struct origin){0} : test.origin;
        add_case(draft, ".", i + 1, &test, test.answer, i < data->sample_count);
    }
    return true;
}

static bool add_statement(struct draft *draft, const struct problem *problem,
                          const struct own_data *data, struct text description, bool *is_plain) {
    struct own_statements found;
    if (!add_own_statements(draft, problem, &found)) {
        return false;
    }
    *is_plain = !found.has_latex && !found.has_page;
    if (!found.has_latex) {
        struct sample *samples = must_take(&draft->arena, data->sample_count, sizeof *samples);
        for (size_t i = 0; i < data->sample_count; i++) {
            samples[i] = (struct sample){data->suite.cases[i].input, data->suite.cases[i].answer};
        }
        add_plain_statements(draft, problem, description, samples, data->sample_count,
                             !found.has_page);
    }
    return true;
}

static enum exit_status write_package(const struct problem *problem, const struct own_data *data,
                                      struct text description, const char *folder,
                                      struct export_summary *summary) {
    struct draft draft;
    enum exit_status status = draft_open(&draft, folder);
    if (status != EXIT_DONE) {
        return status;
    }
    struct string_list left_out = string_list_new(&draft.arena);
    for (enum actor actor = ACTOR_VALIDATOR; is_validator(actor); actor++) {
        if (data->exits_with_0[actor]) {
            complain(tr("%s is left out: it accepts with status 0, and a package's must with 42"),
                     problem->helpers[actor].path);
            string_list_add(&left_out, problem->helpers[actor].path);
        }
    }
    draft_add(&draft, "input.format", description);
    add_description_validator(&draft, description);
    const bool is_complete =
        add_own_settings(&draft, problem, &data->suite) &&
        add_own_programs(&draft, problem, left_out.items) &&
        add_statement(&draft, problem, data, description, &summary->has_plain_statement) &&
        add_data(&draft, problem, data);
    status = draft_close(&draft, is_complete);
    return is_complete ? status : EXIT_USAGE;
}

enum exit_status export_own_package(const struct problem *problem, const char *folder,
                                    struct export_summary *summary) {
    if (!problem->format_path || !problem->helpers[ACTOR_REFERENCE].path) {
        complain("%s", !problem->format_path
                           ? tr("an export needs a description: write an input.format, or give "
                                "--format")
                           : tr("an export needs a right program: put one in "
                                "submissions/accepted, or give --reference"));
        return EXIT_USAGE;
    }
    struct own_data data = {0};
    struct file description = {0};
    enum exit_status status =
        may_be_exported(problem, problem->format_path) ? draft_check(folder) : EXIT_USAGE;
    status = status == EXIT_DONE ? file_load_text(problem->format_path, &description) : status;
    status = status == EXIT_DONE ? make_own_data(problem, &data) : status;
    status = status == EXIT_DONE ? write_package(problem, &data, description.text, folder, summary)
                                 : status;
    summary->cases = data.suite.count;
    summary->illegal = data.illegal;
    summary->unanswered = data.unanswered;
    file_close(&description);
    suite_release(&data.suite);
    return status;
}
