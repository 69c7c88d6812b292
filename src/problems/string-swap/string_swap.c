/* Idea: the letters a must end up filling an arc as long as there are of them. Slide an arc of that
 * length round the ring, and choose the one that holds the fewest letters b.
 *
 * Why it is right: a swap takes at most one b out of an arc, so the arc needs as many swaps as it
 * has letters b. That many suffice, because just as many letters a lie outside it.
 *
 * Cost: O(length) time and no memory. */
#include "puri/string_swap.h"

#include "base/failure.h"
#include "base/witness.h"
#include "problems/string-swap/string_swap_rules.h"

struct ring {
    const char *letters;
    size_t length;
};

struct arc {
    size_t first;
    size_t length;
    size_t strays; /* its letters b */
};

static size_t after(struct ring ring, size_t position) {
    return position + 1 == ring.length ? 0 : position + 1;
}

static size_t count_strays(const char *letters, size_t length) {
    size_t count = 0;
    for (size_t i = 0; i < length; i++) {
        count += letters[i] == 'b';
    }
    return count;
}

static struct arc best_arc(struct ring ring) {
    struct arc arc = {.length = ring.length - count_strays(ring.letters, ring.length)};
    arc.strays = count_strays(ring.letters, arc.length);
    struct arc best = arc;
    for (size_t beyond = arc.length % ring.length; arc.first + 1 < ring.length;
         beyond = after(ring, beyond)) {
        arc.strays += ring.letters[beyond] == 'b';
        arc.strays -= ring.letters[arc.first++] == 'b';
        if (arc.strays < best.strays) {
            best = arc;
        }
    }
    return best;
}

/* The first place that holds `letter`, from `position` on. */
static size_t find(struct ring ring, size_t position, char letter) {
    while (ring.letters[position] != letter) {
        position = after(ring, position);
    }
    return position;
}

static void pair_up(struct ring ring, struct arc arc, puri_string_swap_move *swaps) {
    size_t inside = arc.first;
    size_t outside = (arc.first + arc.length) % ring.length;
    for (size_t i = 0; i < arc.strays; i++) {
        swaps[i] = (puri_string_swap_move){find(ring, inside, 'b'), find(ring, outside, 'a')};
        inside = after(ring, swaps[i].inside);
        outside = after(ring, swaps[i].outside);
    }
}

static puri_status check(struct ring ring, puri_error *error) {
    puri_status status = bound_check_count(&STRING_SWAP_LENGTH, ring.length, error);
    for (size_t i = 0; i < ring.length && status == PURI_OK; i++) {
        if (!string_swap_is_letter(ring.letters[i])) {
            status = fail(error, PURI_INVALID_INPUT, N_("expected %s, found %s"),
                          STRING_SWAP_LETTER, quote(ring.letters + i, 1).text);
        }
    }
    return status;
}

puri_status puri_string_swap_solve(const char *word, size_t length, size_t *swap_count,
                                   puri_error *error) {
    const struct ring ring = {word, length};
    puri_status status = check(ring, error);
    if (status == PURI_OK) {
        *swap_count = best_arc(ring).strays;
    }
    return status;
}

puri_status puri_string_swap_explain(const char *word, size_t length,
                                     puri_string_swap_witness **witness, puri_error *error) {
    *witness = NULL;
    const struct ring ring = {word, length};
    puri_status status = check(ring, error);
    if (status != PURI_OK) {
        return status;
    }
    const struct arc arc = best_arc(ring);
    puri_string_swap_witness *found = witness_new(sizeof *found);
    puri_string_swap_move *swaps = witness_take(found, arc.strays, sizeof *swaps);
    if (!swaps) {
        puri_witness_free(found);
        return fail_no_memory(error);
    }
    pair_up(ring, arc, swaps);
    *found = (puri_string_swap_witness){arc.first, arc.length, arc.strays, swaps};
    *witness = found;
    return PURI_OK;
}
