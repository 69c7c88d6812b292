#include "problems/forklift/tooling/forklift_tooling.h"

#include "grid/grid_text.h"

static void print_input(const void *instance, struct writer *out) {
    const puri_forklift *forklift = instance;
    write_format(out, "%zu %zu\n", forklift->storage.rows, forklift->storage.columns);
    write_grid(out, &forklift->storage);
    write_format(out, "%zu\n", forklift->request_count);
    for (size_t i = 0; i < forklift->request_count; i++) {
        write_format(out, "%s\n", forklift_spelt(forklift->requests[i]).text);
    }
}

/* Every string is of capital letters, so none needs escaping. */
static void print_arguments(const void *instance, struct writer *out) {
    const puri_forklift *forklift = instance;
    const puri_grid *storage = &forklift->storage;
    write_string(out, "{\"storage\":[");
    for (size_t row = 0; row < storage->rows; row++) {
        write_format(out, "%s\"%.*s\"", row == 0 ? "" : ",", (int)storage->columns,
                     grid_row(storage, row));
    }
    write_string(out, "],\"requests\":[");
    for (size_t i = 0; i < forklift->request_count; i++) {
        write_format(out, "%s\"%s\"", i == 0 ? "" : ",",
                     forklift_spelt(forklift->requests[i]).text);
    }
    write_string(out, "]}\n");
}

static const struct bound *const BOUNDS[] = {&FORKLIFT_ROWS, &FORKLIFT_COLUMNS, &FORKLIFT_REQUESTS,
                                             &FORKLIFT_JSON_BYTES, NULL};

static const struct rung SUITE[] = {
    {2, 1}, {3, 1}, {4, 2}, {5, 3}, {7, 3}, {10, 3}, {20, 2}, {49, 1}, {FORKLIFT_LONGEST_SIDE, 1},
    {0}};

const struct tooling forklift_tooling = {
    .core = &forklift_core,
    .title = N_("Forklift and crane"),
    .technique = N_("incremental flood fill"),
    .source = "Programmers 388353",
    /* The contest publishes no limits. These are generous, as it is not a problem about speed. */
    .milliseconds = 5000,
    .megabytes = 512,
    .bounds = BOUNDS,
    .is_function = true,
    .exported_core = "forklift_plain",
    .enough_exponent = 2,
    .size = &FORKLIFT_ROWS,
    .shapes = FORKLIFT_SHAPES,
    .suite = SUITE,
    .mistakes = &FORKLIFT_MISTAKES,
    .print = print_input,
    .print_arguments = print_arguments,
    .enumerate = forklift_enumerate,
};
