/* What the files of crane's tooling share. */
#ifndef PURI_CRANE_TOOLING_H
#define PURI_CRANE_TOOLING_H

#include "problems/crane/crane_machine.h"
#include "problems/crane/crane_rules.h"
#include "tooling/tooling.h"

extern const struct core crane_core;
extern const struct tooling crane_tooling;
extern const struct mistakes CRANE_MISTAKES;

extern const struct shape CRANE_SHAPES[];
bool crane_enumerate(uint64_t index, struct arena *arena, void *instance);

witness_hook crane_witness;
draw_hook crane_draw;
void crane_replay(const void *instance, struct reader *output, struct scene *scene,
                  const struct witness_sink *sink);

#endif
