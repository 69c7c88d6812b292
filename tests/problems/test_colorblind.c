#include "gen/canvas.h"
#include "puri/colorblind.h"
#include "support/harness.h"
#include "support/region_twin.h"

static const char *as_seen_by_the_blind(const puri_grid *picture, struct arena *scratch) {
    char *cells = canvas_copy(scratch, picture).cells;
    for (size_t i = 0; i < grid_area(picture); i++) {
        cells[i] = cells[i] == 'B' ? 'B' : 'R';
    }
    return cells;
}

static void compare_and_replay(const void *instance, struct arena *scratch) {
    const puri_grid *picture = instance;
    const size_t side = picture->rows;
    const puri_grid dull = {side, side, side, as_seen_by_the_blind(picture, scratch)};
    const puri_regions ordinary = regions_by_relaxing(picture, '\0', scratch);
    const puri_regions blind = regions_by_relaxing(&dull, '\0', scratch);

    puri_colorblind_counts counts;
    assert_int_equal(puri_colorblind_solve(picture, &counts, NULL), PURI_OK);
    assert_int_equal(counts.ordinary, ordinary.count);
    assert_int_equal(counts.blind, blind.count);

    puri_colorblind_witness *witness = NULL;
    assert_int_equal(puri_colorblind_explain(picture, &witness, NULL), PURI_OK);
    assert_same_regions(picture, &witness->ordinary, &ordinary);
    assert_same_regions(picture, &witness->blind, &blind);
    puri_witness_free(witness);
}

TEST(agrees_with_its_twin_and_so_does_its_witness) {
    for_each_input("colorblind", 100, 2, compare_and_replay);
}

TEST(agrees_at_the_edges_of_words) {
    static const size_t SIDES[] = {31, 32, 33, 63, 64, 65};
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        for_each_input_of_size("colorblind", SIDES[i], 2, compare_and_replay);
    }
}

TEST(solves_the_corners) {
    assert_solves("colorblind", "1\nG\n", "1 1\n");
    assert_solves("colorblind", "2\nRG\nGR\n", "4 1\n");
    assert_solves("colorblind", "2\nRB\nBG\n", "4 4\n");
    assert_solves("colorblind", "3\nRBR\nRBR\nGBG\n", "5 3\n");
}

TEST(solves_a_picture_far_past_the_contest) {
    enum { SIDE = 1000 };
    struct arena scratch = {0};
    struct canvas picture = canvas_new(&scratch, SIDE, SIDE, 'R');
    for (size_t i = 0; i < grid_area(&picture.grid); i++) {
        picture.cells[i] = (i / SIDE + i % SIDE) % 2 == 0 ? 'R' : 'G';
    }
    puri_colorblind_counts counts;
    assert_int_equal(puri_colorblind_solve(&picture.grid, &counts, NULL), PURI_OK);
    assert_int_equal(counts.ordinary, SIDE * SIDE);
    assert_int_equal(counts.blind, 1);
    arena_release(&scratch);
}

TEST(refuses_bad_input) {
    assert_only_invalid("colorblind", "2\nRG\nBr\n",
                        "3:2: expected a colour (R, G or B), found \"r\"");
    assert_refused("colorblind", "2\nRG\nB\n",
                   "3:2: expected a row of length 2, found one of length 1");
    assert_refused(
        "colorblind", "5001\n",
        "1:1: expected the side of the grid to be at most 5000 (puri's cap), found 5001");
}

static puri_status explain(const void *picture) {
    puri_colorblind_witness *witness = NULL;
    puri_status status = puri_colorblind_explain(picture, &witness, NULL);
    puri_witness_free(witness);
    return status;
}

TEST(typed_calls_check_their_grid) {
    puri_colorblind_counts counts;
    assert_int_equal(puri_colorblind_solve(&(puri_grid){1, 2, 2, "RG"}, &counts, NULL),
                     PURI_INVALID_INPUT);
    assert_int_equal(explain(&(puri_grid){1, 1, 1, "Y"}), PURI_INVALID_INPUT);
}

TEST(explain_reports_lack_of_memory) {
    assert_survives_allocation_failures(explain, &(puri_grid){2, 2, 2, "RGBB"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_its_twin_and_so_does_its_witness),
        cmocka_unit_test(agrees_at_the_edges_of_words),
        cmocka_unit_test(solves_the_corners),
        cmocka_unit_test(solves_a_picture_far_past_the_contest),
        cmocka_unit_test(refuses_bad_input),
        cmocka_unit_test(typed_calls_check_their_grid),
        cmocka_unit_test(explain_reports_lack_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, report_last_input);
}
