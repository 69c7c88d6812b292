/* What the problems' pictures claim is true, and agrees with their words. */
#include "base/sizes.h"
#include "gen/canvas.h"
#include "problems/snakes/snakes_rules.h"
#include "problems/wall-break/wall_break_rules.h"
#include "puri/emoticons.h"
#include "puri/laser.h"
#include "support/harness.h"
#include "text/language.h"
#include "view/moment.h"
#include "view/palette.h"

#include <ctype.h>
#include <stdlib.h>

static const struct problem *problem;
static struct scene scene;

static int release_scene(void **state) {
    scene_release(&scene);
    return report_last_input(state);
}

static void draw(const void *instance) {
    scene_release(&scene);
    problem->picture->draw(instance, 0, &scene);
}

static void for_inputs(const char *slug, void (*check)(const void *, struct arena *)) {
    enum { SUITE_SIZES = 4 };
    problem = find_problem(slug);
    for (size_t i = 0; i < SUITE_SIZES && problem->suite[i].size != 0; i++) {
        for_each_input_of_size(slug, problem->suite[i].size, 2, check);
    }
}

static const char *caption(size_t frame) {
    return scene.texts.items[scene.frames[frame].caption];
}

static size_t number_after(const char *text, const char *words) {
    const char *found = strstr(text, words);
    return found ? strtoul(found + strlen(words), NULL, 10) : 0;
}

static size_t answer_of(const void *instance) {
    struct writer out = {0};
    must_succeed(problem->core->solve(instance, &out, NULL));
    write_char(&out, '\0');
    const long answer = strtol(out.buffer, NULL, 10);
    writer_release(&out);
    return answer > 0 ? (size_t)answer : 0;
}

/* The cells of the first panel that have this legend. */
static size_t count_cells(size_t frame, const char *legend) {
    const struct moment moment = moment_at(&scene, frame, &scene.arena);
    size_t count = 0;
    for (size_t i = 0; i < scene.panels[0].rows * scene.panels[0].columns; i++) {
        count += strcmp(scene.styles[moment.looks[i].style].legend, legend) == 0;
    }
    return count;
}

static void check_legend(const void *instance, struct arena *scratch) {
    draw(instance);
    bool *is_tile = must_take(scratch, scene.style_count, sizeof *is_tile);
    for (size_t i = 0; i < scene.cell_count; i++) {
        is_tile[scene.looks[i].style] = true;
    }
    for (size_t i = 0; i < scene.style_count; i++) {
        const struct style *style = &scene.styles[i];
        assert_true(style->legend || style->colour == COLOUR_NONE || style->colour == COLOUR_FLOOR);
    }
    /* A key shows a stroke only if its style is no tile's, or gives way to the stroke. */
    for (size_t i = 0; i < scene.stroke_count; i++) {
        const uint32_t style = scene.strokes[i].style;
        assert_true(scene.styles[style].legend &&
                    (!is_tile[style] || is_trail(&scene.styles[style])));
    }
}

TEST(every_mark_has_a_legend) {
    for (const struct problem *const *each = all_problems(); *each; each++) {
        if (!(*each)->picture) {
            continue;
        }
        for_inputs((*each)->core->slug, check_legend);
    }
}

/* The first panel must end with the `truth` in each cell that costs no more than the answer, and
 * with no number in any other. The goal is marked in the last frame of the proof, and not before.
 */
static void assert_proves(const size_t *truth, size_t goal, size_t answer) {
    assert_int_equal(truth[goal], answer);
    for (size_t i = 0; i < scene.panels[0].rows * scene.panels[0].columns; i++) {
        const char *format = i == goal ? "G%zu" : "%zu";
        assert_string_equal(scene.texts.items[scene.looks[i].text],
                            truth[i] <= answer ? must_format(&scene.arena, format, truth[i]) : "");
    }
    assert_int_equal(moment_at(&scene, scene.proof_frames - 2, &scene.arena).looks[goal].text, 0);
    assert_int_equal(number_after(caption(scene.proof_frames - 1), ": "), answer);
}

enum { FAR = 1000000 };

static size_t *far_costs(size_t count, struct arena *scratch) {
    size_t *costs = must_take(scratch, count, sizeof *costs);
    for (size_t i = 0; i < count; i++) {
        costs[i] = FAR;
    }
    return costs;
}

static size_t least_beside(const puri_grid *grid, const size_t *costs, size_t index) {
    size_t least = FAR;
    for (enum direction heading = NORTH; heading < DIRECTION_COUNT; heading++) {
        const puri_cell next = cell_beside(grid_cell(grid, index), heading);
        least = grid_contains(grid, next) ? smaller(least, costs[grid_index(grid, next)]) : least;
    }
    return least;
}

static void check_maze(const void *instance, struct arena *scratch) {
    const size_t area = grid_area(instance);
    size_t *costs = far_costs(area, scratch);
    costs[0] = 0;
    for (size_t step = 0; step < area * area; step++) {
        const size_t i = step % area;
        const bool is_black = grid_at(instance, grid_cell(instance, i)) == '0';
        costs[i] = smaller(costs[i], least_beside(instance, costs, i) + is_black);
    }
    draw(instance);
    assert_proves(costs, area - 1, answer_of(instance));
}

/* What a panel of wall-break's search must show in a cell: `left` is the breaks left, or -1 where
 * the panel has only one number. */
static void assert_arrival(const puri_grid *grid, size_t panel, size_t index, size_t length,
                           int left) {
    const bool is_wall = grid_at(grid, grid_cell(grid, index)) == WALL_BREAK_WALL;
    const char *mark = index + 1 == grid_area(grid) ? "G" : is_wall ? "#" : "";
    const struct look look = scene.looks[scene.panels[panel].first_cell + index];
    assert_string_equal(scene.texts.items[look.text],
                        length == FAR ? ""
                                      : must_format(&scene.arena, left < 0 ? "%s%zu" : "%s%zu/%d",
                                                    mark, length, left));
}

/* Layer k has the lengths with at most k breaks. */
static size_t *lengths_by_layer(const struct wall_break_instance *map, struct arena *scratch) {
    const size_t area = grid_area(&map->grid);
    size_t *layers = far_costs(area * (map->breaks + 2), scratch) + area;
    for (size_t *layer = layers; layer <= layers + map->breaks * area; layer += area) {
        layer[0] = 1;
        for (size_t step = 0; step < area * area; step++) {
            const size_t i = step % area;
            const bool is_wall = grid_at(&map->grid, grid_cell(&map->grid, i)) == WALL_BREAK_WALL;
            layer[i] =
                smaller(layer[i], least_beside(&map->grid, is_wall ? layer - area : layer, i) + 1);
        }
    }
    return layers;
}

/* A layer shows the lengths that it improves. A shared panel shows each cell's last such. */
static void check_wall_break(const void *instance, struct arena *scratch) {
    const struct wall_break_instance *map = instance;
    const size_t area = grid_area(&map->grid);
    const size_t *layers = lengths_by_layer(map, scratch);
    const size_t answer = answer_of(instance);
    draw(instance);
    const bool is_shared = answer != 0 && strchr(scene.panels[0].label, '/');
    for (size_t i = 0; answer != 0 && i < area; i++) {
        size_t best = FAR;
        size_t spent = 0;
        for (size_t k = 0; k <= map->breaks; k++) {
            const size_t length = layers[k * area + i];
            const bool improves = length < best && length <= answer;
            best = improves ? length : best;
            spent = improves ? k : spent;
            if (!is_shared && (improves || k < scene.proof_panels)) {
                assert_arrival(&map->grid, k, i, improves ? length : FAR, -1);
            }
        }
        if (is_shared) {
            assert_arrival(&map->grid, 0, i, best, (int)(map->breaks - spent));
        }
    }
}

/* A cell's number is the answer with the second terminal moved there. */
static void check_laser(const void *instance, struct arena *scratch) {
    puri_cell ends[2];
    grid_find(instance, 'C', ends, 2);
    size_t *costs = far_costs(grid_area(instance), scratch);
    costs[grid_index(instance, ends[0])] = 0;
    for (size_t i = 0; i < grid_area(instance); i++) {
        const struct canvas moved = canvas_copy(scratch, instance);
        canvas_put(&moved, ends[1], '.');
        size_t mirrors = 0;
        if (moved.cells[i] == '.') {
            moved.cells[i] = 'C';
            costs[i] = puri_laser_solve(&moved.grid, &mirrors, NULL) == PURI_OK ? mirrors : FAR;
        }
    }
    draw(instance);
    assert_proves(costs, grid_index(instance, ends[1]), answer_of(instance));
}

static size_t cell_of_square(size_t square) {
    const size_t row = (square - 1) / 10;
    return (9 - row) * 10 + (row % 2 == 0 ? (square - 1) % 10 : 9 - (square - 1) % 10);
}

static void check_snakes(const void *instance, struct arena *scratch) {
    const struct snakes_board *board = instance;
    size_t *costs = far_costs(SNAKES_GOAL, scratch);
    costs[cell_of_square(SNAKES_START)] = 0;
    for (size_t step = 0; step < (size_t)SNAKES_GOAL * SNAKES_GOAL; step++) {
        const size_t from = 1 + step % SNAKES_GOAL;
        for (size_t landing = from + 1; landing <= smaller(from + SNAKES_DIE, SNAKES_GOAL);
             landing++) {
            size_t to = landing;
            for (size_t i = 0; i < board->count; i++) {
                to = board->jumps[i].from == landing ? board->jumps[i].to : to;
            }
            costs[cell_of_square(to)] =
                smaller(costs[cell_of_square(to)], costs[cell_of_square(from)] + 1);
        }
    }
    draw(instance);
    assert_proves(costs, cell_of_square(SNAKES_GOAL), answer_of(instance));
}

TEST(a_frontier_shows_the_least_cost_of_every_cell) {
    for_inputs("maze", check_maze);
    for_inputs("wall-break", check_wall_break);
    for_inputs("laser", check_laser);
    for_inputs("snakes", check_snakes);
}

TEST(emoticons_shows_the_fewest_seconds_for_every_count) {
    enum { MOST = 1200, MOST_SHOWN = 1000 };
    static size_t seconds[MOST + 1];
    problem = find_problem("emoticons");
    for (size_t target = 1; target <= MOST; target++) {
        must_succeed(puri_emoticons_solve(target, &seconds[target], NULL));
        const size_t shown = smaller(target, MOST_SHOWN);
        if (target < 100 || target % 97 == 0) {
            draw(&target);
            assert_proves(seconds + target + 1 - shown, shown - 1, seconds[target]);
        }
    }
}

static void check_escape(const void *instance, struct arena *scratch) {
    (void)scratch;
    draw(instance);
    const size_t last = scene.frame_count - 1;
    if (answer_of(instance) != 0) {
        assert_int_equal(last, answer_of(instance));
        assert_int_equal(number_after(caption(last), "At "), last);
        assert_int_equal(count_cells(last, "person"), 0);
        assert_int_equal(
            count_cells(last, "way out") + count_cells(last, "way out, burnt just after"), 1);
    }
}

TEST(a_fire_ends_at_the_answer_with_the_person_gone) {
    for_inputs("fire-escape", check_escape);
}

static void draw_fire(size_t rows, size_t columns, const char *cells) {
    problem = find_problem("fire-escape");
    draw(&(puri_grid){.rows = rows, .columns = columns, .stride = columns, .cells = cells});
}

TEST(an_escape_says_why_a_nearer_exit_fails) {
    draw_fire(3, 7,
              "F.#####"
              "#.J...."
              "#######");
    assert_int_equal(count_cells(scene.still, "exit that burns too soon"), 1);
    assert_non_null(strstr(scene.notes[0], "row 1, column 2, burns from 1 min"));
}

TEST(a_cell_that_burns_from_the_start_is_no_exit) {
    draw_fire(3, 3,
              "#F#"
              "#J#"
              "###");
    assert_int_equal(count_cells(scene.still, "fire at time 0"), 1);
    assert_non_null(strstr(scene.notes[0], "no way would lead to an exit"));
}

static void assert_natural(const char *korean) {
    static const char *const CLUMSY[] = {"0개", "0칸", "0번", "0가지", "0단계", "1번째", "S개"};
    for (size_t i = 0; i < COUNT_OF(CLUMSY); i++) {
        for (const char *at = korean; (at = strstr(at, CLUMSY[i])); at++) {
            if (at == korean || !isdigit((unsigned char)at[-1])) {
                fail_msg("%s", korean);
            }
        }
    }
}

static void check_korean(const void *instance, struct arena *scratch) {
    (void)scratch;
    language_set(PURI_KOREAN);
    draw(instance);
    language_set(PURI_ENGLISH);
    assert_natural(scene.summary);
    for (size_t i = 0; i < scene.note_count; i++) {
        assert_natural(scene.notes[i]);
    }
    for (size_t i = 0; i < scene.frame_count; i++) {
        assert_natural(caption(i));
    }
}

TEST(korean_has_words_of_its_own_for_none_and_for_the_first) {
    for (const struct problem *const *each = all_problems(); *each; each++) {
        if (!(*each)->picture) {
            continue;
        }
        for_inputs((*each)->core->slug, check_korean);
    }
}

TEST(the_start_burns_in_its_turn_and_the_fire_spreads_to_the_end) {
    draw_fire(3, 5,
              "#####"
              "#FJ.."
              "#####");
    assert_int_equal(count_cells(0, "start"), 1);
    assert_int_equal(count_cells(1, "start, burnt since"), 1);
    assert_int_equal(count_cells(3, "way out, burnt just after"), 1);
}

static void check_forklift(const void *instance, struct arena *scratch) {
    (void)scratch;
    draw(instance);
    size_t left = count_cells(0, "container");
    for (size_t frame = 1; frame < scene.frame_count; frame++) {
        const char *words = caption(frame);
        const size_t taken = count_cells(frame, "just taken");
        left -= taken;
        assert_int_equal(number_after(words, "takes ") + number_after(words, "reaches "), taken);
        assert_int_equal(number_after(words, "left: "), left);
        assert_int_equal(count_cells(frame, "container") +
                             count_cells(frame, "asked for, but out of reach"),
                         left);
        assert_int_equal(number_after(words, "outside: "),
                         count_cells(frame, "hollow just joined to the outside"));
    }
    assert_int_equal(count_cells(scene.still, "container"), answer_of(instance));
}

TEST(each_step_of_forklift_shows_what_its_caption_counts) {
    for_inputs("forklift", check_forklift);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mark_has_a_legend),
        cmocka_unit_test(a_frontier_shows_the_least_cost_of_every_cell),
        cmocka_unit_test(emoticons_shows_the_fewest_seconds_for_every_count),
        cmocka_unit_test(a_fire_ends_at_the_answer_with_the_person_gone),
        cmocka_unit_test(an_escape_says_why_a_nearer_exit_fails),
        cmocka_unit_test(a_cell_that_burns_from_the_start_is_no_exit),
        cmocka_unit_test(korean_has_words_of_its_own_for_none_and_for_the_first),
        cmocka_unit_test(the_start_burns_in_its_turn_and_the_fire_spreads_to_the_end),
        cmocka_unit_test(each_step_of_forklift_shows_what_its_caption_counts),
    };
    return cmocka_run_group_tests(tests, NULL, release_scene);
}
