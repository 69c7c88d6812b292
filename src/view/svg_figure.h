/* The parts of an SVG picture that show panels. Each is drawn from its own top left corner. */
#ifndef PURI_SVG_FIGURE_H
#define PURI_SVG_FIGURE_H

#include "base/writer.h"
#include "view/moment.h"

enum { SVG_WIDEST = 880 };

/* How a style has appeared, which its key in the legend repeats. */
struct use {
    bool as_tile;
    bool as_line;
    bool as_arrow;
};

struct easel {
    struct arena *arena;
    struct moment moment;
    struct use *uses; /* by style */
};

struct figure {
    struct writer marks;
    double width;
    double height;
    bool is_circle;
};

/* Whether lines have been drawn that take the place of the style's glyph. */
bool is_drawn_as_line(const struct easel *easel, const struct style *style);

/* Every cell of the window, with its text, within about `width` pixels. */
struct figure svg_cells(struct easel *easel, struct window window, double width);

/* A whole grid as a map of bounded size, with a frame around `close_up`. */
struct figure svg_overview(struct easel *easel, struct window close_up);

#endif
