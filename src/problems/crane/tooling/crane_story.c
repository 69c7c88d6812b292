/* Tells a command list, puri's own with its proof or a learner's, in words and as a witness. */
#include "base/sizes.h"
#include "memory/must.h"
#include "problems/crane/crane_machine.h"
#include "problems/crane/crane_rules.h"
#include "problems/crane/tooling/crane_list.h"
#include "problems/tables.h"
#include "text/language.h"

#include <stdlib.h>

/* Longer than any shortest list that is drawn. */
enum { MOST_REPLAYED = 300000 };

/* A command changes at most the box under the crane, so that box and the load tell the whole. */
static void sink_steps(struct witness_sink *sink, const puri_crane_row *row,
                       struct crane_list list) {
    struct arena arena = {0};
    struct crane_machine machine = crane_machine_at_start(row, &arena);
    sink_list(sink, "steps");
    for (size_t i = 0; i < list.count; i++) {
        struct arena scratch = {0};
        crane_machine_apply(&machine, list.commands[i]);
        sink_pack(sink, NULL, "{s:s, s:i, s:s, s:s}", "command", CRANE_COMMANDS[list.commands[i]],
                  "position", (int)machine.position + 1, "box",
                  crane_spelling(machine.boxes[machine.position], &scratch), "load",
                  crane_spelling(machine.load, &scratch));
        arena_release(&scratch);
    }
    sink_list_end(sink);
    arena_release(&arena);
}

static void sink_bound(struct witness_sink *sink, const char *name, const puri_crane_bound *bound) {
    sink_pack(sink, name, "{s:s, s:i, s:i, s:i, s:i, s:i, s:i}", "left_colour",
              bound->is_white_left ? "B" : "C", "left_boxes", (int)bound->left_boxes, "strays",
              (int)bound->strays, "handling", 4 * (int)bound->strays, "approach",
              (int)bound->approach, "crossing", (int)bound->crossing, "total", (int)bound->total);
}

static void give_witness(const void *instance, struct witness_sink *sink) {
    const puri_crane_row *row = instance;
    puri_crane_witness *witness = NULL;
    must_succeed(puri_crane_explain(row, &witness, NULL));
    struct arena arena = {0};
    sink_steps(sink, row, crane_list_of(witness, &arena));
    sink_bound(sink, "lower_bound", &witness->bound);
    sink_list(sink, "gap_strays");
    for (size_t gap = 0; gap + 1 < row->boxes; gap++) {
        sink_size(sink, NULL, witness->gap_strays[gap]);
    }
    sink_list_end(sink);
    sink_bound(sink, "other_bound", &witness->other_bound);
    arena_release(&arena);
    puri_witness_free(witness);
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
    if (bound->approach == 0) {
        scene_note(scene, "%s", tr("The first of them is in box 1, where the crane starts."));
    } else {
        scene_note(scene, tr("Moves to reach the first of them, in box %zu: %zu."),
                   bound->approach + 1, bound->approach);
    }
    scene_note(scene, tr("Moves over each gap, two balls at a time, there and back: %s."),
               crossing_sum(row, witness, &scene->arena));
    scene_note(scene,
               tr("In all %zu + %zu + %zu = %zu. With the colours the other way round, the same "
                  "sum is %zu."),
               4 * bound->strays, bound->approach, bound->crossing, bound->total,
               witness->other_bound.total);
}

static void draw(const void *instance, size_t picture, struct scene *scene) {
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

static void replay(const void *instance, struct reader *output, struct scene *scene,
                   struct witness_sink *sink) {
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
    if (reader_ok(output) && machine.commands_done == 0) {
        scene_summary(scene, "%s", tr("Your empty list is right: the row is sorted already."));
    } else if (reader_ok(output)) {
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
    if (sink) {
        sink_size(sink, "legal_commands", machine.commands_done);
        sink_steps(sink, instance, list);
    }
    free(list.commands);
}

const struct picture_hooks crane_picture = {give_witness, .draw = draw, .replay = replay};
