#include "problems/snakes/tooling/snakes_sketch.h"

#include "memory/must.h"

static enum kind kind_of(puri_snakes_jump jump) {
    return is_ladder(jump) ? LADDER : SNAKE;
}

struct sketch sketch_open(const struct maker *maker) {
    return (struct sketch){maker->random, .room = {maker->size, maker->size}};
}

static bool is_free_end(const struct sketch *sketch, long long square) {
    return square >= SNAKES_END.min && square <= SNAKES_END.max &&
           track_is_bare(&sketch->track, (unsigned)square);
}

bool sketch_add(struct sketch *sketch, long long from, long long to) {
    const puri_snakes_jump jump = {(unsigned)from, (unsigned)to};
    struct track track = sketch->track;
    if (!is_free_end(sketch, from) || !is_free_end(sketch, to) ||
        sketch->room[kind_of(jump)] == 0 || track_add(&track, jump, NULL) != PURI_OK ||
        track_barrier(&track) != 0) {
        return false;
    }
    sketch->track = track;
    sketch->room[kind_of(jump)]--;
    sketch->jumps[sketch->count++] = jump;
    return true;
}

bool sketch_add_from(struct sketch *sketch, long long from, enum kind kind, long long longest) {
    const long long space = kind == LADDER ? SNAKES_END.max - from : from - SNAKES_END.min;
    if (space < 1) {
        return false;
    }
    long long length = random_between(sketch->random, 1, longest < space ? longest : space);
    return sketch_add(sketch, from, kind == LADDER ? from + length : from - length);
}

bool sketch_add_any(struct sketch *sketch, enum kind kind, long long longest) {
    long long from = random_between(sketch->random, SNAKES_END.min, SNAKES_END.max);
    return sketch_add_from(sketch, from, kind, longest);
}

bool sketch_without(const struct sketch *sketch, size_t index, struct sketch *rest) {
    const puri_snakes_jump jump = sketch->jumps[index];
    *rest = *sketch;
    rest->jumps[index] = rest->jumps[--rest->count];
    rest->room[kind_of(jump)]++;
    rest->track.jump_to[jump.from] = 0;
    rest->track.is_far_end[jump.to] = false;
    return track_barrier(&rest->track) == 0;
}

size_t sketch_turns(const struct sketch *sketch) {
    size_t turns = 0;
    must_succeed(puri_snakes_solve(sketch->jumps, sketch->count, &turns, NULL));
    return turns;
}

static bool lacks(const struct sketch *sketch, enum kind kind) {
    for (size_t i = 0; i < sketch->count; i++) {
        if (kind_of(sketch->jumps[i]) == kind) {
            return false;
        }
    }
    return true;
}

void sketch_decorate(struct sketch *sketch, size_t attempts) {
    const size_t turns = sketch_turns(sketch);
    for (size_t i = 0; i < attempts || lacks(sketch, SNAKE) || lacks(sketch, LADDER); i++) {
        const enum kind kind = (enum kind)(i % KIND_COUNT);
        struct sketch richer = *sketch;
        if ((i < attempts || lacks(sketch, kind)) && sketch_add_any(&richer, kind, SNAKES_GOAL) &&
            sketch_turns(&richer) == turns) {
            *sketch = richer;
        }
    }
}

void sketch_finish(struct sketch *sketch, const struct maker *maker, struct snakes_board *board) {
    sketch_decorate(sketch, 0);
    random_shuffle(sketch->random, sketch->jumps, sketch->count, sizeof *sketch->jumps);
    board->count = sketch->count;
    board->jumps = must_copy(maker->arena, sketch->jumps, sketch->count, sizeof *sketch->jumps);
}
