/* Shows each order of robots, up to the crash. */
#include "grid/grid.h"
#include "memory/must.h"
#include "problems/robots/robots_motion.h"
#include "problems/robots/robots_rules.h"
#include "problems/tables.h"
#include "scene/scene.h"
#include "text/language.h"

enum { FREE_CELL, ROBOT, TRAIL, MOVER, STRUCK };

static const struct style STYLES[] = {
    [FREE_CELL] = {".", COLOUR_FLOOR, .legend = N_("open cell")},
    [ROBOT] = {"1^", COLOUR_BLUE, N_("a robot's number and heading"), .is_round = true,
               .is_pointing = true},
    [TRAIL] = {"o", COLOUR_SKY, .legend = N_("cell that a robot has left")},
    [MOVER] = {"1^!", COLOUR_ORANGE, N_("robot that crashes"), .is_round = true,
               .is_pointing = true},
    [STRUCK] = {"1^*", COLOUR_PURPLE, N_("robot that is hit"), .is_round = true,
                .is_pointing = true},
};

/* Both in the order of ROBOTS_HEADINGS. */
static const char POINTERS[] = "^>v<";
static const char *const HEADING_NAMES[] = {N_("north"), N_("east"), N_("south"), N_("west")};

static void sink_robot(struct witness_sink *sink, const char *name, puri_robots_robot robot) {
    sink_pack(sink, name, "{s:i, s:i, s:s#}", "x", (int)robot.x + 1, "y", (int)robot.y + 1,
              "heading", &robot.heading, 1);
}

static void sink_crash(struct witness_sink *sink, const puri_robots_witness *witness) {
    const puri_robots_outcome outcome = witness->outcome;
    if (outcome.ending == PURI_ROBOTS_NO_CRASH) {
        sink_pack(sink, "crash", "n");
        return;
    }
    sink_record(sink, "crash");
    sink_size(sink, "order", witness->move_count);
    sink_size(sink, "robot", outcome.mover + 1);
    if (outcome.ending == PURI_ROBOTS_HIT_WALL) {
        sink_pack(sink, "into", "s", "wall");
    } else {
        sink_size(sink, "into", outcome.struck + 1);
    }
    sink_record_end(sink);
}

static void give_witness(const void *instance, struct witness_sink *sink) {
    const puri_robots_plan *plan = instance;
    puri_robots_witness *witness = NULL;
    must_succeed(puri_robots_explain(plan, &witness, NULL));
    sink_list(sink, "moves");
    for (size_t i = 0; i < witness->move_count; i++) {
        const puri_robots_order order = plan->orders[i];
        sink_record(sink, NULL);
        sink_size(sink, "robot", order.robot + 1);
        sink_pack(sink, "action", "s#", &order.action, 1);
        sink_size(sink, "count", order.count);
        sink_robot(sink, "before", witness->moves[i].before);
        sink_robot(sink, "after", witness->moves[i].after);
        sink_record_end(sink);
    }
    sink_list_end(sink);
    sink_crash(sink, witness);
    puri_witness_free(witness);
}

/* One panel of the picture, and the robots as it shows them. */
struct stage {
    struct scene *scene;
    size_t panel;
    uint32_t height;
    puri_robots_robot *robots;
};

static size_t heading_index(puri_robots_robot robot) {
    return (size_t)(strchr(ROBOTS_HEADINGS, robot.heading) - ROBOTS_HEADINGS);
}

static puri_cell cell_under(const struct stage *stage, puri_robots_robot robot) {
    return cell_of(stage->height - 1 - robot.y, robot.x);
}

static void put_robot(const struct stage *stage, uint32_t index, unsigned style) {
    static const char *const MARKS[] = {[ROBOT] = "", [MOVER] = "!", [STRUCK] = "*"};
    const puri_robots_robot robot = stage->robots[index];
    scene_put_text(stage->scene, stage->panel, cell_under(stage, robot), style, "%u%c%s", index + 1,
                   POINTERS[heading_index(robot)], MARKS[style]);
    scene_focus(stage->scene, stage->panel, cell_under(stage, robot));
}

static struct stage add_stage(struct scene *scene, const puri_robots_plan *plan,
                              const char *label) {
    struct panel panel = {label, plan->height, plan->width, .is_numbered = true,
                          .rows_count_upward = true};
    struct stage stage = {scene, scene_add_panel(scene, panel), .height = plan->height};
    stage.robots = must_copy(&scene->arena, plan->robots, plan->robot_count, sizeof *plan->robots);
    for (uint32_t i = 0; i < plan->robot_count; i++) {
        put_robot(&stage, i, ROBOT);
    }
    return stage;
}

/* Returns the steps that the robot takes. */
static uint32_t draw_move(const struct stage *stage, uint32_t index, puri_robots_move move) {
    const puri_cell end = cell_under(stage, move.after);
    uint32_t steps = 0;
    for (puri_robots_robot place = move.before; !same_cell(cell_under(stage, place), end);
         steps++) {
        scene_put(stage->scene, stage->panel, cell_under(stage, place), TRAIL);
        place = robot_after(place, ROBOTS_FORWARD, 1);
    }
    if (steps != 0) {
        scene_line(stage->scene, stage->panel, cell_under(stage, move.before), end, TRAIL);
    }
    stage->robots[index] = move.after;
    put_robot(stage, index, ROBOT);
    return steps;
}

static const char *describe_crash(const struct stage *stage, puri_robots_outcome crash,
                                  uint32_t step) {
    struct arena *arena = &stage->scene->arena;
    const puri_robots_robot mover = stage->robots[crash.mover];
    if (crash.ending == PURI_ROBOTS_HIT_WALL) {
        return must_format(arena, tr("step %s, %s from (%u, %u), leaves the field."),
                           ordinal(step).text, tr(HEADING_NAMES[heading_index(mover)]), mover.x + 1,
                           mover.y + 1);
    }
    const puri_robots_robot struck = stage->robots[crash.struck];
    return must_format(arena, tr("step %s hits robot %u at (%u, %u)."), ordinal(step).text,
                       crash.struck + 1, struck.x + 1, struck.y + 1);
}

static const char *describe_move(const struct stage *stage, puri_robots_order order) {
    const puri_robots_robot robot = stage->robots[order.robot];
    const char *heading = tr(HEADING_NAMES[heading_index(robot)]);
    if (order.action == ROBOTS_FORWARD) {
        return must_format(&stage->scene->arena, tr("robot %u walks %s to (%u, %u)."),
                           order.robot + 1, heading, robot.x + 1, robot.y + 1);
    }
    return must_format(&stage->scene->arena, tr("robot %u now faces %s."), order.robot + 1,
                       heading);
}

static void draw_orders(const struct stage *stage, const puri_robots_plan *plan,
                        const puri_robots_witness *witness) {
    const puri_robots_outcome outcome = witness->outcome;
    for (size_t i = 0; i < witness->move_count; i++) {
        const puri_robots_order order = plan->orders[i];
        const bool crashes = i + 1 == witness->move_count && outcome.ending != PURI_ROBOTS_NO_CRASH;
        uint32_t steps = draw_move(stage, order.robot, witness->moves[i]);
        if (crashes && outcome.ending == PURI_ROBOTS_HIT_ROBOT) {
            put_robot(stage, outcome.struck, STRUCK);
        }
        if (crashes) {
            put_robot(stage, outcome.mover, MOVER);
        }
        scene_frame(stage->scene, tr("Order %s (%u %c %u): %s"), ordinal(i + 1).text,
                    order.robot + 1, order.action, order.count,
                    crashes ? describe_crash(stage, outcome, steps + 1)
                            : describe_move(stage, order));
    }
}

static void summarise(struct scene *scene, const puri_robots_witness *witness) {
    const puri_robots_outcome outcome = witness->outcome;
    if (outcome.ending == PURI_ROBOTS_NO_CRASH) {
        scene_summary(scene, "%s", tr("Every order is carried out without a crash."));
    } else if (outcome.ending == PURI_ROBOTS_HIT_WALL) {
        scene_summary(scene, tr("Order %s sends robot %u into the wall."),
                      ordinal(witness->move_count).text, outcome.mover + 1);
    } else {
        scene_summary(scene, tr("Order %s sends robot %u into robot %u."),
                      ordinal(witness->move_count).text, outcome.mover + 1, outcome.struck + 1);
    }
}

static void draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    const puri_robots_plan *plan = instance;
    puri_robots_witness *witness = NULL;
    must_succeed(puri_robots_explain(plan, &witness, NULL));
    summarise(scene, witness);
    scene->telling = TELL_CAPTIONS;
    scene_use_styles(scene, STYLES, COUNT_OF(STYLES));
    add_stage(scene, plan, tr("Before the orders"));
    const struct stage stage = add_stage(scene, plan, tr("After the orders"));
    scene_frame(scene, "%s", tr("Cell (1, 1) is at the bottom left: x grows east and y north."));
    draw_orders(&stage, plan, witness);
    if (witness->move_count < plan->order_count) {
        scene_note(scene, tr("Only the first crash counts. Orders ignored after it: %zu."),
                   plan->order_count - witness->move_count);
    }
    puri_witness_free(witness);
}

const struct picture_hooks robots_picture = {give_witness, .draw = draw};
