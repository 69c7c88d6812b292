/* Shrinks the inputs of robots. A crash depends on every walk before it, so most simplifications
 * mend the rest of the plan to keep the story the same. */
#include "base/sizes.h"
#include "gen/shrink.h"
#include "memory/must.h"
#include "problems/robots/robots_motion.h"
#include "problems/robots/robots_rules.h"
#include "problems/robots/tooling/robots_rehearsal.h"

/* A plan with arrays of its own, and what happened in the original. */
struct draft {
    struct shrink *shrink;
    puri_robots_plan *plan;
    puri_robots_robot *robots;
    puri_robots_order *orders;
    const puri_robots_witness *story;
};

/* Orders are marked for removal with a count of 0. */
static void sweep_orders(const struct draft *draft) {
    size_t kept = 0;
    for (size_t i = 0; i < draft->plan->order_count; i++) {
        if (draft->orders[i].count != 0) {
            draft->orders[kept++] = draft->orders[i];
        }
    }
    draft->plan->order_count = kept;
}

/* How many of the numbers from `first` on, `count` in all, lie in the span. */
static uint32_t overlap(size_t first, size_t count, struct span span) {
    size_t start = larger(first, span.first);
    size_t end = smaller(first + count, span.first + span.count);
    return (uint32_t)(end > start ? end - start : 0);
}

static bool drop_robots(const struct draft *draft) {
    puri_robots_plan *plan = draft->plan;
    struct span span;
    if (!shrink_span(draft->shrink, plan->robot_count, &span)) {
        return false;
    }
    plan->robots =
        shrink_without(draft->shrink, plan->robots, &plan->robot_count, sizeof *plan->robots, span);
    for (size_t i = 0; i < plan->order_count; i++) {
        puri_robots_order *order = &draft->orders[i];
        order->count = overlap(order->robot, 1, span) != 0 ? 0 : order->count;
        order->robot -= overlap(0, order->robot, span);
    }
    return true;
}

/* Drops the first orders, and starts the robots where those would have left them. */
static bool skip_opening(const struct draft *draft) {
    size_t skipped = 0;
    if (!shrink_size(draft->shrink, &skipped, draft->story->move_count - 1)) {
        return false;
    }
    for (size_t i = 0; i < skipped; i++) {
        draft->robots[draft->orders[i].robot] = draft->story->moves[i].after;
        draft->orders[i].count = 0;
    }
    return true;
}

static bool drop_orders(const struct draft *draft) {
    struct span span;
    if (!shrink_span(draft->shrink, draft->plan->order_count, &span)) {
        return false;
    }
    for (size_t i = 0; i < span.count; i++) {
        draft->orders[span.first + i].count = 0;
    }
    return true;
}

/* Drops one order, and lets its robot start as that order leaves it. */
static bool absorb_order(const struct draft *draft) {
    size_t picked = 0;
    if (!shrink_among(draft->shrink, draft->story->move_count, &picked)) {
        return false;
    }
    draft->robots[draft->orders[picked].robot] = draft->story->moves[picked].after;
    draft->orders[picked].count = 0;
    return true;
}

/* Makes two turns in a row by one robot a single turn. */
static bool merge_turns(const struct draft *draft) {
    for (size_t i = 0; i < draft->story->move_count; i++) {
        puri_robots_order *first = &draft->orders[i];
        size_t next = i + 1;
        while (next < draft->story->move_count && draft->orders[next].robot != first->robot) {
            next++;
        }
        if (next < draft->story->move_count && first->action != ROBOTS_FORWARD &&
            draft->orders[next].action != ROBOTS_FORWARD && shrink_once(draft->shrink)) {
            const puri_robots_move *moves = draft->story->moves;
            first->count = 0;
            while (robot_after(moves[i].before, first->action, first->count).heading !=
                   moves[next].after.heading) {
                first->count++;
            }
            draft->orders[next].count = 0;
            return true;
        }
    }
    return false;
}

static void shorten_walks(const struct draft *draft, bool is_of_columns, struct span band) {
    for (size_t i = 0; i < draft->story->move_count; i++) {
        const puri_robots_move move = draft->story->moves[i];
        uint32_t from = is_of_columns ? move.before.x : move.before.y;
        uint32_t to = is_of_columns ? move.after.x : move.after.y;
        draft->orders[i].count -=
            from < to ? overlap(from, to - from, band) : overlap(to, from - to, band);
    }
}

/* Drops a band of columns or of rows, with or without the steps that crossed it. */
static bool drop_band(const struct draft *draft, bool is_of_columns, bool shortens_walks) {
    uint32_t *side = is_of_columns ? &draft->plan->width : &draft->plan->height;
    struct span band;
    if (!shrink_span(draft->shrink, *side, &band)) {
        return false;
    }
    *side -= (uint32_t)band.count;
    for (size_t i = 0; i < draft->plan->robot_count; i++) {
        uint32_t *place = is_of_columns ? &draft->robots[i].x : &draft->robots[i].y;
        *place -= overlap(0, *place, band);
    }
    if (shortens_walks) {
        shorten_walks(draft, is_of_columns, band);
    }
    return true;
}

static bool lower(struct shrink *shrink, uint32_t *value, size_t simplest) {
    size_t number = *value;
    bool is_picked = shrink_size(shrink, &number, simplest);
    *value = (uint32_t)number;
    return is_picked;
}

static bool lower_counts(const struct draft *draft) {
    for (size_t i = 0; i < draft->plan->order_count; i++) {
        puri_robots_order *order = &draft->orders[i];
        uint32_t circles =
            order->action == ROBOTS_FORWARD ? 0 : (order->count - 1) / QUARTERS_IN_A_TURN;
        const uint32_t rest = order->count - circles * QUARTERS_IN_A_TURN;
        if (lower(draft->shrink, &circles, 0)) {
            order->count = rest + circles * QUARTERS_IN_A_TURN;
            return true;
        }
        if (lower(draft->shrink, &order->count, 1)) {
            return true;
        }
    }
    return false;
}

static bool simplify_robots(const struct draft *draft) {
    for (size_t i = 0; i < draft->plan->robot_count; i++) {
        puri_robots_robot *robot = &draft->robots[i];
        if (lower(draft->shrink, &robot->x, 0) || lower(draft->shrink, &robot->y, 0)) {
            return true;
        }
        if (robot->heading != ROBOTS_HEADINGS[0] && shrink_once(draft->shrink)) {
            robot->heading = ROBOTS_HEADINGS[0];
            return true;
        }
    }
    return false;
}

bool robots_shrink(struct shrink *shrink, void *instance) {
    puri_robots_plan *plan = instance;
    puri_robots_witness *story = NULL;
    must_succeed(puri_robots_explain(plan, &story, NULL));
    const struct draft draft = {
        shrink, plan,
        must_copy(shrink->arena, plan->robots, plan->robot_count, sizeof *plan->robots),
        must_copy(shrink->arena, plan->orders, plan->order_count, sizeof *plan->orders), story};
    plan->robots = draft.robots;
    plan->orders = draft.orders;
    bool is_picked = skip_opening(&draft) || drop_robots(&draft) || drop_orders(&draft) ||
                     drop_band(&draft, true, true) || drop_band(&draft, false, true) ||
                     absorb_order(&draft) || merge_turns(&draft) ||
                     drop_band(&draft, true, false) || drop_band(&draft, false, false) ||
                     lower_counts(&draft) || simplify_robots(&draft);
    sweep_orders(&draft);
    puri_witness_free(story);
    return is_picked;
}
