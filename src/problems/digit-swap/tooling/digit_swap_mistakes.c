/* How programs for digit-swap go wrong. */
#include "problems/digit-swap/digit_swap_rules.h"
#include "problems/tables.h"
#include "tooling/models.h"

#include <stdlib.h>

enum { AT_MOST_K, ONE_VISITED_SET, GREEDY, EQUAL_DIGITS, LEADING_ZERO, NO_MINUS_ONE };
enum { COUNTS_START = 1, ALWAYS_COUNTS_START = 2, AFTER_A_SWAP = 3 }; /* ways of AT_MOST_K */
enum { FIRST_GREATEST = 1, FORGETS_PAIRS = 2 };                       /* flags of GREEDY */

static const struct mistake MISTAKES[] = {
    [AT_MOST_K] = {"at-most-k", N_("The best of up to K swaps is taken"),
                   N_("Exactly K swaps must be made, even if the number gets smaller. Look only at "
                      "the numbers after the last swap."),
                   3},
    [ONE_VISITED_SET] = {"one-visited-set",
                         N_("A number seen at one step is skipped at later steps"),
                         N_("The same number may come back after more swaps. Mark the pair of a "
                            "number and its count of swaps as visited."),
                         2},
    [GREEDY] = {"greedy", N_("The greatest digit is brought forward greedily"),
                N_("Among equal digits, the best one to swap depends on the later swaps: 3199 2 "
                   "gives 9931. Try every swap."),
                4},
    [EQUAL_DIGITS] = {"equal-digits", N_("Two equal digits are never swapped"),
                      N_("Such a swap is allowed, and uses up a step without changing the number."),
                      1},
    [LEADING_ZERO] = {"leading-zero", N_("A swap may put 0 in front"),
                      N_("No swap may do so, not even one that is undone later."), 2},
    [NO_MINUS_ONE] = {"no-minus-one", N_("-1 is not printed where no swap can be made"),
                      N_("That is so for a single digit, and for 10, 20 and so on up to 90."), 1},
    {0},
};

/* The numbers met so far, hashed. Six digits have 720 orders, and 1,000,000 has seven. */
enum { SLOTS = 2048 };
struct sighting {
    long number;
    size_t step; /* the last that reached it, plus one */
};

struct search {
    const uint8_t *made;
    int length;
    struct sighting *sightings;
    size_t count; /* of the numbers after the latest step */
    long *numbers;
};

static void reach(struct search *search, long number, size_t step) {
    size_t slot = (size_t)number % (SLOTS - 1);
    while (search->sightings[slot].step != 0 && search->sightings[slot].number != number) {
        slot = (slot + 1) % SLOTS;
    }
    const size_t seen = search->sightings[slot].step;
    if (seen != step + 1 && (seen == 0 || !search->made[ONE_VISITED_SET])) {
        search->sightings[slot] = (struct sighting){number, step + 1};
        search->numbers[search->count++] = number;
    }
}

static void swap_all(struct search *search, long number, size_t step) {
    static const long UNITS[] = {1, 10, 100, 1000, 10000, 100000, 1000000};
    for (int high = 1; high < search->length; high++) {
        for (int low = 0; low < high; low++) {
            const long gain = number / UNITS[low] % 10 - number / UNITS[high] % 10;
            const long next = number + gain * (UNITS[high] - UNITS[low]);
            if ((next >= UNITS[search->length - 1] || search->made[LEADING_ZERO]) &&
                (gain != 0 || !search->made[EQUAL_DIGITS])) {
                reach(search, next, step);
            }
        }
    }
}

static long search_best(const uint8_t *made, const struct digit_swap_instance *task, int length,
                        struct arena *arena) {
    struct search search = {made, length, must_take(arena, SLOTS, sizeof(struct sighting)), 0,
                            must_take(arena, SLOTS, sizeof(long))};
    if (made[ONE_VISITED_SET] == 2) {
        reach(&search, task->number, 0);
    }
    search.numbers[0] = task->number;
    search.count = 1;
    long best = made[AT_MOST_K] == ALWAYS_COUNTS_START ? task->number : DIGIT_SWAP_IMPOSSIBLE;
    for (size_t step = 1; step <= task->swap_count; step++) {
        const size_t count = search.count;
        const long *before = must_copy(arena, search.numbers, count, sizeof *before);
        search.count = 0;
        for (size_t i = 0; i < count; i++) {
            swap_all(&search, before[i], step);
        }
        for (size_t i = 0; i < search.count && (step == task->swap_count || made[AT_MOST_K]); i++) {
            best = search.numbers[i] > best ? search.numbers[i] : best;
        }
    }
    return made[AT_MOST_K] == COUNTS_START && best >= 0 && best < task->number ? task->number
                                                                               : best;
}

static void exchange(char *digits, int one, int other) {
    const char digit = digits[one];
    digits[one] = digits[other];
    digits[other] = digit;
}

static long choose_greedily(const uint8_t *made, char *digits, int length, size_t swaps) {
    if (length < 2 || (length == 2 && digits[1] == '0')) {
        return DIGIT_SWAP_IMPOSSIBLE;
    }
    bool has_pair = false;
    for (int left = 0; left < length && swaps != 0; left++) {
        int greatest = left;
        for (int right = left; right < length; right++) {
            greatest = digits[right] >= digits[greatest] + way_has(made[GREEDY], FIRST_GREATEST)
                           ? right
                           : greatest;
        }
        swaps -= digits[greatest] != digits[left];
        exchange(digits, left, greatest);
        has_pair |= left > 0 && digits[left] == digits[left - 1];
    }
    if (swaps % 2 == 1 && !made[AT_MOST_K] && (!has_pair || way_has(made[GREEDY], FORGETS_PAIRS))) {
        exchange(digits, length - 2, length - 1);
    }
    return strtol(digits, NULL, 10);
}

static bool answer(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out) {
    const struct digit_swap_instance *task = instance;
    char *digits = must_format(arena, "%d", (int)task->number);
    const int length = (int)strlen(digits);
    const long best = made[GREEDY] ? choose_greedily(made, digits, length, task->swap_count)
                                   : search_best(made, task, length, arena);
    if (best < 0 && made[NO_MINUS_ONE]) {
        return answer_word(out, ANY_WRONG_WORD);
    }
    /* In way 2 the number is kept as a string. */
    write_format(out, "%0*ld\n", made[LEADING_ZERO] == 2 ? length : 1, best);
    return true;
}

static bool has_zero(const void *instance) {
    long number = ((const struct digit_swap_instance *)instance)->number;
    while (number % 10 != 0) {
        number /= 10;
    }
    return number != 0;
}

static const struct trait TRAITS[] = {{N_("N has a 0 in it"), has_zero}, {0}};

const struct mistakes digit_swap_mistakes = {MISTAKES, TRAITS, .probe_size = 5, .no_answer = "-1",
                                             .answer = answer};
