/* Tells a command list, puri's own with its proof or a learner's, in words and as JSON. */
#include "base/sizes.h"
#include "memory/must.h"
#include "problems/crane/tooling/crane_tooling.h"
#include "scene/scene.h"
#include "text/language.h"
#include "tooling/witness_json.h"

#include <stdlib.h>

/* Longer than any shortest list that is drawn. */
enum { MOST_REPLAYED = 300000 };

struct crane_list crane_list_of(const puri_crane_witness *witness, struct arena *arena) {
    struct crane_list list = {0, must_take(arena, witness->bound.total, sizeof *list.commands)};
    for (size_t run = 0; run < witness->run_count; run++) {
        for (size_t i = 0; i < witness->runs[run].repeats; i++) {
            list.commands[list.count++] = witness->runs[run].command;
        }
    }
    return list;
}

struct crane_machine crane_machine_at_start(const puri_crane_row *row, struct arena *arena) {
    struct crane_machine machine;
    if (!crane_machine_open(&machine, row, arena)) {
        exit_without_memory();
    }
    return machine;
}

const char *crane_spelling(struct crane_balls balls, struct arena *arena) {
    if (balls.white + balls.black > 4) {
        return must_format(arena, "%zuB%zuC", balls.white, balls.black);
    }
    return must_format(arena, "%.*s%.*s", (int)balls.white, "BBBB", (int)balls.black, "CCCC");
}

/* A command changes at most the box under the crane, so that box and the load tell the whole. */
static json_t *json_of_steps(const puri_crane_row *row, struct crane_list list) {
    struct arena arena = {0};
    struct crane_machine machine = crane_machine_at_start(row, &arena);
    json_t *steps = json_array();
    for (size_t i = 0; i < list.count; i++) {
        crane_machine_apply(&machine, list.commands[i]);
        json_array_append_new(
            steps, json_pack("{s:s, s:o, s:s, s:s}", "command", CRANE_COMMANDS[list.commands[i]],
                             "position", json_of_size(machine.position + 1), "box",
                             crane_spelling(machine.boxes[machine.position], &arena), "load",
                             crane_spelling(machine.load, &arena)));
    }
    arena_release(&arena);
    return steps;
}

static json_t *json_of_bound(const puri_crane_bound *bound) {
    return json_pack(
        "{s:s, s:o, s:o, s:o, s:o, s:o, s:o}", "left_colour", bound->is_white_left ? "B" : "C",
        "left_boxes", json_of_size(bound->left_boxes), "strays", json_of_size(bound->strays),
        "handling", json_of_size(4 * bound->strays), "approach", json_of_size(bound->approach),
        "crossing", json_of_size(bound->crossing), "total", json_of_size(bound->total));
}

json_t *crane_witness_json(const void *instance) {
    const puri_crane_row *row = instance;
    puri_crane_witness *witness = NULL;
    must_succeed(puri_crane_explain(row, &witness, NULL));
    json_t *gaps = json_array();
    for (size_t gap = 0; gap + 1 < row->boxes; gap++) {
        json_array_append_new(gaps, json_of_size(witness->gap_strays[gap]));
    }
    struct arena arena = {0};
    json_t *json = json_pack("{s:o, s:o, s:o, s:o}", "steps",
                             json_of_steps(row, crane_list_of(witness, &arena)), "lower_bound",
                             json_of_bound(&witness->bound), "gap_strays", gaps, "other_bound",
                             json_of_bound(&witness->other_bound));
    arena_release(&arena);
    puri_witness_free(witness);
    return json;
}

/* "2 + 4 + 2 = 8", or the sum alone where the gaps are too many to read. */
static const char *crossing_sum(const puri_crane_row *row, const puri_crane_witness *witness,
                                struct arena *arena) {
    enum { MOST_TERMS = 16 };
    const char *terms = "";
    for (size_t gap = 0; row->boxes > 2 && row->boxes <= MOST_TERMS && gap + 1 < row->boxes;
         gap++) {
        terms = must_format(arena, "%s%zu %c ", terms,
                            2 * divided_up(witness->gap_strays[gap], CRANE_LARGEST_LOAD),
                            gap + 2 < row->boxes ? '+' : '=');
    }
    return must_format(arena, "%s%zu", terms, witness->bound.crossing);
}

static void note_proof(const puri_crane_row *row, const puri_crane_witness *witness,
                       struct scene *scene) {
    const puri_crane_bound *bound = &witness->bound;
    scene_note(scene,
               bound->is_white_left
                   ? tr("Why no list is shorter: with white on the left, balls on the wrong side: "
                        "%zu of each colour.")
                   : tr("Why no list is shorter: with black on the left, balls on the wrong side: "
                        "%zu of each colour."),
               bound->strays);
    scene_note(scene, tr("Commands to lift and release each of them: 4 x %zu = %zu."),
               bound->strays, 4 * bound->strays);
    scene_note(scene, tr("Moves to reach the first of them, in box %zu: %zu."), bound->approach + 1,
               bound->approach);
    scene_note(scene, tr("Moves over each gap, two balls at a time, there and back: %s."),
               crossing_sum(row, witness, &scene->arena));
    scene_note(scene,
               tr("In all %zu + %zu + %zu = %zu. With the colours the other way round, the same "
                  "sum is %zu."),
               4 * bound->strays, bound->approach, bound->crossing, bound->total,
               witness->other_bound.total);
}

void crane_draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    puri_crane_witness *witness = NULL;
    must_succeed(puri_crane_explain(instance, &witness, NULL));
    crane_draw_list(instance, crane_list_of(witness, &scene->arena), false, scene);
    if (witness->bound.total == 0) {
        scene_summary(scene, "%s", tr("The row is sorted already: the list is empty."));
    } else {
        scene_summary(scene, tr("The fewest commands that sort the row: %zu."),
                      witness->bound.total);
        note_proof(instance, witness, scene);
    }
    puri_witness_free(witness);
}

json_t *crane_replay(const void *instance, struct reader *output, struct scene *scene) {
    struct crane_machine machine = crane_machine_at_start(instance, &scene->arena);
    struct crane_list list = {0, NULL};
    puri_crane_command command = PURI_CRANE_LEFT;
    while (crane_machine_step(&machine, output, &command)) {
        if (list.count < MOST_REPLAYED) {
            list.commands = must_grow(list.commands, list.count, sizeof *list.commands);
            list.commands[list.count++] = command;
        }
    }
    const bool is_whole = list.count == machine.commands_done;
    const bool is_stopped = !reader_ok(output);
    crane_machine_judge(&machine, instance, output);
    if (output->error.status == PURI_NO_MEMORY) {
        exit_without_memory();
    }

    crane_draw_list(instance, list, is_stopped && is_whole, scene);
    if (reader_ok(output)) {
        scene_summary(scene, tr("Your list sorts the row, and none is shorter. Commands: %zu."),
                      machine.commands_done);
    } else {
        puri_error reason = output->error;
        reason.line = 0;
        scene_summary(scene, tr("Your list is wrong: %s."), error_wording(&reason).text);
    }
    if (is_stopped && is_whole) {
        scene_frame(scene, "%s", scene->summary);
    }
    if (!is_whole) {
        scene_note(scene, tr("Only the first %zu commands are shown."), list.count);
    }
    json_t *json = json_pack("{s:o, s:o}", "legal_commands", json_of_size(machine.commands_done),
                             "steps", json_of_steps(instance, list));
    free(list.commands);
    return json;
}
