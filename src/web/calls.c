#include "web/calls.h"

#include "problems/registry.h"
#include "text/language.h"

#include <assert.h>

static const struct {
    const char *name;
    web_call *run;
} CALLS[] = {
#define CALL(name) {#name, name##_call},
#include "web/calls.def"
#undef CALL
};

/* The page starts a new module after any trap. */
_Noreturn void exit_without_memory(void) {
    abort();
}

void *allocate(size_t size) {
    return must_malloc(size + 1);
}

const char *answer(char *request, size_t length) {
    static char *latest;
    json_t *fields = json_loadb(request, length, JSON_ALLOW_NUL, NULL);
    free(request);
    const struct text name = text_field(fields, "call");
    SCOPED(arena) arena = {0};
    json_t *value = NULL;
    for (size_t i = 0; i < COUNT_OF(CALLS) && !value; i++) {
        value = same_text(name, text_of(CALLS[i].name)) ? CALLS[i].run(fields, &arena) : NULL;
    }
    free(latest);
    latest = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    json_decref(value);
    json_decref(fields);
    if (!latest) {
        abort();
    }
    return latest;
}

json_t *set_locale_call(const json_t *request, struct arena *arena) {
    (void)arena;
    const bool is_korean = same_text(text_field(request, "locale"), text_of("ko"));
    language_set(is_korean ? PURI_KOREAN : PURI_ENGLISH);
    return json_null();
}

struct text text_field(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return json_is_string(value)
               ? (struct text){json_string_value(value), json_string_length(value)}
               : text_of("");
}

double number_field(const json_t *object, const char *key) {
    return json_number_value(json_object_get(object, key));
}

struct text bytes_field(const json_t *object, const char *key) {
    const json_t *span = json_object_get(object, key);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the page has it from `allocate` */
    return (struct text){(const char *)(uintptr_t)number_field(span, "address"),
                         (size_t)number_field(span, "length")};
}

json_t *json_of_bytes(struct text bytes) {
    return json_pack("{s:o, s:o}", "address", json_of_size((uintptr_t)bytes.bytes), "length",
                     json_of_size(bytes.length));
}

const struct problem *problem_field(const json_t *request) {
    const struct problem *problem = find_problem(text_field(request, "slug").bytes);
    assert(problem);
    return problem;
}

json_t *json_of_list(const struct string_list *list) {
    json_t *array = json_array();
    for (size_t i = 0; i < list->count; i++) {
        json_array_append_new(array, json_of_string(list->items[i]));
    }
    return array;
}

json_t *json_of_complaint(const puri_error *error) {
    puri_error bare = *error;
    bare.line = 0;
    return json_pack("{s:o, s:o, s:o}", "message", json_of_string(error_wording(&bare).text),
                     "line", json_of_size(error->line), "column", json_of_size(error->column));
}
