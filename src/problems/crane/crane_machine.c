#include "problems/crane/crane_machine.h"

#include "problems/crane/crane_rules.h"

bool crane_machine_open(struct crane_machine *machine, const puri_crane_row *row,
                        struct arena *arena) {
    struct crane_balls *boxes = arena_take(arena, row->boxes, sizeof *boxes);
    for (size_t ball = 0; boxes && ball < 2 * row->boxes; ball++) {
        boxes[ball / 2].white += row->balls[ball] == CRANE_WHITE;
        boxes[ball / 2].black += row->balls[ball] == CRANE_BLACK;
    }
    *machine = (struct crane_machine){.box_count = row->boxes, .boxes = boxes};
    return boxes != NULL;
}

static void move_ball(size_t *from, size_t *to) {
    --*from;
    ++*to;
}

void crane_machine_apply(struct crane_machine *machine, puri_crane_command command) {
    struct crane_balls *box = &machine->boxes[machine->position];
    switch (command) {
    case PURI_CRANE_LEFT:
        machine->position--;
        break;
    case PURI_CRANE_RIGHT:
        machine->position++;
        break;
    case PURI_CRANE_LIFT_WHITE:
        move_ball(&box->white, &machine->load.white);
        break;
    case PURI_CRANE_LIFT_BLACK:
        move_ball(&box->black, &machine->load.black);
        break;
    case PURI_CRANE_RELEASE_WHITE:
        move_ball(&machine->load.white, &box->white);
        break;
    case PURI_CRANE_RELEASE_BLACK:
        move_ball(&machine->load.black, &box->black);
        break;
    }
    machine->commands_done++;
}

/* Why the command is illegal now, or NULL. */
static const char *obstacle(const struct crane_machine *machine, puri_crane_command command) {
    const struct crane_balls *box = &machine->boxes[machine->position];
    const struct crane_balls *load = &machine->load;
    bool is_lift = command == PURI_CRANE_LIFT_WHITE || command == PURI_CRANE_LIFT_BLACK;
    if (is_lift && load->white + load->black == CRANE_LARGEST_LOAD) {
        return N_("the crane already holds two balls");
    }
    switch (command) {
    case PURI_CRANE_LEFT:
        return machine->position == 0 ? N_("there is no box to the left") : NULL;
    case PURI_CRANE_RIGHT:
        return machine->position + 1 == machine->box_count ? N_("there is no box to the right")
                                                           : NULL;
    case PURI_CRANE_LIFT_WHITE:
        return box->white == 0 ? N_("the box has no white ball (B)") : NULL;
    case PURI_CRANE_LIFT_BLACK:
        return box->black == 0 ? N_("the box has no black ball (C)") : NULL;
    case PURI_CRANE_RELEASE_WHITE:
        return load->white == 0 ? N_("the crane holds no white ball (B)") : NULL;
    default:
        return load->black == 0 ? N_("the crane holds no black ball (C)") : NULL;
    }
}

/* Reads the colour that follows a verb; the black command is the one after the white. */
static puri_crane_command read_colour(struct reader *output, puri_crane_command white_command) {
    static const char WHAT[] = N_("a colour (BIJELU or CRNU)");
    struct text colour = read_word(output, WHAT);
    if (same_text(colour, text_of("CRNU"))) {
        return (puri_crane_command)(white_command + 1);
    }
    if (!same_text(colour, text_of("BIJELU"))) {
        reader_fail_expecting(output, output->last_word, WHAT);
    }
    return white_command;
}

static puri_crane_command read_command(struct reader *output) {
    static const char WHAT[] = N_("a command (LIJEVO, DESNO, UZMI or SPUSTI)");
    struct text verb = read_word(output, WHAT);
    if (same_text(verb, text_of("UZMI"))) {
        return read_colour(output, PURI_CRANE_LIFT_WHITE);
    }
    if (same_text(verb, text_of("SPUSTI"))) {
        return read_colour(output, PURI_CRANE_RELEASE_WHITE);
    }
    if (same_text(verb, text_of("DESNO"))) {
        return PURI_CRANE_RIGHT;
    }
    if (!same_text(verb, text_of("LIJEVO"))) {
        reader_fail_expecting(output, output->last_word, WHAT);
    }
    return PURI_CRANE_LEFT;
}

bool crane_machine_step(struct crane_machine *machine, struct reader *output,
                        puri_crane_command *command) {
    if (!reader_ok(output) || reader_is_exhausted(output)) {
        return false;
    }
    const char *start = output->at;
    *command = read_command(output);
    const char *reason = obstacle(machine, *command);
    if (reason) {
        reader_fail(output, start, N_("command %zu (%s) is illegal over box %zu: %s"),
                    machine->commands_done + 1, CRANE_COMMANDS[*command], machine->position + 1,
                    reason);
    }
    if (reader_ok(output)) {
        crane_machine_apply(machine, *command);
    }
    return reader_ok(output);
}

bool crane_machine_is_sorted(const struct crane_machine *machine, puri_error *objection) {
    if (machine->load.white + machine->load.black != 0) {
        fail(objection, PURI_WRONG_ANSWER,
             N_("unsorted at the end: the crane still holds %zu white and %zu black"),
             machine->load.white, machine->load.black);
        return false;
    }
    size_t colour_changes = 0;
    for (size_t i = 0; i < machine->box_count; i++) {
        const struct crane_balls *box = &machine->boxes[i];
        if (box->white + box->black != 2 || box->white == 1) {
            fail(objection, PURI_WRONG_ANSWER,
                 N_("unsorted at the end: box %zu holds %zu white and %zu black"), i + 1,
                 box->white, box->black);
            return false;
        }
        colour_changes += i != 0 && box->white != box[-1].white;
        if (colour_changes == 2) {
            fail(objection, PURI_WRONG_ANSWER,
                 N_("unsorted at the end: box %zu is cut off from the others of its colour"),
                 i + 1);
            return false;
        }
    }
    return true;
}

void crane_machine_judge(const struct crane_machine *machine, const puri_crane_row *row,
                         struct reader *output) {
    puri_crane_witness *best = NULL;
    if (!reader_ok(output) || !crane_machine_is_sorted(machine, &output->error) ||
        puri_crane_explain(row, &best, &output->error) != PURI_OK) {
        return;
    }
    if (machine->commands_done > best->bound.total) {
        fail(&output->error, PURI_WRONG_ANSWER,
             best->bound.total == 0
                 ? N_("sorted, but it was so from the start: %zu given, %zu needed")
                 : N_("sorted, but %zu commands where %zu suffice"),
             machine->commands_done, best->bound.total);
    }
    puri_witness_free(best);
}
