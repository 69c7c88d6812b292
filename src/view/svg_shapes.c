#include "view/svg_shapes.h"

#include "memory/must.h"
#include "text/display.h"
#include "view/markup.h"
#include "view/palette.h"

#include <math.h>

static const double SMALLEST_TEXT = 5;

double svg_text_width(const char *text, double size) {
    double width = 0.58 * (double)display_width(text_of(text));
    for (; *text != '\0'; text++) {
        if (strchr(" .,:;'!|()[]fijlrt", *text)) {
            width -= 0.24;
        } else if (strchr("mw@%", *text) || (*text >= 'A' && *text <= 'Z')) {
            width += 0.16;
        }
    }
    return width * size;
}

void svg_text(struct writer *out, struct point at, const char *text, struct lettering lettering) {
    if (text[strspn(text, " ")] == '\0') {
        return;
    }
    /* Not every viewer knows dominant-baseline. */
    write_format(out, "<text x=\"%.5g\" y=\"%.5g\" font-size=\"%.3g\" fill=\"%s\"", at.x,
                 at.y + 0.35 * lettering.size, lettering.size, lettering.colour);
    write_format(out, " text-anchor=\"%s\"%s", lettering.anchor,
                 lettering.is_bold ? " font-weight=\"600\"" : "");
    if (lettering.halo) {
        write_format(out, " stroke=\"%s\" stroke-width=\"%.2g\" paint-order=\"stroke\"",
                     lettering.halo, lettering.size / 3);
    }
    write_string(out, text[0] == ' ' ? " xml:space=\"preserve\">" : ">");
    write_escaped(out, text);
    write_string(out, "</text>\n");
}

void svg_tile(struct writer *out, struct box box, const struct style *style) {
    if (style->colour == COLOUR_NONE) {
        return;
    }
    const double gap = box.height * (style->is_round ? 0.14 : 0.05);
    const double width = box.width - gap;
    const double height = box.height - gap;
    write_format(out, "<rect x=\"%.5g\" y=\"%.5g\" width=\"%.4g\" height=\"%.4g\" rx=\"%.3g\"",
                 box.centre.x - width / 2, box.centre.y - height / 2, width, height,
                 height * (style->is_round ? 0.5 : 0.1));
    write_format(out, " fill=\"%s\"", paint_of(style)->light.fill);
    if (has_edge(style)) {
        write_format(out, " stroke=\"%s\"", paint_of(style)->light.line);
    }
    write_string(out, "/>\n");
}

/* A font's slash is too steep to pass for a diagonal. */
static void draw_slant(struct writer *out, struct box box, bool rises, const char *colour) {
    const double reach = 0.3 * box.height;
    const double fall = rises ? -reach : reach;
    write_format(out, "<path d=\"M%.5g %.5gl%.4g %.4g\" stroke=\"%s\" stroke-width=\"%.3g\"/>\n",
                 box.centre.x - reach, box.centre.y - fall, 2 * reach, 2 * fall, colour,
                 box.height / 10);
}

static const char *with_arrows(const char *text, struct arena *arena) {
    static const char MARKS[] = "^v<>";
    static const char *const ARROWS[] = {"↑", "↓", "←", "→"};
    const char *drawn = "";
    for (; *text != '\0'; text++) {
        const char *mark = strchr(MARKS, *text);
        drawn = mark ? must_format(arena, "%s%s", drawn, ARROWS[mark - MARKS])
                     : must_format(arena, "%s%c", drawn, *text);
    }
    return drawn;
}

void svg_tile_text(struct writer *out, struct box box, const struct style *style, const char *text,
                   bool has_halo) {
    const struct shade *shade = &paint_of(style)->light;
    const double room = box.width - box.height * (style->is_round ? 0.25 : 0.15);
    const double size = fmin(fmin(0.62 * box.height, 7 + 0.22 * box.height),
                             room / fmax(svg_text_width(text, 1), 0.6));
    const char *behind = style->colour == COLOUR_NONE ? "#ffffff" : shade->fill;
    if (strcmp(text, "/") == 0 || strcmp(text, "\\") == 0) {
        draw_slant(out, box, *text == '/', shade->ink);
    } else if (size >= SMALLEST_TEXT) {
        SCOPED(arena) arena = {0};
        svg_text(out, box.centre, style->is_pointing ? with_arrows(text, &arena) : text,
                 (struct lettering){size, shade->ink, "middle", is_set_bold(style),
                                    has_halo ? behind : NULL});
    }
}

struct point svg_toward(struct point from, struct point to, double distance) {
    const double part = distance / fmax(hypot(to.x - from.x, to.y - from.y), 0.001);
    return (struct point){from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
}

struct curve svg_straight(struct point from, struct point to) {
    return (struct curve){from, {(from.x + to.x) / 2, (from.y + to.y) / 2}, to};
}

void svg_stroke(struct writer *out, struct curve curve, const struct style *style, double thickness,
                bool is_arrow) {
    const char *colour = paint_of(style)->light.line;
    const struct point tip = curve.to;
    const struct point end = is_arrow ? svg_toward(tip, curve.bend, 3.6 * thickness) : tip;
    write_format(out, "<path d=\"M%.5g %.5gQ%.5g %.5g %.5g %.5g\" fill=\"none\" stroke=\"%s\"",
                 curve.from.x, curve.from.y, curve.bend.x, curve.bend.y, end.x, end.y, colour);
    write_format(out, " stroke-width=\"%.3g\"/>\n", thickness);
    if (is_arrow) {
        const struct point wing = {0.6 * (tip.y - end.y), 0.6 * (end.x - tip.x)};
        write_format(out, "<path d=\"M%.5g %.5gL%.5g %.5g %.5g %.5gz\" fill=\"%s\"/>\n", tip.x,
                     tip.y, end.x + wing.x, end.y + wing.y, end.x - wing.x, end.y - wing.y, colour);
    }
}
