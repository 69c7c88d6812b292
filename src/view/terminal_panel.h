/* A scene's panels as lines of a terminal. */
#ifndef PURI_TERMINAL_PANEL_H
#define PURI_TERMINAL_PANEL_H

#include "text/lines.h"
#include "view/moment.h"

/* What a column's texts are like. */
struct gauge {
    size_t width; /* within any brackets, which hang outside so that the rest lines up */
    bool has_brackets;
    bool has_numbers;
    bool has_words;
};

struct screen {
    struct arena *arena;
    size_t columns;
    size_t panel_lines; /* the most that one panel's cells may take */
    bool has_colour;
    /* By panel and column: they serve all frames, so that those are laid out alike. */
    struct gauge *gauges[SCENE_MOST_PANELS];
    bool *is_style_shown;
    bool has_cropped;
};

/* Makes room for the texts of `moment`, and of the frames before it from `first_frame` on. */
void screen_measure(struct screen *screen, const struct moment *moment, size_t first_frame);

struct lines screen_panel(struct screen *screen, const struct moment *moment, size_t panel);

/* The text in the style's colour, if the screen has colour. */
const char *screen_painted(const struct screen *screen, const struct style *style,
                           const char *text);

#endif
