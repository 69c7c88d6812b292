/* What the files of the tooling of emoticons share. */
#ifndef PURI_EMOTICONS_TOOLING_H
#define PURI_EMOTICONS_TOOLING_H

#include "problems/emoticons/emoticons_rules.h"
#include "tooling/tooling.h"

extern const struct core emoticons_core;
extern const struct tooling emoticons_tooling;
extern const struct mistakes EMOTICONS_MISTAKES;

extern const struct shape EMOTICONS_SHAPES[];
bool emoticons_enumerate(uint64_t index, struct arena *arena, void *instance);

witness_hook emoticons_witness;
draw_hook emoticons_draw;

#endif
