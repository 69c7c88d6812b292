#include "view/moment.h"

#include "base/sizes.h"
#include "memory/must.h"
#include "text/language.h"

struct moment moment_at(const struct scene *scene, size_t frame, struct arena *arena) {
    const size_t end = scene->frames[frame].changes_end;
    if (end == scene->change_count) {
        return (struct moment){scene, frame, scene->looks};
    }
    struct look *looks = must_copy(arena, scene->looks, scene->cell_count, sizeof *looks);
    for (size_t i = scene->change_count; i-- > end;) {
        looks[scene->changes[i].cell] = scene->changes[i].before;
    }
    return (struct moment){scene, frame, looks};
}

bool moment_shows(const struct moment *moment, const struct panel *panel,
                  const struct stroke *stroke) {
    return &moment->scene->panels[stroke->panel] == panel && stroke->first_frame <= moment->frame &&
           moment->frame < stroke->end_frame;
}

const char *look_text(const struct scene *scene, struct look look) {
    const char *glyph = scene->styles[look.style].glyph;
    return look.text != 0 ? scene->texts.items[look.text] : glyph ? glyph : "";
}

bool shares_legend_with_next(const struct scene *scene, size_t style) {
    const struct style *own = &scene->styles[style];
    return style + 1 < scene->style_count && own[0].legend && own[1].legend &&
           strcmp(own[0].legend, own[1].legend) == 0;
}

static size_t centred_start(size_t middle, size_t shown, size_t all) {
    return smaller(middle - smaller(middle, shown / 2), all - shown);
}

struct window window_on_focus(const struct moment *moment, const struct panel *panel, size_t rows,
                              size_t columns) {
    struct window window = {panel, 0, 0, smaller(rows, panel->rows),
                            smaller(columns, panel->columns)};
    if (panel->columns == 0 || (window.rows == panel->rows && window.columns == panel->columns)) {
        return window;
    }
    const size_t focus =
        moment->scene->frames[moment->frame].focuses[panel - moment->scene->panels];
    const size_t column = focus % panel->columns;
    window.top = centred_start(focus / panel->columns, window.rows, panel->rows);
    window.left = panel->layout == LAYOUT_RING && window.columns < panel->columns
                      ? (column + panel->columns - window.columns / 2) % panel->columns
                      : centred_start(column, window.columns, panel->columns);
    return window;
}

size_t window_column(const struct window *window, size_t column) {
    return (window->left + column) % window->panel->columns;
}

static size_t row_number(const struct panel *panel, size_t row) {
    return panel->rows_count_upward ? panel->rows - row : row + 1;
}

const char *window_remark(const struct window *window, struct arena *arena) {
    const struct panel *panel = window->panel;
    const bool has_all_rows = window->rows == panel->rows;
    const bool has_all_columns = window->columns == panel->columns;
    if (has_all_rows && has_all_columns) {
        return NULL;
    }
    const size_t top = row_number(panel, window->top);
    const size_t bottom = row_number(panel, window->top + window->rows - 1);
    const size_t first = smaller(top, bottom);
    const size_t last = larger(top, bottom);
    const size_t left = window->left + 1;
    const size_t right = window_column(window, window->columns - 1) + 1;
    if (has_all_columns) {
        return must_format(arena, tr("Cropped to rows %zu-%zu of %zu."), first, last, panel->rows);
    }
    if (has_all_rows) {
        return must_format(arena, tr("Cropped to columns %zu-%zu of %zu."), left, right,
                           panel->columns);
    }
    return must_format(arena, tr("Cropped to rows %zu-%zu of %zu and columns %zu-%zu of %zu."),
                       first, last, panel->rows, left, right, panel->columns);
}

const char *row_label(const struct panel *panel, size_t row, struct arena *arena) {
    if (panel->row_labels) {
        return panel->row_labels[row] ? panel->row_labels[row] : "";
    }
    bool is_counted = panel->is_numbered && (panel->rows > 1 || panel->layout == LAYOUT_GRID);
    return is_counted ? must_format(arena, "%zu", row_number(panel, row)) : "";
}

const char *column_label(const struct panel *panel, size_t column, size_t step,
                         struct arena *arena) {
    if (panel->column_labels) {
        return panel->column_labels[column] ? panel->column_labels[column] : "";
    }
    bool is_due = panel->is_numbered && (column == 0 || (column + 1) % step == 0);
    return is_due ? must_format(arena, "%zu", column + 1) : "";
}

size_t numbering_step(size_t width, size_t pitch) {
    size_t step = 1;
    for (size_t factor = 5; step * pitch < width; factor = 10 / factor) {
        step *= factor;
    }
    return step;
}
