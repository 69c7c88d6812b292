/* The marks that an SVG picture is made of. Lengths are in pixels. */
#ifndef PURI_SVG_SHAPES_H
#define PURI_SVG_SHAPES_H

#include "base/writer.h"
#include "scene/scene.h"

#define SVG_INK "#1c2330"
#define SVG_FAINT_INK "#667080"
#define SVG_EDGE "#aab2be"

struct point {
    double x;
    double y;
};

struct box {
    struct point centre;
    double width;
    double height;
};

struct lettering {
    double size;
    const char *colour;
    const char *anchor; /* start, middle or end */
    bool is_bold;
    const char *halo; /* the colour behind it, where it must hide a stroke; optional */
};

/* A generous guess: the reader's fonts are not known. */
double svg_text_width(const char *text, double size);

/* `at.y` is the middle of the line. */
void svg_text(struct writer *out, struct point at, const char *text, struct lettering lettering);

void svg_tile(struct writer *out, struct box box, const struct style *style);

/* Text on a tile, made as small as it must be. */
void svg_tile_text(struct writer *out, struct box box, const struct style *style, const char *text,
                   bool has_halo);

/* Straight if `bend` lies between the ends; otherwise it curves toward `bend`. */
struct curve {
    struct point from;
    struct point bend;
    struct point to;
};

struct curve svg_straight(struct point from, struct point to);

void svg_stroke(struct writer *out, struct curve curve, const struct style *style, double thickness,
                bool is_arrow);

/* The point `distance` along the way from one point to another. */
struct point svg_toward(struct point from, struct point to, double distance);

#endif
