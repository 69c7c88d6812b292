/* What the files of string-swap's tooling share. */
#ifndef PURI_STRING_SWAP_TOOLING_H
#define PURI_STRING_SWAP_TOOLING_H

#include "problems/string-swap/string_swap_rules.h"
#include "tooling/tooling.h"

extern const struct core string_swap_core;
extern const struct tooling string_swap_tooling;
extern const struct mistakes STRING_SWAP_MISTAKES;

extern const struct shape STRING_SWAP_SHAPES[];
bool string_swap_enumerate(uint64_t index, struct arena *arena, void *instance);

witness_hook string_swap_witness;
draw_hook string_swap_draw;

#endif
