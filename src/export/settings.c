#include "export/settings.h"

#include "base/compare.h"
#include "base/sizes.h"
#include "export/package_programs.h"
#include "problem/problem_folder.h"
#include "problem/yaml_file.h"

enum { USUAL_OUTPUT_LIMIT = 8 * MEBIBYTE };

/* Made from the name, so that a judge knows a later export for the same problem. Version 8 is the
 * kind of UUID whose bits its maker defines. */
static const char *uuid_of(const char *name, struct arena *arena) {
    struct random random = random_named(0, must_format(arena, "puri/%s", name));
    unsigned long long high = random_next(&random);
    unsigned long long low = random_next(&random);
    return must_format(arena, "%08llx-%04llx-8%03llx-8%03llx-%012llx", high >> 32,
                       high >> 16 & 0xFFFF, high & 0xFFF, low >> 52, low & 0xFFFFFFFFFFFF);
}

static const char *joined(const char *const *words, struct arena *arena) {
    const char *line = "";
    for (; words && *words; words++) {
        line = must_format(arena, "%s%s%s", line, line[0] != '\0' ? " " : "", *words);
    }
    return line;
}

static const char *validator_flags(const struct problem *problem, struct arena *arena) {
    if (has_many_answers(problem)) {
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
        string_list_format(&flags, "float_absolute_tolerance %g", rule->absolute_tolerance);
    }
    if (rule->relative_tolerance != 0) {
        string_list_format(&flags, "float_relative_tolerance %g", rule->relative_tolerance);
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
    const char *name = must_format(arena, "%s%s", problem->source ? "" : "own/", problem->name);
    yaml_write(out, "uuid", uuid ? uuid : uuid_of(name, arena), arena);
    if (problem->source) {
        yaml_write(out, "source", must_format(arena, "%s" RESTATED_MARK, problem->source), arena);
    }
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
static void write_limits(struct writer *out, const struct problem *problem,
                         const struct suite *suite) {
    size_t output = problem->output_allowance;
    for (size_t i = 0; i < suite->count; i++) {
        output = larger(output, 2 * suite->cases[i].answer.length + MEBIBYTE);
    }
    write_format(out, EXPORTED_MARK "\nlimits:\n  memory: %zu\n",
                 problem->limits.megabytes + JVM_MEGABYTES);
    if (output > USUAL_OUTPUT_LIMIT) {
        write_format(out, "  output: %zu\n", output / MEBIBYTE);
    }
}

/* As before the export, an output must match the blanks of an answer that has odd ones. */
static bool needs_spacing(const struct problem *problem, const struct suite *suite) {
    bool is_any_odd = false;
    for (size_t i = 0; i < suite->count; i++) {
        is_any_odd |= !has_accepted_layout(suite->cases[i].answer, NULL);
    }
    const enum spacing spacing = problem->comparison.spacing;
    return is_any_odd && !has_many_answers(problem) &&
           (spacing == SPACING_USUAL || spacing == SPACING_KEPT);
}

/* problemtools refuses a format version or a time limit here; DOMjudge has a file of its own. */
bool add_settings(struct staging *staging, const struct problem *problem,
                  const struct suite *suite) {
    struct arena *arena = &staging->arena;
    SCOPED(writer) lines = {0};
    yaml_write(&lines, "name", problem->title ? problem->title : problem->name, arena);
    const bool is_read = write_credits(&lines, problem, arena);
    const bool keeps_spacing = needs_spacing(problem, suite);
    if (keeps_spacing) {
        add_spacing_validator(staging);
    }
    write_string(&lines, keeps_spacing || has_many_answers(problem) ? "validation: custom\n" : "");
    yaml_write(&lines, "validator_flags", validator_flags(problem, arena), arena);
    write_limits(&lines, problem, suite);
    staging_add(staging, "problem.yaml", must_text(&lines));
    staging_add(staging, "domjudge-problem.ini",
                text_of(must_format(arena, "timelimit = %g\n", problem->limits.seconds)));
    const char *input_flags = joined(problem->helpers[ACTOR_VALIDATOR].arguments, arena);
    if (input_flags[0] != '\0') {
        lines.length = 0;
        yaml_write(&lines, "input_validator_flags", input_flags, arena);
        staging_add(staging, "data/testdata.yaml", must_text(&lines));
    }
    return is_read;
}
