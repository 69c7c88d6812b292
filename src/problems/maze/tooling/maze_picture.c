/* Shows the route of maze and the rooms that it converts. */
#include "memory/must.h"
#include "problems/maze/tooling/maze_tooling.h"
#include "puri/maze.h"
#include "scene/scene.h"
#include "text/language.h"

enum { BLACK_ROOM, WHITE_ROOM, ROUTE, CONVERTED, START, GOAL };

static const struct style STYLES[] = {
    [BLACK_ROOM] = {"#", COLOUR_WALL, .legend = N_("black room")},
    [WHITE_ROOM] = {".", COLOUR_FLOOR, .legend = N_("white room")},
    [ROUTE] = {"o", COLOUR_SKY, .legend = N_("route")},
    [CONVERTED] = {"X", COLOUR_ORANGE, .legend = N_("black room turned white")},
    [START] = {"S", COLOUR_BLUE, .legend = N_("start")},
    [GOAL] = {"G", COLOUR_PURPLE, .legend = N_("goal")},
};

void maze_witness(const void *instance, const struct witness_sink *sink) {
    puri_maze_witness *witness = NULL;
    must_succeed(puri_maze_explain(instance, &witness, NULL));
    sink_route(sink, "route", &witness->route);
    sink_route_letters(sink, "converted", &witness->route, instance, MAZE_BLACK);
    puri_witness_free(witness);
}

static void draw_route(const puri_grid *rooms, const puri_route *route, size_t panel,
                       struct scene *scene) {
    const size_t steps = route->length - 1;
    size_t converted = 0;
    for (size_t step = 1; step <= steps; step++) {
        puri_cell room = route->cells[step];
        bool is_black = grid_at(rooms, room) == MAZE_BLACK;
        converted += is_black;
        if (step < steps) {
            scene_put(scene, panel, room, is_black ? CONVERTED : ROUTE);
        }
        scene_line(scene, panel, route->cells[step - 1], room, ROUTE);
        scene_focus(scene, panel, room);
        if (scene_is_due(step, steps)) {
            scene_frame(scene,
                        is_black
                            ? tr("Row %u, column %u is black: turn it white. Turned so far: %zu.")
                            : tr("Row %u, column %u is white. Turned so far: %zu."),
                        room.row + 1, room.column + 1, converted);
        }
    }
}

void maze_draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    const puri_grid *rooms = instance;
    puri_maze_witness *witness = NULL;
    must_succeed(puri_maze_explain(rooms, &witness, NULL));
    scene_summary(scene, tr("The fewest black rooms to turn white: %zu."), witness->conversions);
    scene_use_styles(scene, STYLES, COUNT_OF(STYLES));
    size_t panel = scene_add_grid(scene, NULL, rooms, MAZE_GRID.alphabet);
    scene_put(scene, panel, grid_last_cell(rooms), GOAL);
    scene_put(scene, panel, cell_of(0, 0), START);
    scene_frame(scene, "%s", tr("Start at the top left. Only black rooms cost anything."));
    draw_route(rooms, &witness->route, panel, scene);
    puri_witness_free(witness);
}
