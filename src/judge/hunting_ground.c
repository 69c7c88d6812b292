#include "judge/hunting_ground.h"

#include "base/sizes.h"

enum {
    SEEDS_PER_HUNT = 1000000,
    HURRIED_BELOW = 1000,
    FEWEST_PICKS = 16,
    BYTES_PER_START = 1000 /* about as much input as costs the same time as starting a program */
};

struct rung_account {
    uint64_t seeds_used;
    size_t bytes;
};

void hunting_ground_open_at_sweep(struct hunting_ground *ground, const struct tooling *problem,
                                  uint64_t seed, size_t largest_size) {
    *ground = (struct hunting_ground){.problem = problem,
                                      .largest_size = largest_size,
                                      .random = {seed},
                                      .stage = STAGE_SWEEP,
                                      .seeds_before = (seed - 1) * SEEDS_PER_HUNT};
    size_t rungs = 0;
    while (problem->suite[rungs].size != 0) {
        rungs++;
    }
    ground->accounts = must_take(&ground->arena, rungs, sizeof *ground->accounts);
    while (problem->shapes[ground->shape_count].name) {
        ground->shape_count++;
    }
}

void hunting_ground_open(struct hunting_ground *ground, const struct tooling *problem,
                         uint64_t seed, size_t expected_cases) {
    hunting_ground_open_at_sweep(ground, problem, seed, SIZE_MAX);
    ground->stage = STAGE_PICKS;
    ground->is_hurried = expected_cases < HURRIED_BELOW;
    ground->enumeration = enumeration_list(problem);
    size_t room = expected_cases / (ground->is_hurried ? 5 : 2);
    ground->picks = smaller(ground->enumeration.count, larger(room, FEWEST_PICKS));
}

static enum draw move_on(struct hunting_ground *ground, enum stage stage) {
    ground->stage = stage;
    ground->step = 0;
    ground->rung = 0;
    return DRAW_AGAIN;
}

static enum draw make_from(const struct hunting_ground *ground, struct origin origin,
                           struct trial *trial) {
    trial->origin = origin;
    return origin_make(ground->problem, &origin, &trial->input) == EXIT_DONE ? DRAW_READY
                                                                             : DRAW_FAULT;
}

static enum draw draw_pick(struct hunting_ground *ground, struct trial *trial) {
    if (ground->step == ground->picks) {
        return move_on(ground, STAGE_EXAMPLES);
    }
    size_t position = enumeration_pick(&ground->enumeration, ground->step++, ground->picks);
    trial->origin = enumeration_make(&ground->enumeration, position, &trial->input);
    return DRAW_READY;
}

static enum draw draw_example(struct hunting_ground *ground, struct trial *trial) {
    if (!example_input(ground->problem, (unsigned)++ground->step).bytes) {
        return move_on(ground, STAGE_SWEEP);
    }
    return make_from(ground, (struct origin){.shape = EXAMPLE_SHAPE, .seed = ground->step}, trial);
}

/* Most mistakes show on small inputs, so a rung of large ones sits sweeps out until the cases so
 * far have cost as much as it has. */
static unsigned seeds_due(const struct hunting_ground *ground, const struct rung *rung) {
    bool is_affordable =
        ground->accounts[ground->rung].bytes / BYTES_PER_START <= ground->seen.count;
    if (rung->size > ground->largest_size || (ground->step == 0 && !is_affordable)) {
        return 0;
    }
    return ground->sweep == 0 && ground->is_hurried ? 1 : rung->seeds;
}

/* After the first sweep, the sizes between two rungs get their turn too. */
static size_t choose_size(struct hunting_ground *ground, const struct rung *rung,
                          const struct shape *shape) {
    if (ground->sweep == 0 || random_percent(&ground->random, 30)) {
        return rung->size;
    }
    size_t above = ground->rung != 0 ? rung[-1].size + 1 : (size_t)ground->problem->size->min;
    size_t size = random_size(&ground->random, smaller(above, rung->size), rung->size);
    return shape_takes(ground->problem->size, shape, size) ? size : rung->size;
}

static enum draw draw_shaped(struct hunting_ground *ground, struct trial *trial) {
    const struct rung *rung = &ground->problem->suite[ground->rung];
    if (rung->size == 0) {
        ground->sweep++;
        return move_on(ground, STAGE_REST_OF_ENUMERATION);
    }
    if (ground->step >= seeds_due(ground, rung) * ground->shape_count) {
        ground->rung++;
        ground->step = 0;
        return DRAW_AGAIN;
    }
    struct rung_account *account = &ground->accounts[ground->rung];
    size_t turn = ground->step++ % ground->shape_count;
    account->seeds_used += turn == 0;
    const struct shape *shape = &ground->problem->shapes[turn];
    size_t size = choose_size(ground, rung, shape);
    if (!shape_takes(ground->problem->size, shape, size)) {
        return DRAW_AGAIN;
    }
    struct origin origin = {shape->name, ground->seeds_before + account->seeds_used, size};
    enum draw draw = make_from(ground, origin, trial);
    account->bytes += trial->input.length;
    return draw;
}

static enum draw draw_enumerated(struct hunting_ground *ground, struct trial *trial) {
    bool is_all = ground->problem->enumerates_all;
    if (ground->enumerated == ground->enumeration.count) {
        return is_all ? DRAW_NONE_LEFT : move_on(ground, STAGE_SWEEP);
    }
    if (!is_all && ground->step++ == ground->picks) {
        return move_on(ground, STAGE_SWEEP);
    }
    trial->origin = enumeration_make(&ground->enumeration, ground->enumerated++, &trial->input);
    return DRAW_READY;
}

enum draw hunting_ground_draw(void *source, struct trial *trial) {
    static enum draw (*const STAGES[])(struct hunting_ground *, struct trial *) = {
        [STAGE_PICKS] = draw_pick,
        [STAGE_EXAMPLES] = draw_example,
        [STAGE_SWEEP] = draw_shaped,
        [STAGE_REST_OF_ENUMERATION] = draw_enumerated};
    struct hunting_ground *ground = source;
    enum draw draw = STAGES[ground->stage](ground, trial);
    if (draw != DRAW_READY) {
        return draw;
    }
    size_t *times_seen = input_table_at(&ground->seen, fingerprint_of(must_text(&trial->input)));
    return (*times_seen)++ == 0 ? DRAW_READY : DRAW_AGAIN;
}

void hunting_ground_close(struct hunting_ground *ground) {
    enumeration_release(&ground->enumeration);
    input_table_release(&ground->seen);
    arena_release(&ground->arena);
}
