/* A scene as it stands at one frame, and the part of a panel that a renderer has room for. */
#ifndef PURI_MOMENT_H
#define PURI_MOMENT_H

#include "scene/scene.h"

struct moment {
    const struct scene *scene;
    size_t frame;
    const struct look *looks;
};

struct moment moment_at(const struct scene *scene, size_t frame, struct arena *arena);

static inline struct look moment_look(const struct moment *moment, const struct panel *panel,
                                      size_t row, size_t column) {
    return moment->looks[panel->first_cell + row * panel->columns + column];
}

/* Whether the stroke lies on this panel at this frame. */
bool moment_shows(const struct moment *moment, const struct panel *panel,
                  const struct stroke *stroke);

/* The cell's own text, or else its style's glyph. */
const char *look_text(const struct scene *scene, struct look look);

/* Whether the next style shares this one's entry in the legend. */
bool shares_legend_with_next(const struct scene *scene, size_t style);

struct window {
    const struct panel *panel;
    size_t top;
    size_t left;
    size_t rows;
    size_t columns;
};

/* At most `rows` by `columns` cells, with the focus as near to the middle as the edges allow. */
struct window window_on_focus(const struct moment *moment, const struct panel *panel, size_t rows,
                              size_t columns);

/* The panel's column for one of the window's: a window on a ring may go round its end. */
size_t window_column(const struct window *window, size_t column);

/* Which part is shown, as a sentence; NULL if all is. */
const char *window_remark(const struct window *window, struct arena *arena);

/* "" where there is none. */
const char *row_label(const struct panel *panel, size_t row, struct arena *arena);

/* Of the numbers, only multiples of `step` are given. */
const char *column_label(const struct panel *panel, size_t column, size_t step,
                         struct arena *arena);

/* The least of 1, 5, 10, 50 and so on at which numbers `width` wide and `pitch` apart have room. */
size_t numbering_step(size_t width, size_t pitch);

#endif
