/* The shades behind a scene's colours, for all three renderers. The hues follow the Okabe-Ito set,
 * which stays apart for colour-blind eyes, and neighbouring ones also differ in lightness. */
#ifndef PURI_PALETTE_H
#define PURI_PALETTE_H

#include "scene/scene.h"

struct shade {
    const char *fill; /* of a cell */
    const char *ink;  /* of text on that fill */
    const char *line; /* of a stroke, which must stand out on the fill too */
};

struct paint {
    struct shade light;
    struct shade dark;
    const char *terminal; /* the parameters of a colour sequence */
};

const struct paint *paint_of(const struct style *style);

/* The glyph as a picture shows it: none where it only stands in for a tile's colour. */
const char *pictured_glyph(const struct style *style);

/* Whether the glyph only stands in for a line, and gives way where one of its colour is drawn. */
bool is_trail(const struct style *style);

bool is_set_bold(const struct style *style);

/* Whether its tile needs an outline to be seen on every page. */
bool has_edge(const struct style *style);

#endif
