#include "grid/alphabet.h"
#include "support/harness.h"

TEST(finds_every_stray_byte_at_every_place) {
    const struct alphabet alphabet = alphabet_of(".#@*J");
    struct random random = {1};
    for (size_t length = 1; length <= 130; length++) {
        struct arena arena = {0};
        char *text = must_take(&arena, length, 1);
        for (size_t i = 0; i < length; i++) {
            text[i] = random_letter(&random, ".#@*J");
        }
        assert_int_equal(alphabet_span(&alphabet, text, length), length);
        for (size_t place = length; place-- > 0;) {
            for (int byte = 0; byte < 256; byte++) {
                text[place] = (char)byte;
                bool is_letter = byte != 0 && strchr(".#@*J", byte);
                assert_int_equal(alphabet_span(&alphabet, text, length), place + is_letter);
            }
        }
        arena_release(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(finds_every_stray_byte_at_every_place)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
