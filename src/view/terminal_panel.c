#include "view/terminal_panel.h"

#include "base/sizes.h"
#include "memory/must.h"
#include "text/display.h"
#include "text/language.h"
#include "view/palette.h"

enum { CROPPED_ROWS = 21 };
enum { ROOMY_WIDTH = 48 }; /* up to this, a panel can afford a blank on both sides of each cell */

/* How one panel is being laid out. */
struct sheet {
    struct screen *screen;
    const struct moment *moment;
    const struct gauge *gauges;
    struct window window;
    size_t margin;  /* for the rows' labels */
    size_t padding; /* around each cell's text */
    struct lines lines;
};

static size_t width_of(const char *text) {
    return display_width(text_of(text));
}

static void widen(size_t *width, const char *text) {
    *width = larger(*width, width_of(text));
}

/* Blanks may stand where brackets would. */
static bool is_bracketed(const char *text) {
    const size_t length = strlen(text);
    return length > 2 && strchr("[( ", text[0]) && strchr("]) ", text[length - 1]);
}

static size_t inner_width(const char *text) {
    return width_of(text) - (is_bracketed(text) ? 2 : 0);
}

static size_t outer_width(const struct gauge *gauge) {
    return gauge->width + (gauge->has_brackets ? 2 : 0);
}

static void gauge_text(struct gauge *gauge, const char *text) {
    gauge->width = larger(gauge->width, inner_width(text));
    gauge->has_brackets |= is_bracketed(text);
    gauge->has_numbers |= strpbrk(text, "0123456789") != NULL;
    gauge->has_words |= text[strspn(text, "0123456789+-,.*()[] ")] != '\0';
}

/* Only in a table do columns differ. Elsewhere words among numbers are set as those are. */
static void make_uniform(struct gauge *gauges, size_t count) {
    struct gauge all = {.width = 1};
    for (size_t i = 0; i < count; i++) {
        all.width = larger(all.width, gauges[i].width);
        all.has_brackets |= gauges[i].has_brackets;
        all.has_numbers |= gauges[i].has_numbers;
    }
    all.has_words = !all.has_numbers;
    for (size_t i = 0; i < count; i++) {
        gauges[i] = all;
    }
}

static struct gauge *measure_panel(struct screen *screen, const struct moment *moment,
                                   const struct panel *panel, size_t first_frame) {
    const struct scene *scene = moment->scene;
    const size_t cells = panel->rows * panel->columns;
    struct gauge *gauges = must_take(screen->arena, panel->columns, sizeof *gauges);
    /* Of a still grid, no more than a screenful can be shown. */
    const bool is_cropped = panel->layout == LAYOUT_GRID && first_frame == moment->frame;
    const struct window window =
        window_on_focus(moment, panel, is_cropped ? screen->panel_lines : panel->rows,
                        is_cropped ? screen->columns : panel->columns);
    for (size_t row = window.top; row < window.top + window.rows; row++) {
        for (size_t column = window.left; column < window.left + window.columns; column++) {
            gauge_text(&gauges[column], look_text(scene, moment_look(moment, panel, row, column)));
        }
    }
    const size_t end = scene->frames[moment->frame].changes_end;
    for (size_t i = scene->frames[first_frame].changes_end; i < end; i++) {
        const size_t cell = scene->changes[i].cell - panel->first_cell;
        if (cell < cells) {
            gauge_text(&gauges[cell % panel->columns], look_text(scene, scene->changes[i].before));
        }
    }
    const bool fits_labels = panel->column_labels || panel->layout == LAYOUT_TABLE;
    for (size_t column = 0; column < panel->columns && fits_labels; column++) {
        widen(&gauges[column].width, column_label(panel, column, 1, screen->arena));
    }
    if (panel->layout != LAYOUT_TABLE) {
        make_uniform(gauges, panel->columns);
    }
    return gauges;
}

void screen_measure(struct screen *screen, const struct moment *moment, size_t first_frame) {
    const struct scene *scene = moment->scene;
    screen->is_style_shown = must_take(screen->arena, scene->style_count, sizeof(bool));
    for (size_t i = 0; i < scene->panel_count; i++) {
        screen->gauges[i] = measure_panel(screen, moment, &scene->panels[i], first_frame);
    }
}

static const char *coloured(const struct screen *screen, const char *colour, const char *text) {
    bool is_plain = !screen->has_colour || strcmp(colour, "0") == 0;
    return is_plain ? text : must_format(screen->arena, "\033[%sm%s\033[0m", colour, text);
}

const char *screen_painted(const struct screen *screen, const struct style *style,
                           const char *text) {
    return coloured(screen, paint_of(style)->terminal, text);
}

static size_t pitch(const struct sheet *sheet, size_t column) {
    return outer_width(&sheet->gauges[column]) + sheet->padding;
}

static void pad(struct writer *line, size_t count) {
    write_format(line, "%*s", (int)count, "");
}

/* Where a text of this inner width starts in its cell: words are set left and numbers right. */
static size_t lead(const struct sheet *sheet, size_t column, size_t width) {
    const struct gauge *gauge = &sheet->gauges[column];
    return sheet->padding - 1 + gauge->has_brackets + (gauge->has_words ? 0 : gauge->width - width);
}

static void add_line(struct sheet *sheet, struct writer *line) {
    lines_add(&sheet->lines, must_text(line));
    writer_release(line);
}

/* A number that is wider than its cell reaches back over the cells before it. */
static void add_header(struct sheet *sheet, size_t first, size_t end) {
    const struct window *window = &sheet->window;
    struct arena *arena = sheet->screen->arena;
    const size_t highest = smaller(window->left + window->columns, window->panel->columns);
    const size_t step =
        numbering_step(width_of(must_format(arena, "%zu ", highest)), pitch(sheet, window->left));
    struct writer line = {0};
    size_t used = 0;
    size_t cell_start = sheet->margin;
    for (size_t i = first; i < end; i++) {
        const size_t column = window_column(window, i);
        const char *label = column_label(window->panel, column, step, arena);
        const size_t width = width_of(label);
        const size_t fitting = smaller(width, sheet->gauges[column].width);
        const size_t label_end = cell_start + lead(sheet, column, fitting) + fitting;
        if (width != 0 && label_end >= used + width + (used != 0)) {
            pad(&line, label_end - width - used);
            write_string(&line, coloured(sheet->screen, "2", label));
            used = label_end;
        }
        cell_start += pitch(sheet, column);
    }
    if (used != 0) {
        add_line(sheet, &line);
    }
}

static void add_row(struct sheet *sheet, size_t row, size_t first, size_t end) {
    const struct scene *scene = sheet->moment->scene;
    const struct panel *panel = sheet->window.panel;
    struct screen *screen = sheet->screen;
    struct writer line = {0};
    if (sheet->margin != 0) {
        const char *label = row_label(panel, row, screen->arena);
        pad(&line, sheet->margin - 1 - width_of(label));
        write_format(&line, "%s ", coloured(screen, "2", label));
    }
    for (size_t i = first; i < end; i++) {
        const size_t column = window_column(&sheet->window, i);
        const struct look look = moment_look(sheet->moment, panel, row, column);
        const char *text = look_text(scene, look);
        const size_t before = lead(sheet, column, inner_width(text)) - is_bracketed(text);
        const size_t after = pitch(sheet, column) - before - width_of(text);
        const char *cell =
            must_format(screen->arena, "%*s%s%*s", (int)before, "", text, (int)after, "");
        write_string(&line, screen_painted(screen, &scene->styles[look.style], cell));
        screen->is_style_shown[look.style] = true;
    }
    add_line(sheet, &line);
}

static size_t margin_of(const struct panel *panel, struct arena *arena) {
    size_t width = 0;
    for (size_t row = 0; row < panel->rows; row++) {
        widen(&width, row_label(panel, row, arena));
    }
    return width + (width != 0);
}

/* Where a line that starts at the window's column `first` ends. It takes at least one cell. */
static size_t line_end(const struct sheet *sheet, size_t first) {
    size_t used = sheet->margin;
    size_t end = first;
    for (; end < sheet->window.columns; end++) {
        used += pitch(sheet, window_column(&sheet->window, end));
        if (used > sheet->screen->columns && end != first) {
            break;
        }
    }
    return end;
}

/* Only a grid is cropped to one screen's width: the other layouts go on in further bands. */
static void choose_window(struct sheet *sheet, const struct panel *panel) {
    const struct screen *screen = sheet->screen;
    const size_t roomy_width = sheet->margin + panel->columns * (outer_width(sheet->gauges) + 2);
    const bool is_roomy = roomy_width <= smaller(screen->columns, ROOMY_WIDTH) &&
                          (panel->layout != LAYOUT_GRID || outer_width(sheet->gauges) == 1);
    sheet->padding = is_roomy || panel->layout == LAYOUT_TABLE ? 2 : 1;
    sheet->window = (struct window){panel, 0, 0, panel->rows, panel->columns};
    /* What must be cropped anyway may as well fit on one screen. */
    const size_t rows = panel->rows <= screen->panel_lines
                            ? panel->rows
                            : smaller(screen->panel_lines, CROPPED_ROWS);
    const size_t bands = larger(1, screen->panel_lines / 2 / (rows + 2));
    const size_t columns = panel->layout == LAYOUT_TABLE  ? panel->columns
                           : panel->layout == LAYOUT_GRID ? line_end(sheet, 0)
                                                          : line_end(sheet, 0) * bands;
    sheet->window = window_on_focus(sheet->moment, panel, rows, columns);
}

static void add_bands(struct sheet *sheet) {
    const struct window *window = &sheet->window;
    for (size_t first = 0, end = 0; first < window->columns; first = end) {
        end = line_end(sheet, first);
        if (first != 0 && window->rows > 1) {
            lines_add(&sheet->lines, text_of(""));
        }
        add_header(sheet, first, end);
        for (size_t row = 0; row < window->rows; row++) {
            add_row(sheet, window->top + row, first, end);
        }
    }
}

struct lines screen_panel(struct screen *screen, const struct moment *moment, size_t panel) {
    const struct panel *shown = &moment->scene->panels[panel];
    struct sheet sheet = {screen, moment, screen->gauges[panel],
                          .margin = margin_of(shown, screen->arena),
                          .lines = {.arena = screen->arena}};
    if (shown->rows * shown->columns == 0) {
        return sheet.lines;
    }
    if (shown->label) {
        lines_add_wrapped(&sheet.lines, "", shown->label, screen->columns);
    }
    choose_window(&sheet, shown);
    add_bands(&sheet);
    if (shown->layout == LAYOUT_RING) {
        lines_add_wrapped(&sheet.lines, "", tr("The row is a ring: its two ends meet."),
                          screen->columns);
    }
    const char *remark = window_remark(&sheet.window, screen->arena);
    if (remark) {
        lines_add_wrapped(&sheet.lines, "", remark, screen->columns);
        screen->has_cropped = true;
    }
    return sheet.lines;
}
