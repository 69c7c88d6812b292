/* What the files of forklift's tooling share. */
#ifndef PURI_FORKLIFT_TOOLING_H
#define PURI_FORKLIFT_TOOLING_H

#include "problems/forklift/forklift_rules.h"
#include "puri/forklift.h"
#include "tooling/tooling.h"

extern const struct core forklift_core;
extern const struct tooling forklift_tooling;
extern const struct mistakes FORKLIFT_MISTAKES;

/* A request as the input spells it. */
struct spelt_request {
    char text[3];
};

static inline struct spelt_request forklift_spelt(puri_forklift_request request) {
    return (struct spelt_request){{request.type, request.is_crane ? request.type : '\0'}};
}

extern const struct shape FORKLIFT_SHAPES[];
bool forklift_enumerate(uint64_t index, struct arena *arena, void *instance);

witness_hook forklift_witness;
draw_hook forklift_draw;

#endif
