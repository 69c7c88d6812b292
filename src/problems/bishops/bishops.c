/* Idea: a square is where a rising diagonal (/) crosses a falling one (\), and a bishop uses up
 * both. So a placement pairs rising diagonals with falling ones, and the answer is a largest
 * matching. Each rising diagonal in turn searches, breadth first, for a chain of bishops that can
 * each slide along their own rising diagonal to make room for one more.
 *
 * Why it is right: a search that fails has met only taken falling diagonals, whose bishops can
 * slide only among them. They are closed for good: no later chain can pass through. At the end,
 * take each bishop's falling diagonal if it is closed, and else its rising one. A rising diagonal
 * that is left out was part of a failed search, so all its usable squares lie on closed diagonals.
 * Thus as many diagonals as bishops cover every usable square, and none can hold two (Konig).
 *
 * Cost: sets of diagonals are bits, so a search takes O(n^2 / 64) time and all take O(n^3 / 64). */
#include "puri/bishops.h"

#include "base/bits.h"
#include "base/failure.h"
#include "base/sizes.h"
#include "base/witness.h"
#include "problems/bishops/bishops_rules.h"

#include <string.h>

static const size_t UNPAIRED = SIZE_MAX;

/* The square (row, column) lies on the rising diagonal row + column, and on the falling diagonal
 * side - 1 - row + column. Each set holds falling diagonals. */
struct matching {
    size_t side;
    size_t diagonals;    /* of each slope */
    size_t words;        /* in a set */
    uint64_t *crossings; /* for each rising diagonal, those that it meets on a usable square */
    uint64_t *closed;
    uint64_t *seen;     /* by the current search, or closed */
    size_t *falling_of; /* each diagonal's partner */
    size_t *rising_of;
    size_t *seen_from; /* the rising diagonal that led the search to a falling one */
    size_t *queue;
    size_t bishops;
};

static bool open_matching(struct matching *matching, size_t side, struct arena *scratch) {
    const size_t diagonals = 2 * side - 1;
    const size_t words = divided_up(diagonals, WORD_BITS);
    uint64_t *sets = arena_take(scratch, (2 + diagonals) * words, sizeof *sets);
    size_t *lists = arena_take(scratch, 4 * diagonals, sizeof *lists);
    if (!sets || !lists) {
        return false;
    }
    *matching = (struct matching){side,
                                  diagonals,
                                  words,
                                  .closed = sets,
                                  .seen = sets + words,
                                  .crossings = sets + 2 * words,
                                  .falling_of = lists,
                                  .rising_of = lists + diagonals,
                                  .seen_from = lists + 2 * diagonals,
                                  .queue = lists + 3 * diagonals};
    for (size_t i = 0; i < diagonals; i++) {
        matching->falling_of[i] = UNPAIRED;
        matching->rising_of[i] = UNPAIRED;
    }
    return true;
}

static void note_crossings(const struct matching *matching, const puri_grid *board) {
    for (size_t row = 0; row < board->rows; row++) {
        const char *squares = grid_row(board, row);
        for (size_t column = 0; column < board->columns; column++) {
            size_t falling = board->rows - 1 - row + column;
            uint64_t is_usable = squares[column] == BISHOPS_USABLE;
            matching->crossings[(row + column) * matching->words + falling / WORD_BITS] |=
                is_usable << falling % WORD_BITS;
        }
    }
}

/* Returns a free falling diagonal at the end of a chain from `start`, or UNPAIRED. */
static size_t search(const struct matching *matching, size_t start) {
    memcpy(matching->seen, matching->closed, matching->words * sizeof *matching->seen);
    size_t queued = 0;
    matching->queue[queued++] = start;
    for (size_t next = 0; next < queued; next++) {
        const size_t rising = matching->queue[next];
        for (size_t word = 0; word < matching->words; word++) {
            uint64_t fresh =
                matching->crossings[rising * matching->words + word] & ~matching->seen[word];
            matching->seen[word] |= fresh;
            for (; fresh != 0; fresh &= fresh - 1) {
                size_t falling = word * WORD_BITS + lowest_bit(fresh);
                matching->seen_from[falling] = rising;
                if (matching->rising_of[falling] == UNPAIRED) {
                    return falling;
                }
                matching->queue[queued++] = matching->rising_of[falling];
            }
        }
    }
    return UNPAIRED;
}

/* Each bishop of the chain takes the diagonal that it found, and frees one for the one before. */
static void slide_chain(const struct matching *matching, size_t falling) {
    while (falling != UNPAIRED) {
        const size_t rising = matching->seen_from[falling];
        const size_t freed = matching->falling_of[rising];
        matching->falling_of[rising] = falling;
        matching->rising_of[falling] = rising;
        falling = freed;
    }
}

/* False if memory has run out. */
static bool match(const puri_grid *board, struct matching *matching, struct arena *scratch) {
    if (!open_matching(matching, board->rows, scratch)) {
        return false;
    }
    note_crossings(matching, board);
    for (size_t rising = 0; rising < matching->diagonals; rising++) {
        size_t falling = search(matching, rising);
        if (falling == UNPAIRED) {
            memcpy(matching->closed, matching->seen, matching->words * sizeof *matching->seen);
        } else {
            slide_chain(matching, falling);
            matching->bishops++;
        }
    }
    return true;
}

/* False if memory has run out. */
static bool list_posts(const struct matching *matching, puri_bishops_witness *witness) {
    puri_bishops_post *posts = witness_take(witness, matching->bishops, sizeof *posts);
    if (!posts) {
        return false;
    }
    for (size_t rising = 0; rising < matching->diagonals; rising++) {
        const size_t falling = matching->falling_of[rising];
        if (falling != UNPAIRED) {
            size_t column = (rising + falling + 1 - matching->side) / 2;
            bool is_closed = bits_hold(matching->closed, falling);
            posts[witness->bishops++] = (puri_bishops_post){
                cell_of(rising - column, column), is_closed ? BISHOPS_FALLING : BISHOPS_RISING};
        }
    }
    witness->posts = posts;
    return true;
}

puri_status puri_bishops_solve(const puri_grid *board, size_t *bishops, puri_error *error) {
    puri_status status = grid_check(board, &BISHOPS_BOARD, error);
    if (status != PURI_OK) {
        return status;
    }
    struct arena scratch = {0};
    struct matching matching;
    if (match(board, &matching, &scratch)) {
        *bishops = matching.bishops;
    } else {
        status = fail_no_memory(error);
    }
    arena_release(&scratch);
    return status;
}

puri_status puri_bishops_explain(const puri_grid *board, puri_bishops_witness **witness,
                                 puri_error *error) {
    *witness = NULL;
    puri_status status = grid_check(board, &BISHOPS_BOARD, error);
    if (status != PURI_OK) {
        return status;
    }
    struct arena scratch = {0};
    struct matching matching;
    puri_bishops_witness *found = witness_new(sizeof *found);
    *witness = witness_if_filled(found, found && match(board, &matching, &scratch) &&
                                            list_posts(&matching, found));
    arena_release(&scratch);
    return *witness ? PURI_OK : fail_no_memory(error);
}
