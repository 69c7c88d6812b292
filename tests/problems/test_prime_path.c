#include "problems/prime-path/prime_path_rules.h"
#include "support/harness.h"

enum { PRIMES = 1061, FAR = 99 };

/* The twin's answer for every pair. */
static unsigned primes[PRIMES];
static size_t index_of[10000];
static uint8_t distances[PRIMES][PRIMES];

static bool is_four_digit_prime(unsigned number) {
    for (unsigned factor = 2; factor < 100; factor++) {
        if (number % factor == 0) {
            return false;
        }
    }
    return number >= 1000 && number <= 9999;
}

static bool is_one_step(unsigned one, unsigned other) {
    return (one % 10 != other % 10) + (one / 10 % 10 != other / 10 % 10) +
               (one / 100 % 10 != other / 100 % 10) + (one / 1000 != other / 1000) ==
           1;
}

/* Lowers the distances from one prime to at most one more than those from its neighbour. */
static bool relax(uint8_t *restrict row, const uint8_t *restrict beside) {
    bool changed = false;
    for (size_t to = 0; to < PRIMES; to++) {
        if (beside[to] + 1 < row[to]) {
            row[to] = (uint8_t)(beside[to] + 1);
            changed = true;
        }
    }
    return changed;
}

static int measure_all_pairs(void **state) {
    (void)state;
    size_t count = 0;
    for (unsigned number = 0; number < 10000; number++) {
        if (is_four_digit_prime(number)) {
            assert_true(count < PRIMES);
            index_of[number] = count;
            primes[count++] = number;
        }
    }
    assert_int_equal(count, PRIMES);
    memset(distances, FAR, sizeof distances);
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t from = 0; from < PRIMES; from++) {
            distances[from][from] = 0;
            for (size_t via = 0; via < PRIMES; via++) {
                changed |= is_one_step(primes[from], primes[via]) &&
                           relax(distances[from], distances[via]);
            }
        }
    }
    return 0;
}

static unsigned distance(puri_prime_path_pair pair) {
    return distances[index_of[pair.from]][index_of[pair.to]];
}

/* The distance is symmetric, so each pair is asked one way round only. */
TEST(agrees_with_its_twin_on_every_pair) {
    unsigned longest = 0;
    for (size_t from = 0; from < PRIMES; from++) {
        puri_prime_path_pair pairs[PRIMES / 2 + 1];
        unsigned steps[COUNT_OF(pairs)];
        for (size_t i = 0; i < COUNT_OF(pairs); i++) {
            pairs[i] = (puri_prime_path_pair){primes[from], primes[(from + i) % PRIMES]};
        }
        assert_int_equal(puri_prime_path_solve(pairs, COUNT_OF(pairs), steps, NULL), PURI_OK);
        for (size_t i = 0; i < COUNT_OF(pairs); i++) {
            assert_int_equal(steps[i], distance(pairs[i]));
            longest = steps[i] > longest ? steps[i] : longest;
        }
    }
    assert_int_equal(longest, 8);
}

static void replay(puri_prime_path_pair pair) {
    puri_prime_path_witness *witness = NULL;
    assert_int_equal(puri_prime_path_explain(pair, &witness, NULL), PURI_OK);
    assert_int_equal(witness->steps, distance(pair));
    assert_int_equal(witness->primes[0], pair.from);
    assert_int_equal(witness->primes[witness->steps], pair.to);
    for (size_t step = 1; step <= witness->steps; step++) {
        assert_true(is_four_digit_prime(witness->primes[step]));
        assert_true(is_one_step(witness->primes[step - 1], witness->primes[step]));
    }
    puri_witness_free(witness);
}

static void compare_and_replay(const void *instance, struct arena *scratch) {
    const struct prime_path_cases *cases = instance;
    unsigned *steps = must_take(scratch, cases->count, sizeof *steps);
    assert_int_equal(puri_prime_path_solve(cases->pairs, cases->count, steps, NULL), PURI_OK);
    for (size_t i = 0; i < cases->count; i++) {
        assert_int_equal(steps[i], distance(cases->pairs[i]));
        replay(cases->pairs[i]);
    }
}

TEST(its_witness_replays) {
    for_each_input("prime-path", 3, 2, compare_and_replay);
    for_each_input_of_size("prime-path", 65, 1, compare_and_replay);
}

TEST(solves_the_corners) {
    assert_solves("prime-path", "2\n1009 1009\n9973 9973\n", "0\n0\n");
    assert_solves("prime-path", "2\n1009 8009\n8009 1009\n", "1\n1\n");
}

TEST(solves_many_cases_up_to_its_cap) {
    struct writer input = {0};
    struct writer answer = {0};
    write_string(&input, "20000\n");
    for (size_t i = 0; i < 20000; i++) {
        const puri_prime_path_pair pair = {primes[i % PRIMES], primes[i * i % 1000]};
        write_format(&input, "%u %u\n", pair.from, pair.to);
        write_format(&answer, "%u\n", distance(pair));
    }
    write_char(&input, '\0');
    write_char(&answer, '\0');
    assert_solves("prime-path", input.buffer, answer.buffer);
    writer_release(&input);
    writer_release(&answer);
    assert_refused(
        "prime-path", "1000001\n",
        "1:1: expected the number of cases to be at most 1000000 (puri's cap), found 1000001");
}

TEST(refuses_bad_input) {
    assert_refused("prime-path", "1\n1009 9409\n",
                   "2:6: expected a prime, found 9409, which is 97 * 97");
    assert_refused("prime-path", "1\n997 1009\n",
                   "2:1: expected a prime from 1000 to 9999, found 997");
    assert_refused("prime-path", "1\n1009 10007\n",
                   "2:6: expected a prime from 1000 to 9999, found 10007");
    assert_refused("prime-path", "2\n1009 1013\n",
                   "3:1: expected a prime, found the end of the input");
}

TEST(typed_call_takes_just_the_four_digit_primes) {
    for (unsigned number = 990; number<10010; number += number> 1100 && number < 9900 ? 7 : 1) {
        unsigned steps = 0;
        assert_int_equal(
            puri_prime_path_solve(&(puri_prime_path_pair){1009, number}, 1, &steps, NULL),
            is_four_digit_prime(number) ? PURI_OK : PURI_INVALID_INPUT);
    }
}

static puri_status explain(const void *pair) {
    puri_prime_path_witness *witness = NULL;
    puri_status status =
        puri_prime_path_explain(*(const puri_prime_path_pair *)pair, &witness, NULL);
    puri_witness_free(witness);
    return status;
}

TEST(explain_reports_lack_of_memory) {
    assert_survives_allocation_failures(explain, &(puri_prime_path_pair){1009, 9973});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_its_twin_on_every_pair),
        cmocka_unit_test(its_witness_replays),
        cmocka_unit_test(solves_the_corners),
        cmocka_unit_test(solves_many_cases_up_to_its_cap),
        cmocka_unit_test(refuses_bad_input),
        cmocka_unit_test(typed_call_takes_just_the_four_digit_primes),
        cmocka_unit_test(explain_reports_lack_of_memory),
    };
    return cmocka_run_group_tests(tests, measure_all_pairs, report_last_input);
}
