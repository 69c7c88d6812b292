/* The 19 problems: what `list`, `show`, `solve`, `gen` and `explain` give. */
#include "base/catalogue.h"
#include "base/core.h"
#include "problems/registry.h"
#include "report/render/page.h"
#include "text/assets.h"
#include "text/language.h"
#include "text/paths.h"
#include "text/text_lines.h"
#include "tooling/problem_text.h"
#include "tooling/solution_text.h"
#include "web/calls.h"

static json_t *summary_of(const struct problem *problem) {
    const struct text site = {problem->source, strcspn(problem->source, " ")};
    return json_pack("{s:s, s:s, s:o, s:s, s:[s, s, s, s]}", "slug", problem->name, "number",
                     problem->number, "site", json_of_text(site), "title", tr(problem->title),
                     "names", problem->source, problem->name, problem->title,
                     catalogue_korean(problem->title));
}

json_t *problems_call(const json_t *request, struct arena *arena) {
    (void)request, (void)arena;
    json_t *summaries = json_array();
    for (const struct problem *const *each = all_problems(); *each; each++) {
        json_array_append_new(summaries, summary_of(*each));
    }
    return summaries;
}

static json_t *markdown_of(const struct block *blocks) {
    static const char *const FORMS[] = {
        [BLOCK_HEADING] = "\n## ", [BLOCK_PARAGRAPH] = "\n", [BLOCK_ITEM] = "- "};
    struct writer out = {0};
    for (const struct block *block = blocks; block->kind != BLOCK_END; block++) {
        write_format(&out, "%s%s\n", FORMS[block->kind], block->text);
    }
    return json_of_written(&out);
}

static json_t *examples_of(const struct problem *problem) {
    json_t *examples = json_array();
    struct text input;
    for (uint64_t number = 1; (input = problem->shown_example(problem->self, number)).bytes;
         number++) {
        struct writer answer = {0};
        must_succeed(core_solve(problem->core, input, &answer, NULL));
        json_array_append_new(examples, json_pack("{s:o, s:o}", "input", json_of_text(input),
                                                  "answer", json_of_written(&answer)));
    }
    return examples;
}

/* Where `show` has no programs, one starter may serve all problems that read their input. */
static const char *starter_of(const struct problem *problem, const struct toolchain *toolchain,
                              struct arena *arena) {
    static const char PLACE[] = "Write your solution here.";
    const char *name = problem->function ? problem_identifier(problem, arena) : "whole";
    const struct text plain = asset("%s_starter%s", name, extension_of(toolchain->whole.source));
    return plain.bytes ? must_replace(arena, plain, PLACE, tr(PLACE)).bytes
                       : solution_text(problem, toolchain, STARTER_ONLY, arena);
}

static json_t *starters_of(const struct problem *problem, struct arena *arena) {
    json_t *starters = json_object();
    for (size_t i = 0; i < TOOLCHAIN_COUNT; i++) {
        add_facts(starters, "{s:s*}", TOOLCHAINS[i]->names[0],
                  TOOLCHAINS[i]->signs ? starter_of(problem, TOOLCHAINS[i], arena) : NULL);
    }
    return starters;
}

json_t *problem_call(const json_t *request, struct arena *arena) {
    const struct problem *problem = find_problem(text_field(request, "name").bytes);
    if (!problem) {
        return json_null();
    }
    struct string_list hints = string_list_new(arena);
    for (size_t number = 1; number <= HINT_COUNT; number++) {
        string_list_add(&hints, problem_hint(problem, number, arena));
    }
    char *limits = must_format(arena, tr("Limits: %g s, %u MB.\n"), problem->limits.seconds,
                               (unsigned)problem->limits.megabytes);
    limits[strlen(limits) - 1] = '\0';
    json_t *object = summary_of(problem);
    json_object_update_new(
        object, json_pack("{s:s, s:s, s:o, s:o, s:o, s:o}", "url", problem_address(problem, arena),
                          "limits", limits, "text", markdown_of(problem_text(problem, arena)),
                          "hints", json_of_list(&hints), "examples", examples_of(problem),
                          "starters", starters_of(problem, arena)));
    return object;
}

json_t *limits_call(const json_t *request, struct arena *arena) {
    (void)arena;
    const struct problem stated = {
        .limits = {number_field(request, "seconds"), (size_t)number_field(request, "megabytes")}};
    const struct limits limits =
        toolchain_limits(toolchain_named(text_field(request, "language").bytes),
                         json_object_get(request, "slug") ? problem_field(request) : &stated);
    return json_pack("{s:f, s:o}", "seconds", limits.seconds, "megabytes",
                     json_of_size(limits.megabytes));
}

json_t *solve_call(const json_t *request, struct arena *arena) {
    (void)arena;
    struct writer out = {0};
    puri_error error;
    if (core_solve(problem_field(request)->core, text_field(request, "input"), &out, &error) !=
        PURI_OK) {
        writer_release(&out);
        return json_of_complaint(&error);
    }
    return json_pack("{s:o}", "answer", json_of_written(&out));
}

json_t *generate_call(const json_t *request, struct arena *arena) {
    (void)arena;
    const struct problem *problem = problem_field(request);
    const struct shape *shape = find_shape(problem->shapes, text_field(request, "shape").bytes);
    if (!shape) {
        return json_null();
    }
    struct writer out = {0};
    must_succeed(problem->generate(problem->self, shape, (uint64_t)number_field(request, "seed"),
                                   (size_t)number_field(request, "size"), &out, NULL));
    return json_of_written(&out);
}

json_t *explain_call(const json_t *request, struct arena *arena) {
    const struct problem *problem = problem_field(request);
    const struct text input = text_field(request, "input");
    json_t *object = solve_call(request, arena);
    const struct text answer = text_field(object, "answer");
    if (!json_object_get(object, "answer")) {
        return object;
    }
    struct string_list notes = string_list_new(arena);
    SCOPED(writer) respelt = {0};
    puri_error error;
    if (problem->respell(problem->self, input, &respelt, &error) != PURI_OK) {
        error.line = 0;
        string_list_format(&notes, tr("The contest has no such input: %s"),
                           error_wording(&error).text);
    }
    set_fact(object, "notes", json_of_list(&notes));
    if (problem->picture) {
        add_page_picture(object, problem, input, answer, NULL,
                         (size_t)number_field(request, "index"));
    }
    return object;
}
