/* What the files of digit-swap's tooling share. */
#ifndef PURI_DIGIT_SWAP_TOOLING_H
#define PURI_DIGIT_SWAP_TOOLING_H

#include "problems/digit-swap/digit_swap_rules.h"
#include "tooling/tooling.h"

extern const struct core digit_swap_core;
extern const struct tooling digit_swap_tooling;
extern const struct mistakes DIGIT_SWAP_MISTAKES;

extern const struct shape DIGIT_SWAP_SHAPES[];
bool digit_swap_enumerate(uint64_t index, struct arena *arena, void *instance);

witness_hook digit_swap_witness;
draw_hook digit_swap_draw;

#endif
