/* How programs for fibonacci go wrong. */
#include "problems/fibonacci/fibonacci_rules.h"
#include "problems/tables.h"
#include "tooling/models.h"

enum {
    NARROW_PRODUCTS,
    NARROW_INDEX,
    FLOATING_INDEX,
    MULTIPLE_OF_PERIOD,
    WRONG_PERIOD,
    WRONG_MODULUS,
    INDEX_OFF_BY_ONE
};
/* Flags of NARROW_PRODUCTS, which matter once the products are wrong. Its last way is doubling. */
enum { FROM_LOW_BITS = 1, REDUCES_EACH = 2, ONE_POWER_LESS = 4, BASE_FIRST = 8, DOUBLING = 17 };

static const uint64_t PERIODS[] = {0, 1000000, 150000, 750000, 1499999, 1500001, 1500002};
static const int64_t MODULI[] = {FIBONACCI_MODULUS, 100000,     10000000,
                                 1000000000,        1000000007, 1000007};

static const struct mistake MISTAKES[] = {
    [NARROW_PRODUCTS] =
        {"narrow-products", N_("Products overflow 32 bits"),
         N_("The product of two remainders reaches 10^12. Multiply in a 64-bit type."), DOUBLING},
    [NARROW_INDEX] = {"narrow-index", N_("n is cut to 32 bits"),
                      N_("n reaches 10^18. Read it, and pass it on, as a 64-bit integer."), 2},
    [FLOATING_INDEX] = {"floating-index", N_("n is rounded like a floating-point number"),
                        N_("A double keeps about 16 digits. Keep n an integer: BigInt in "
                           "JavaScript, and // in Python."),
                        1},
    [MULTIPLE_OF_PERIOD] = {"multiple-of-period", N_("Wrong where the period divides n"),
                            N_("There n mod 1,500,000 is 0, and F(0) is 0. Look at what your loop "
                               "or table gives for 0."),
                            1},
    [WRONG_PERIOD] = {"wrong-period", N_("n is reduced by the wrong period"),
                      N_("The remainders modulo 1,000,000 repeat after exactly 1,500,000 terms."),
                      COUNT_OF(PERIODS) - 1},
    [WRONG_MODULUS] = {"wrong-modulus", N_("The remainder is taken by the wrong number"),
                       N_("The modulus here is 1,000,000."), COUNT_OF(MODULI) - 1},
    [INDEX_OFF_BY_ONE] = {"index-off-by-one", N_("The term before or after the nth is printed"),
                          N_("F(0) is 0, and F(1) and F(2) are 1. Look at the first terms, and at "
                             "which value is printed."),
                          2},
    {0},
};

struct matrix {
    int64_t at[2][2];
};

static int64_t narrowed(const uint8_t *made, int64_t value) {
    const int64_t low = (uint32_t)value;
    const int64_t wrapped = low > INT32_MAX ? low - UINT32_MAX - 1 : low;
    return made[NARROW_PRODUCTS] ? wrapped : value;
}

static struct matrix times(const uint8_t *made, struct matrix one, struct matrix other) {
    const int64_t modulus = MODULI[made[WRONG_MODULUS]];
    const bool is_reversed = way_has(made[NARROW_PRODUCTS], BASE_FIRST);
    const struct matrix *left = is_reversed ? &other : &one;
    const struct matrix *right = is_reversed ? &one : &other;
    struct matrix product;
    for (size_t i = 0; i < 4; i++) {
        int64_t sum = 0;
        for (size_t k = 0; k < 2; k++) {
            sum = narrowed(
                made,
                sum + narrowed(made, left->at[i / 2][k] * right->at[k][i % 2]) %
                          (way_has(made[NARROW_PRODUCTS], REDUCES_EACH) ? modulus : INT64_MAX));
        }
        product.at[i / 2][i % 2] = sum % modulus;
    }
    return product;
}

static int64_t by_matrices(const uint8_t *made, uint64_t index) {
    const bool is_one_less = way_has(made[NARROW_PRODUCTS], ONE_POWER_LESS) && index != 0;
    const uint64_t power = index - is_one_less;
    struct matrix base = {{{1, 1}, {1, 0}}};
    struct matrix result = {{{1, 0}, {0, 1}}};
    const bool is_from_low_bits = way_has(made[NARROW_PRODUCTS], FROM_LOW_BITS);
    for (unsigned bit = 0; bit < 64; bit++) {
        result = is_from_low_bits ? result : times(made, result, result);
        result =
            power >> (is_from_low_bits ? bit : 63 - bit) & 1 ? times(made, result, base) : result;
        base = is_from_low_bits ? times(made, base, base) : base;
    }
    return result.at[0][!is_one_less];
}

static int64_t by_narrow_doubling(uint64_t index) {
    uint32_t value = 0;
    uint32_t next = 1;
    for (unsigned bit = 64; bit-- > 0;) {
        const uint32_t even = value * (2 * next - value + FIBONACCI_MODULUS) % FIBONACCI_MODULUS;
        const uint32_t odd = (value * value + next * next) % FIBONACCI_MODULUS;
        value = index >> bit & 1 ? odd : even;
        next = index >> bit & 1 ? (even + odd) % FIBONACCI_MODULUS : odd;
    }
    return value;
}

static uint64_t index_of(const void *instance) {
    const struct text *digits = instance;
    uint64_t index = 0;
    for (size_t i = 0; i < digits->length; i++) {
        index = 10 * index + (uint64_t)(digits->bytes[i] - '0');
    }
    return index;
}

static bool answer(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out) {
    (void)arena;
    uint64_t index =
        made[FLOATING_INDEX] ? (uint64_t)(double)index_of(instance) : index_of(instance);
    if (made[NARROW_INDEX] && index > INT32_MAX) {
        /* scanf keeps the low bits, and a C++ stream stores the greatest int. */
        index = made[NARROW_INDEX] == 1 ? (uint32_t)index : INT32_MAX;
        if (index == 0 || index > INT32_MAX) {
            return false;
        }
    }
    if (made[MULTIPLE_OF_PERIOD] && index % FIBONACCI_PERIOD == 0) {
        return answer_word(out, ANY_WRONG_WORD);
    }
    index = made[WRONG_PERIOD] ? index % PERIODS[made[WRONG_PERIOD]] : index;
    index = index + (made[INDEX_OFF_BY_ONE] == 1) - (made[INDEX_OFF_BY_ONE] == 2);
    return answer_number(out, made[NARROW_PRODUCTS] == DOUBLING ? by_narrow_doubling(index)
                                                                : by_matrices(made, index));
}

static bool is_past_doubles(const void *instance) {
    return index_of(instance) > 1ULL << 53;
}

static bool is_past_ints(const void *instance) {
    return index_of(instance) > INT32_MAX;
}

static bool is_past_period(const void *instance) {
    return index_of(instance) >= FIBONACCI_PERIOD;
}

static const struct trait TRAITS[] = {
    {N_("n has more digits than a double keeps"), is_past_doubles},
    {N_("n does not fit in 32 bits"), is_past_ints},
    {N_("n is 1,500,000 or more"), is_past_period},
    {0},
};

const struct mistakes fibonacci_mistakes = {MISTAKES, TRAITS, .probe_size = FIBONACCI_MOST_DIGITS,
                                            .has_no_amounts = true, .answer = answer};
