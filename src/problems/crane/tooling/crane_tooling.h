/* What the files of crane's tooling share. */
#ifndef PURI_CRANE_TOOLING_H
#define PURI_CRANE_TOOLING_H

#include "problems/crane/crane_machine.h"
#include "problems/crane/crane_rules.h"
#include "tooling/tooling.h"

extern const struct core crane_core;
extern const struct tooling crane_tooling;

extern const struct shape CRANE_SHAPES[];
bool crane_enumerate(uint64_t index, struct arena *arena, void *instance);
bool crane_shrink(struct shrink *shrink, void *instance);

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

json_t *crane_witness_json(const void *instance);
void crane_draw(const void *instance, size_t picture, struct scene *scene);
json_t *crane_replay(const void *instance, struct reader *output, struct scene *scene);

#endif
