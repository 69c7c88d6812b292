#include "format/parse/range.h"

long long plus(long long one, long long other) {
    return other > 0 ? lesser(one, LLONG_MAX - other) + other
                     : greater(one, LLONG_MIN - other) + other;
}

long long minus(long long one, long long other) {
    return other > 0 ? greater(one, LLONG_MIN + other) - other
                     : lesser(one, LLONG_MAX + other) - other;
}

static uint64_t magnitude(long long value) {
    return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

long long times(long long one, long long other) {
    bool is_small = (magnitude(one) | magnitude(other)) >> 31 == 0;
    if (is_small || other == 0 || magnitude(one) <= LLONG_MAX / magnitude(other)) {
        return one * other;
    }
    return (one < 0) == (other < 0) ? LLONG_MAX : LLONG_MIN;
}

long long power(long long base, long long exponent) {
    long long result = exponent >= 0;
    for (; exponent > 0; exponent /= 2, base = times(base, base)) {
        result = exponent % 2 == 1 ? times(result, base) : result;
    }
    return result;
}

static long long quotient(long long dividend, long long divisor) {
    return divisor >= -1 && divisor <= 1 ? times(dividend, divisor) : dividend / divisor;
}

static bool is_prime(long long value) {
    for (long long divisor = 2; divisor <= value / divisor; divisor += 1 + divisor % 2) {
        if (value % divisor == 0) {
            return false;
        }
    }
    return value >= 2;
}

/* For a function that is monotone in each operand. */
static struct range at_corners(long long (*function)(long long, long long), struct range left,
                               struct range right) {
    if (is_single(left) && is_single(right)) {
        return just(function(left.low, right.low));
    }
    long long a = function(left.low, right.low);
    long long b = function(left.low, right.high);
    long long c = function(left.high, right.low);
    long long d = function(left.high, right.high);
    return (struct range){lesser(lesser(a, b), lesser(c, d)),
                          greater(greater(a, b), greater(c, d))};
}

static struct range remainders(struct range left, struct range right) {
    if (is_single(right) && quotient(left.low, right.low) == quotient(left.high, right.low)) {
        long long whole = times(quotient(left.low, right.low), right.low);
        return (struct range){left.low - whole, left.high - whole};
    }
    return left.low >= 0 && right.low > 0 ? (struct range){0, lesser(left.high, right.high - 1)}
                                          : ANY_NUMBER;
}

struct range combine(enum operation operation, struct range left, struct range right) {
    const bool is_exact = is_single(left) && is_single(right);
    const bool may_meet = left.low <= right.high && right.low <= left.high;
    switch (operation) {
    case ADD:
        return (struct range){plus(left.low, right.low), plus(left.high, right.high)};
    case SUBTRACT:
        return (struct range){minus(left.low, right.high), minus(left.high, right.low)};
    case MULTIPLY:
        return at_corners(times, left, right);
    case DIVIDE:
        return is_exact || right.low > 0 ? at_corners(quotient, left, right) : ANY_NUMBER;
    case REMAINDER:
        return remainders(left, right);
    case POWER:
        return is_exact || (left.low >= 0 && right.low >= 0) ? at_corners(power, left, right)
                                                             : ANY_NUMBER;
    case LESSER:
        return (struct range){lesser(left.low, right.low), lesser(left.high, right.high)};
    case GREATER:
        return (struct range){greater(left.low, right.low), greater(left.high, right.high)};
    case PAIR:
        return is_exact ? just(hash_with(left.low, right.low)) : ANY_NUMBER;
    case IS_PRIME:
        return is_single(left) ? just(is_prime(left.low)) : (struct range){0, left.high >= 2};
    case IS_LESS:
        return (struct range){left.high < right.low, left.low < right.high};
    case IS_AT_MOST:
        return (struct range){left.high <= right.low, left.low <= right.high};
    case IS_EQUAL:
        return (struct range){is_exact && may_meet, may_meet};
    case IS_UNEQUAL:
        return (struct range){!may_meet, !(is_exact && may_meet)};
    case ARE_BOTH:
        return (struct range){left.low && right.low, left.high && right.high};
    default:
        return (struct range){left.low || right.low, left.high || right.high};
    }
}
