/* Shows how soon each cell of wall-break is reached, then a route and the walls that it breaks;
 * or else how far the breaks get. */
#include "base/sizes.h"
#include "grid/deque.h"
#include "memory/must.h"
#include "problems/tables.h"
#include "problems/wall-break/wall_break_rules.h"
#include "puri/wall_break.h"
#include "scene/frontier.h"
#include "text/language.h"

enum {
    OPEN,
    WALL,
    START,
    GOAL,
    REACHED,
    FRONTIER,
    GOAL_COST,
    PASSED,
    BROKEN,
    OPEN_IN_REACH,
    WALL_IN_REACH
};

/* Searching every cell of a larger grid would take a hundred times as long as solving it. */
enum { MOST_SEARCHED_CELLS = 200 * 200 };

static const struct style STYLES[] = {
    [OPEN] = {".", COLOUR_FLOOR, .legend = N_("open cell")},
    [WALL] = {"#", COLOUR_WALL, .legend = N_("wall")},
    [START] = {"S", COLOUR_BLUE, .legend = N_("start")},
    [GOAL] = {"G", COLOUR_PURPLE, .legend = N_("goal")},
    [REACHED] = {"", COLOUR_GREY, .legend = N_("reached earlier")},
    [FRONTIER] = {"n", COLOUR_YELLOW, .legend = N_("first reached as cell n of a route")},
    [GOAL_COST] = {"Gn", COLOUR_GREEN, .legend = N_("the goal, first reached at n")},
    [PASSED] = {"o", COLOUR_SKY, .legend = N_("route")},
    [BROKEN] = {"X", COLOUR_ORANGE, .legend = N_("broken wall")},
    [OPEN_IN_REACH] = {"n", COLOUR_SKY, .legend = N_("open cell reached with n breaks")},
    [WALL_IN_REACH] = {"#n", COLOUR_ORANGE, .legend = N_("wall reached as break number n")},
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

static void give_witness(const void *instance, const struct witness_sink *sink) {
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
    puri_cell drawn_to = route->cells[0]; /* a straight stretch is one line */
    for (size_t step = 1; step <= steps; step++) {
        const puri_cell cell = route->cells[step];
        const bool is_broken = is_wall(&map->grid, cell);
        broken += is_broken;
        if (step < steps) {
            scene_put(scene, panel, cell, is_broken ? BROKEN : PASSED);
        }
        const bool is_due = is_broken || scene_is_due(step, steps);
        const puri_cell next = route->cells[smaller(step + 1, steps)];
        if (is_due || (next.row != drawn_to.row && next.column != drawn_to.column)) {
            scene_line(scene, panel, drawn_to, cell, PASSED);
            drawn_to = cell;
        }
        if (is_due) {
            scene_focus(scene, panel, cell);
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

/* The cells on a shortest route to each cell. A cell is entered again only with fewer breaks
 * spent. A state is spent * cells + cell. */
static const uint32_t *route_lengths(const struct wall_break_instance *map, struct arena *arena) {
    const puri_grid *grid = &map->grid;
    const size_t area = grid_area(grid);
    uint32_t *lengths = unreached_costs(area, arena);
    uint32_t *fewest = unreached_costs(area, arena);
    struct deque queue;
    if (!deque_open(&queue, area * (map->breaks + 1), arena)) {
        exit_without_memory();
    }
    lengths[0] = 1;
    fewest[0] = 0;
    deque_push_back(&queue, 0);
    for (uint32_t length = 2; queue.count != 0 && lengths[area - 1] == PURI_NEVER; length++) {
        for (size_t left = queue.count; left != 0; left--) {
            const uint32_t state = deque_pop_front(&queue);
            for (enum direction heading = NORTH; heading < DIRECTION_COUNT; heading++) {
                const puri_cell next = cell_beside(grid_cell(grid, state % area), heading);
                if (!grid_contains(grid, next)) {
                    continue;
                }
                const size_t index = grid_index(grid, next);
                const size_t spent = state / area + is_wall(grid, next);
                if (spent <= map->breaks && spent < fewest[index]) {
                    fewest[index] = (uint32_t)spent;
                    lengths[index] = (uint32_t)smaller(lengths[index], length);
                    deque_push_back(&queue, (uint32_t)(spent * area + index));
                }
            }
        }
    }
    return lengths;
}

static void draw_proof(const struct wall_break_instance *map, const puri_route *route,
                       struct scene *scene) {
    const uint32_t *lengths = route_lengths(map, &scene->arena);
    draw_frontiers(
        scene,
        &(struct frontiers){
            .costs = lengths,
            .goal = grid_area(&map->grid) - 1,
            .style = FRONTIER,
            .goal_style = GOAL_COST,
            .passed_styles = (const unsigned[]){REACHED, WALL},
            .caption = tr("Length: %u. Cells newly in reach: %zu, and not the goal."),
            .goal_caption = tr("Length: %u. The goal is in reach for the first time."),
            .note =
                tr("Each number is the length of the shortest route to that cell, so none to the "
                   "goal is shorter.")});
    for (size_t i = 0; i < route->length; i++) {
        const puri_cell cell = route->cells[i];
        if (lengths[grid_index(&map->grid, cell)] != i + 1) {
            scene_note(scene,
                       tr("The route passes row %u, column %u later than it could, to keep a break "
                          "in hand."),
                       cell.row + 1, cell.column + 1);
            break;
        }
    }
}

static size_t add_map(const puri_grid *grid, const char *label, struct scene *scene) {
    const size_t panel = scene_add_grid(scene, label, grid, WALL_BREAK_GRID.alphabet);
    scene_put(scene, panel, grid_last_cell(grid), GOAL);
    scene_put(scene, panel, cell_of(0, 0), START);
    return panel;
}

static void close_first_frame(const struct wall_break_instance *map, struct scene *scene) {
    scene_frame(scene, tr("Start at the top left, which is cell 1. Breaks left: %zu."),
                map->breaks);
}

static void draw_success(const struct wall_break_instance *map, const puri_route *route,
                         struct scene *scene) {
    const puri_grid *grid = &map->grid;
    const bool is_searched = grid_area(grid) <= MOST_SEARCHED_CELLS;
    if (is_searched) {
        scene_add_grid(scene, tr("Shortest lengths"), grid, WALL_BREAK_GRID.alphabet);
    }
    const size_t panel = add_map(grid, is_searched ? tr("A best route") : NULL, scene);
    close_first_frame(map, scene);
    if (is_searched) {
        draw_proof(map, route, scene);
    } else if (route->length == grid->rows + grid->columns - 1) {
        scene_note(scene, "%s", tr("Every step goes right or down, so no route is shorter."));
    } else {
        scene_note(scene, tr("Why no route is shorter is drawn for grids of up to %d cells."),
                   MOST_SEARCHED_CELLS);
    }
    draw_route(map, route, panel, scene);
}

/* Draws the cells that need from `least` to `most` breaks, and returns how many there are. */
static size_t draw_reached(const puri_grid *grid, const uint8_t *fewest_breaks, size_t least,
                           size_t most, size_t panel, struct scene *scene) {
    struct look looks[WALL_BREAK_BREAKS_CAP + 1][2];
    for (size_t breaks = least; breaks <= most; breaks++) {
        looks[breaks][false] = scene_look(scene, OPEN_IN_REACH, "%zu", breaks);
        looks[breaks][true] = scene_look(scene, WALL_IN_REACH, "#%zu", breaks);
    }
    size_t count = 0;
    puri_cell last = {0, 0};
    for (puri_cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        for (cell.column = cell.row == 0; cell.column < grid->columns; cell.column++) {
            const size_t i = grid_index(grid, cell);
            if (least <= fewest_breaks[i] && fewest_breaks[i] <= most) {
                scene_set(scene, panel, i, looks[fewest_breaks[i]][is_wall(grid, cell)]);
                last = cell;
                count++;
            }
        }
    }
    if (count != 0) {
        scene_focus(scene, panel, last);
    }
    return count;
}

/* A large grid gets the last frame alone, which holds all that the others tell. */
static void draw_failure(const struct wall_break_instance *map, const uint8_t *fewest_breaks,
                         struct scene *scene) {
    const size_t panel = add_map(&map->grid, NULL, scene);
    const bool is_stepped = grid_area(&map->grid) <= MOST_SEARCHED_CELLS;
    if (is_stepped) {
        close_first_frame(map, scene);
    }
    size_t reached = 1;
    for (size_t most = is_stepped ? 0 : map->breaks; most <= map->breaks; most++) {
        reached +=
            draw_reached(&map->grid, fewest_breaks, is_stepped ? most : 0, most, panel, scene);
        scene_frame(scene, tr("Breaks used: %zu of %zu. Cells in reach: %zu, and not the goal."),
                    most, map->breaks, reached);
    }
    scene_summary(scene, tr("No route: every way to the goal breaks more walls than %zu."),
                  map->breaks);
}

static void draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    const struct wall_break_instance *map = instance;
    puri_wall_break_witness *witness = explained(map);
    scene_use_styles(scene, STYLES, COUNT_OF(STYLES));
    if (witness->fewest_breaks) {
        draw_failure(map, witness->fewest_breaks, scene);
    } else {
        draw_success(map, &witness->route, scene);
    }
    puri_witness_free(witness);
}

const struct picture_hooks wall_break_picture = {give_witness, .draw = draw};
