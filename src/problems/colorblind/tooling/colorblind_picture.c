/* Counts the regions of colorblind, with the two viewers side by side. Letters carry the colours.
 */
#include "memory/must.h"
#include "problems/colorblind/colorblind_rules.h"
#include "problems/tables.h"
#include "puri/colorblind.h"
#include "scene/scene.h"
#include "text/language.h"

enum { RED, GREEN, BLUE, RED_OR_GREEN, UNCOUNTED };

static const struct style STYLES[] = {
    [RED] = {"R", COLOUR_RED, .legend = N_("red")},
    [GREEN] = {"G", COLOUR_GREEN, .legend = N_("green")},
    [BLUE] = {"B", COLOUR_BLUE, .legend = N_("blue")},
    [RED_OR_GREEN] = {"Y", COLOUR_YELLOW, .legend = N_("red or green, seen as one colour")},
    [UNCOUNTED] = {"r", COLOUR_FLOOR, .legend = N_("small letter: not counted yet")},
};

/* With more regions, their numbers would make every cell too wide. */
enum { MOST_NUMBERED = 99 };

struct viewer {
    const puri_regions *regions;
    bool is_blind;
    size_t panel;
    size_t counted;
    size_t *first_cells; /* of each region */
    size_t *next_cells;  /* from each cell to the next of its region; 0 after the last */
};

static void give_witness(const void *instance, struct witness_sink *sink) {
    puri_colorblind_witness *witness = NULL;
    must_succeed(puri_colorblind_explain(instance, &witness, NULL));
    sink_regions(sink, "ordinary", instance, &witness->ordinary);
    sink_regions(sink, "blind", instance, &witness->blind);
    puri_witness_free(witness);
}

static unsigned seen_style(const struct viewer *viewer, char colour) {
    if (colour == COLORBLIND_BLUE) {
        return BLUE;
    }
    if (viewer->is_blind) {
        return RED_OR_GREEN;
    }
    return colour == COLORBLIND_RED ? RED : GREEN;
}

static void add_viewer(const puri_grid *grid, const char *label, struct viewer *viewer,
                       struct scene *scene) {
    viewer->panel = scene_add_grid(scene, label, grid, COLORBLIND_GRID.alphabet);
    viewer->first_cells = must_take(&scene->arena, viewer->regions->count, sizeof(size_t));
    viewer->next_cells = must_take(&scene->arena, grid_area(grid), sizeof(size_t));
    for (size_t i = grid_area(grid); i-- != 0;) {
        const puri_cell cell = grid_cell(grid, i);
        size_t *first = &viewer->first_cells[viewer->regions->of_cell[i]];
        viewer->next_cells[i] = *first;
        *first = i;
        scene_put_text(scene, viewer->panel, cell, UNCOUNTED, "%c",
                       "rgby"[seen_style(viewer, grid_at(grid, cell))]);
    }
}

/* Counts the region that begins at a cell, if one does, and says whether one did. */
static bool count_region(const puri_grid *grid, size_t index, bool is_numbered,
                         struct viewer *viewer, struct scene *scene) {
    if (viewer->regions->of_cell[index] != viewer->counted) {
        return false;
    }
    viewer->counted++;
    const unsigned style = seen_style(viewer, grid_at(grid, grid_cell(grid, index)));
    do {
        if (is_numbered) {
            scene_put_text(scene, viewer->panel, grid_cell(grid, index), style, "%s%zu",
                           STYLES[style].glyph, viewer->counted);
        } else {
            scene_put(scene, viewer->panel, grid_cell(grid, index), style);
        }
        index = viewer->next_cells[index];
    } while (index != 0);
    return true;
}

/* Wherever a region begins for the colour-blind viewer, one begins for the other too. */
static void draw_counting(const puri_grid *grid, struct viewer *ordinary, struct viewer *blind,
                          struct scene *scene) {
    const size_t steps = ordinary->regions->count;
    for (size_t step = 1; step <= steps; step++) {
        const size_t index = ordinary->first_cells[step - 1];
        const puri_cell cell = grid_cell(grid, index);
        count_region(grid, index, steps <= MOST_NUMBERED, ordinary, scene);
        bool is_new = count_region(grid, index, steps <= MOST_NUMBERED, blind, scene);
        scene_focus(scene, ordinary->panel, cell);
        if (scene_is_due(step, steps)) {
            scene_frame(scene,
                        is_new ? tr("Row %u, column %u starts a region for both viewers. Counts so "
                                    "far: %zu and %zu.")
                               : tr("Row %u, column %u starts a region only if red and green are "
                                    "told apart. Counts so far: %zu and %zu."),
                        cell.row + 1, cell.column + 1, ordinary->counted, blind->counted);
        }
    }
}

static void draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    puri_colorblind_witness *witness = NULL;
    must_succeed(puri_colorblind_explain(instance, &witness, NULL));
    scene_summary(scene, tr("Regions: %zu in three colours, and %zu if red and green look alike."),
                  witness->ordinary.count, witness->blind.count);
    scene_use_styles(scene, STYLES, COUNT_OF(STYLES));
    struct viewer ordinary = {.regions = &witness->ordinary};
    struct viewer blind = {.regions = &witness->blind, .is_blind = true};
    add_viewer(instance, tr("Three colours"), &ordinary, scene);
    add_viewer(instance, tr("Red and green alike"), &blind, scene);
    scene_frame(scene, "%s",
                tr("Read row by row. Each cell that is not counted yet starts a new region."));
    draw_counting(instance, &ordinary, &blind, scene);
    if (witness->ordinary.count <= MOST_NUMBERED) {
        scene_note(scene, "%s", tr("Cells with the same number form one region."));
    }
    puri_witness_free(witness);
}

const struct picture_hooks colorblind_picture = {give_witness, .draw = draw};
