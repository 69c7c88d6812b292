#include "judge/runner.h"

static bool take_step(const struct runner *runner, struct judging *judging,
                      const struct step *step) {
    if (step->kind == STEP_BUILD || step->kind == STEP_RUN) {
        return runner->start(runner->self, step);
    }
    if (step->kind == STEP_CANCEL) {
        runner->cancel(runner->self, step->lane);
        return true;
    }
    struct outcome outcome;
    struct build_outcome built;
    enum arrival arrival = runner->wait(runner->self, step->until, &outcome, &built);
    if (arrival == ARRIVAL_OUTCOME) {
        judging_hear(judging, &outcome, runner->now(runner->self));
    } else if (arrival == ARRIVAL_BUILD) {
        judging_hear_build(judging, &built);
    }
    return arrival != ARRIVAL_FAULT;
}

bool judge_with(const struct runner *runner, const struct plan *plan, struct observer observer,
                struct report *report) {
    struct judging *judging = judging_open(plan, runner->now(runner->self), report);
    struct step step;
    do {
        step = judging_next(judging, runner->now(runner->self));
        if (observer.show) {
            observer.show(observer.context, report);
        }
    } while (step.kind != STEP_DONE && take_step(runner, judging, &step));
    judging_close(judging);
    return step.kind == STEP_DONE;
}
