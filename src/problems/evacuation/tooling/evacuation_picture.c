/* Shows the race on one map of an evacuation, in any spelling. */
#include "base/sizes.h"
#include "gen/canvas.h"
#include "grid/spread.h"
#include "memory/must.h"
#include "problems/evacuation/tooling/evacuation_tooling.h"
#include "scene/frontier.h"
#include "text/language.h"

/* The first four are in the order of the format's alphabet. */
enum {
    OPEN,
    WALL,
    FIRST_FIRE,
    START,
    BURNING,
    VISITED,
    BURNT_BEHIND,
    BURNT_START,
    TRAIL,
    PERSON,
    EXIT,
    BURNT_EXIT,
    LOST_EXIT
};

static const struct style STYLES[] = {
    [OPEN] = {".", COLOUR_FLOOR, .legend = N_("open cell")},
    [WALL] = {"#", COLOUR_WALL, .legend = N_("wall")},
    [FIRST_FIRE] = {"F", COLOUR_RED, .legend = N_("fire at time 0")},
    [START] = {"S", COLOUR_BLUE, .legend = N_("start")},
    [BURNING] = {"*", COLOUR_ORANGE, .legend = N_("burning")},
    [VISITED] = {"o", COLOUR_SKY, .legend = N_("reached ahead of the fire")},
    [BURNT_BEHIND] = {"x", COLOUR_YELLOW, .legend = N_("reached first, and burnt since")},
    [BURNT_START] = {"s", COLOUR_YELLOW, .legend = N_("start, burnt since")},
    [TRAIL] = {"", COLOUR_SKY, .legend = N_("route")},
    [PERSON] = {"@", COLOUR_BLUE, .legend = N_("person"), .is_round = true},
    [EXIT] = {"E", COLOUR_GREEN, .legend = N_("way out")},
    [BURNT_EXIT] = {"e", COLOUR_GREEN, .legend = N_("way out, burnt just after")},
    [LOST_EXIT] = {"!", COLOUR_PURPLE, .legend = N_("exit that burns too soon")},
};

enum { MAP_PANEL, LONGEST_TIMED_SIDE = 15 };

static void sink_time(struct witness_sink *sink, const char *name, uint32_t time) {
    if (time == PURI_NEVER) {
        sink_pack(sink, name, "n");
    } else {
        sink_size(sink, name, time);
    }
}

/* The map, with an o on every cell that the person can get to. */
static void sink_reach(struct witness_sink *sink, const puri_grid *map, const uint32_t *arrivals) {
    SCOPED(arena) scratch = {0};
    struct canvas reach = canvas_copy(&scratch, map);
    for (size_t i = 0; i < grid_area(map); i++) {
        if (arrivals[i] != PURI_NEVER && arrivals[i] != 0) {
            reach.cells[i] = 'o';
        }
    }
    sink_grid(sink, "reach", &reach.grid);
}

void evacuation_witness(const puri_grid *map, const struct evacuation_format *format,
                        struct witness_sink *sink) {
    puri_escape_witness *witness = NULL;
    must_succeed(evacuation_explain(map, format, &witness, NULL));
    const puri_route *route = &witness->route;
    sink_time(sink, "time", witness->time);
    sink_route(sink, "route", route);
    sink_list(sink, "ignitions");
    for (size_t i = 0; i < route->length; i++) {
        sink_time(sink, NULL, witness->ignitions[grid_index(map, route->cells[i])]);
    }
    sink_list_end(sink);
    if (witness->time == PURI_NEVER) {
        sink_reach(sink, map, witness->arrivals);
    }
    puri_witness_free(witness);
}

struct story {
    const puri_grid *map;
    const puri_escape_witness *witness;
    const char *unit;
    char person;
    struct timetable fire;
    struct scene *scene;
};

static const char *spelt(const struct story *story, size_t time) {
    return must_format(&story->scene->arena, story->unit, time);
}

static void spread_fire(const struct story *story, size_t time) {
    static const unsigned BURNT[] = {
        [OPEN] = BURNING, [START] = BURNT_START, [VISITED] = BURNT_BEHIND, [EXIT] = BURNT_EXIT};
    for (uint32_t i = story->fire.first[time]; i != PURI_NEVER; i = story->fire.next[i]) {
        scene_put(story->scene, MAP_PANEL, grid_cell(story->map, i),
                  BURNT[story->scene->looks[i].style]);
    }
}

static void caption_step(const struct story *story, size_t time, puri_cell cell) {
    uint32_t ignition = story->witness->ignitions[grid_index(story->map, cell)];
    if (ignition == PURI_NEVER) {
        scene_frame(story->scene, tr("At %s: row %u, column %u, which never burns."),
                    spelt(story, time), cell.row + 1, cell.column + 1);
    } else {
        scene_frame(story->scene, tr("At %s: row %u, column %u, which catches fire at %s."),
                    spelt(story, time), cell.row + 1, cell.column + 1, spelt(story, ignition));
    }
}

/* The person's times if the fire never spread. */
static const uint32_t *unhurried_times(const struct story *story) {
    struct arena *arena = &story->scene->arena;
    uint32_t *deadlines = unreached_costs(grid_area(story->map), arena);
    for (uint32_t i = story->fire.first[0]; i != PURI_NEVER; i = story->fire.next[i]) {
        deadlines[i] = 0;
    }
    return must_exist(spread_times(story->map, story->person, EVACUATION_WALL, deadlines, arena));
}

/* Marks the exits that lie fewer than `steps` away, and says why they fail; false if there is none.
 * A fire that cuts off a way to an exit can follow that way, so it is at the exit no later. */
static bool draw_lost_exits(const struct story *story, uint32_t steps) {
    struct scene *scene = story->scene;
    const uint32_t *walks = unhurried_times(story);
    puri_cell door;
    if (!find_nearest_exit(story->map, walks, &door) ||
        walks[grid_index(story->map, door)] >= steps) {
        return false;
    }
    size_t count = 0;
    for (size_t i = 0; i < grid_area(story->map); i++) {
        if (walks[i] < steps && is_on_border(story->map, grid_cell(story->map, i))) {
            scene_put(scene, MAP_PANEL, grid_cell(story->map, i), LOST_EXIT);
            count++;
        }
    }
    const size_t index = grid_index(story->map, door);
    scene_note(scene,
               tr("The nearest exit, at row %u, column %u, burns from %s, and the person "
                  "cannot be there before %s. A tie goes to the fire."),
               door.row + 1, door.column + 1, spelt(story, story->witness->ignitions[index]),
               spelt(story, walks[index]));
    if (count > 1) {
        scene_note(
            scene, "%s",
            steps == PURI_NEVER
                ? tr("Every other exit that the person could walk to burns too soon as well.")
                : tr("Every other exit that is nearer than the way out burns too soon as well."));
    }
    return true;
}

static void draw_escape(const struct story *story) {
    struct scene *scene = story->scene;
    const puri_route *route = &story->witness->route;
    for (size_t time = 1; time < route->length; time++) {
        if (time > 1) {
            scene_put(scene, MAP_PANEL, route->cells[time - 1], VISITED);
        }
        spread_fire(story, time);
        scene_put(scene, MAP_PANEL, route->cells[time], PERSON);
        scene_line(scene, MAP_PANEL, route->cells[time - 1], route->cells[time], TRAIL);
        scene_focus(scene, MAP_PANEL, route->cells[time]);
        if (scene_is_due(time, route->length - 1)) {
            caption_step(story, time, route->cells[time]);
        }
    }
    scene_put(scene, MAP_PANEL, route->cells[route->length - 1], EXIT);
    spread_fire(story, route->length);
    if (!draw_lost_exits(story, (uint32_t)route->length - 1)) {
        scene_note(scene, "%s", tr("Even if the fire did not spread, no exit would be nearer."));
    }
    scene_frame(scene, tr("At %s the person has stepped off the map. That is the answer."),
                spelt(story, route->length));
    scene_summary(scene, tr("The person gets out in %s."), spelt(story, route->length));
}

static void draw_reach(const struct story *story) {
    struct scene *scene = story->scene;
    const puri_route *route = &story->witness->route;
    const struct timetable person =
        timetable_of(story->witness->arrivals, grid_area(story->map), route->length, &scene->arena);
    size_t count = 1;
    for (size_t time = 1; time < route->length; time++) {
        spread_fire(story, time);
        for (uint32_t i = person.first[time]; i != PURI_NEVER; i = person.next[i], count++) {
            scene_put(scene, MAP_PANEL, grid_cell(story->map, i), VISITED);
        }
        scene_focus(scene, MAP_PANEL, route->cells[time]);
        if (scene_is_due(time, route->length - 1)) {
            scene_frame(scene, tr("At %s. Cells that the person can have reached: %zu."),
                        spelt(story, time), count);
        }
    }
    spread_fire(story, route->length);
    scene_summary(scene, "%s", tr("There is no escape."));
}

static void draw_failure(const struct story *story) {
    struct scene *scene = story->scene;
    if (!draw_lost_exits(story, PURI_NEVER)) {
        scene_note(scene, "%s",
                   tr("Even if the fire did not spread, no way would lead to an exit."));
    }
    scene_frame(scene, tr("At %s no new cell can be reached, and none so far is an exit."),
                spelt(story, story->witness->route.length));
}

static void draw_times(const puri_grid *map, const uint32_t *times, const char *label,
                       unsigned first_style, unsigned style, struct scene *scene) {
    struct panel panel = {label, map->rows, map->columns, .is_numbered = true};
    const size_t index = scene_add_panel(scene, panel);
    for (size_t i = 0; i < grid_area(map); i++) {
        puri_cell cell = grid_cell(map, i);
        if (times[i] != PURI_NEVER) {
            scene_put_text(scene, index, cell, times[i] == 0 ? first_style : style, "%u", times[i]);
        } else if (grid_at(map, cell) == EVACUATION_WALL) {
            scene_put(scene, index, cell, WALL);
        }
    }
}

void draw_evacuation(const puri_grid *map, const struct evacuation_format *format, const char *unit,
                     struct scene *scene) {
    puri_escape_witness *witness = NULL;
    must_succeed(evacuation_explain(map, format, &witness, NULL));
    const bool is_timed = larger(map->rows, map->columns) <= LONGEST_TIMED_SIDE;
    scene_use_styles(scene, STYLES, COUNT_OF(STYLES));
    scene_add_grid(scene, is_timed ? tr("The race") : NULL, map, format->grid.alphabet);
    if (is_timed) {
        draw_times(map, witness->arrivals, tr("Person's times"), START, VISITED, scene);
        draw_times(map, witness->ignitions, tr("Fire's times"), FIRST_FIRE, BURNING, scene);
    }
    scene_focus(scene, MAP_PANEL, witness->route.cells[0]);
    scene_frame(scene, "%s", tr("The person may enter a cell only before the fire gets there."));
    const struct story story = {
        map,
        witness,
        unit,
        format->person,
        timetable_of(witness->ignitions, grid_area(map), witness->route.length, &scene->arena),
        scene};
    if (witness->time != PURI_NEVER) {
        draw_escape(&story);
    } else {
        draw_reach(&story);
        draw_failure(&story);
    }
    puri_witness_free(witness);
}
