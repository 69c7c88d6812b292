/* A description while it is being written: its draft, and what it generates. */
#include "base/sizes.h"
#include "format/draft/function_examples.h"
#include "format/format.h"
#include "memory/hash_table.h"
#include "statement/read_statement.h"
#include "web/calls.h"

enum { SAMPLE_COUNT = 4, SAMPLE_SIZE = 5, LONGEST_SAMPLE = 1 << 16 };

json_t *draft_call(const json_t *request, struct arena *arena) {
    const struct text page = text_field(request, "statement");
    const struct text example = text_field(request, "example");
    struct statement found;
    puri_error error;
    if (read_statement(page, &example, example.length != 0 || page.length == 0, arena, &found,
                       &error) != PURI_OK) {
        return json_of_complaint(&error);
    }
    return json_pack("{s:o, s:s, s:s, s:f, s:f, s:f}", "description",
                     json_of_text(found.description), "summary", found.summary, "title",
                     found.title ? found.title : "", "seconds", found.seconds, "megabytes",
                     (double)found.megabytes, "tolerance", found.tolerance);
}

/* Small inputs, each of another shape. They are made at every keystroke, so a long one ends the
 * list. */
static json_t *samples_of(const struct problem *problem) {
    json_t *inputs = json_array();
    SCOPED(hash_table) seen = {0};
    SCOPED(writer) input = {0};
    for (const struct shape *shape = problem->shapes;
         shape->name && json_array_size(inputs) < SAMPLE_COUNT && input.length <= LONGEST_SAMPLE;
         shape++) {
        const size_t size = larger((size_t)problem->size->min,
                                   smaller(SAMPLE_SIZE, shape_largest(problem->size, shape)));
        puri_error error;
        if (shape_takes(problem->size, shape, size) &&
            problem->generate(problem->self, shape, FIRST_WIDE_SEED, size, &input, &error) ==
                PURI_OK &&
            (*hash_table_at(&seen, hash_of(must_text(&input))))++ == 0) {
            json_array_append_new(
                inputs,
                json_of_text((struct text){input.buffer, smaller(input.length, LONGEST_SAMPLE)}));
        }
    }
    return inputs;
}

json_t *sample_call(const json_t *request, struct arena *arena) {
    puri_error error;
    struct format *format = format_open(text_field(request, "description"), &error);
    if (!format) {
        return json_of_complaint(&error);
    }
    const struct problem problem = problem_of_format(format);
    json_t *object = json_pack("{s:o}", "inputs", samples_of(&problem));
    error = (puri_error){0};
    const struct function_example *example =
        examples_in(text_field(request, "example"), arena, &error);
    SCOPED(writer) respelt = {0};
    while (example->arguments.bytes &&
           format_respell(format, example->arguments, &respelt, &error) == PURI_OK) {
        example++;
    }
    if (error.status != PURI_OK) {
        json_object_set_new(object, "misfit", json_of_complaint(&error));
    }
    format_close(format);
    return object;
}
