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

static const char *validator_flags(const struct own_settings *settings, struct arena *arena) {
    if (settings->programs[ACTOR_CHECKER]) {
        return joined(settings->arguments[ACTOR_CHECKER], arena);
    }
    const struct comparison *rule = &settings->comparison;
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
static bool write_credits(struct writer *out, const struct own_settings *settings,
                          struct arena *arena) {
    static const char *const KEYS[][2] = {
        {"author", "credits"}, {"source"}, {"source_url"}, {"license"}, {"rights_owner"}};
    struct yaml_file yaml;
    const char *path =
        settings->folder ? must_format(arena, "%s/problem.yaml", settings->folder) : "";
    if (yaml_file_read(path, arena, &yaml) != EXIT_DONE) {
        return false;
    }
    const char *uuid = yaml_value(&yaml, "uuid");
    yaml_write(out, "uuid",
               uuid ? uuid : uuid_of(must_format(arena, "own/%s", settings->name), arena), arena);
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

static bool add_own_settings(struct draft *draft, const struct own_problem *own,
                             const struct suite *suite) {
    const struct own_settings *settings = &own->settings;
    struct arena *arena = &draft->arena;
    struct writer lines = {0};
    yaml_write(&lines, "name", settings->name, arena);
    const bool is_read = write_credits(&lines, settings, arena);
    write_string(&lines, settings->programs[ACTOR_CHECKER] ? "validation: custom\n" : "");
    yaml_write(&lines, "validator_flags", validator_flags(settings, arena), arena);
    write_string(&lines, EXPORTED_MARK "\n");
    write_char(&lines, '\0');
    add_settings(draft, &own->tooling, must_text(&lines).bytes, output_limit(suite));
    const char *input_flags = joined(settings->arguments[ACTOR_VALIDATOR], arena);
    if (input_flags[0] != '\0') {
        lines.length = 0;
        yaml_write(&lines, "input_validator_flags", input_flags, arena);
        draft_add(draft, "data/testdata.yaml", must_text(&lines));
    }
    writer_release(&lines);
    return is_read;
}

static bool add_data(struct draft *draft, const struct own_problem *own,
                     const struct own_data *data) {
    for (size_t i = 0; i < data->suite.count; i++) {
        struct test_case test = data->suite.cases[i];
        if (is_users_own(test.name, &test.origin)) {
            if (!may_be_exported(&own->settings, test.name)) {
                return false;
            }
            const char *name = basename(test.name);
            test.name = allowed_name(
                must_format(&draft->arena, "%.*s", (int)strcspn(name, "."), name), &draft->arena);
        }
        /* The package has no generator with which to make a case again. */
        test.origin = own->settings.programs[ACTOR_GENERATOR] ? (struct origin){0} : test.origin;
        add_case(draft, ".", i + 1, &test, test.answer, i < data->sample_count);
    }
    return true;
}

static bool add_statement(struct draft *draft, const struct own_problem *own,
                          const struct own_data *data, struct text description, bool *is_plain) {
    struct own_statements found;
    if (!add_own_statements(draft, &own->settings, &found)) {
        return false;
    }
    *is_plain = !found.has_latex && !found.has_page;
    if (!found.has_latex) {
        struct sample *samples = must_take(&draft->arena, data->sample_count, sizeof *samples);
        for (size_t i = 0; i < data->sample_count; i++) {
            samples[i] = (struct sample){data->suite.cases[i].input, data->suite.cases[i].answer};
        }
        add_plain_statements(draft, &own->tooling, description, samples, data->sample_count,
                             !found.has_page);
    }
    return true;
}

static enum exit_status write_package(const struct own_problem *own, const struct own_data *data,
                                      struct text description, const char *folder,
                                      struct export_summary *summary) {
    const struct own_settings *settings = &own->settings;
    struct draft draft;
    enum exit_status status = draft_open(&draft, folder);
    if (status != EXIT_DONE) {
        return status;
    }
    struct string_list left_out = string_list_new(&draft.arena);
    for (enum actor actor = ACTOR_VALIDATOR; is_validator(actor); actor++) {
        if (data->exits_with_0[actor]) {
            complain(tr("%s is left out: it accepts with status 0, and a package's must with 42"),
                     settings->programs[actor]);
            string_list_add(&left_out, settings->programs[actor]);
        }
    }
    draft_add(&draft, "input.format", description);
    add_description_validator(&draft, description);
    const bool is_complete =
        add_own_settings(&draft, own, &data->suite) &&
        add_own_programs(&draft, settings, left_out.items) &&
        add_statement(&draft, own, data, description, &summary->has_plain_statement) &&
        add_data(&draft, own, data);
    status = draft_close(&draft, is_complete);
    return is_complete ? status : EXIT_USAGE;
}

enum exit_status export_own_package(struct own_problem *own, const char *folder,
                                    struct export_summary *summary) {
    const struct own_settings *settings = &own->settings;
    if (!settings->format || !settings->programs[ACTOR_REFERENCE]) {
        complain("%s", !settings->format
                           ? tr("an export needs a description: write an input.format, or give "
                                "--format")
                           : tr("an export needs a right program: put one in "
                                "submissions/accepted, or give --reference"));
        return EXIT_USAGE;
    }
    struct own_data data = {0};
    struct file description = {0};
    enum exit_status status =
        may_be_exported(settings, settings->format) ? draft_check(folder) : EXIT_USAGE;
    status = status == EXIT_DONE ? file_load_text(settings->format, &description) : status;
    status = status == EXIT_DONE ? make_own_data(own, &data) : status;
    status =
        status == EXIT_DONE ? write_package(own, &data, description.text, folder, summary) : status;
    summary->cases = data.suite.count;
    summary->illegal = data.illegal;
    summary->unanswered = data.unanswered;
    file_close(&description);
    suite_release(&data.suite);
    return status;
}
