#include "support/crane_search.h"
#include "support/harness.h"

TEST(is_shortest_on_every_row_of_six_boxes) {
    assert_int_equal(compare_crane_with_search(6), 365);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(is_shortest_on_every_row_of_six_boxes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
