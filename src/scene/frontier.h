/* Shows why a route is best: the cells that each cost reaches, up to the first that has the goal.
 */
#ifndef PURI_FRONTIER_H
#define PURI_FRONTIER_H

#include "scene/scene.h"

/* For each time, a linked list of its cells. PURI_NEVER ends a list. */
struct timetable {
    uint32_t *first;
    uint32_t *next;
};

/* Cells with a time past `last_time` are left out. */
struct timetable timetable_of(const uint32_t *times, size_t count, size_t last_time,
                              struct arena *arena);

/* A cost for each of `count` cells, all PURI_NEVER. */
uint32_t *unreached_costs(size_t count, struct arena *arena);

struct frontiers {
    const uint32_t *costs; /* for each cell of the first panel: the least, or PURI_NEVER */
    size_t goal;           /* among those cells */
    unsigned style;        /* of the newest frontier */
    unsigned goal_style;
    /* By the style that a cell has until it is reached: the one it has behind the frontier. */
    const unsigned *passed_styles;
    const char *cost;    /* a format for the cost (%u), as in "Mirrors: 2" */
    const char *no_cost; /* the same for 0, which has words of its own in Korean */
    /* Formats that take those words (%s), and then the number of cells that have the cost (%zu),
     * except for the frontier with the goal. Both may end by taking `target` (%zu). */
    const char *caption;
    const char *goal_caption;
    size_t target;
    const char *note; /* what the numbers are */
};

/* Writes each cost into its cells, a frame to a cost, and leaves the last frontier on show.
 * Comes before any note, and after the first frame. */
void draw_frontiers(struct scene *scene, const struct frontiers *frontiers);

#endif
