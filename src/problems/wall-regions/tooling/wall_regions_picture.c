/* Shows the regions of wall-regions with their sizes, and beside them each wall's sum. */
#include "memory/must.h"
#include "problems/tables.h"
#include "problems/wall-regions/regions_beside.h"
#include "problems/wall-regions/wall_regions_rules.h"
#include "puri/wall_regions.h"
#include "scene/scene.h"
#include "text/language.h"

enum { OPEN, WALL, OPENED, REGION, REGION_TINTS = 4 };

static const struct style STYLES[] = {
    [OPEN] = {"0", COLOUR_FLOOR, .legend = N_("open cell, printed as 0")},
    [WALL] = {"#", COLOUR_WALL, .legend = N_("wall")},
    [OPENED] = {"X", COLOUR_ORANGE, .legend = N_("the wall being opened")},
    [REGION] = {"n", COLOUR_SKY, .legend = N_("cell of a region of n cells")},
    [REGION + 1] = {"n", COLOUR_YELLOW, .legend = N_("cell of a region of n cells")},
    [REGION + 2] = {"n", COLOUR_GREEN, .legend = N_("cell of a region of n cells")},
    [REGION + 3] = {"n", COLOUR_PURPLE, .legend = N_("cell of a region of n cells")},
};

/* A larger size would make every cell too wide, and a longer story too large a page. */
enum { LARGEST_SHOWN_SIZE = 99, MOST_TOLD_WALLS = SCENE_PACED_FRAMES };

struct drawing {
    const puri_grid *grid;
    const puri_wall_regions_witness *witness;
    struct scene *scene;
    size_t regions_panel;
    size_t answer_panel;
};

static void give_witness(const void *instance, struct witness_sink *sink) {
    const puri_grid *grid = instance;
    puri_wall_regions_witness *witness = NULL;
    must_succeed(puri_wall_regions_explain(grid, &witness, NULL));
    sink_regions(sink, "regions", grid, &witness->regions);
    sink_list(sink, "counts");
    for (size_t row = 0; row < grid->rows; row++) {
        sink_list(sink, NULL);
        for (size_t column = 0; column < grid->columns; column++) {
            sink_size(sink, NULL, witness->counts[row * grid->columns + column]);
        }
        sink_list_end(sink);
    }
    sink_list_end(sink);
    puri_witness_free(witness);
}

/* Returns the number of walls. */
static size_t draw_regions(const struct drawing *drawing) {
    const puri_regions *regions = &drawing->witness->regions;
    size_t walls = 0;
    bool is_any_shortened = false;
    for (size_t i = 0; i < grid_area(drawing->grid); i++) {
        const uint32_t region = regions->of_cell[i];
        if (region == PURI_NO_REGION) {
            walls++;
            continue;
        }
        const uint32_t size = regions->sizes[region];
        const bool is_shortened = size > LARGEST_SHOWN_SIZE;
        is_any_shortened = is_any_shortened || is_shortened;
        scene_put_text(drawing->scene, drawing->regions_panel, grid_cell(drawing->grid, i),
                       REGION + region % REGION_TINTS, is_shortened ? "*%u" : "%u",
                       is_shortened ? size % 10 : size);
    }
    if (is_any_shortened) {
        scene_note(drawing->scene,
                   tr("A size above %d shows as * and its last digit, which is all that counts."),
                   LARGEST_SHOWN_SIZE);
    }
    return walls;
}

/* As in "1 + 4 + 2 = 7". */
static const char *spelt_sum(const struct drawing *drawing, puri_cell wall) {
    const puri_regions *regions = &drawing->witness->regions;
    struct arena *arena = &drawing->scene->arena;
    uint32_t beside[DIRECTION_COUNT];
    const size_t count = regions_beside(drawing->grid, regions, wall, beside);
    const char *sum = "1";
    for (size_t i = 0; i < count; i++) {
        sum = must_format(arena, "%s + %u", sum, regions->sizes[beside[i]]);
    }
    return must_format(arena, "%s = %u", sum,
                       drawing->witness->counts[grid_index(drawing->grid, wall)]);
}

static const char *reasoning(const struct drawing *drawing, puri_cell wall) {
    struct arena *arena = &drawing->scene->arena;
    const uint32_t count = drawing->witness->counts[grid_index(drawing->grid, wall)];
    if (count == 1) {
        return must_format(arena,
                           tr("Row %u, column %u touches no region: it counts only itself, 1."),
                           wall.row + 1, wall.column + 1);
    }
    return must_format(arena,
                       tr("Row %u, column %u, plus each region that it touches, once: %s. The last "
                          "digit is %u."),
                       wall.row + 1, wall.column + 1, spelt_sum(drawing, wall), count % 10);
}

/* A still picture has no captions, so the largest count is worked out under it. */
static void note_largest_count(const struct drawing *drawing) {
    const uint32_t *counts = drawing->witness->counts;
    size_t largest = 0;
    for (size_t i = 1; i < grid_area(drawing->grid); i++) {
        largest = counts[i] > counts[largest] ? i : largest;
    }
    if (counts[largest] != 0) {
        scene_note(drawing->scene, "%s", reasoning(drawing, grid_cell(drawing->grid, largest)));
    }
}

static void tell_wall(const struct drawing *drawing, puri_cell wall) {
    struct scene *scene = drawing->scene;
    scene_put(scene, drawing->regions_panel, wall, OPENED);
    scene_restyle(scene, drawing->answer_panel, wall, OPENED);
    scene_focus(scene, drawing->regions_panel, wall);
    scene_frame(scene, "%s", reasoning(drawing, wall));
    scene_put(scene, drawing->regions_panel, wall, WALL);
    scene_restyle(scene, drawing->answer_panel, wall, WALL);
}

static void draw_counts(const struct drawing *drawing, bool is_told) {
    for (size_t i = 0; i < grid_area(drawing->grid); i++) {
        const uint32_t count = drawing->witness->counts[i];
        const puri_cell wall = grid_cell(drawing->grid, i);
        if (count == 0) {
            continue;
        }
        scene_put_text(drawing->scene, drawing->answer_panel, wall, WALL, "%u", count % 10);
        if (is_told) {
            tell_wall(drawing, wall);
        }
    }
}

static void draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    puri_wall_regions_witness *witness = NULL;
    must_succeed(puri_wall_regions_explain(instance, &witness, NULL));
    scene_use_styles(scene, STYLES, COUNT_OF(STYLES));
    struct drawing drawing = {.grid = instance, .witness = witness, .scene = scene};
    const char *alphabet = WALL_REGIONS_GRID.alphabet;
    drawing.regions_panel = scene_add_grid(scene, tr("Region sizes"), instance, alphabet);
    drawing.answer_panel = scene_add_grid(scene, tr("Each wall's digit"), instance, alphabet);
    const size_t walls = draw_regions(&drawing);
    if (walls == 0 || witness->regions.count == 0) {
        scene_summary(scene, "%s",
                      walls == 0 ? tr("There is no wall.") : tr("Every cell is a wall."));
    } else {
        scene_summary(scene, tr("Open regions: %zu. Walls: %zu."), witness->regions.count, walls);
    }
    if (walls <= MOST_TOLD_WALLS) {
        scene_frame(scene, "%s", tr("First find each region and its size, once for all walls."));
    }
    draw_counts(&drawing, walls <= MOST_TOLD_WALLS);
    scene_focus(scene, drawing.regions_panel, cell_of(0, 0));
    scene_frame(scene, "%s",
                tr("Each wall shows the last digit of 1 plus the sizes of the different regions "
                   "that it touches."));
    note_largest_count(&drawing);
    puri_witness_free(witness);
}

const struct picture_hooks wall_regions_picture = {give_witness, .draw = draw};
