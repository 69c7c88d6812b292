/* Draws the crane at work above its boxes and, for a short list, a table of every state. */
#include "base/sizes.h"
#include "grid/grid.h"
#include "memory/must.h"
#include "problems/crane/tooling/crane_list.h"
#include "text/language.h"

enum {
    BLANK,
    WHITE_BALL,
    BLACK_BALL,
    CRANE,
    STOPPED,
    PLACE,
    VISITED_BOX,
    WHITE_BOX,
    BLACK_BOX,
    MIXED_BOX,
    HEAP
};

static const struct style STYLES[] = {
    [BLANK] = {" ", COLOUR_NONE, .legend = NULL},
    [WHITE_BALL] = {"B", COLOUR_WHITE, N_("white ball"), .is_round = true},
    [BLACK_BALL] = {"C", COLOUR_BLACK, N_("black ball"), .is_round = true},
    [CRANE] = {"V", COLOUR_YELLOW, .legend = N_("crane")},
    [STOPPED] = {"!", COLOUR_RED, .legend = N_("the crane, stopped by a bad command")},
    [PLACE] = {".", COLOUR_FLOOR, .legend = N_("empty place")},
    [VISITED_BOX] = {"[]", COLOUR_YELLOW, .legend = N_("box under the crane")},
    [WHITE_BOX] = {"BB", COLOUR_WHITE, .legend = N_("two white balls")},
    [BLACK_BOX] = {"CC", COLOUR_BLACK, .legend = N_("two black balls")},
    [MIXED_BOX] = {"BC", COLOUR_GREY, .legend = N_("any other box")},
    [HEAP] = {"+n", COLOUR_GREY, .legend = N_("n more balls")},
};

/* The rows of the yard, from the top: the crane, its load, the boxes, then their numbers. */
enum { CRANE_ROW, LOAD_ROW, BOX_ROW = LOAD_ROW + CRANE_LARGEST_LOAD, DEEPEST_BOX = 4 };

enum { MOST_TABLED_BOXES = 12, MOST_TABLED_COMMANDS = 60 };

struct drawing {
    struct scene *scene;
    struct crane_machine machine;
    size_t depth; /* of a box as drawn */
    size_t yard;
    size_t table;
    bool has_table;
};

static size_t deepest_heap(const puri_crane_row *row, struct crane_list list, struct arena *arena) {
    struct crane_machine machine = crane_machine_at_start(row, arena);
    size_t deepest = 2;
    for (size_t i = 0; i < list.count; i++) {
        crane_machine_apply(&machine, list.commands[i]);
        struct crane_balls box = machine.boxes[machine.position];
        deepest = larger(deepest, box.white + box.black);
    }
    return deepest;
}

static unsigned ball_style(struct crane_balls balls, size_t index, unsigned absent) {
    if (index < balls.white) {
        return WHITE_BALL;
    }
    return index < balls.white + balls.black ? BLACK_BALL : absent;
}

static void draw_box(const struct drawing *drawing, size_t box) {
    const struct crane_balls balls = drawing->machine.boxes[box];
    for (size_t i = 0; i < drawing->depth; i++) {
        scene_put(drawing->scene, drawing->yard, cell_of(BOX_ROW + drawing->depth - 1 - i, box),
                  ball_style(balls, i, PLACE));
    }
    if (balls.white + balls.black > drawing->depth) {
        scene_put_text(drawing->scene, drawing->yard, cell_of(BOX_ROW, box), HEAP, "+%zu",
                       balls.white + balls.black - drawing->depth + 1);
    }
}

static void draw_crane(const struct drawing *drawing, size_t box, unsigned style) {
    const struct crane_balls load =
        style == BLANK ? (struct crane_balls){0} : drawing->machine.load;
    scene_put(drawing->scene, drawing->yard, cell_of(CRANE_ROW, box), style);
    for (size_t i = 0; i < CRANE_LARGEST_LOAD; i++) {
        scene_put(drawing->scene, drawing->yard, cell_of(LOAD_ROW + i, box),
                  ball_style(load, i, BLANK));
    }
}

static unsigned box_style(struct crane_balls balls) {
    if (balls.white + balls.black != 2 || balls.white == 1) {
        return MIXED_BOX;
    }
    return balls.white == 2 ? WHITE_BOX : BLACK_BOX;
}

static void draw_table_row(const struct drawing *drawing) {
    const struct crane_machine *machine = &drawing->machine;
    struct scene *scene = drawing->scene;
    for (size_t box = 0; box < machine->box_count; box++) {
        puri_cell cell = cell_of(machine->commands_done, box);
        const char *balls = crane_spelling(machine->boxes[box], &scene->arena);
        if (box == machine->position) {
            scene_put_text(scene, drawing->table, cell, VISITED_BOX, "[%-2s]", balls);
        } else {
            scene_put_text(scene, drawing->table, cell, box_style(machine->boxes[box]), "%s",
                           balls[0] != '\0' ? balls : ".");
        }
    }
    scene_put_text(scene, drawing->table, cell_of(machine->commands_done, machine->box_count),
                   BLANK, "%s", crane_spelling(machine->load, &scene->arena));
    scene_focus(scene, drawing->table, cell_of(machine->commands_done, machine->position));
}

/* A number stands right under its box. Above the crane, where a row wraps, it would seem to belong
 * to a box of the band before. */
static size_t add_yard(const puri_crane_row *row, size_t depth, struct scene *scene) {
    const size_t number_row = BOX_ROW + depth;
    const char **labels = must_take(&scene->arena, number_row + 1, sizeof *labels);
    labels[CRANE_ROW] = tr("crane");
    labels[LOAD_ROW] = tr("load");
    labels[BOX_ROW] = tr("boxes");
    labels[number_row] = tr("number");
    const size_t yard = scene_add_panel(scene, (struct panel){NULL, number_row + 1, row->boxes,
                                                              LAYOUT_STRIP, .row_labels = labels});
    for (size_t box = 0; box < row->boxes; box++) {
        scene_put_text(scene, yard, cell_of(number_row, box), BLANK, "%zu", box + 1);
    }
    return yard;
}

static size_t add_table(const puri_crane_row *row, struct crane_list list, bool is_stopped,
                        struct scene *scene) {
    const char **commands = must_take(&scene->arena, list.count + 2, sizeof *commands);
    commands[0] = tr("at the start");
    for (size_t i = 0; i < list.count; i++) {
        commands[i + 1] =
            must_format(&scene->arena, "%2zu %-13s", i + 1, CRANE_COMMANDS[list.commands[i]]);
    }
    commands[list.count + 1] = must_format(&scene->arena, "%2zu %-13s", list.count + 1, "");
    const char **headings = scene_labels(scene, "%zu", 1, row->boxes + 1);
    headings[row->boxes] = tr("load");
    return scene_add_panel(scene, (struct panel){.label = tr("After each command"),
                                                 .rows = list.count + 1 + is_stopped,
                                                 .columns = row->boxes + 1,
                                                 .layout = LAYOUT_TABLE,
                                                 .row_labels = commands,
                                                 .column_labels = headings});
}

static void draw_state(const struct drawing *drawing) {
    const size_t position = drawing->machine.position;
    draw_crane(drawing, position, CRANE);
    draw_box(drawing, position);
    scene_focus(drawing->scene, drawing->yard, cell_of(CRANE_ROW, position));
    if (drawing->has_table) {
        draw_table_row(drawing);
    }
}

static void draw_command(struct drawing *drawing, puri_crane_command command) {
    static const char *const CAPTIONS[] = {
        N_("%s: move left to box %zu."),
        N_("%s: move right to box %zu."),
        N_("%s: lift a white ball out of box %zu."),
        N_("%s: lift a black ball out of box %zu."),
        N_("%s: release a white ball into box %zu."),
        N_("%s: release a black ball into box %zu."),
    };
    const size_t before = drawing->machine.position;
    crane_machine_apply(&drawing->machine, command);
    if (drawing->machine.position != before) {
        draw_crane(drawing, before, BLANK);
    }
    draw_state(drawing);
    scene_frame(drawing->scene, tr(CAPTIONS[command]), CRANE_COMMANDS[command],
                drawing->machine.position + 1);
}

static void draw_stop(const struct drawing *drawing) {
    const struct crane_machine *machine = &drawing->machine;
    draw_crane(drawing, machine->position, STOPPED);
    if (drawing->has_table) {
        const puri_cell cell = cell_of(machine->commands_done + 1, machine->position);
        scene_put(drawing->scene, drawing->table, cell, STOPPED);
        scene_focus(drawing->scene, drawing->table, cell);
    }
}

void crane_draw_list(const puri_crane_row *row, struct crane_list list, bool is_stopped,
                     struct scene *scene) {
    struct drawing drawing = {.scene = scene,
                              .machine = crane_machine_at_start(row, &scene->arena)};
    drawing.depth = smaller(deepest_heap(row, list, &scene->arena), DEEPEST_BOX);
    drawing.has_table =
        row->boxes <= MOST_TABLED_BOXES && list.count != 0 && list.count <= MOST_TABLED_COMMANDS;
    scene_use_styles(scene, STYLES, COUNT_OF(STYLES));
    drawing.yard = add_yard(row, drawing.depth, scene);
    drawing.table = drawing.has_table ? add_table(row, list, is_stopped, scene) : 0;
    scene->telling = drawing.has_table || list.count == 0 ? TELL_STILL : TELL_CAPTIONS;

    for (size_t box = 0; box < row->boxes; box++) {
        draw_box(&drawing, box);
    }
    draw_state(&drawing);
    scene_frame(scene, "%s", tr("The crane starts over box 1, holding nothing."));
    if (!drawing.has_table && !is_stopped) {
        scene_keep_still(scene);
    }
    for (size_t i = 0; i < list.count; i++) {
        draw_command(&drawing, list.commands[i]);
    }
    if (is_stopped) {
        draw_stop(&drawing);
    }
}
