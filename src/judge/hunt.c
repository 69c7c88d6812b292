#include "judge/hunt.h"

#include "judge/assessment.h"
#include "judge/hunting_ground.h"
#include "judge/program_jobs.h"
#include "os/stopwatch.h"

enum {
    NATIVE_STARTS_PER_SECOND = 1000,
    SANITIZED_STARTS_PER_SECOND = 100,
    SMALL_ENOUGH_BYTES = 20,
    MOST_SECOND_LOOKS = 4
};

/* No case starts after the budget. One that is running, and shrinking, get this much longer. */
static double overtime(double budget) {
    return budget > 4 ? budget / 2 : 2;
}

static size_t starts_per_second(const struct program *program) {
    if (program->toolchain && program->toolchain->starts_per_second != 0) {
        return program->toolchain->starts_per_second;
    }
    return program->is_sanitized ? SANITIZED_STARTS_PER_SECOND : NATIVE_STARTS_PER_SECOND;
}

struct second_look {
    struct hunting_ground ground;
    enum verdict verdict;
    size_t draws_left;
};

static enum draw draw_again(void *source, struct trial *trial) {
    struct second_look *look = source;
    if (look->draws_left == 0) {
        return DRAW_NONE_LEFT;
    }
    look->draws_left--;
    return hunting_ground_draw(&look->ground, trial);
}

static bool is_same_failure(const void *source, enum verdict verdict) {
    const struct second_look *look = source;
    return verdict == look->verdict;
}

/* Tries other inputs no larger than the first, and keeps what shrinks to something shorter. */
static enum exit_status look_again(const struct judging *judging, const struct program *program,
                                   uint64_t seed, double deadline, struct hunt *hunt) {
    struct trial *best = &hunt->finding.failure;
    struct second_look look = {.verdict = best->verdict,
                               .draws_left = starts_per_second(program) / 3};
    hunting_ground_open_at_sweep(&look.ground, judging->problem, seed, hunt->origin.size);
    const struct screening screening = {draw_again, &look, is_same_failure, .last_draw = deadline,
                                        .deadline = deadline};
    struct finding other = {0};
    enum exit_status status = screen_cases(judging, program, &screening, &other);
    hunt->reduction.runs += other.cases;
    if (status == EXIT_DONE && other.has_failure) {
        struct origin origin = other.failure.origin;
        struct reduction reduction;
        status = reduce_failure(judging, program, deadline, &other.failure, &reduction);
        hunt->reduction.runs += reduction.runs;
        if (!reduction.is_cut_short && other.failure.input.length < best->input.length) {
            trial_swap(best, &other.failure);
            hunt->origin = origin;
            hunt->reduction.steps = reduction.steps;
        }
    }
    trial_release(&other.failure);
    hunting_ground_close(&look.ground);
    return status;
}

/* Shrinking ends where no single step helps, which need not be the smallest failure there is. Where
 * a failing run is quick, a few other starting points are cheap. */
static bool deserves_second_look(const struct hunt *hunt, double budget_end) {
    const struct trial *best = &hunt->finding.failure;
    return hunt->origin.size != 0 && best->input.length > SMALL_ENOUGH_BYTES &&
           best->verdict != VERDICT_TLE && best->verdict != VERDICT_MLE &&
           seconds_now() < budget_end;
}

static enum exit_status shrink_found(const struct judging *judging, struct program *program,
                                     const struct hunt_plan *plan, const struct screening *times,
                                     struct hunt *hunt) {
    if (plan->on_failure) {
        plan->on_failure(plan->listener.context);
    }
    hunt->origin = hunt->finding.failure.origin;
    enum exit_status status = assign_program(judging, program);
    if (status == EXIT_DONE) {
        status = reduce_failure(judging, program, times->deadline, &hunt->finding.failure,
                                &hunt->reduction);
    }
    size_t looks = starts_per_second(program) < NATIVE_STARTS_PER_SECOND ? 0 : MOST_SECOND_LOOKS;
    for (size_t i = 1; i <= looks && status == EXIT_DONE; i++) {
        if (deserves_second_look(hunt, times->last_draw)) {
            status = look_again(judging, program, plan->seed + i, times->last_draw, hunt);
        }
    }
    return status;
}

enum exit_status hunt_failure(struct judging *judging, struct program *program,
                              const struct hunt_plan *plan, struct hunt *hunt) {
    *hunt = (struct hunt){0};
    struct hunting_ground ground;
    /* A longer hunt goes on from the usual one, and so never finds anything later than that would.
     */
    double planned = plan->seconds < USUAL_HUNT_SECONDS ? plan->seconds : USUAL_HUNT_SECONDS;
    hunting_ground_open(&ground, judging->problem, plan->seed,
                        (size_t)(planned * (double)starts_per_second(program)));
    double started = seconds_now();
    const struct screening screening = {.draw = hunting_ground_draw,
                                        .source = &ground,
                                        .last_draw = started + plan->seconds,
                                        .deadline =
                                            started + plan->seconds + overtime(plan->seconds),
                                        .listener = plan->listener};
    enum exit_status status = assign_program(judging, program);
    if (status == EXIT_DONE) {
        status = screen_cases(judging, program, &screening, &hunt->finding);
    }
    hunting_ground_close(&ground);
    if (status == EXIT_DONE) {
        status = confirm_failure(judging, program, &hunt->finding);
    }
    if (status == EXIT_DONE && hunt->finding.has_failure) {
        status = shrink_found(judging, program, plan, &screening, hunt);
    }
    hunt->seconds = seconds_now() - started;
    return status;
}
