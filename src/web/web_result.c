#include "web/web_result.h"

#include "base/core.h"
#include "report/failing_case.h"
#include "text/language.h"
#include "web/picture_page.h"

enum { LONGEST_PICTURED = 1 << 14 };

struct web_result result_begin(const char *kind, const char *heading, struct arena *arena) {
    return (struct web_result){json_pack("{s:s, s:o, s:[], s:[]}", "kind", kind, "heading",
                                         json_of_string(heading), "mistakes", "messages"),
                               string_list_new(arena), string_list_new(arena), arena};
}

struct web_result result_begin_failed(enum verdict verdict, const char *detail,
                                      struct arena *arena) {
    const char *name = tr(verdict_name(verdict));
    struct web_result result = result_begin(
        "failed", *detail != '\0' ? must_format(arena, "%s (%s)", name, detail) : name, arena);
    json_object_set_new(result.object, "verdict", json_string(verdict_code(verdict)));
    return result;
}

void result_add_mistake(struct web_result *result, const char *title, const char *advice) {
    char *heading = must_string(result->arena, text_of(tr(title)));
    heading[0] = as_capital(heading[0]);
    json_array_append_new(json_object_get(result->object, "mistakes"),
                          json_pack("{s:s, s:s}", "title", heading, "advice", tr(advice)));
}

void result_add_cause(struct web_result *result, const struct cause *cause) {
    if (cause->kind) {
        result_add_mistake(result, cause->kind->title, cause->kind->advice);
    }
    if (cause->line != 0) {
        json_object_set_new(result->object, "line", json_of_size(cause->line));
    }
}

/* `label` may end with a colon, as in the terminal. The place is optional. */
static json_t *labelled(const char *label, json_t *text, const puri_error *place) {
    json_t *mark = place && place->line != 0
                       ? json_pack("{s:o, s:o}", "line", json_of_size(place->line), "column",
                                   json_of_size(place->column))
                       : json_null();
    const size_t length = strlen(label);
    return json_pack("{s:s%, s:o, s:o}", "label", label, length - (label[length - 1] == ':'),
                     "text", text, "mark", mark);
}

void result_add_messages(struct web_result *result, const char *label, struct text text) {
    if (text.length != 0) {
        json_array_append_new(json_object_get(result->object, "messages"),
                              labelled(label, json_of_text(text), NULL));
    }
}

json_t *json_of_input(const struct problem *problem, struct text input, struct arena *arena) {
    if (!problem->print_arguments) {
        return json_of_text(input);
    }
    void *instance = NULL;
    struct writer arguments = {0};
    must_succeed(core_read(problem->core, input, REACH_CONTEST, arena, &instance, NULL));
    problem->print_arguments(instance, &arguments);
    return json_of_written(&arguments);
}

void result_add_input(struct web_result *result, const struct problem *problem, struct text input) {
    json_object_set_new(result->object, "input",
                        labelled(input_label(problem->is_function),
                                 json_of_input(problem, input, result->arena), NULL));
}

void result_add_case(struct web_result *result, const struct problem *problem,
                     const struct trial *trial) {
    const struct text input = must_text(&trial->input);
    const struct text expected = must_text(&trial->expected);
    const bool is_by_output = verdict_objects_to_output(trial->verdict);
    json_object_set_new(result->object, "counterexample", json_of_text(input));
    result_add_input(result, problem, input);
    if (trial->has_expected) {
        const puri_error difference = place_in_expected(problem, trial);
        json_object_set_new(result->object, "expected",
                            labelled(expected_label(problem), json_of_text(expected), &difference));
    }
    if (is_by_output || trial->output.length != 0) {
        json_object_set_new(result->object, "actual",
                            labelled(actual_label(problem->is_function),
                                     json_of_text(must_text(&trial->output)),
                                     is_by_output ? &trial->objection : NULL));
    }
    if (problem->picture && input.length <= LONGEST_PICTURED) {
        json_object_set_new(result->object, "picture",
                            picture_page(problem, input, expected, trial, &result->notes));
    }
}

json_t *result_end(struct web_result *result) {
    json_object_set_new(result->object, "reasons", json_of_list(&result->reasons));
    json_object_set_new(result->object, "notes", json_of_list(&result->notes));
    return result->object;
}
