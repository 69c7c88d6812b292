/* The text of crane. Its instance is a puri_crane_row. */
#include "base/core.h"
#include "base/sizes.h"
#include "problems/crane/crane_machine.h"
#include "problems/crane/crane_rules.h"

static void read_input(struct reader *reader, void *instance) {
    puri_crane_row *row = instance;
    row->boxes = (size_t)read_bounded(reader, &CRANE_BOXES);
    read_line_end(reader);
    char *balls = reader_array(reader, row->boxes, 2, 1);
    row->balls = balls;
    for (size_t box = 0; box < row->boxes && reader_ok(reader); box++) {
        struct text word = read_spelt_word(reader, "BC", CRANE_BALL);
        if (word.length == 2) {
            memcpy(balls + 2 * box, word.bytes, 2);
        } else {
            reader_fail_expecting(reader, reader->last_word, N_("a box of two balls, such as BC"));
        }
    }
    read_line_end(reader);
    if (reader_ok(reader) && crane_count_whites(row) % 2 != 0) {
        reader_fail(reader, reader->last_word, CRANE_ODD_WHITES, crane_count_whites(row));
    }
}

/* Nearly all of a list is long runs of moves, so a run is filled by doubling what is there. */
static void write_run(struct writer *out, puri_crane_run run) {
    const char *name = CRANE_COMMANDS[run.command];
    const size_t line_length = strlen(name) + 1;
    const size_t length = line_length * run.repeats;
    char *lines = writer_reserve(out, length);
    if (!lines) {
        return;
    }
    memcpy(lines, name, line_length);
    lines[line_length - 1] = '\n';
    for (size_t filled = line_length; filled < length; filled *= 2) {
        memcpy(lines + filled, lines, smaller(filled, length - filled));
    }
    out->length += length;
}

static puri_status write_answer(const void *instance, struct writer *out, puri_error *error) {
    const puri_crane_row *row = instance;
    struct arena scratch = {0};
    puri_crane_run *runs = arena_take(&scratch, PURI_CRANE_MOST_RUNS(row->boxes), sizeof *runs);
    size_t count = 0;
    puri_status status = runs ? puri_crane_solve(row, runs, &count, error) : fail_no_memory(error);
    for (size_t i = 0; i < count; i++) {
        write_run(out, runs[i]);
    }
    arena_release(&scratch);
    return status;
}

static void check_commands(const void *instance, struct reader *output) {
    struct crane_machine machine;
    if (!crane_machine_open(&machine, instance, output->arena)) {
        fail_no_memory(&output->error);
        return;
    }
    puri_crane_command command = PURI_CRANE_LEFT;
    while (crane_machine_step(&machine, output, &command)) {
    }
    crane_machine_judge(&machine, instance, output);
}

const struct core crane_core = {
    .slug = "crane",
    .number = "3171",
    .instance_size = sizeof(puri_crane_row),
    .read = read_input,
    .solve = write_answer,
    .check = check_commands,
};
