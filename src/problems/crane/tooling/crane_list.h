/* A command list, as the picture and the witness follow it. */
#ifndef PURI_CRANE_LIST_H
#define PURI_CRANE_LIST_H

#include "problems/crane/crane_machine.h"
#include "problems/crane/crane_rules.h"
#include "scene/scene.h"

/* Legal commands, one by one, from the start. */
struct crane_list {
    size_t count;
    puri_crane_command *commands;
};

struct crane_list crane_list_of(const puri_crane_witness *witness, struct arena *arena);
struct crane_machine crane_machine_at_start(const puri_crane_row *row, struct arena *arena);

/* As in the input, "BC"; a heap of more than four is counted instead, "3B2C". */
const char *crane_spelling(struct crane_balls balls, struct arena *arena);

/* With `is_stopped` it leaves one more frame open, for the caller to give the reason. */
void crane_draw_list(const puri_crane_row *row, struct crane_list list, bool is_stopped,
                     struct scene *scene);

#endif
