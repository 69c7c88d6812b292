/* The limits of snakes, and the shapes of its inputs. Most shapes lay out a plot, and then add
 * jumps that do not spoil it. */
#include "base/sizes.h"
#include "memory/must.h"
#include "problems/snakes/snakes_rules.h"
#include "problems/snakes/tooling/snakes_sketch.h"
#include "problems/tables.h"

enum { SHORT_JUMP = 12, PLOTS_TO_A_JUMP = 30, CHANGES_TO_A_JUMP = 30 };

static void finish_plot(struct sketch *sketch, const struct maker *maker, void *instance) {
    sketch_decorate(sketch, random_size(maker->random, 0, 3 * maker->size));
    sketch_finish(sketch, maker, instance);
}

static void fill(struct sketch *sketch, long long longest) {
    for (enum kind kind = SNAKE; kind < KIND_COUNT; kind++) {
        while (sketch->room[kind] != 0) {
            sketch_add_any(sketch, kind, longest);
        }
    }
}

static long long random_throw(const struct sketch *sketch) {
    return random_edgy(sketch->random, 1, SNAKES_DIE);
}

/* A ladder in reach at once, which carries the token past the foot of a far better one. */
static void make_trap(const struct maker *maker, void *instance) {
    struct sketch sketch = sketch_open(maker);
    const long long near_foot = SNAKES_START + random_throw(&sketch);
    const long long far_foot = near_foot + random_between(maker->random, 1, 4LL * SNAKES_DIE);
    sketch_add(&sketch, far_foot, SNAKES_GOAL - random_between(maker->random, 1, SHORT_JUMP));
    sketch_add(&sketch, near_foot, far_foot + random_between(maker->random, 1, 5LL * SNAKES_DIE));
    finish_plot(&sketch, maker, instance);
}

/* Jumps that each start a throw or two after the last: up, down once or twice, up, and so on. */
static struct sketch random_zigzag(const struct maker *maker) {
    struct sketch sketch = sketch_open(maker);
    size_t ladders = random_size(maker->random, 2, smaller(maker->size, 4));
    long long square = SNAKES_START;
    for (enum kind kind = LADDER; ladders > 0;) {
        long long from = square + random_throw(&sketch);
        from += random_percent(maker->random, 20) ? SNAKES_DIE : 0;
        ladders -= kind == LADDER;
        if (ladders == 0) {
            sketch_add(&sketch, from, SNAKES_GOAL - random_between(maker->random, 1, SHORT_JUMP));
        } else if (sketch_add_from(&sketch, from, kind, kind == LADDER ? 50 : 25)) {
            square = sketch.jumps[sketch.count - 1].to;
        }
        kind = kind == LADDER || random_percent(maker->random, 20) ? SNAKE : LADDER;
    }
    return sketch;
}

/* The snakes without which the game would take longer. */
static size_t count_helpful_snakes(const struct sketch *sketch) {
    const size_t turns = sketch_turns(sketch);
    size_t count = 0;
    for (size_t i = 0; i < sketch->count; i++) {
        struct sketch rest;
        count += !is_ladder(sketch->jumps[i]) && sketch_without(sketch, i, &rest) &&
                 sketch_turns(&rest) > turns;
    }
    return count;
}

static void make_helpful_snakes(const struct maker *maker, void *instance) {
    struct sketch best = sketch_open(maker);
    size_t most = 0;
    for (size_t i = 0; i < PLOTS_TO_A_JUMP * maker->size || most == 0; i++) {
        struct sketch rival = random_zigzag(maker);
        size_t helpful = count_helpful_snakes(&rival);
        if (helpful > most) {
            best = rival;
            most = helpful;
        }
    }
    finish_plot(&best, maker, instance);
}

/* Starts a jump on each of `length` squares in a row, as far as there is room. */
static void add_wall(struct sketch *sketch, long long first, long long length, enum kind kind) {
    enum { TRIES = 5 };
    for (long long from = first; from < first + length; from++) {
        long long beyond = kind == LADDER ? first + length : first - 1;
        for (size_t i = 0; i < TRIES; i++) {
            long long further = random_between(sketch->random, 0, 4LL * SNAKES_DIE);
            sketch_add(sketch, from, kind == LADDER ? beyond + further : beyond - further);
        }
    }
}

static long long random_wall_start(const struct maker *maker, long long length) {
    return random_edgy(maker->random, SNAKES_END.min + SNAKES_DIE, SNAKES_GOAL - length);
}

static void make_walls(const struct maker *maker, void *instance) {
    struct sketch sketch = sketch_open(maker);
    for (size_t walls = divided_up(maker->size, SNAKES_DIE - 1); walls > 0; walls--) {
        add_wall(&sketch, random_wall_start(maker, SNAKES_DIE - 1), SNAKES_DIE - 1, SNAKE);
    }
    finish_plot(&sketch, maker, instance);
}

/* Another ladder, if it can, leaves the token between the wall and the ladder that crosses it. */
static void make_barrier(const struct maker *maker, void *instance) {
    struct sketch sketch = sketch_open(maker);
    const long long length = random_between(maker->random, SNAKES_DIE, SNAKES_DIE + 1);
    const long long first = random_wall_start(maker, length + 1);
    const long long foot = random_between(maker->random, SNAKES_END.min, first - 1);
    sketch_add(&sketch, foot, random_edgy(maker->random, first + length, SNAKES_END.max));
    sketch_add(&sketch, SNAKES_START + random_throw(&sketch), first - 1);
    add_wall(&sketch, first, length, SNAKE);
    finish_plot(&sketch, maker, instance);
}

/* Ladders that can hardly be avoided, just before the foot of the best one. */
static void make_forced_ladders(const struct maker *maker, void *instance) {
    struct sketch sketch = sketch_open(maker);
    const long long length = (long long)smaller(maker->size - 1, SNAKES_DIE);
    const long long stride = SNAKES_START + SNAKES_DIE * random_between(maker->random, 1, 4);
    sketch_add(&sketch, stride + random_throw(&sketch), SNAKES_END.max);
    add_wall(&sketch, stride + 1 - length, length, LADDER);
    finish_plot(&sketch, maker, instance);
}

/* Starts a jump on a square where the best game lands, unless that makes the game shorter. */
static void obstruct(struct sketch *sketch) {
    puri_snakes_witness *game = NULL;
    must_succeed(puri_snakes_explain(sketch->jumps, sketch->count, &game, NULL));
    const unsigned from = game->turns[random_below(sketch->random, game->turn_count)].landing;
    const enum kind kind = random_percent(sketch->random, 75) ? SNAKE : LADDER;
    struct sketch harder = *sketch;
    if (sketch_add_from(&harder, from, kind, SNAKES_GOAL) &&
        sketch_turns(&harder) >= game->turn_count) {
        *sketch = harder;
    }
    puri_witness_free(game);
}

static void make_obstructed(const struct maker *maker, void *instance) {
    struct sketch sketch = sketch_open(maker);
    for (size_t ladders = divided_up(maker->size, 3); ladders > 0; ladders--) {
        sketch_add_any(&sketch, LADDER, SNAKES_GOAL / 2);
    }
    for (size_t attempts = 4 * maker->size; attempts > 0; attempts--) {
        obstruct(&sketch);
    }
    sketch_finish(&sketch, maker, instance);
}

/* Moves one jump at a time, and keeps each move that makes the game no shorter. */
static void make_slowest(const struct maker *maker, void *instance) {
    struct sketch sketch = sketch_open(maker);
    sketch.room[LADDER] = random_size(maker->random, 1, maker->size);
    fill(&sketch, SNAKES_DIE);
    for (size_t changes = CHANGES_TO_A_JUMP * sketch.count; changes > 0; changes--) {
        const size_t index = random_below(maker->random, sketch.count);
        const enum kind kind = is_ladder(sketch.jumps[index]) ? LADDER : SNAKE;
        struct sketch rival;
        if (sketch_without(&sketch, index, &rival) && sketch_add_any(&rival, kind, SHORT_JUMP) &&
            sketch_turns(&rival) >= sketch_turns(&sketch)) {
            sketch = rival;
        }
    }
    sketch_finish(&sketch, maker, instance);
}

static const struct shape SHAPES[] = {
    {"minimum", N_("one ladder and one snake"), .described = "minimum", .largest = 1},
    {"maximum", N_("the most ladders and snakes, at random"), .described = "random",
     .smallest = SNAKES_MOST_OF_A_KIND},
    {"random", N_("ladders and snakes anywhere"), .described = "random"},
    {"mixed", N_("a different kind of input for each seed"), .described = "mixed"},
    {"extremes", N_("jumps between the first squares and the last: the shortest games"),
     .described = "extremes"},
    {"trap", N_("the nearest ladder passes the foot of a better one"), make_trap, .smallest = 2},
    {"helpful-snakes", N_("the best route goes down snakes"), make_helpful_snakes, .smallest = 2},
    {"walls", N_("up to five snake heads in a row, which only one throw clears"), make_walls,
     .smallest = 2},
    {"barrier", N_("six snake heads in a row, which only a ladder passes"), make_barrier,
     .smallest = SNAKES_DIE},
    {"forced-ladders", N_("ladders that a player would rather not take"), make_forced_ladders,
     .smallest = 2},
    {"obstructed", N_("jumps on the very squares where the best route would land"),
     .make = make_obstructed},
    {"slowest", N_("jumps moved about until the game is long"), .make = make_slowest},
    {0},
};

static void print_jumps(const struct snakes_board *board, bool are_ladders, struct writer *out) {
    for (size_t i = 0; i < board->count; i++) {
        if (is_ladder(board->jumps[i]) == are_ladders) {
            write_format(out, "%u %u\n", board->jumps[i].from, board->jumps[i].to);
        }
    }
}

static void print_input(const void *instance, struct writer *out) {
    const struct snakes_board *board = instance;
    size_t ladders = 0;
    for (size_t i = 0; i < board->count; i++) {
        ladders += is_ladder(board->jumps[i]);
    }
    write_format(out, "%zu %zu\n", ladders, board->count - ladders);
    print_jumps(board, true, out);
    print_jumps(board, false, out);
}

/* More seeds than usual: the inputs are tiny, and few of them make a snake matter. */
static const struct suite_size SUITE[] = {
    {1, 4}, {2, 5}, {3, 5}, {5, 4}, {7, 5}, {10, 4}, {14, 3}, {SNAKES_MOST_OF_A_KIND, 3}, {0}};

struct problem snakes_problem = {
    .core = &snakes_core,
    .title = N_("Snakes and ladders"),
    .technique = N_("breadth-first search"),
    .source = "BOJ 16928",
    .limits = {.seconds = 1, .megabytes = 512},
    .bounds = {&SNAKES_LADDERS, &SNAKES_SNAKES, &SNAKES_END},
    .enough_exponent = 2,
    .size = &SNAKES_LADDERS,
    .shapes = SHAPES,
    .suite = SUITE,
    .mistakes = &snakes_mistakes,
    .picture = &snakes_picture,
    .print = print_input,
};
