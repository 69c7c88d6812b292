/* Shows what each room of maze costs to reach, then a route and the rooms that it converts. */
#include "memory/must.h"
#include "problems/maze/maze_rules.h"
#include "problems/tables.h"
#include "puri/maze.h"
#include "scene/frontier.h"
#include "text/language.h"
#include "tooling/models.h"

enum { BLACK_ROOM, WHITE_ROOM, FRONTIER, GOAL_COST, ROUTE, CONVERTED, START, GOAL };

static const struct style STYLES[] = {
    [BLACK_ROOM] = {"#", COLOUR_BLACK, .legend = N_("black room")},
    [WHITE_ROOM] = {".", COLOUR_WHITE, .legend = N_("white room")},
    [FRONTIER] = {"n", COLOUR_YELLOW, .legend = N_("first reached by turning n rooms")},
    [GOAL_COST] = {"Gn", COLOUR_GREEN, .legend = N_("the goal, first reached at n")},
    [ROUTE] = {"o", COLOUR_SKY, .legend = N_("route")},
    [CONVERTED] = {"X", COLOUR_ORANGE, .legend = N_("black room turned white")},
    [START] = {"S", COLOUR_BLUE, .legend = N_("start")},
    [GOAL] = {"G", COLOUR_PURPLE, .legend = N_("goal")},
};

static void give_witness(const void *instance, struct witness_sink *sink) {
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
        if (scene_is_due(step, steps) && converted == 0) {
            scene_frame(scene, tr("Row %u, column %u is white."), room.row + 1, room.column + 1);
        } else if (scene_is_due(step, steps)) {
            scene_frame(scene,
                        is_black
                            ? tr("Row %u, column %u is black: turn it white. Turned so far: %zu.")
                            : tr("Row %u, column %u is white. Turned so far: %zu."),
                        room.row + 1, room.column + 1, converted);
        }
    }
}

/* The solver's search, carried on to every room. */
static const uint32_t *room_costs(const puri_grid *rooms, struct arena *arena) {
    uint32_t *costs = unreached_costs(grid_area(rooms), arena);
    struct deque queue = must_deque(grid_area(rooms), arena);
    costs[0] = 0;
    for (deque_push_back(&queue, 0); queue.count != 0;) {
        const uint32_t room = deque_pop_front(&queue);
        for (enum direction heading = NORTH; heading < DIRECTION_COUNT; heading++) {
            const puri_cell next = cell_beside(grid_cell(rooms, room), heading);
            const uint32_t index = (uint32_t)grid_index(rooms, next);
            if (grid_contains(rooms, next) && costs[index] == PURI_NEVER) {
                const bool is_black = grid_at(rooms, next) == MAZE_BLACK;
                costs[index] = costs[room] + is_black;
                (is_black ? deque_push_back : deque_push_front)(&queue, index);
            }
        }
    }
    return costs;
}

static void draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    const puri_grid *rooms = instance;
    puri_maze_witness *witness = NULL;
    must_succeed(puri_maze_explain(rooms, &witness, NULL));
    if (witness->conversions == 0) {
        scene_summary(scene, "%s", tr("No black room needs to be turned white."));
    } else {
        scene_summary(scene, tr("The fewest black rooms to turn white: %zu."),
                      witness->conversions);
    }
    scene_use_styles(scene, STYLES, COUNT_OF(STYLES));
    scene_add_grid(scene, tr("Fewest black rooms"), rooms, MAZE_GRID.alphabet);
    const size_t panel = scene_add_grid(scene, tr("A best route"), rooms, MAZE_GRID.alphabet);
    scene_put(scene, panel, grid_last_cell(rooms), GOAL);
    scene_put(scene, panel, cell_of(0, 0), START);
    scene_frame(scene, "%s", tr("Start at the top left. Only black rooms cost anything."));
    draw_frontiers(
        scene,
        &(struct frontiers){
            .costs = room_costs(rooms, &scene->arena),
            .goal = grid_area(rooms) - 1,
            .style = FRONTIER,
            .goal_style = GOAL_COST,
            .passed_styles = (const unsigned[]){BLACK_ROOM, WHITE_ROOM},
            .cost = tr("Rooms turned: %u"),
            .no_cost = tr("Rooms turned: 0"),
            .caption = tr("%s. Newly in reach: %zu, and not the goal."),
            .goal_caption = tr("%s. The goal is in reach for the first time."),
            .note = tr(
                "Each number is the fewest black rooms on any way to that room, so no route does "
                "better.")});
    draw_route(rooms, &witness->route, panel, scene);
    puri_witness_free(witness);
}

const struct picture_hooks maze_picture = {give_witness, .draw = draw};
