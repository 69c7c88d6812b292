/* Idea: slide the run along the belt one plate at a time, and keep count of how many pieces of each
 * kind it holds. The coupon is one more piece, which never leaves.
 *
 * Why it is right: each slide drops one plate and takes one, and the number of kinds changes only
 * when a kind's count reaches 0 or leaves it. One lap tries every run, those that wrap included.
 *
 * Cost: O(plates + kinds) time and O(kinds) memory. */
#include "puri/sushi.h"

#include "base/failure.h"
#include "base/witness.h"
#include "problems/sushi/sushi_rules.h"

struct meal {
    uint32_t *pieces; /* of each kind */
    size_t kinds;     /* that have any */
};

static void take(struct meal *meal, int32_t kind) {
    meal->kinds += meal->pieces[kind]++ == 0;
}

static void put_back(struct meal *meal, int32_t kind) {
    meal->kinds -= --meal->pieces[kind] == 0;
}

static puri_sushi_witness best_run(const puri_sushi_belt *belt, struct meal meal) {
    take(&meal, belt->coupon);
    for (size_t plate = 0; plate + 1 < belt->run_length; plate++) {
        take(&meal, belt->plates[plate]);
    }
    puri_sushi_witness best = {0};
    size_t last = belt->run_length - 1;
    for (size_t first = 0; first < belt->plate_count; first++) {
        take(&meal, belt->plates[last]);
        if (meal.kinds > best.kinds_eaten) {
            best = (puri_sushi_witness){meal.kinds, first, meal.pieces[belt->coupon] == 1};
        }
        put_back(&meal, belt->plates[first]);
        last = last + 1 == belt->plate_count ? 0 : last + 1;
    }
    return best;
}

static puri_status check_sizes(const puri_sushi_belt *belt, puri_error *error) {
    puri_status status = bound_check_count(&SUSHI_PLATES, belt->plate_count, error);
    if (status == PURI_OK) {
        status = bound_check_count(&SUSHI_KINDS, belt->kind_count, error);
    }
    const struct bound run = sushi_up_to(SUSHI_RUN.name, belt->plate_count);
    return status == PURI_OK ? bound_check_count(&run, belt->run_length, error) : status;
}

static puri_status check_kinds(const puri_sushi_belt *belt, puri_error *error) {
    const struct bound plate = sushi_up_to(SUSHI_PLATE, belt->kind_count);
    for (size_t i = 0; i < belt->plate_count; i++) {
        if (belt->plates[i] < plate.min || belt->plates[i] > plate.max) {
            return bound_check(&plate, belt->plates[i], error);
        }
    }
    const struct bound coupon = sushi_up_to(SUSHI_COUPON, belt->kind_count);
    return bound_check(&coupon, belt->coupon, error);
}

static puri_status search(const puri_sushi_belt *belt, puri_sushi_witness *best,
                          puri_error *error) {
    puri_status status = check_sizes(belt, error);
    if (status == PURI_OK) {
        status = check_kinds(belt, error);
    }
    if (status != PURI_OK) {
        return status;
    }
    struct arena scratch = {0};
    struct meal empty = {arena_take(&scratch, belt->kind_count + 1, sizeof *empty.pieces), 0};
    if (empty.pieces) {
        *best = best_run(belt, empty);
    } else {
        status = fail_no_memory(error);
    }
    arena_release(&scratch);
    return status;
}

puri_status puri_sushi_solve(const puri_sushi_belt *belt, size_t *kinds_eaten, puri_error *error) {
    puri_sushi_witness best = {0};
    puri_status status = search(belt, &best, error);
    *kinds_eaten = best.kinds_eaten;
    return status;
}

puri_status puri_sushi_explain(const puri_sushi_belt *belt, puri_sushi_witness **witness,
                               puri_error *error) {
    *witness = NULL;
    puri_sushi_witness best = {0};
    puri_status status = search(belt, &best, error);
    if (status != PURI_OK) {
        return status;
    }
    *witness = witness_new(sizeof best);
    if (!*witness) {
        return fail_no_memory(error);
    }
    **witness = best;
    return PURI_OK;
}
