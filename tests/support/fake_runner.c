#include "support/fake_runner.h"

#include "support/harness.h"

#include <math.h>
#include <stdlib.h>

static const double LEAST_SECONDS = 1e-3;
static const double TICK = 1e-6;

static bool start(void *self, const struct step *step) {
    struct fake_machine *machine = self;
    if (step->kind == STEP_BUILD) {
        assert_int_equal(step->variant, VARIANT_PLAIN);
        machine->is_building[step->actor] = true;
        return true;
    }
    struct text input = step->actor == ACTOR_CHECKER ? step->case_input : step->input;
    /* No fake reads the decoys that follow a watched input. */
    input.length = step->allowance.watched_at != 0 ? step->allowance.watched_at + 1 : input.length;
    assert_false(machine->busy[step->lane].is_busy);
    assert_true(machine->can_run_warm || !step->is_warm);
    assert_int_equal(machine->problem->validate(machine->problem->self, input, NULL), PURI_OK);
    struct fake_run run = {input,         strtoul(input.bytes, NULL, 10),
                           step->is_warm, machine->warm_runs + machine->cold_runs,
                           step->actor,   !same_text(step->input, step->case_answer)};
    struct behaviour behaviour = machine->program(&run);
    behaviour.seconds =
        fmax(behaviour.seconds, LEAST_SECONDS) + (step->is_warm ? 0 : machine->start_seconds);
    *(step->is_warm ? &machine->warm_runs : &machine->cold_runs) += 1;
    machine->busy[step->lane] = (struct fake_lane){true, .step = *step, .behaviour = behaviour};
    machine->busy[step->lane].step.input = input;
    return true;
}

static void cancel(void *self, size_t lane) {
    struct fake_machine *machine = self;
    assert_true(machine->busy[lane].is_busy);
    machine->busy[lane].is_cancelled = true;
}

/* The processor time until the run ends or is stopped. */
static double seconds_left(const struct fake_lane *lane, double crowding) {
    return lane->is_cancelled ? 0
                              : fmin((lane->behaviour.seconds - lane->progress) * crowding,
                                     lane->step.allowance.seconds - lane->run.seconds);
}

static void end(struct fake_machine *machine, struct fake_lane *lane, struct outcome *outcome) {
    struct run run = lane->run;
    run.memory = lane->behaviour.memory;
    if (lane->is_cancelled) {
        run.ending = STOPPED_ON_REQUEST;
    } else if (run.memory > lane->step.allowance.memory) {
        run.ending = STOPPED_FOR_MEMORY;
    } else if (lane->progress + TICK < lane->behaviour.seconds) {
        run.ending = STOPPED_FOR_TIME;
    } else if (lane->behaviour.obstacle != OBSTACLE_NONE) {
        run.ending = STOPPED_AT_OBSTACLE;
        run.obstacle = lane->behaviour.obstacle;
    } else {
        run.exit_status = lane->behaviour.exit_status;
        run.signal = lane->behaviour.signal;
    }
    machine->problem->solve(machine->problem->self, lane->step.input, &machine->output);
    write_string(&machine->output, lane->behaviour.is_wrong ? "oops\n" : "");
    *outcome = (struct outcome){lane->step.lane, run, must_text(&machine->output), text_of("")};
    lane->is_busy = false;
}

static enum arrival wait_for_any(void *self, double until, struct outcome *outcome,
                                 struct build_outcome *built) {
    struct fake_machine *machine = self;
    for (enum actor actor = ACTOR_PROGRAM; actor < ACTOR_COUNT; actor++) {
        if (machine->is_building[actor]) {
            machine->is_building[actor] = false;
            *built = (struct build_outcome){actor, .program = &machine->programs[actor],
                                            .can_run_warm = machine->can_run_warm};
            return ARRIVAL_BUILD;
        }
    }
    size_t busy = 0;
    for (size_t i = 0; i < machine->lanes; i++) {
        busy += machine->busy[i].is_busy;
    }
    assert_true(busy != 0 || until < INFINITY);
    double crowding = busy > 1 ? 1 + machine->crowding : 1;
    double seconds = fmax(until - machine->now, 0) / (1 + machine->load);
    struct fake_lane *first = NULL;
    for (struct fake_lane *lane = machine->busy; lane < machine->busy + machine->lanes; lane++) {
        if (lane->is_busy && seconds_left(lane, crowding) <= seconds) {
            seconds = seconds_left(lane, crowding);
            first = lane;
        }
    }
    for (struct fake_lane *lane = machine->busy; lane < machine->busy + machine->lanes; lane++) {
        lane->progress += seconds / crowding;
        lane->run.seconds += seconds;
        lane->run.wall_seconds += seconds * (1 + machine->load);
    }
    machine->now += seconds * (1 + machine->load) + TICK;
    if (first) {
        end(machine, first, outcome);
    }
    return first ? ARRIVAL_OUTCOME : ARRIVAL_NOTHING;
}

static double now(void *self) {
    return ((const struct fake_machine *)self)->now;
}

struct report judge_on_fake(struct fake_machine *machine, struct limits limits, struct plan plan) {
    machine->problem = machine->problem ? machine->problem : plan.problem;
    for (enum actor actor = ACTOR_PROGRAM; actor < ACTOR_COUNT; actor++) {
        machine->programs[actor] = (struct program){"fake", .limits = limits};
        const bool exists = actor == ACTOR_PROGRAM || plan.problem->helpers[actor].path;
        plan.programs[actor] = exists ? &machine->programs[actor] : NULL;
    }
    plan.lanes = machine->lanes;
    const struct runner runner = {machine, start, cancel, wait_for_any, now};
    struct report report;
    assert_true(judge_with(&runner, &plan, (struct observer){0}, &report));
    for (size_t i = 0; i < machine->lanes; i++) {
        assert_false(machine->busy[i].is_busy);
    }
    writer_release(&machine->output);
    return report;
}
