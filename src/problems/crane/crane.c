/* Idea: once it is decided which colour ends on the left, every box has a known colour, and a ball
 * in a box of the other colour is a stray. The crane shuttles between the two sides, exchanging two
 * strays on each visit, from the outermost pairs inwards. Of the two choices it takes the cheaper.
 *
 * Why it is right: no list can avoid these three costs, and parking a ball lowers none of them.
 * - Every stray is lifted once and released once.
 * - The crane must walk from the first box to the first stray.
 * - If f strays have to cross a gap one way, f must cross it the other way too, since every box
 *   begins and ends with two balls. At two to a trip, that is ceil(f / 2) moves in each direction.
 * The shuttle pays exactly these: a trip turns at the outer stray of a pair, so the trips over a
 * gap are one for each pair, whole or not, that lies beyond it.
 *
 * Cost: O(boxes) time and no memory; the O(boxes^2) commands come as O(boxes) runs. */
#include "puri/crane.h"

#include "base/failure.h"
#include "base/sizes.h"
#include "base/witness.h"
#include "problems/crane/crane_rules.h"

/* Balls are numbered along the row: box b holds balls 2b and 2b + 1. */
static bool is_stray(const puri_crane_row *row, const puri_crane_bound *sides, size_t ball) {
    bool belongs_left = (row->balls[ball] == CRANE_WHITE) == sides->is_white_left;
    return belongs_left != (ball / 2 < sides->left_boxes);
}

/* Also stores the strays that cross each gap, unless `gap_strays` is NULL. */
static puri_crane_bound lower_bound(const puri_crane_row *row, bool is_white_left,
                                    size_t *gap_strays) {
    const size_t white_boxes = crane_count_whites(row) / 2;
    puri_crane_bound bound = {.is_white_left = is_white_left};
    bound.left_boxes = is_white_left ? white_boxes : row->boxes - white_boxes;
    size_t passing = 0; /* strays from the boxes so far that belong further right */
    for (size_t box = 0; box + 1 < row->boxes; box++) {
        size_t strays = (size_t)is_stray(row, &bound, 2 * box) + is_stray(row, &bound, 2 * box + 1);
        if (box < bound.left_boxes) {
            bound.approach = bound.strays == 0 && strays != 0 ? box : bound.approach;
            bound.strays += strays;
            passing += strays;
        } else {
            passing -= strays;
        }
        bound.crossing += 2 * divided_up(passing, CRANE_LARGEST_LOAD);
        if (gap_strays) {
            gap_strays[box] = passing;
        }
    }
    bound.total = 4 * bound.strays + bound.approach + bound.crossing;
    return bound;
}

static puri_crane_bound cheaper_bound(const puri_crane_row *row) {
    puri_crane_bound white_left = lower_bound(row, true, NULL);
    puri_crane_bound black_left = lower_bound(row, false, NULL);
    return white_left.total <= black_left.total ? white_left : black_left;
}

/* The boxes of one or two strays that are dealt with on the same trip. */
struct group {
    size_t count;
    size_t outer_box;
    size_t inner_box; /* the same as the outer, for a single stray */
};

/* One side of the row, whose strays are handed out from its end inwards. */
struct side {
    bool is_left;
    size_t balls_passed;
    puri_crane_command lift_stray;
    puri_crane_command release_own;
};

static struct side side_of(bool is_left, const puri_crane_bound *sides) {
    if (is_left == sides->is_white_left) {
        return (struct side){is_left, 0, PURI_CRANE_LIFT_BLACK, PURI_CRANE_RELEASE_WHITE};
    }
    return (struct side){is_left, 0, PURI_CRANE_LIFT_WHITE, PURI_CRANE_RELEASE_BLACK};
}

struct shuttle {
    const puri_crane_row *row;
    puri_crane_bound sides;
    size_t position;
    puri_crane_run *runs;
    size_t run_count;
};

static size_t next_stray_box(const struct shuttle *shuttle, struct side *side) {
    for (;;) {
        size_t passed = side->balls_passed++;
        size_t ball = side->is_left ? passed : 2 * shuttle->row->boxes - 1 - passed;
        if (is_stray(shuttle->row, &shuttle->sides, ball)) {
            return ball / 2;
        }
    }
}

static struct group next_group(const struct shuttle *shuttle, struct side *side, size_t remaining) {
    struct group group = {smaller(remaining, CRANE_LARGEST_LOAD), next_stray_box(shuttle, side), 0};
    group.inner_box = group.count == 2 ? next_stray_box(shuttle, side) : group.outer_box;
    return group;
}

static void command_at(struct shuttle *shuttle, size_t box, puri_crane_command command) {
    if (box > shuttle->position) {
        shuttle->runs[shuttle->run_count++] =
            (puri_crane_run){PURI_CRANE_RIGHT, (uint32_t)(box - shuttle->position)};
    } else if (box < shuttle->position) {
        shuttle->runs[shuttle->run_count++] =
            (puri_crane_run){PURI_CRANE_LEFT, (uint32_t)(shuttle->position - box)};
    }
    shuttle->position = box;
    shuttle->runs[shuttle->run_count++] = (puri_crane_run){command, 1};
}

/* The crane arrives from the middle, and releases before it lifts, so it never holds three. */
static void exchange(struct shuttle *shuttle, struct side *side, size_t remaining) {
    struct group group = next_group(shuttle, side, remaining);
    if (group.count == 2) {
        command_at(shuttle, group.inner_box, side->release_own);
        command_at(shuttle, group.inner_box, side->lift_stray);
    }
    command_at(shuttle, group.outer_box, side->release_own);
    command_at(shuttle, group.outer_box, side->lift_stray);
}

/* The crane starts empty, so the places of the first group stay empty until the very end. */
static void sort_row(struct shuttle *shuttle) {
    const size_t strays = shuttle->sides.strays;
    struct side left = side_of(true, &shuttle->sides);
    struct side right = side_of(false, &shuttle->sides);

    const struct group first = next_group(shuttle, &left, strays);
    command_at(shuttle, first.outer_box, left.lift_stray);
    if (first.count == 2) {
        command_at(shuttle, first.inner_box, left.lift_stray);
    }
    exchange(shuttle, &right, strays);
    for (size_t done = first.count; done < strays; done += CRANE_LARGEST_LOAD) {
        exchange(shuttle, &left, strays - done);
        exchange(shuttle, &right, strays - done);
    }
    if (first.count == 2) {
        command_at(shuttle, first.inner_box, left.release_own);
    }
    command_at(shuttle, first.outer_box, left.release_own);
}

static puri_status check(const puri_crane_row *row, puri_error *error) {
    puri_status status = bound_check_count(&CRANE_BOXES, row->boxes, error);
    for (size_t ball = 0; status == PURI_OK && ball < 2 * row->boxes; ball++) {
        if (row->balls[ball] != CRANE_WHITE && row->balls[ball] != CRANE_BLACK) {
            status = fail(error, PURI_INVALID_INPUT, N_("expected %s, found %s in box %zu"),
                          CRANE_BALL, quote(row->balls + ball, 1).text, ball / 2 + 1);
        }
    }
    if (status == PURI_OK && crane_count_whites(row) % 2 != 0) {
        status = fail(error, PURI_INVALID_INPUT, CRANE_ODD_WHITES, crane_count_whites(row));
    }
    return status;
}

static size_t plan(const puri_crane_row *row, puri_crane_run *runs) {
    struct shuttle shuttle = {.row = row, .sides = cheaper_bound(row)};
    shuttle.runs = runs;
    if (shuttle.sides.strays != 0) {
        sort_row(&shuttle);
    }
    return shuttle.run_count;
}

puri_status puri_crane_solve(const puri_crane_row *row, puri_crane_run *runs, size_t *run_count,
                             puri_error *error) {
    puri_status status = check(row, error);
    if (status == PURI_OK) {
        *run_count = plan(row, runs);
    }
    return status;
}

puri_status puri_crane_explain(const puri_crane_row *row, puri_crane_witness **witness,
                               puri_error *error) {
    *witness = NULL;
    puri_status status = check(row, error);
    if (status != PURI_OK) {
        return status;
    }
    puri_crane_witness *found = witness_new(sizeof *found);
    puri_crane_run *runs = witness_take(found, PURI_CRANE_MOST_RUNS(row->boxes), sizeof *runs);
    size_t *gap_strays = witness_take(found, row->boxes - 1, sizeof *gap_strays);
    if (!runs || !gap_strays) {
        puri_witness_free(found);
        return fail_no_memory(error);
    }
    bool is_white_left = cheaper_bound(row).is_white_left;
    found->bound = lower_bound(row, is_white_left, gap_strays);
    found->other_bound = lower_bound(row, !is_white_left, NULL);
    found->gap_strays = gap_strays;
    found->run_count = plan(row, runs);
    found->runs = runs;
    *witness = found;
    return PURI_OK;
}
