/* How programs for crane go wrong. */
#include "problems/crane/tooling/crane_list.h"
#include "problems/tables.h"
#include "tooling/models.h"

#include <stdlib.h>

/* Many lists are right, so lists are compared by a summary of one word: the length and the moves
 * after the last ball of one that sorts the row, or what stops one that does not. */
static const char THREE_BALLS[] = "three-balls";

enum {
    ONE_SIDE,
    WALKS_HOME,
    WALKS_TO_THE_END,
    SWEEPS,
    PAIRS_FROM_INSIDE,
    ONE_BALL,
    THIRD_BALL,
    SORTED_ROW
};

static const struct mistake MISTAKES[] = {
    [ONE_SIDE] = {"one-side", N_("The same colour always goes to the left"),
                  N_("Either colour may end on the left. Count the commands for both, and print "
                     "the shorter list."),
                  2},
    [WALKS_HOME] = {"walks-home", N_("The crane returns to the first box at the end"),
                    N_("The crane may stop anywhere, so the list ends with the last ball."), 2},
    [WALKS_TO_THE_END] = {"walks-on", N_("The crane walks on to the last box at the end"),
                          N_("The crane may stop anywhere, so the list ends with the last ball."),
                          2},
    [SWEEPS] = {"sweeps-whole-row", N_("The crane sweeps the whole row on every trip"),
                N_("Turn round at the last box that still holds a ball of the wrong colour."), 1},
    [PAIRS_FROM_INSIDE] = {"pairs-from-inside", N_("Balls are paired from the middle outwards"),
                           N_("With an odd number to move, one ball rides alone. It should be the "
                              "one with the shortest trip."),
                           1},
    [ONE_BALL] = {"one-ball", N_("The crane carries one ball at a time"),
                  N_("It can hold two, which halves the trips."), 1},
    [THIRD_BALL] = {"third-ball", N_("The crane lifts a third ball"),
                    N_("It holds at most two. A box holds any number, so release before you lift."),
                    2},
    [SORTED_ROW] = {"sorted-row", N_("Something is printed for a row that is sorted already"),
                    N_("Such a row needs no command, so the output is empty."), 1},
    {0},
};

/* The work for one choice of the left colour. A stray is a ball on the other colour's side. */
struct plan {
    long boxes;
    long strays;    /* on each side */
    long *sides[2]; /* the boxes of the left and the right strays, outermost first */
    long position;
    long commands;
    long idle_moves;
};

static void go_to(struct plan *plan, long box) {
    plan->commands += labs(box - plan->position);
    plan->position = box;
}

/* Visits up to `load` strays of a side, from number `first` on, the inner one first. */
static void visit(struct plan *plan, size_t side, long first, long load) {
    for (long i = first + load - 1; i >= first; i--) {
        if (i >= 0 && i < plan->strays) {
            go_to(plan, plan->sides[side][i]);
        }
    }
}

static void carry(const uint8_t *made, struct plan *plan) {
    const long load = made[ONE_BALL] ? 1 : CRANE_LARGEST_LOAD;
    for (long i = 0; i < plan->strays; i += load) {
        visit(plan, 1, made[PAIRS_FROM_INSIDE] ? plan->strays - i - load : i, load);
        visit(plan, 0, i + load < plan->strays ? i + load : 0, load);
    }
}

/* Each sweep but the last goes on to the end of the row, and the outermost strays go first. */
static void sweep(struct plan *plan) {
    const long last_trip = (plan->strays - 1) / 2;
    plan->commands += (2 * last_trip + 1) * (plan->boxes - 1);
    plan->position = plan->boxes - 1;
    go_to(plan, plan->sides[0][0]);
}

static struct plan plan_for(const uint8_t *made, const puri_crane_row *row, char left,
                            struct arena *arena) {
    const size_t balls = 2 * row->boxes;
    const size_t border =
        left == CRANE_WHITE ? crane_count_whites(row) : balls - crane_count_whites(row);
    struct plan plan = {
        .boxes = (long)row->boxes,
        .sides = {must_take(arena, balls, sizeof(long)), must_take(arena, balls, sizeof(long))}};
    for (size_t i = 0, found = 0; i < balls; i++) {
        const size_t mirrored = balls - 1 - i;
        if (i < border && row->balls[i] != left) {
            plan.sides[0][plan.strays++] = (long)i / 2;
        }
        if (mirrored >= border && row->balls[mirrored] == left) {
            plan.sides[1][found++] = (long)mirrored / 2;
        }
    }
    if (plan.strays != 0) {
        plan.commands = 4 * plan.strays;
        made[SWEEPS] ? sweep(&plan) : carry(made, &plan);
        plan.idle_moves = made[WALKS_HOME] ? plan.position : 0;
        plan.idle_moves += made[WALKS_TO_THE_END] ? plan.boxes - 1 - plan.position : 0;
    }
    return plan;
}

static void write_summary(const uint8_t *made, const struct plan *plan, struct writer *out) {
    /* In way 1 it lifts before it releases, and in way 2 it takes all that it passes. */
    if (made[THIRD_BALL] && plan->strays > made[THIRD_BALL]) {
        answer_word(out, THREE_BALLS);
    } else {
        write_format(out, "%ld+%ld\n", plan->commands, plan->idle_moves);
    }
}

static bool answer(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out) {
    const struct plan white =
        plan_for(made, instance, made[ONE_SIDE] == 2 ? CRANE_BLACK : CRANE_WHITE, arena);
    const struct plan black =
        plan_for(made, instance, made[ONE_SIDE] == 1 ? CRANE_WHITE : CRANE_BLACK, arena);
    if (made[SORTED_ROW] && (white.strays == 0 || black.strays == 0)) {
        return answer_word(out, ANY_WRONG_WORD);
    }
    /* In way 1 the idle moves count when the sides are compared. */
    const bool counts_idle = made[WALKS_HOME] == 1 || made[WALKS_TO_THE_END] == 1;
    const long saving =
        white.commands - black.commands + (counts_idle ? white.idle_moves - black.idle_moves : 0);
    write_summary(made, saving > 0 ? &black : &white, out);
    /* A tie may be broken either way. */
    return saving != 0 || (white.idle_moves == black.idle_moves &&
                           (!made[THIRD_BALL] || white.strays == black.strays));
}

static void summarize(const void *instance, struct text output, struct arena *arena,
                      struct writer *out) {
    struct crane_machine machine = crane_machine_at_start(instance, arena);
    struct reader reader = reader_open(output, REACH_SOLVING, arena);
    puri_crane_command command = PURI_CRANE_LEFT;
    size_t idle_moves = 0;
    while (crane_machine_step(&machine, &reader, &command)) {
        idle_moves = command == PURI_CRANE_LEFT || command == PURI_CRANE_RIGHT ? idle_moves + 1 : 0;
    }
    const bool is_lift = command == PURI_CRANE_LIFT_WHITE || command == PURI_CRANE_LIFT_BLACK;
    if (reader_ok(&reader) && crane_machine_is_sorted(&machine, NULL)) {
        write_format(out, "%zu+%zu\n", machine.commands_done - idle_moves, idle_moves);
    } else if (!reader_ok(&reader) && is_lift &&
               machine.load.white + machine.load.black == CRANE_LARGEST_LOAD) {
        answer_word(out, THREE_BALLS);
    } else {
        answer_word(out, "unsorted");
    }
}

const struct mistakes crane_mistakes = {MISTAKES, .probe_size = 16, .has_no_amounts = true,
                                        .answer = answer, .summarize = summarize};
