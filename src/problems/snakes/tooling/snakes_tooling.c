/* The limits of snakes, and the shapes of its inputs. */
#include "base/sizes.h"
#include "memory/must.h"
#include "problems/snakes/snakes_rules.h"
#include "problems/snakes/snakes_track.h"
#include "problems/tables.h"

enum plan { SCATTERED, IN_ROWS, SHORT_IN_ROWS };
enum { SHORT_JUMP = 12, ROW_PERCENT = 80 };

/* It goes up or down by up to `longest`. False if it does not fit. */
static bool add_jump(const struct maker *maker, struct track *track, unsigned from, int longest) {
    const long long to =
        from + random_between(maker->random, longest < 0 ? longest : 1, longest < 0 ? -1 : longest);
    return from <= SNAKES_END.max && to >= SNAKES_END.min && to <= SNAKES_END.max &&
           track_is_bare(track, from) && track_is_bare(track, (unsigned)to) &&
           track_add(track, (puri_snakes_jump){from, (unsigned)to}, NULL) == PURI_OK;
}

/* Ladders, of which a slow game has one, and then snakes. In a row, each starts beside the last. */
static void make_board(const struct maker *maker, void *instance) {
    const int longest = maker->variant == SHORT_IN_ROWS ? SHORT_JUMP : SNAKES_GOAL / 2;
    const size_t ladders = maker->variant == SHORT_IN_ROWS ? 1 : maker->size;
    const size_t all = ladders + maker->size;
    puri_snakes_jump *jumps = must_take(maker->arena, all, sizeof *jumps);
    struct track track = {0};
    unsigned from = SNAKES_GOAL;
    for (size_t count = 0; count < all;) {
        const bool goes_on =
            maker->variant != SCATTERED && random_percent(maker->random, ROW_PERCENT);
        from = goes_on ? from + 1
                       : (unsigned)random_between(maker->random, SNAKES_END.min, SNAKES_END.max);
        if (add_jump(maker, &track, from, count < ladders ? longest : -longest)) {
            jumps[count++] = (puri_snakes_jump){from, track.jump_to[from]};
        }
    }
    random_shuffle(maker->random, jumps, all, sizeof *jumps);
    *(struct snakes_board *)instance = (struct snakes_board){all, jumps};
}

static const struct shape SHAPES[] = {
    {"minimum", N_("one ladder and one snake"), .described = "minimum", .largest = 1},
    {"maximum", N_("the most ladders and snakes, at random"), .described = "random",
     .smallest = SNAKES_MOST_OF_A_KIND},
    {"random", N_("ladders and snakes anywhere"), .described = "random"},
    {"mixed", N_("a different kind of input for each seed"), .described = "mixed"},
    {"extremes", N_("jumps between the first squares and the last: the shortest games"),
     .described = "extremes"},
    {"trap", N_("the nearest ladder passes the foot of a better one"), make_board, SCATTERED,
     .smallest = 2, .trap = {"farthest-throw", 1}},
    {"helpful-snakes", N_("the best route goes down snakes"), make_board, SCATTERED, .smallest = 3,
     .trap = {"never-back", 1}},
    {"walls", N_("snake heads in a row, which few throws clear"), make_board, IN_ROWS,
     .smallest = 3, .trap = {"visited-blocks-jump", 2}},
    {"forced-ladders", N_("ladders that a player would rather not take"), make_board, IN_ROWS,
     .smallest = 5, .trap = {"visited-blocks-jump", 1}},
    {"obstructed", N_("jumps on the very squares where the best route would land"), make_board,
     SCATTERED, .trap = {"optional-jump", 3}},
    {"slow", N_("short jumps in rows: the longest games"), make_board, .variant = SHORT_IN_ROWS},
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
