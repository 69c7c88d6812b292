/* Draws a large grid as a map. Cells are gathered into square patches, each in one colour, and
 * each colour is one path of level runs, so that the size does not grow with the grid's. */
#include "base/sizes.h"
#include "memory/must.h"
#include "view/palette.h"
#include "view/svg_figure.h"
#include "view/svg_shapes.h"

#include <math.h>

enum { SIDE = 500, MOST_PATCHES = 250, MOST_CROSSINGS = 3, RARE = 100 };

struct map {
    struct easel *easel;
    const struct panel *panel;
    size_t patch; /* cells to a side */
    size_t rows;  /* of patches */
    size_t columns;
    uint32_t *styles;
    struct writer *out;
};

/* Which of its cells stands for a patch changes from one to the next, or stripes would be lost. */
static struct look sample(const struct map *map, size_t row, size_t column) {
    const size_t down = (row + column) % map->patch;
    const size_t across = (down + row / map->patch) % map->patch;
    return moment_look(&map->easel->moment, map->panel,
                       smaller(row * map->patch + down, map->panel->rows - 1),
                       smaller(column * map->patch + across, map->panel->columns - 1));
}

/* A patch looks like one of its cells, and like a rare one, such as a route's, if it has any. */
static void choose_styles(struct map *map) {
    const struct moment *moment = &map->easel->moment;
    const struct panel *panel = map->panel;
    const size_t columns = panel->columns;
    const size_t rare = map->rows * map->columns / RARE;
    size_t *counts = must_take(map->easel->arena, moment->scene->style_count, sizeof *counts);
    for (size_t row = 0; row < map->rows; row++) {
        for (size_t column = 0; column < map->columns; column++) {
            const struct look look = sample(map, row, column);
            map->styles[row * map->columns + column] = look.style;
            counts[look.style]++;
        }
    }
    for (size_t row = 0; row < panel->rows; row++) {
        const struct look *looks = moment->looks + panel->first_cell + row * columns;
        for (size_t column = 0; column < columns; column++) {
            const uint32_t style = looks[column].style;
            if (counts[style] < rare) {
                uint32_t *chosen =
                    &map->styles[row / map->patch * map->columns + column / map->patch];
                *chosen = counts[style] < counts[*chosen] ? style : *chosen;
            }
        }
    }
}

static void draw_runs(struct map *map, uint32_t style) {
    const struct style *drawn = &map->easel->moment.scene->styles[style];
    write_format(map->out, "<path stroke=\"%s\" d=\"", paint_of(drawn)->light.fill);
    for (size_t row = 0; row < map->rows; row++) {
        const uint32_t *styles = &map->styles[row * map->columns];
        write_format(map->out, "M0 %zu.5", row);
        for (size_t start = 0, end = 0; start < map->columns; start = end) {
            const bool is_drawn = styles[start] == style;
            while (end < map->columns && (styles[end] == style) == is_drawn) {
                end++;
            }
            write_char(map->out, is_drawn ? 'h' : 'm');
            write_integer(map->out, (long long)(end - start), ' ');
            if (!is_drawn) {
                write_char(map->out, '0');
            }
        }
    }
    write_string(map->out, "\"/>\n");
}

/* A white casing lifts a line off the map. */
static void write_cased(struct writer *out, struct text path, const char *colour,
                        double thickness) {
    for (int is_casing = 1; is_casing >= 0; is_casing--) {
        write_format(out, "<path fill=\"none\" stroke=\"%s\" stroke-width=\"%.3g\" d=\"%.*s\"/>\n",
                     is_casing ? "#ffffff" : colour, thickness * (1 + is_casing), (int)path.length,
                     path.bytes);
    }
}

static size_t apart(size_t one, size_t other) {
    return larger(one, other) - smaller(one, other);
}

/* In units of a cell. A winding line would cover the cells, which tell the story without it. */
static void draw_strokes(struct map *map, uint32_t style, double thickness) {
    const struct scene *scene = map->easel->moment.scene;
    SCOPED(writer) path = {0};
    const size_t longest = MOST_CROSSINGS * (map->panel->rows + map->panel->columns);
    size_t length = 0;
    for (size_t i = 0; i < scene->stroke_count && length <= longest; i++) {
        const struct stroke *stroke = &scene->strokes[i];
        if (stroke->style == style && moment_shows(&map->easel->moment, map->panel, stroke)) {
            write_format(&path, "M%u %uL%u %u", stroke->from.column, stroke->from.row,
                         stroke->to.column, stroke->to.row);
            length += apart(stroke->from.row, stroke->to.row) +
                      apart(stroke->from.column, stroke->to.column);
        }
    }
    if (length != 0 && length <= longest) {
        write_cased(map->out, must_text(&path), paint_of(&scene->styles[style])->light.line,
                    thickness);
        map->easel->uses[style].as_line = true;
    }
}

struct figure svg_overview(struct easel *easel, struct window close_up) {
    const struct panel *panel = close_up.panel;
    const size_t longest = larger(panel->rows, panel->columns);
    const size_t patch = divided_up(longest, MOST_PATCHES);
    const double unit = (double)SIDE / (double)longest;
    struct figure figure = {.width = ceil(unit * (double)panel->columns),
                            .height = ceil(unit * (double)panel->rows)};
    struct map map = {easel,
                      panel,
                      patch,
                      divided_up(panel->rows, patch),
                      divided_up(panel->columns, patch),
                      .out = &figure.marks};
    map.styles = must_take(easel->arena, map.rows * map.columns, sizeof *map.styles);
    choose_styles(&map);
    bool *is_chosen = must_take(easel->arena, easel->moment.scene->style_count, sizeof(bool));
    for (size_t i = 0; i < map.rows * map.columns; i++) {
        is_chosen[map.styles[i]] = true;
    }
    write_format(
        map.out,
        "<g transform=\"scale(%g)\" stroke-linecap=\"butt\" shape-rendering=\"crispEdges\">",
        unit * (double)patch);
    for (uint32_t style = 0; style < easel->moment.scene->style_count; style++) {
        if (is_chosen[style]) {
            draw_runs(&map, style);
            easel->uses[style].as_tile = true;
        }
    }
    write_format(map.out, "</g><g transform=\"scale(%g) translate(.5 .5)\">", unit);
    for (uint32_t style = 0; style < easel->moment.scene->style_count; style++) {
        draw_strokes(&map, style, fmax(2 / unit, 0.3));
    }
    const double slack = 3 / unit;
    const double width = (double)close_up.columns - 1 + 2 * slack;
    const char *frame = must_format(easel->arena, "M%.5g %.5gh%.4gv%.4gh-%.4gz",
                                    (double)close_up.left - slack, (double)close_up.top - slack,
                                    width, (double)close_up.rows - 1 + 2 * slack, width);
    write_cased(map.out, text_of(frame), SVG_INK, 2 / unit);
    write_string(map.out, "</g>\n");
    return figure;
}
