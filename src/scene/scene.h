/* A picture as plain data. Problems fill a scene and know no renderer; renderers read one and know
 * no problem.
 *
 * A scene is some panels of cells, and frames that change them. Draw, close the frame with its
 * caption, draw on. The last frame is stored whole and the others as what to undo. Text is taken in
 * the current language, so formats go through tr(); only a style's legend is translated later. A
 * terminal shows no strokes and may show no colour: the cells' text must tell the story alone. */
#ifndef PURI_SCENE_H
#define PURI_SCENE_H

#include "base/annotations.h"
#include "base/arena.h"
#include "memory/string_set.h"
#include "puri/puri.h"

/* Renderers choose shades that suit a light or dark page and colour-blind eyes. */
enum colour {
    COLOUR_NONE,  /* no cell at all, only its text */
    COLOUR_FLOOR, /* open, empty, ordinary */
    COLOUR_WALL,
    COLOUR_GREY,
    COLOUR_BLUE,
    COLOUR_SKY,
    COLOUR_GREEN,
    COLOUR_YELLOW,
    COLOUR_ORANGE,
    COLOUR_RED,
    COLOUR_PURPLE,
    COLOUR_WHITE, /* these two stay themselves on a dark page */
    COLOUR_BLACK,
    COLOUR_COUNT
};

struct style {
    const char *glyph; /* shown in a cell that has no text of its own; ASCII */
    enum colour colour;
    /* N_. Only a style that is no more than its text may have none. Neighbours with the same
     * legend share one entry. */
    const char *legend;
    bool is_round;    /* a ball or a token, not a tile */
    bool is_pointing; /* ^, v, < and > in its text stand for arrows, which a picture can draw */
};

enum layout {
    LAYOUT_GRID,  /* square cells; cropped around the focus where it does not fit */
    LAYOUT_STRIP, /* a few long rows, which wrap together like lines of music */
    LAYOUT_RING,  /* one row whose ends meet */
    LAYOUT_TABLE  /* each column as wide as its text */
};

struct look {
    unsigned style : 8; /* every cell begins in style 0 */
    unsigned text : 24; /* an index into the scene's texts; 0 means the style's glyph */
};

struct panel {
    const char *label; /* optional, as are both lists of labels */
    size_t rows;
    size_t columns;
    enum layout layout;
    const char *const *row_labels;
    const char *const *column_labels;
    bool is_numbered;       /* rows and columns without labels are numbered from 1 */
    bool rows_count_upward; /* from the bottom */
    size_t first_cell;      /* set by the scene: its cells are numbered through all panels */
};

struct change {
    uint32_t cell;
    struct look before;
};

/* A line between the centres of two cells of one panel. */
struct stroke {
    uint32_t panel;
    puri_cell from;
    puri_cell to;
    uint32_t style;
    bool is_arrow;
    uint32_t first_frame;
    uint32_t end_frame; /* the first frame without it */
};

enum { SCENE_MOST_PANELS = 12, SCENE_PACED_FRAMES = 2000 };

struct frame {
    uint32_t caption;                    /* an index into the texts */
    uint32_t focuses[SCENE_MOST_PANELS]; /* the cell to keep in view, counted within its panel */
    size_t changes_end;                  /* its changes follow those of the frame before */
};

/* How much a terminal shows. */
enum telling {
    TELL_STILL,    /* the still picture */
    TELL_CAPTIONS, /* that, and the captions as a list of steps */
    TELL_FRAMES    /* the frames one after another */
};

/* Start from `{0}`. */
struct scene {
    struct arena arena;  /* lives as long as the scene: for labels, and a problem's own use */
    const char *summary; /* the answer in a sentence */
    enum telling telling;
    /* If not 0, so many of the first panels and frames, and the first note, prove what the rest
     * shows. A list of captions leaves them out, as may a picture that is short of room. */
    size_t proof_panels;
    size_t proof_frames;
    const struct style *styles;
    size_t style_count;
    struct panel panels[SCENE_MOST_PANELS];
    size_t panel_count;
    struct look *looks; /* every cell as drawn so far */
    size_t cell_count;
    struct change *changes;
    size_t change_count;
    struct stroke *strokes;
    size_t stroke_count;
    struct frame *frames;
    size_t frame_count;
    size_t still; /* the frame that stands for the whole: the last, unless one is kept */
    bool is_still_kept;
    uint32_t focuses[SCENE_MOST_PANELS];
    const char **notes; /* lines under the picture, such as why the answer is best */
    size_t note_count;
    struct string_set texts;
};

/* Comes before any drawing. `styles` must outlive the scene. */
void scene_use_styles(struct scene *scene, const struct style *styles, size_t count);

/* All panels are added before the first frame is closed. Returns the panel's index. */
size_t scene_add_panel(struct scene *scene, struct panel panel);

/* Labels for a panel. `format` takes a %zu, which counts up from `first`. */
const char **scene_labels(struct scene *scene, const char *format, size_t first, size_t count);

void scene_put(struct scene *scene, size_t panel, puri_cell cell, unsigned style);
PRINTF_LIKE(5)
void scene_put_text(struct scene *scene, size_t panel, puri_cell cell, unsigned style,
                    const char *format, ...);
/* Changes the style and keeps the text. */
void scene_restyle(struct scene *scene, size_t panel, puri_cell cell, unsigned style);

/* For many cells that look alike: the text is made once, and `index` counts within the panel. */
PRINTF_LIKE(3) struct look scene_look(struct scene *scene, unsigned style, const char *format, ...);
void scene_set(struct scene *scene, size_t panel, size_t index, struct look look);

/* Adds a numbered panel that shows a grid: the letter alphabet[i] gets style i. */
size_t scene_add_grid(struct scene *scene, const char *label, const puri_grid *grid,
                      const char *alphabet);

/* Both return the stroke's index. A line that carries the last one straight on is joined to it. */
size_t scene_line(struct scene *scene, size_t panel, puri_cell from, puri_cell to, unsigned style);
size_t scene_arrow(struct scene *scene, size_t panel, puri_cell from, puri_cell to, unsigned style);
void scene_erase(struct scene *scene, size_t stroke);

/* Panels of the same shape follow it. */
void scene_focus(struct scene *scene, size_t panel, puri_cell cell);

/* Closes the frame that has been drawn. */
PRINTF_LIKE(2) void scene_frame(struct scene *scene, const char *format, ...);

/* Whether to close a frame after `step` of `steps`, counted from 1. A long story skips evenly, to
 * about SCENE_PACED_FRAMES frames, and never skips its last step. */
bool scene_is_due(size_t step, size_t steps);

/* Makes the frame closed last the still picture. */
void scene_keep_still(struct scene *scene);

PRINTF_LIKE(2) void scene_summary(struct scene *scene, const char *format, ...);
PRINTF_LIKE(2) void scene_note(struct scene *scene, const char *format, ...);

void scene_release(struct scene *scene);

#endif
