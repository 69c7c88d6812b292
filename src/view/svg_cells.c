/* Draws a window of a panel cell by cell, in any layout. */
#include "base/sizes.h"
#include "memory/must.h"
#include "view/palette.h"
#include "view/svg_figure.h"
#include "view/svg_shapes.h"

#include <math.h>

enum { USUAL_UNIT = 36, TABLE_UNIT = 28, TEXT_SIZE = 15, LABEL_SIZE = 12, HEADER = 20 };
enum { BAND_GAP = 20, BOW = 26, FEWEST_IN_CIRCLE = 3 };

static const struct style FLOOR = {.colour = COLOUR_FLOOR};

/* Rows and columns count within the window. */
struct plan {
    struct easel *easel;
    struct window window;
    struct figure figure;
    double unit;      /* the height of a row */
    double margin;    /* for the rows' labels */
    struct box *tops; /* by column: its cell in the first row */
    bool has_strokes;
};

static struct look look_at(const struct plan *plan, size_t row, size_t column) {
    return moment_look(&plan->easel->moment, plan->window.panel, plan->window.top + row,
                       window_column(&plan->window, column));
}

static struct box box_at(const struct plan *plan, size_t row, size_t column) {
    struct box box = plan->tops[column];
    box.centre.y += (double)row * plan->unit;
    return box;
}

static const char *label_at(const struct plan *plan, size_t column, size_t step) {
    return column_label(plan->window.panel, window_column(&plan->window, column), step,
                        plan->easel->arena);
}

/* The width that the columns from `first` to before `end` all fit in. */
static double needed_width(const struct plan *plan, size_t first, size_t end) {
    double width = 0;
    for (size_t column = first; column < end; column++) {
        if (plan->window.panel->column_labels) {
            width = fmax(width, svg_text_width(label_at(plan, column, 1), LABEL_SIZE));
        }
        for (size_t row = 0; row < plan->window.rows; row++) {
            const char *text = look_text(plan->easel->moment.scene, look_at(plan, row, column));
            width = fmax(width, svg_text_width(text, TEXT_SIZE));
        }
    }
    return ceil(width) + (plan->window.panel->layout == LAYOUT_TABLE ? 20 : 8);
}

/* Sets the columns side by side, and starts a new band where the width runs out. */
static void plan_bands(struct plan *plan, double width) {
    const struct window *window = &plan->window;
    const enum layout layout = window->panel->layout;
    double pitch = fmax(USUAL_UNIT, needed_width(plan, 0, window->columns));
    plan->unit = layout == LAYOUT_TABLE ? TABLE_UNIT : USUAL_UNIT;
    if (layout == LAYOUT_GRID) {
        const double side = (double)larger(window->rows, window->columns);
        plan->unit = pitch = floor(fmin(pitch, (width - plan->margin) / side));
    }
    const double headroom = plan->has_strokes && layout != LAYOUT_GRID ? BOW : 0;
    const double above =
        headroom + (window->panel->column_labels || window->panel->is_numbered ? HEADER : 0);
    const double band = above + (double)window->rows * plan->unit;

    struct point corner = {plan->margin, 0};
    for (size_t column = 0; column < window->columns; column++) {
        pitch = layout == LAYOUT_TABLE ? needed_width(plan, column, column + 1) : pitch;
        pitch = fmin(pitch, width - plan->margin);
        if (corner.x + pitch > width + 1) {
            corner = (struct point){plan->margin, corner.y + band + BAND_GAP};
            write_format(&plan->figure.marks,
                         "<path d=\"M0 %.5gH%.5g\" stroke=\"" SVG_EDGE "\"/>\n",
                         corner.y - BAND_GAP / 2.0, plan->figure.width);
        }
        plan->tops[column] = (struct box){
            {corner.x + pitch / 2, corner.y + above + plan->unit / 2}, pitch, plan->unit};
        corner.x += pitch;
        plan->figure.width = fmax(plan->figure.width, corner.x);
    }
    plan->figure.height = corner.y + band;
}

static struct point middle(const struct plan *plan) {
    return (struct point){plan->figure.width / 2, plan->figure.height / 2};
}

/* Clockwise from the top. False if the panel is no ring, or too long for a circle. */
static bool plan_circle(struct plan *plan, double width) {
    const struct window *window = &plan->window;
    const double pitch = fmax(USUAL_UNIT, needed_width(plan, 0, window->columns));
    const double count = (double)window->columns;
    const double radius = fmax(1.4 * pitch, 1.15 * pitch * count / (2 * M_PI));
    const double side = ceil(2 * (radius + pitch / 2 + HEADER + 4));
    if (window->panel->layout != LAYOUT_RING || window->rows != 1 || side > 0.8 * width ||
        window->columns != window->panel->columns || window->columns < FEWEST_IN_CIRCLE) {
        return false;
    }
    plan->unit = pitch;
    plan->figure.width = plan->figure.height = side;
    for (size_t column = 0; column < window->columns; column++) {
        const double angle = 2 * M_PI * (double)column / count;
        plan->tops[column] = (struct box){
            {side / 2 + radius * sin(angle), side / 2 - radius * cos(angle)}, pitch, pitch};
    }
    write_format(&plan->figure.marks,
                 "<circle cx=\"%g\" cy=\"%g\" r=\"%.5g\" fill=\"none\" stroke=\"" SVG_EDGE "\"/>\n",
                 side / 2, side / 2, radius);
    return true;
}

/* Beside the band that `column` opens. A table's are words, which read better from the left. */
static void draw_row_labels(struct plan *plan, size_t column) {
    const struct window *window = &plan->window;
    const bool is_set_left = window->panel->layout == LAYOUT_TABLE && window->panel->row_labels;
    const struct lettering lettering = {LABEL_SIZE, SVG_FAINT_INK,
                                        .anchor = is_set_left ? "start" : "end"};
    const size_t step = numbering_step(LABEL_SIZE + 2, (size_t)plan->unit);
    for (size_t row = step - 1; row < window->rows; row += step) {
        const struct point at = {is_set_left ? 0 : plan->margin - 8,
                                 box_at(plan, row, column).centre.y};
        svg_text(&plan->figure.marks, at,
                 row_label(window->panel, window->top + row, plan->easel->arena), lettering);
    }
}

static void draw_labels(struct plan *plan) {
    const struct lettering lettering = {LABEL_SIZE, SVG_FAINT_INK, .anchor = "middle"};
    const char *highest = must_format(plan->easel->arena, "%zu", plan->window.panel->columns);
    const size_t step = numbering_step((size_t)svg_text_width(highest, LABEL_SIZE) + 7,
                                       (size_t)plan->tops[0].width);
    for (size_t column = 0; column < plan->window.columns; column++) {
        const struct point top = plan->tops[column].centre;
        struct point at = {top.x, top.y - (plan->unit + HEADER) / 2};
        if (plan->figure.is_circle) {
            at = svg_toward(top, middle(plan), -(plan->unit / 2 + 14));
        } else if (column == 0 || top.y != plan->tops[column - 1].centre.y) {
            draw_row_labels(plan, column);
        }
        svg_text(&plan->figure.marks, at, label_at(plan, column, step), lettering);
    }
}

static void draw_tile(struct plan *plan, struct box box, struct look look) {
    const struct style *style = &plan->easel->moment.scene->styles[look.style];
    if (!style->is_round || plan->window.panel->layout == LAYOUT_GRID) {
        svg_tile(&plan->figure.marks, box, style->is_round ? &FLOOR : style);
    }
    plan->easel->uses[look.style].as_tile = true;
}

bool is_drawn_as_line(const struct easel *easel, const struct style *style) {
    const struct scene *scene = easel->moment.scene;
    for (size_t i = 0; i < scene->style_count && is_trail(style); i++) {
        if (easel->uses[i].as_line && scene->styles[i].colour == style->colour) {
            return true;
        }
    }
    return false;
}

/* What lies over the strokes: a token, and the text. */
static void draw_face(struct plan *plan, struct box box, struct look look) {
    const struct scene *scene = plan->easel->moment.scene;
    const struct style *style = &scene->styles[look.style];
    if (style->is_round) {
        svg_tile(&plan->figure.marks, box, style);
    }
    if (look.text != 0 || !is_drawn_as_line(plan->easel, style)) {
        svg_tile_text(&plan->figure.marks, box, style,
                      look.text != 0 ? scene->texts.items[look.text] : pictured_glyph(style),
                      plan->has_strokes);
    }
}

static void each_cell(struct plan *plan, void (*draw)(struct plan *, struct box, struct look)) {
    for (size_t row = 0; row < plan->window.rows; row++) {
        for (size_t column = 0; column < plan->window.columns; column++) {
            draw(plan, box_at(plan, row, column), look_at(plan, row, column));
        }
    }
}

static size_t clamped(size_t index, size_t first, size_t count) {
    return smaller(index - smaller(index, first), count - 1);
}

/* The centre of the cell, or of the nearest one in the window. Returns whether it is the cell. */
static bool locate(const struct plan *plan, puri_cell cell, struct point *centre) {
    const struct window *window = &plan->window;
    const size_t all = window->panel->columns;
    const size_t around = (cell.column + all - window->left) % all;
    const size_t row = clamped(cell.row, window->top, window->rows);
    const size_t column =
        around < window->columns ? around : clamped(cell.column, window->left, window->columns);
    *centre = box_at(plan, row, column).centre;
    return window->top + row == cell.row && around < window->columns;
}

static bool crosses(uint32_t from, uint32_t to, size_t first, size_t count) {
    return larger(from, to) >= first && smaller(from, to) < first + count;
}

/* An arrow stops short of the texts at its ends. Along a row it bows over the cells between. */
static struct curve arrow_curve(const struct plan *plan, struct point from, struct point to) {
    struct curve curve = svg_straight(from, to);
    double clearance = fmin(0.45 * plan->unit, 0.3 * hypot(to.x - from.x, to.y - from.y));
    if (plan->figure.is_circle) {
        curve.bend = svg_toward(curve.bend, middle(plan), plan->unit);
        clearance = plan->unit / 2;
    } else if (plan->window.panel->layout != LAYOUT_GRID && from.y == to.y) {
        curve.from.y = curve.to.y = from.y - plan->unit / 2;
        curve.bend.y = curve.from.y - fmin(1.8 * BOW, 12 + fabs(to.x - from.x) / 4);
        clearance = 0;
    }
    curve.from = svg_toward(curve.from, curve.bend, clearance);
    curve.to = svg_toward(curve.to, curve.bend, clearance);
    return curve;
}

static void draw_curve(struct plan *plan, const struct stroke *stroke, struct curve curve) {
    const double thickness = fmax(1.5, fmin(plan->unit, USUAL_UNIT) / (stroke->is_arrow ? 13 : 9));
    svg_stroke(&plan->figure.marks, curve, &plan->easel->moment.scene->styles[stroke->style],
               thickness, stroke->is_arrow);
    struct use *use = &plan->easel->uses[stroke->style];
    *(stroke->is_arrow ? &use->as_arrow : &use->as_line) = true;
}

/* A line along a row that wraps or bends follows its cells. */
static void draw_along_row(struct plan *plan, const struct stroke *stroke) {
    const uint32_t row = stroke->from.row;
    const size_t end = larger(stroke->from.column, stroke->to.column);
    for (uint32_t column = (uint32_t)smaller(stroke->from.column, stroke->to.column); column < end;
         column++) {
        struct point from;
        struct point to;
        if (locate(plan, (puri_cell){row, column}, &from) &&
            locate(plan, (puri_cell){row, column + 1}, &to) &&
            (plan->figure.is_circle || from.y == to.y)) {
            draw_curve(plan, stroke, svg_straight(from, to));
        }
    }
}

static void draw_stroke(struct plan *plan, const struct stroke *stroke) {
    const struct window *window = &plan->window;
    const bool is_level = stroke->from.row == stroke->to.row;
    if (!stroke->is_arrow && is_level && window->panel->layout == LAYOUT_STRIP) {
        draw_along_row(plan, stroke);
        return;
    }
    struct point from;
    struct point to;
    const bool has_start = locate(plan, stroke->from, &from);
    const bool has_end = locate(plan, stroke->to, &to);
    const bool passes =
        !stroke->is_arrow && (is_level || stroke->from.column == stroke->to.column) &&
        crosses(stroke->from.row, stroke->to.row, window->top, window->rows) &&
        crosses(stroke->from.column, stroke->to.column, window->left, window->columns);
    if ((has_start && has_end) || passes) {
        draw_curve(plan, stroke,
                   stroke->is_arrow ? arrow_curve(plan, from, to) : svg_straight(from, to));
    }
}

struct figure svg_cells(struct easel *easel, struct window window, double width) {
    const struct scene *scene = easel->moment.scene;
    struct plan plan = {.easel = easel, .window = window};
    plan.tops = must_take(easel->arena, window.columns, sizeof *plan.tops);
    for (size_t i = 0; i < scene->stroke_count; i++) {
        plan.has_strokes |= moment_shows(&easel->moment, window.panel, &scene->strokes[i]);
    }
    for (size_t row = window.top; row < window.top + window.rows; row++) {
        double label = svg_text_width(row_label(window.panel, row, easel->arena), LABEL_SIZE);
        plan.margin = fmax(plan.margin, label > 0 ? ceil(label) + 8 : 0);
    }
    plan.figure.is_circle = plan_circle(&plan, width);
    if (!plan.figure.is_circle) {
        plan_bands(&plan, width);
    }
    draw_labels(&plan);
    each_cell(&plan, draw_tile);
    for (size_t i = 0; i < scene->stroke_count; i++) {
        if (moment_shows(&easel->moment, window.panel, &scene->strokes[i])) {
            draw_stroke(&plan, &scene->strokes[i]);
        }
    }
    each_cell(&plan, draw_face);
    return plan.figure;
}
