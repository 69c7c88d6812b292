/* Lets time jump while a race is only a few cells, each in a corridor: a tile would gain one cell
 * to a step there, and a walk along the map's own text is far quicker.
 *
 * All that is open beside a vacant cell is vacant or in a front. So a walker that has set off into
 * a vacant cell meets only vacant ones, unless it meets another walker. Walkers go in step, and at
 * each go less than half the way between any two. Afterwards both ends of each walk are shut. */
#ifndef PURI_EVACUATION_CORRIDORS_H
#define PURI_EVACUATION_CORRIDORS_H

#include "problems/evacuation/fast/evacuation_tiles.h"

/* Call it when both waves have just been reviewed. Returns the steps that both have taken, if any.
 */
uint32_t race_along_corridors(struct race *race);

#endif
