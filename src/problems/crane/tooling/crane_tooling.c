#include "problems/crane/tooling/crane_tooling.h"

static void print_input(const void *instance, struct writer *out) {
    const puri_crane_row *row = instance;
    write_format(out, "%zu\n", row->boxes);
    for (size_t box = 0; box < row->boxes; box++) {
        write_bytes(out, row->balls + 2 * box, 2);
        write_char(out, box + 1 < row->boxes ? ' ' : '\n');
    }
}

static const struct bound *const BOUNDS[] = {&CRANE_BOXES, NULL};

static const struct rung SUITE[] = {{2, 1},
                                    {3, 2},
                                    {4, 3},
                                    {5, 4},
                                    {6, 3},
                                    {7, 3},
                                    {10, 3},
                                    {21, 2},
                                    {100, 1},
                                    {499, 1},
                                    {CRANE_MOST_BOXES, 2},
                                    {0}};

const struct tooling crane_tooling = {
    .core = &crane_core,
    .title = N_("Crane"),
    .technique = N_("a lower bound, met by a greedy plan"),
    .source = "BOJ 3171",
    .milliseconds = 1000,
    .megabytes = 128,
    .bounds = BOUNDS,
    .enough_exponent = 1,
    .size = &CRANE_BOXES,
    .shapes = CRANE_SHAPES,
    .suite = SUITE,
    .mistakes = &CRANE_MISTAKES,
    .print = print_input,
    .enumerate = crane_enumerate,
    .replay = crane_replay,
    /* Room for a walk along the whole row and back for every ball, twice over. */
    .output_allowance = (size_t)16 << 20,
};
