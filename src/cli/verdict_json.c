#include "cli/verdict_json.h"

#include "cli/excerpt.h"
#include "report/cause_wording.h"
#include "report/failure_reason.h"
#include "text/language.h"

static void add_cause(json_t *object, const struct program *program) {
    const struct cause *cause = &program->cause;
    struct arena arena = {0};
    const char *advice = joined_sentences(cause->kind ? cause->kind->advice : "",
                                          program->advice ? program->english_advice : "", &arena);
    if (*advice != '\0') {
        json_object_set_new(object, "advice", json_of_string(advice));
    }
    if (cause->kind) {
        json_object_set_new(object, "cause", json_string(cause->kind->title));
    }
    if (cause->exception) {
        json_object_set_new(object, "exception", json_of_string(cause->exception));
    }
    if (cause->line != 0) {
        json_object_set_new(object, "line", json_of_size(cause->line));
    }
    arena_release(&arena);
}

json_t *program_json(const struct problem *problem, const struct program *program) {
    json_t *object = json_pack("{s:o, s:s, s:s?, s:o, s:o}", "program",
                               json_of_string(program->name), "problem", problem->name, "toolchain",
                               program->toolchain ? program->toolchain->names[0] : NULL,
                               "time_limit", json_of_seconds(program->limits.seconds),
                               "memory_limit", json_of_size(program->limits.megabytes));
    add_cause(object, program);
    if (program->refusal) {
        struct arena arena = {0};
        json_object_set_new(object, "reason", json_string(program->refusal));
        json_object_set_new(object, "stderr",
                            json_of_text(in_own_terms(program, program->diagnostics, &arena)));
        arena_release(&arena);
    }
    return object;
}

static void add_text(json_t *object, const char *key, struct text text, size_t most_bytes) {
    json_object_set_new(object, key, text.length <= most_bytes ? json_of_text(text) : json_null());
}

void add_failure_json(json_t *object, const struct program *program, const struct trial *trial,
                      size_t most_bytes) {
    struct arena arena = {0};
    puri_language language = language_current();
    language_set(PURI_ENGLISH);
    json_object_set_new(object, "reason",
                        json_of_string(failure_reason(facts_of(program), trial, &arena)));
    language_set(language);
    if (program->printed.length != 0) {
        add_text(object, "printed", program->printed, most_bytes);
    }
    add_text(object, "input", must_text(&trial->input), most_bytes);
    add_text(object, "expected", must_text(&trial->expected), most_bytes);
    add_text(object, "output", must_text(&trial->output), most_bytes);
    add_text(object, "stderr", in_own_terms(program, must_text(&trial->errors), &arena), SIZE_MAX);
    arena_release(&arena);
}
