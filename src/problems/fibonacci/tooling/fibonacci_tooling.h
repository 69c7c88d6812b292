/* What the files of fibonacci's tooling share. */
#ifndef PURI_FIBONACCI_TOOLING_H
#define PURI_FIBONACCI_TOOLING_H

#include "problems/fibonacci/fibonacci_rules.h"
#include "tooling/tooling.h"

extern const struct core fibonacci_core;
extern const struct tooling fibonacci_tooling;
extern const struct mistakes FIBONACCI_MISTAKES;

extern const struct shape FIBONACCI_SHAPES[];
bool fibonacci_enumerate(uint64_t index, struct arena *arena, void *instance);

witness_hook fibonacci_witness;
draw_hook fibonacci_draw;

#endif
