#include "problems/crane/tooling/crane_list.h"

#include "memory/must.h"

struct crane_list crane_list_of(const puri_crane_witness *witness, struct arena *arena) {
    struct crane_list list = {0, must_take(arena, witness->bound.total, sizeof *list.commands)};
    for (size_t run = 0; run < witness->run_count; run++) {
        for (size_t i = 0; i < witness->runs[run].repeats; i++) {
            list.commands[list.count++] = witness->runs[run].command;
        }
    }
    return list;
}

struct crane_machine crane_machine_at_start(const puri_crane_row *row, struct arena *arena) {
    struct crane_machine machine;
    if (!crane_machine_open(&machine, row, arena)) {
        exit_without_memory();
    }
    return machine;
}

const char *crane_spelling(struct crane_balls balls, struct arena *arena) {
    if (balls.white + balls.black > 4) {
        return must_format(arena, "%zuB%zuC", balls.white, balls.black);
    }
    return must_format(arena, "%.*s%.*s", (int)balls.white, "BBBB", (int)balls.black, "CCCC");
}
