/* Shows the route of wall-break and the walls that it breaks, or else how far the breaks get. */
#include "memory/must.h"
#include "problems/wall-break/tooling/wall_break_tooling.h"
#include "puri/wall_break.h"
#include "scene/scene.h"
#include "text/language.h"

enum { OPEN, WALL, START, GOAL, PASSED, BROKEN };

static const struct style ROUTE_STYLES[] = {
    [OPEN] = {".", COLOUR_FLOOR, .legend = N_("open cell")},
    [WALL] = {"#", COLOUR_WALL, .legend = N_("wall")},
    [START] = {"S", COLOUR_BLUE, .legend = N_("start")},
    [GOAL] = {"G", COLOUR_PURPLE, .legend = N_("goal")},
    [PASSED] = {"o", COLOUR_SKY, .legend = N_("route")},
    [BROKEN] = {"X", COLOUR_ORANGE, .legend = N_("broken wall")},
};

static const struct style REACH_STYLES[] = {
    [OPEN] = {".", COLOUR_FLOOR, .legend = N_("open cell")},
    [WALL] = {"#", COLOUR_WALL, .legend = N_("wall")},
    [START] = {"S", COLOUR_BLUE, .legend = N_("start")},
    [GOAL] = {"G", COLOUR_PURPLE, .legend = N_("goal")},
    [PASSED] = {"n", COLOUR_SKY, .legend = N_("open cell reached with n breaks")},
    [BROKEN] = {"#n", COLOUR_ORANGE, .legend = N_("wall reached as break number n")},
};

static puri_wall_break_witness *explained(const struct wall_break_instance *map) {
    puri_wall_break_witness *witness = NULL;
    must_succeed(puri_wall_break_explain(&map->grid, map->breaks, &witness, NULL));
    return witness;
}

static bool is_wall(const puri_grid *grid, puri_cell cell) {
    return grid_at(grid, cell) == WALL_BREAK_WALL;
}

static void sink_reach(const struct witness_sink *sink, const puri_grid *grid,
                       const uint8_t *fewest_breaks) {
    sink_list(sink, "fewest_breaks");
    for (size_t row = 0; row < grid->rows; row++) {
        sink_list(sink, NULL);
        for (size_t column = 0; column < grid->columns; column++) {
            uint8_t fewest = fewest_breaks[row * grid->columns + column];
            if (fewest == PURI_WALL_BREAK_OUT_OF_REACH) {
                sink_null(sink, NULL);
            } else {
                sink_size(sink, NULL, fewest);
            }
        }
        sink_list_end(sink);
    }
    sink_list_end(sink);
}

void wall_break_witness(const void *instance, const struct witness_sink *sink) {
    const struct wall_break_instance *map = instance;
    puri_wall_break_witness *witness = explained(map);
    if (witness->fewest_breaks) {
        sink_null(sink, "route");
        sink_reach(sink, &map->grid, witness->fewest_breaks);
    } else {
        sink_route(sink, "route", &witness->route);
        sink_route_letters(sink, "broken", &witness->route, &map->grid, WALL_BREAK_WALL);
    }
    puri_witness_free(witness);
}

static void draw_route(const struct wall_break_instance *map, const puri_route *route, size_t panel,
                       struct scene *scene) {
    const size_t steps = route->length - 1;
    size_t broken = 0;
    for (size_t step = 1; step <= steps; step++) {
        const puri_cell cell = route->cells[step];
        const bool is_broken = is_wall(&map->grid, cell);
        broken += is_broken;
        if (step < steps) {
            scene_put(scene, panel, cell, is_broken ? BROKEN : PASSED);
        }
        scene_line(scene, panel, route->cells[step - 1], cell, PASSED);
        scene_focus(scene, panel, cell);
        if (is_broken || scene_is_due(step, steps)) {
            scene_frame(scene,
                        is_broken
                            ? tr("Cell %zu: break the wall in row %u, column %u. Breaks left: %zu.")
                            : tr("Cell %zu: step to row %u, column %u. Breaks left: %zu."),
                        step + 1, cell.row + 1, cell.column + 1, map->breaks - broken);
        }
    }
    scene_summary(scene, tr("Cells on a shortest route: %zu. Walls broken: %zu of %zu allowed."),
                  route->length, broken, map->breaks);
}

/* Draws the cells that need just this many breaks, and returns how many there are. */
static size_t draw_newly_reached(const puri_grid *grid, const uint8_t *fewest_breaks, size_t breaks,
                                 size_t panel, struct scene *scene) {
    size_t count = 0;
    for (size_t i = 1; i < grid_area(grid); i++) {
        if (fewest_breaks[i] == breaks) {
            const puri_cell cell = grid_cell(grid, i);
            scene_put_text(scene, panel, cell, is_wall(grid, cell) ? BROKEN : PASSED, "%s%zu",
                           is_wall(grid, cell) ? "#" : "", breaks);
            scene_focus(scene, panel, cell);
            count++;
        }
    }
    return count;
}

static void draw_reach(const struct wall_break_instance *map, const uint8_t *fewest_breaks,
                       size_t panel, struct scene *scene) {
    size_t reached = 1;
    for (size_t breaks = 0; breaks <= map->breaks; breaks++) {
        reached += draw_newly_reached(&map->grid, fewest_breaks, breaks, panel, scene);
        scene_frame(scene, tr("Breaks used: %zu of %zu. Cells in reach: %zu, and not the goal."),
                    breaks, map->breaks, reached);
    }
    scene_summary(scene, tr("No route: every way to the goal breaks more walls than %zu."),
                  map->breaks);
}

void wall_break_draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    const struct wall_break_instance *map = instance;
    puri_wall_break_witness *witness = explained(map);
    scene_use_styles(scene, witness->fewest_breaks ? REACH_STYLES : ROUTE_STYLES,
                     COUNT_OF(ROUTE_STYLES));
    size_t panel = scene_add_grid(scene, NULL, &map->grid, WALL_BREAK_GRID.alphabet);
    scene_put(scene, panel, grid_last_cell(&map->grid), GOAL);
    scene_put(scene, panel, cell_of(0, 0), START);
    scene_frame(scene, tr("Start at the top left, which is cell 1. Breaks left: %zu."),
                map->breaks);
    if (witness->fewest_breaks) {
        draw_reach(map, witness->fewest_breaks, panel, scene);
    } else {
        draw_route(map, &witness->route, panel, scene);
    }
    puri_witness_free(witness);
}
