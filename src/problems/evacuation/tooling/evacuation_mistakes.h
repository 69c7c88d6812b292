/* How programs for an evacuation go wrong, in any spelling. */
#ifndef PURI_EVACUATION_MISTAKES_H
#define PURI_EVACUATION_MISTAKES_H

#include "problems/evacuation/evacuation.h"
#include "tooling/models.h"

extern const struct mistake EVACUATION_MISTAKES[];

/* Writes the line of one map. */
void evacuation_answer(const uint8_t *made, const puri_grid *map,
                       const struct evacuation_format *format, struct arena *arena,
                       struct writer *out);

#endif
