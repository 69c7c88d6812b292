/* Shows how soon each cell of wall-break is reached with each number of breaks left, then a route
 * and the walls that it breaks; or else how far the breaks get. */
#include "base/sizes.h"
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
    REACHED_WALL,
    FRONTIER,
    GOAL_COST,
    PASSED,
    BROKEN,
    OPEN_IN_REACH,
    WALL_IN_REACH
};

/* Searching every cell of a larger grid would take a hundred times as long as solving it. */
enum { MOST_SEARCHED_CELLS = 200 * 200 };
/* Each number of breaks left has a panel, if they are few or the grid is small. */
enum { FEW_LAYERS = 3, SMALL_SIDE = 12 };

static const struct style STYLES[] = {
    [OPEN] = {".", COLOUR_FLOOR, .legend = N_("open cell")},
    [WALL] = {"#", COLOUR_WALL, .legend = N_("wall")},
    [START] = {"S", COLOUR_BLUE, .legend = N_("start")},
    [GOAL] = {"G", COLOUR_PURPLE, .legend = N_("goal")},
    [REACHED] = {"", COLOUR_GREY, .legend = N_("reached earlier")},
    [REACHED_WALL] = {"#n", COLOUR_WALL, .legend = N_("wall broken as cell n of a route")},
    [FRONTIER] = {"n", COLOUR_YELLOW, .legend = N_("reached as cell n of a route")},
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

static void sink_reach(struct witness_sink *sink, const puri_grid *grid,
                       const uint8_t *fewest_breaks) {
    sink_list(sink, "fewest_breaks");
    for (size_t row = 0; row < grid->rows; row++) {
        sink_list(sink, NULL);
        for (size_t column = 0; column < grid->columns; column++) {
            uint8_t fewest = fewest_breaks[row * grid->columns + column];
            if (fewest == PURI_WALL_BREAK_OUT_OF_REACH) {
                sink_pack(sink, NULL, "n");
            } else {
                sink_size(sink, NULL, fewest);
            }
        }
        sink_list_end(sink);
    }
    sink_list_end(sink);
}

static void give_witness(const void *instance, struct witness_sink *sink) {
    const struct wall_break_instance *map = instance;
    puri_wall_break_witness *witness = explained(map);
    if (witness->fewest_breaks) {
        sink_pack(sink, "route", "n");
        sink_reach(sink, &map->grid, witness->fewest_breaks);
    } else {
        sink_route(sink, "route", &witness->route);
        sink_route_letters(sink, "broken", &witness->route, &map->grid, WALL_BREAK_WALL);
    }
    puri_witness_free(witness);
}

static const char *breaks_left(size_t left, struct scene *scene) {
    return left == 0 ? tr("No break left")
                     : must_format(&scene->arena, tr("Breaks left: %zu"), left);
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
                        is_broken ? tr("Cell %s: break the wall in row %u, column %u. %s.")
                                  : tr("Cell %s: step to row %u, column %u. %s."),
                        ordinal(step + 1).text, cell.row + 1, cell.column + 1,
                        breaks_left(map->breaks - broken, scene));
        }
    }
    if (broken == 0) {
        scene_summary(scene, tr("Cells on a shortest route: %zu. No wall is broken."),
                      route->length);
    } else {
        scene_summary(scene,
                      tr("Cells on a shortest route: %zu. Walls broken: %zu of %zu allowed."),
                      route->length, broken, map->breaks);
    }
}

struct arrival {
    uint32_t cell;
    uint32_t length;
    uint32_t spent; /* breaks */
};

struct search {
    struct arrival *arrivals; /* in order of length */
    size_t count;
    uint32_t *firsts; /* for each cell, the index of its first arrival, or PURI_NEVER */
    size_t layers;    /* one more than the most breaks spent */
};

/* Breadth first, up to the length that reaches the goal. An arrival counts only if it has spent
 * fewer breaks than every other that is no later. */
static struct search search_states(const struct wall_break_instance *map, struct arena *arena) {
    const puri_grid *grid = &map->grid;
    const size_t area = grid_area(grid);
    struct arrival *arrivals = must_take(arena, area * (map->breaks + 1), sizeof *arrivals);
    struct search search = {arrivals, 1, unreached_costs(area, arena), 1};
    uint32_t *latests = unreached_costs(area, arena);
    arrivals[0].length = 1;
    search.firsts[0] = latests[0] = 0;
    for (size_t i = 0; i < search.count; i++) {
        const struct arrival from = arrivals[i];
        const uint32_t goal = search.firsts[area - 1];
        search.layers = larger(search.layers, from.spent + 1);
        if (goal != PURI_NEVER && from.length == arrivals[goal].length) {
            continue;
        }
        for (enum direction heading = NORTH; heading < DIRECTION_COUNT; heading++) {
            const puri_cell cell = cell_beside(grid_cell(grid, from.cell), heading);
            if (!grid_contains(grid, cell)) {
                continue;
            }
            const struct arrival next = {(uint32_t)grid_index(grid, cell), from.length + 1,
                                         from.spent + is_wall(grid, cell)};
            uint32_t *latest = &latests[next.cell];
            if (next.spent >= (*latest == PURI_NEVER ? map->breaks + 1 : arrivals[*latest].spent)) {
                continue;
            }
            if (*latest == PURI_NEVER || arrivals[*latest].length != next.length) {
                *latest = (uint32_t)search.count++;
            }
            arrivals[*latest] = next;
            search.firsts[next.cell] = (uint32_t)smaller(search.firsts[next.cell], *latest);
        }
    }
    return search;
}

/* The search's panels: one for each number of breaks left, or else one that they all share. */
static void add_layers(const struct wall_break_instance *map, const struct search *search,
                       struct scene *scene) {
    const bool is_small = larger(map->grid.rows, map->grid.columns) <= SMALL_SIDE;
    const bool is_shared = search->layers > (is_small ? SCENE_MOST_PANELS - 1 : FEW_LAYERS);
    scene->proof_panels = is_shared ? 1 : search->layers;
    for (size_t spent = 0; spent < scene->proof_panels; spent++) {
        scene_add_grid(
            scene, is_shared ? tr("Length/breaks left") : breaks_left(map->breaks - spent, scene),
            &map->grid, WALL_BREAK_GRID.alphabet);
    }
}

/* In a shared panel a cell keeps the numbers of its first arrival, and lights up for later ones. */
static void draw_arrival(const struct wall_break_instance *map, const struct search *search,
                         size_t index, bool is_newest, struct scene *scene) {
    const struct arrival arrival = search->arrivals[index];
    const puri_cell cell = grid_cell(&map->grid, arrival.cell);
    const bool is_shared = scene->proof_panels < search->layers;
    const size_t panel = is_shared ? 0 : arrival.spent;
    const bool is_goal = arrival.cell + 1 == grid_area(&map->grid);
    const bool is_broken = is_wall(&map->grid, cell);
    if (!is_newest) {
        scene_restyle(scene, panel, cell, is_broken ? REACHED_WALL : REACHED);
    } else if (is_shared && search->firsts[arrival.cell] != index) {
        scene_restyle(scene, panel, cell, FRONTIER);
    } else {
        scene_put_text(scene, panel, cell, is_goal ? GOAL_COST : FRONTIER,
                       is_shared ? "%s%u/%zu" : "%s%u",
                       is_goal     ? "G"
                       : is_broken ? "#"
                                   : "",
                       arrival.length, map->breaks - arrival.spent);
    }
    scene_focus(scene, panel, cell);
}

static void caption_length(uint32_t length, size_t fresh, size_t again, struct scene *scene) {
    if (again == 0) {
        scene_frame(scene, tr("Length: %u. Cells newly in reach: %zu, and not the goal."), length,
                    fresh);
    } else if (fresh == 0) {
        scene_frame(scene, tr("Length: %u. Cells reached again, with more breaks left: %zu."),
                    length, again);
    } else {
        scene_frame(
            scene,
            tr("Length: %u. Cells newly in reach: %zu. Reached again, with more breaks left: %zu."),
            length, fresh, again);
    }
}

static void draw_search(const struct wall_break_instance *map, const struct search *search,
                        struct scene *scene) {
    const uint32_t last = search->arrivals[search->count - 1].length;
    size_t passed = 0;
    size_t drawn = 0;
    for (uint32_t length = 1; length <= last; length++) {
        for (; passed < drawn; passed++) {
            draw_arrival(map, search, passed, false, scene);
        }
        size_t again = 0;
        for (; drawn < search->count && search->arrivals[drawn].length == length; drawn++) {
            draw_arrival(map, search, drawn, true, scene);
            again += search->firsts[search->arrivals[drawn].cell] != drawn;
        }
        if (length < last && scene_is_due(length, last)) {
            caption_length(length, drawn - passed - again, again, scene);
        }
    }
    scene_focus(scene, 0, grid_last_cell(&map->grid));
    scene_frame(scene, tr("Length: %u. The goal is in reach for the first time."), last);
    scene->proof_frames = scene->frame_count;
    scene_note(scene, "%s",
               scene->proof_panels < search->layers
                   ? tr("Each cell has the length of the shortest route to it, and the breaks that "
                        "this route has left. Longer routes with more breaks left are searched "
                        "too, so no route to the goal is shorter.")
                   : tr("Each number is the length of the shortest route to that cell with so many "
                        "breaks left, so no route to the goal is shorter. It is left out where a "
                        "route with more breaks left is as short."));
}

static void note_detour(const struct wall_break_instance *map, const struct search *search,
                        const puri_route *route, struct scene *scene) {
    for (size_t i = 0; i < route->length; i++) {
        const puri_cell cell = route->cells[i];
        if (search->arrivals[search->firsts[grid_index(&map->grid, cell)]].length != i + 1) {
            scene_note(scene,
                       tr("The route passes row %u, column %u later than it could, to keep a break "
                          "in hand."),
                       cell.row + 1, cell.column + 1);
            return;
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
    scene_frame(scene, tr("Start at the top left, which is cell 1. %s."),
                breaks_left(map->breaks, scene));
}

static void draw_success(const struct wall_break_instance *map, const puri_route *route,
                         struct scene *scene) {
    const puri_grid *grid = &map->grid;
    const bool is_searched = grid_area(grid) <= MOST_SEARCHED_CELLS;
    const struct search search =
        is_searched ? search_states(map, &scene->arena) : (struct search){0};
    add_layers(map, &search, scene);
    const size_t panel = add_map(grid, is_searched ? tr("A best route") : NULL, scene);
    close_first_frame(map, scene);
    if (is_searched) {
        draw_search(map, &search, scene);
        note_detour(map, &search, route, scene);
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
        if (most == 0) {
            scene_frame(scene, tr("With no break, cells in reach: %zu, and not the goal."),
                        reached);
        } else {
            scene_frame(scene,
                        tr("Breaks used: %zu of %zu. Cells in reach: %zu, and not the goal."), most,
                        map->breaks, reached);
        }
    }
    if (map->breaks == 0) {
        scene_summary(scene, "%s", tr("No route: every way to the goal breaks a wall."));
    } else {
        scene_summary(scene, tr("No route: every way to the goal breaks more walls than %zu."),
                      map->breaks);
    }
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
