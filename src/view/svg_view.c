/* Lays out a picture: its heading, its panels, its legend and its story. */
#include "base/sizes.h"
#include "memory/must.h"
#include "text/display.h"
#include "text/language.h"
#include "text/lines.h"
#include "view/markup.h"
#include "view/palette.h"
#include "view/svg_figure.h"
#include "view/svg_shapes.h"

#include <math.h>

enum { BORDER = 28, NARROWEST = 560, GAP = 28, LABEL_HEIGHT = 26, KEY = 22 };
enum { MOST_GRID_SIDE = 60, CLOSE_UP_SIDE = 14, MOST_LONG_CELLS = 600 };
enum { MOST_ROWS = 64, MOST_TABLE_COLUMNS = 24 };
enum { LEGIBLE_UNIT = 18, MOST_CAPTIONS = 16, MOST_BOARDS = 9, BOARD_WIDTH = 274 };

static const struct lettering TITLE = {22, SVG_INK, "start", .is_bold = true};
static const struct lettering ANSWER = {17, SVG_INK, "start", .is_bold = true};
static const struct lettering SUMMARY = {16, SVG_INK, "start", .is_bold = false};
static const struct lettering LABEL = {14, SVG_INK, "start", .is_bold = true};
static const struct lettering PROSE = {14, SVG_INK, "start", .is_bold = false};
static const struct lettering ASIDE = {13, SVG_FAINT_INK, "start", .is_bold = false};

/* Things are set from left to right on a shelf, and shelves from the top down. */
struct flow {
    struct writer marks;
    double width;
    struct point at;
    double bottom;
    double right;
};

static void next_shelf(struct flow *flow, double gap) {
    flow->at = (struct point){0, flow->bottom + gap};
}

/* Returns the top left corner of the room. */
static struct point take_room(struct flow *flow, double width, double height, double shelf_gap) {
    if (flow->at.x > 0 && flow->at.x + width > flow->width) {
        next_shelf(flow, shelf_gap);
    }
    const struct point corner = flow->at;
    flow->right = fmax(flow->right, corner.x + width);
    flow->bottom = fmax(flow->bottom, corner.y + height);
    flow->at.x += width + GAP;
    return corner;
}

/* Releases `marks`. */
static void write_moved(struct writer *out, struct point corner, struct writer *marks) {
    write_format(out, "<g transform=\"translate(%g %g)\">\n", corner.x, corner.y);
    write_bytes(out, must_text(marks).bytes, marks->length);
    write_string(out, "</g>\n");
    writer_release(marks);
}

static void add_prose(struct flow *flow, const char *bullet, const char *text,
                      struct lettering lettering) {
    SCOPED(arena) arena = {0};
    struct lines lines = {.arena = &arena};
    const double indent = svg_text_width(bullet, lettering.size);
    const double height = ceil(1.5 * lettering.size);
    /* Running text takes about half its size to a column. */
    lines_add_wrapped(&lines, "", harmless(&arena, text_of(text)),
                      (size_t)((flow->width - indent) / (0.5 * lettering.size)));
    for (size_t i = 0; i < lines.count; i++) {
        const double y = take_room(flow, flow->width, height, 0).y + height / 2;
        svg_text(&flow->marks, (struct point){0, y}, i == 0 ? bullet : "", lettering);
        svg_text(&flow->marks, (struct point){indent, y}, lines.items[i], lettering);
    }
}

static void add_answer(struct flow *flow, struct answer answer, struct arena *arena) {
    const double indent = 1.15 * svg_text_width(answer.label, LABEL.size) + 8; /* it is bold */
    const size_t width = (size_t)((flow->width - indent) / svg_text_width("0", ANSWER.size));
    const struct lines lines = answer_excerpt(answer, width, arena);
    for (size_t i = 0; i < lines.count; i++) {
        const double y = take_room(flow, flow->width, KEY, 0).y + KEY / 2.0;
        svg_text(&flow->marks, (struct point){0, y}, i == 0 ? answer.label : "", LABEL);
        write_string(&flow->marks, "<g font-family=\"Menlo, Consolas, monospace\">");
        svg_text(&flow->marks, (struct point){indent, y}, lines.items[i], ANSWER);
        write_string(&flow->marks, "</g>\n");
    }
}

static void add_figure(struct flow *flow, const char *label, struct figure figure) {
    const double above = label ? LABEL_HEIGHT : 0;
    const double width = fmax(figure.width, label ? svg_text_width(label, LABEL.size) : 0);
    struct point corner = take_room(flow, width, above + figure.height, GAP - 8);
    if (label) {
        svg_text(&flow->marks, (struct point){corner.x, corner.y + 10}, label, LABEL);
    }
    write_moved(&flow->marks, (struct point){corner.x, corner.y + above}, &figure.marks);
}

/* Grids share a shelf as long as their cells stay large enough to read. */
static double grid_width(const struct scene *scene, const struct panel *panel) {
    size_t grids = 0;
    for (size_t i = 0; i < scene->panel_count; i++) {
        grids += scene->panels[i].layout == LAYOUT_GRID;
    }
    const size_t side = larger(panel->rows, panel->columns);
    const size_t abreast = larger(1, smaller(grids, SVG_WIDEST / (LEGIBLE_UNIT * side + 2 * GAP)));
    return floor((double)(SVG_WIDEST + GAP) / (double)abreast) - GAP;
}

/* Returns a remark on what the figure does not show, or NULL. */
static const char *add_panel(struct flow *flow, struct easel *easel, const struct panel *panel) {
    const struct moment *moment = &easel->moment;
    const size_t side = larger(panel->rows, panel->columns);
    if (panel->layout == LAYOUT_GRID && side > MOST_GRID_SIDE) {
        struct window close_up = window_on_focus(moment, panel, CLOSE_UP_SIDE, CLOSE_UP_SIDE);
        add_figure(flow, panel->label ? panel->label : tr("The whole"),
                   svg_overview(easel, close_up));
        add_figure(flow, tr("Close-up of the framed part"), svg_cells(easel, close_up, 350));
        return NULL;
    }
    if (panel->layout == LAYOUT_GRID) {
        add_figure(flow, panel->label,
                   svg_cells(easel, window_on_focus(moment, panel, side, side),
                             grid_width(moment->scene, panel)));
        return NULL;
    }
    const size_t rows = smaller(panel->rows, MOST_ROWS);
    const struct window window = window_on_focus(
        moment, panel, rows,
        panel->layout == LAYOUT_TABLE ? MOST_TABLE_COLUMNS : MOST_LONG_CELLS / (rows + 4));
    if (panel != moment->scene->panels && panel->layout == LAYOUT_STRIP &&
        panel[-1].layout == LAYOUT_STRIP) {
        next_shelf(flow, GAP - 8);
    }
    const struct figure figure = svg_cells(easel, window, SVG_WIDEST);
    add_figure(flow, panel->label, figure);
    const char *remark = window_remark(&window, easel->arena);
    if (panel->layout == LAYOUT_RING && !figure.is_circle) {
        return must_format(easel->arena, "%s %s", tr("The row is a ring: its two ends meet."),
                           remark ? remark : "");
    }
    return remark;
}

/* A short story on one small grid is drawn frame by frame, as a comic strip is. */
static bool is_storyboard(const struct scene *scene) {
    const struct panel *panel = &scene->panels[0];
    return scene->telling == TELL_FRAMES && scene->frame_count <= MOST_BOARDS &&
           scene->panel_count == 1 && panel->layout == LAYOUT_GRID &&
           larger(panel->rows, panel->columns) * LEGIBLE_UNIT < BOARD_WIDTH;
}

static void add_storyboard(struct flow *flow, struct easel *easel) {
    const struct scene *scene = easel->moment.scene;
    const struct panel *panel = &scene->panels[0];
    const struct window whole = {panel, 0, 0, panel->rows, panel->columns};
    for (size_t frame = 0; frame < scene->frame_count; frame++) {
        easel->moment = moment_at(scene, frame, easel->arena);
        struct flow board = {.width = BOARD_WIDTH};
        add_figure(&board, NULL, svg_cells(easel, whole, BOARD_WIDTH));
        next_shelf(&board, 6);
        add_prose(&board, "", scene->texts.items[scene->frames[frame].caption], PROSE);
        add_figure(flow, NULL, (struct figure){board.marks, BOARD_WIDTH, .height = board.bottom});
    }
}

static double key_width(const struct easel *easel, size_t index) {
    const struct use use = easel->uses[index];
    const char *glyph = pictured_glyph(&easel->moment.scene->styles[index]);
    return use.as_tile || use.as_line || use.as_arrow ? fmax(KEY, svg_text_width(glyph, 12) + 6)
                                                      : 0;
}

static void add_key(struct flow *flow, const struct easel *easel, size_t index,
                    struct point corner) {
    const struct style *style = &easel->moment.scene->styles[index];
    const struct use use = easel->uses[index];
    const double width = key_width(easel, index);
    const struct box box = {{corner.x + width / 2, corner.y + KEY / 2.0}, width, KEY};
    if (use.as_tile) {
        svg_tile(&flow->marks, box, style);
    }
    if (use.as_tile && !is_drawn_as_line(easel, style)) {
        svg_tile_text(&flow->marks, box, style, pictured_glyph(style), false);
    } else if (width != 0) {
        const struct point from = {corner.x + 2, box.centre.y};
        const struct point to = {corner.x + width - 2, box.centre.y};
        svg_stroke(&flow->marks, svg_straight(from, to), style, 2.5, use.as_arrow);
    }
}

/* The styles from `first` to `last` share one legend. */
static void add_entry(struct flow *flow, const struct easel *easel, size_t first, size_t last) {
    const char *legend = easel->moment.scene->styles[first].legend;
    double width = 0;
    for (size_t i = first; i <= last; i++) {
        width += key_width(easel, i);
    }
    if (!legend || width == 0) {
        return;
    }
    struct point at = take_room(flow, width + svg_text_width(tr(legend), ASIDE.size), KEY, 6);
    for (size_t i = first; i <= last; i++) {
        add_key(flow, easel, i, at);
        at.x += key_width(easel, i);
    }
    svg_text(&flow->marks, (struct point){at.x + 7, at.y + KEY / 2.0}, tr(legend),
             (struct lettering){ASIDE.size, SVG_INK, .anchor = "start"});
}

static void add_legend(struct flow *flow, const struct easel *easel) {
    const struct scene *scene = easel->moment.scene;
    next_shelf(flow, 18);
    for (size_t first = 0, last = 0; last < scene->style_count; last++) {
        if (!shares_legend_with_next(scene, last)) {
            add_entry(flow, easel, first, last);
            first = last + 1;
        }
    }
}

/* A short story is told whole; of a longer one, only the frame that is shown. */
static void add_story(struct flow *flow, const struct scene *scene) {
    const bool is_whole = scene->telling == TELL_CAPTIONS &&
                          scene->frame_count - scene->proof_frames <= MOST_CAPTIONS;
    next_shelf(flow, 14);
    for (size_t frame = scene->proof_frames; frame < scene->frame_count && !is_storyboard(scene);
         frame++) {
        if (is_whole || (frame == scene->still && scene->telling != TELL_STILL)) {
            add_prose(flow, is_whole ? "• " : "", scene->texts.items[scene->frames[frame].caption],
                      PROSE);
        }
    }
    for (size_t i = 0; i < scene->note_count; i++) {
        next_shelf(flow, i == 0 ? 14 : 3);
        add_prose(flow, "", scene->notes[i], PROSE);
    }
}

static void write_document(struct writer *out, struct heading heading, const char *summary,
                           struct flow *page) {
    const double width = page->width + 2 * BORDER;
    const double height = ceil(page->bottom) + 2 * BORDER;
    write_format(out,
                 "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%g\" height=\"%g\""
                 " viewBox=\"0 0 %g %g\" role=\"img\" xml:lang=\"%s\" stroke-linecap=\"round\""
                 " stroke-linejoin=\"round\" font-family=\"'Segoe UI', 'Helvetica Neue', Arial,"
                 " 'Apple SD Gothic Neo', 'Malgun Gothic', 'Noto Sans CJK KR', sans-serif\">\n",
                 width, height, width, height, language_code());
    write_string(out, "<title>");
    write_escaped(out, heading.title);
    write_string(out, "</title>\n<desc>");
    write_escaped(out, summary);
    write_format(out,
                 "</desc>\n<rect x=\".5\" y=\".5\" width=\"%g\" height=\"%g\" rx=\"12\""
                 " fill=\"#ffffff\" stroke=\"#d9dee5\"/>\n",
                 width - 1, height - 1);
    write_moved(out, (struct point){BORDER, BORDER}, &page->marks);
    write_string(out, "</svg>\n");
}

void render_svg(struct writer *out, struct heading heading, const struct scene *scene) {
    SCOPED(arena) arena = {0};
    struct easel easel = {&arena, moment_at(scene, scene->still, &arena),
                          must_take(&arena, scene->style_count, sizeof *easel.uses)};
    struct flow panels = {.width = SVG_WIDEST};
    const char *remarks[SCENE_MOST_PANELS] = {NULL};
    for (size_t i = 0; i < scene->panel_count; i++) {
        if (is_storyboard(scene)) {
            add_storyboard(&panels, &easel);
        } else if (scene->panels[i].rows * scene->panels[i].columns != 0) {
            remarks[i] = add_panel(&panels, &easel, &scene->panels[i]);
        }
    }
    struct flow page = {.width = ceil(fmax(NARROWEST, panels.right))};
    add_prose(&page, "", heading.title, TITLE);
    add_prose(&page, "", heading.subtitle, ASIDE);
    next_shelf(&page, 8);
    add_answer(&page, heading.answer, &arena);
    next_shelf(&page, 6);
    add_prose(&page, "", scene->summary, SUMMARY);
    next_shelf(&page, 16);
    write_moved(&page.marks, take_room(&page, page.width, panels.bottom, 0), &panels.marks);
    for (size_t i = 0; i < scene->panel_count; i++) {
        if (remarks[i]) {
            next_shelf(&page, 6);
            add_prose(&page, "", remarks[i], ASIDE);
        }
    }
    add_legend(&page, &easel);
    add_story(&page, scene);
    write_document(out, heading, scene->summary, &page);
}
