/* Patterns of open cells and walls that break grid searches. */
#ifndef PURI_TERRAIN_H
#define PURI_TERRAIN_H

#include "gen/canvas.h"
#include "gen/shape.h"

enum terrain {
    TERRAIN_OPEN,
    TERRAIN_SOLID,
    TERRAIN_RANDOM,       /* independent cells, at a density that the seed picks */
    TERRAIN_SPARSE,       /* one wall in ten */
    TERRAIN_CRITICAL,     /* about 40% walls, where open regions are just about to join up */
    TERRAIN_WINDING,      /* open rows, joined at alternate ends */
    TERRAIN_SPIRAL,       /* one corridor from the top left to the centre */
    TERRAIN_CHECKERBOARD, /* open at the top left */
    TERRAIN_COMB,         /* open columns, joined only by the last row */
    TERRAIN_LABYRINTH,    /* one-cell corridors in all four directions, with a few loops */
    TERRAIN_ROOMS,        /* straight walls at random, with doors */
    TERRAIN_TUNNEL        /* mostly solid, with one wandering tunnel from corner to corner */
};

/* Paints the whole canvas, of any size. */
void paint_terrain(const struct canvas *canvas, const struct maker *maker, enum terrain terrain,
                   char open, char wall);

#endif
