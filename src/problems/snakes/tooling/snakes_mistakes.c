/* How programs for snakes go wrong. */
#include "problems/snakes/snakes_rules.h"
#include "problems/tables.h"
#include "tooling/models.h"

enum {
    OPTIONAL_JUMP,
    JUMP_COSTS_A_TURN,
    NEVER_BACK,
    VISITED_BLOCKS,
    FARTHEST_THROW,
    WRONG_DIE,
    STARTS_AT_ZERO
};
enum { LADDERS = 1, SNAKES = 2, BOTH = 3 }; /* ways: the jumps that a mistake applies to */

static const struct mistake MISTAKES[] = {
    [OPTIONAL_JUMP] =
        {"optional-jump", N_("The token may stay where a ladder or a snake starts"),
         N_("A jump is compulsory. Queue only its far end, never the square that it starts from."),
         BOTH},
    [JUMP_COSTS_A_TURN] = {"jump-costs-a-turn", N_("A ladder or a snake costs a turn"),
                           N_("The jump is part of the throw that lands on it."), BOTH},
    [NEVER_BACK] = {"never-back", N_("No route that goes down a snake is found"),
                    N_("A snake can lead to a better ladder, so a table filled from 1 upwards is "
                       "not enough. Use a BFS."),
                    1},
    [VISITED_BLOCKS] = {"visited-blocks-jump",
                        N_("The token stays put when a jump's far end has been visited"),
                        N_("Take the jump first, and then ask whether its end is new. If it is "
                           "not, that throw leads nowhere."),
                        BOTH},
    [FARTHEST_THROW] = {"farthest-throw", N_("The throw that ends farthest on is always chosen"),
                        N_("A shorter throw may reach a better ladder. Search all six."), 1},
    [WRONG_DIE] = {"wrong-die", N_("The die does not have the faces 1 to 6"),
                   N_("Look at both ends of the loop over the throws."), 3},
    [STARTS_AT_ZERO] = {"starts-at-zero", N_("The token starts before square 1"),
                        N_("It starts on square 1."), 1},
    {0},
};

/* The lowest and the highest face, by way of WRONG_DIE. */
static const unsigned FACES[][2] = {
    {1, SNAKES_DIE}, {1, SNAKES_DIE - 1}, {1, SNAKES_DIE + 1}, {2, SNAKES_DIE}};

struct game {
    const uint8_t *made;
    unsigned ends[SNAKES_GOAL + 1];  /* of the jump from each square, or the square itself */
    unsigned turns[SNAKES_GOAL + 1]; /* plus one, so that 0 is not reached */
    bool owes_jump[SNAKES_GOAL + 1];
    struct deque queue;
};

static void visit(struct game *game, unsigned square, unsigned turns) {
    if (game->turns[square] == 0) {
        game->turns[square] = turns;
        deque_push_back(&game->queue, square);
    }
}

static void land(struct game *game, unsigned square, unsigned turns) {
    const uint8_t *made = game->made;
    const unsigned end = game->ends[square];
    const unsigned kind = (end > square ? LADDERS : 0) | (end < square ? SNAKES : 0);
    game->owes_jump[square] = made[JUMP_COSTS_A_TURN] & kind;
    if (game->owes_jump[square] || (made[VISITED_BLOCKS] & kind && game->turns[end] != 0)) {
        visit(game, square, turns);
    } else if (kind != SNAKES || !made[NEVER_BACK]) {
        visit(game, end, turns);
    }
    if (made[OPTIONAL_JUMP] & kind) {
        visit(game, square, turns);
    }
}

static void throw_from(struct game *game, unsigned square) {
    const unsigned *faces = FACES[game->made[WRONG_DIE]];
    unsigned farthest = 0;
    for (unsigned next = square + faces[0]; next <= square + faces[1] && next <= SNAKES_GOAL;
         next++) {
        if (!game->made[FARTHEST_THROW]) {
            land(game, next, game->turns[square] + 1);
        } else if (game->ends[next] > game->ends[farthest]) {
            farthest = next;
        }
    }
    if (farthest != 0) {
        land(game, farthest, game->turns[square] + 1);
    }
}

static bool answer(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out) {
    const struct snakes_board *board = instance;
    struct game game = {made, .queue = must_deque(SNAKES_GOAL + 1, arena)};
    for (unsigned square = 0; square <= SNAKES_GOAL; square++) {
        game.ends[square] = square;
    }
    for (size_t i = 0; i < board->count; i++) {
        game.ends[board->jumps[i].from] = board->jumps[i].to;
    }
    for (visit(&game, made[STARTS_AT_ZERO] ? 0 : SNAKES_START, 1); game.queue.count != 0;) {
        const unsigned square = deque_pop_front(&game.queue);
        if (game.owes_jump[square]) {
            visit(&game, game.ends[square], game.turns[square] + 1);
        }
        if (!game.owes_jump[square] || made[OPTIONAL_JUMP]) {
            throw_from(&game, square);
        }
    }
    if (game.turns[SNAKES_GOAL] == 0) {
        /* A greedy token goes round for ever, and a search ends with some value of its own. */
        return !made[FARTHEST_THROW] && answer_word(out, ANY_WRONG_WORD);
    }
    return answer_number(out, game.turns[SNAKES_GOAL] - 1);
}

const struct mistakes snakes_mistakes = {MISTAKES, .probe_size = SNAKES_MOST_OF_A_KIND,
                                         .answer = answer};
