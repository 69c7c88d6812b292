/* The renderers, mostly on scenes that are made here and belong to no problem. */
#include "os/terminal.h"
#include "support/harness.h"
#include "text/lines.h"
#include "view/markup.h"
#include "view/moment.h"
#include "view/terminal_view.h"

#include <stdlib.h>

enum { PLAIN, MARKED, UNUSED };

static const struct style STYLES[] = {
    [PLAIN] = {".", COLOUR_FLOOR, .legend = "plain"},
    [MARKED] = {"X", COLOUR_RED, .legend = "marked"},
    [UNUSED] = {"?", COLOUR_BLUE, .legend = "unused"},
};

static const struct heading HEADING = {"Title", "Subtitle", {"Answer:", {"7", 1}}};

static struct scene scene;

static int release_scene(void **state) {
    scene_release(&scene);
    return report_last_input(state);
}

static void begin(struct panel panel) {
    scene_release(&scene);
    scene_use_styles(&scene, STYLES, COUNT_OF(STYLES));
    scene_summary(&scene, "Summary.");
    scene_add_panel(&scene, panel);
}

static void mark(size_t row, size_t column) {
    scene_put(&scene, 0, cell_of(row, column), MARKED);
    scene_focus(&scene, 0, cell_of(row, column));
    scene_frame(&scene, "Mark %zu.", scene.frame_count);
}

/* The whole picture, or the short one beside `left`. */
static const char *as_text(const char *left) {
    char *bytes = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&bytes, &length);
    if (left) {
        render_beside(stream, text_of(left), &scene);
    } else {
        render_terminal(stream, HEADING.answer, &scene);
    }
    fclose(stream);
    const char *text = must_copy(&scene.arena, bytes, length + 1, 1);
    free(bytes);
    return text;
}

static const char *as_markup(void (*render)(struct writer *, struct heading,
                                            const struct scene *)) {
    struct writer out = {0};
    render(&out, HEADING, &scene);
    write_char(&out, '\0');
    const char *text = must_copy(&scene.arena, out.buffer, out.length, 1);
    writer_release(&out);
    return text;
}

static void assert_holds(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("\"%s\" is not in\n%.3000s", part, text);
    }
}

static void assert_fits(const char *text) {
    for (const char *line = text; *line != '\0'; line = strchr(line, '\n') + 1) {
        assert_in_range(display_width((struct text){line, strcspn(line, "\n")}), 0, 100);
    }
}

TEST(a_grid_has_numbers_and_a_legend_of_the_styles_in_use) {
    begin((struct panel){.rows = 2, .columns = 2, .is_numbered = true, .rows_count_upward = true});
    mark(0, 1);
    scene_note(&scene, "Note.");
    assert_string_equal(as_text(NULL), "Answer: 7\nSummary.\n\n"
                                       "   1  2\n"
                                       "2  .  X\n"
                                       "1  .  .\n\n"
                                       ". = plain   X = marked\n\n"
                                       "Note.\n");
    assert_holds(as_markup(render_svg), ">marked<");
    assert_null(strstr(as_markup(render_svg), "unused"));
}

TEST(a_table_lines_up_hangul_and_sets_numbers_right) {
    static const char *const HEADINGS[] = {"이름", "n"};
    begin((struct panel){NULL, 2, 2, LAYOUT_TABLE, .column_labels = HEADINGS});
    scene_put_text(&scene, 0, cell_of(0, 0), PLAIN, "가나다");
    scene_put_text(&scene, 0, cell_of(0, 1), PLAIN, "7");
    scene_put_text(&scene, 0, cell_of(1, 0), PLAIN, "ab");
    scene_put_text(&scene, 0, cell_of(1, 1), PLAIN, "100");
    scene_frame(&scene, "Done.");
    assert_holds(as_text(NULL), " 이름      n\n"
                                " 가나다    7\n"
                                " ab      100\n");
}

TEST(brackets_hang_outside_a_column_of_numbers) {
    begin((struct panel){NULL, 2, 1, LAYOUT_TABLE, .is_numbered = true});
    scene_put_text(&scene, 0, cell_of(0, 0), PLAIN, "12");
    scene_put_text(&scene, 0, cell_of(1, 0), PLAIN, "[3]");
    scene_frame(&scene, "Done.");
    assert_holds(as_text(NULL), "     1\n"
                                "1   12\n"
                                "2   [3]\n");
}

TEST(a_legend_without_colour_drops_keys_that_look_alike) {
    static const struct style TWINS[] = {{"n", COLOUR_SKY, .legend = "low"},
                                         {"n", COLOUR_GREY, .legend = "high"}};
    begin((struct panel){.rows = 1, .columns = 2});
    scene_use_styles(&scene, TWINS, COUNT_OF(TWINS));
    mark(0, 1);
    assert_null(strchr(as_text(NULL), '='));
}

TEST(the_kept_frame_is_the_still) {
    begin((struct panel){.rows = 1, .columns = 3});
    mark(0, 0);
    mark(0, 1);
    scene_keep_still(&scene);
    mark(0, 2);
    assert_holds(as_text(NULL), " X  X  .\n");
}

TEST(frames_are_told_in_turn_with_their_captions) {
    begin((struct panel){.rows = 1, .columns = 2});
    scene.telling = TELL_FRAMES;
    mark(0, 0);
    mark(0, 1);
    assert_holds(as_text(NULL), " X  .     Mark 0.\n\n X  X     Mark 1.\n");
}

TEST(a_long_story_loses_its_middle_and_counts_it) {
    begin((struct panel){.rows = 1, .columns = 1});
    scene.telling = TELL_CAPTIONS;
    while (scene.frame_count < 100) {
        mark(0, 0);
    }
    assert_holds(as_text(NULL), "- Mark 39.\n  ... 40 steps are left out ...\n- Mark 80.\n");
    assert_holds(as_text(NULL), "- Mark 99.\n");
}

TEST(every_layout_keeps_its_focus_in_view_and_fits_the_terminal) {
    static const struct panel PANELS[] = {{NULL, 300, 300, LAYOUT_GRID, .is_numbered = true},
                                          {NULL, 3, 9000, LAYOUT_STRIP, .is_numbered = true},
                                          {NULL, 1, 9000, LAYOUT_RING, .is_numbered = true},
                                          {NULL, 900, 40, LAYOUT_TABLE, .is_numbered = true}};
    for (const struct panel *panel = PANELS; panel < PANELS + COUNT_OF(PANELS); panel++) {
        for (size_t third = 0; third <= 3; third++) {
            begin(*panel);
            mark((panel->rows - 1) * third / 3, (panel->columns - 1) * third / 3);
            const char *text = as_text(NULL);
            assert_holds(text, "X = marked");
            assert_holds(text, "Cropped to ");
            assert_fits(text);
            assert_holds(as_markup(render_svg), ">marked<");
        }
    }
}

TEST(a_window_on_a_ring_goes_round_its_end) {
    begin((struct panel){NULL, 1, 100, .layout = LAYOUT_RING});
    mark(0, 1);
    const struct moment moment = moment_at(&scene, 0, &scene.arena);
    const struct window window = window_on_focus(&moment, &scene.panels[0], 1, 10);
    assert_string_equal(window_remark(&window, &scene.arena), "Cropped to columns 97-6 of 100.");
}

TEST(a_picture_stands_beside_a_narrow_text_and_below_a_wide_one) {
    begin((struct panel){.rows = 1, .columns = 2});
    mark(0, 1);
    assert_string_equal(as_text("입력\nab\n"), "입력  |  Summary.\n"
                                               "ab    |   .  X\n"
                                               "      |  . = plain   X = marked\n");
    assert_holds(as_text(must_format(&scene.arena, "%90s\n", "wide")), "wide\n\nSummary.\n .  X\n");
}

TEST(a_short_picture_keeps_its_proof_only_where_that_adds_no_line) {
    for (size_t columns = 2; columns <= 40; columns += 38) {
        begin((struct panel){"Proof", 2, .columns = columns});
        scene_add_panel(&scene, (struct panel){"Route", 2, .columns = columns});
        mark(0, 0);
        scene_note(&scene, "Reason.");
        scene.proof_panels = 1;
        scene.proof_frames = 1;
        assert_holds(as_text(NULL), "Proof");
        assert_holds(as_text("input of some width\n"), "Route");
        assert_int_equal(strstr(as_text("input of some width\n"), "Proof") != NULL, columns == 2);
        assert_int_equal(strstr(as_text("input of some width\n"), "Reason.") != NULL, columns == 2);
    }
}

TEST(wrapping_breaks_at_spaces_or_else_between_characters) {
    struct lines lines = {.arena = &scene.arena};
    lines_add_wrapped(&lines, "- ", "ab cd 가나다라", 7);
    assert_int_equal(lines.count, 3);
    assert_string_equal(lines.items[0], "- ab cd");
    assert_string_equal(lines.items[1], "  가나");
    assert_string_equal(lines.items[2], "  다라");
}

TEST(an_erased_stroke_is_not_in_the_still) {
    begin((struct panel){.rows = 2, .columns = 2});
    const size_t arrow = scene_arrow(&scene, 0, cell_of(0, 0), cell_of(1, 1), UNUSED);
    mark(0, 0);
    assert_holds(as_markup(render_svg), ">unused<");
    scene_erase(&scene, arrow);
    mark(0, 1);
    assert_null(strstr(as_markup(render_svg), "unused"));
}

TEST(only_a_pointing_style_has_its_marks_drawn_as_arrows) {
    static const struct style POINTING[] = {{"v1", .colour = COLOUR_FLOOR},
                                            {"v2^", COLOUR_BLUE, .is_pointing = true}};
    begin((struct panel){.rows = 1, .columns = 2});
    scene_use_styles(&scene, POINTING, COUNT_OF(POINTING));
    mark(0, 1);
    assert_holds(as_markup(render_svg), ">v1<");
    assert_holds(as_markup(render_svg), ">↓2↑<");
    assert_holds(as_text(NULL), "v2^");
}

TEST(every_text_of_a_scene_stays_text) {
    static const char *const HOSTILE[] = {"</script><b>\033\377"};
    begin((struct panel){HOSTILE[0], 1, 1, LAYOUT_TABLE, HOSTILE, .column_labels = HOSTILE});
    scene_summary(&scene, "%s", HOSTILE[0]);
    scene_note(&scene, "%s", HOSTILE[0]);
    scene_put_text(&scene, 0, cell_of(0, 0), PLAIN, "%s", HOSTILE[0]);
    scene_frame(&scene, "%s", HOSTILE[0]);
    const char *const documents[] = {as_markup(render_svg), as_markup(render_html)};
    for (size_t i = 0; i < COUNT_OF(documents); i++) {
        assert_holds(documents[i], "&#60;/script&#62;&#60;b&#62;\\x1B\\xFF");
        assert_null(strstr(documents[i], "<b>"));
        assert_null(strpbrk(documents[i], "\033\377"));
    }
}

TEST(captions_that_differ_in_numbers_share_a_pattern) {
    begin((struct panel){.rows = 1, .columns = 1});
    scene_frame(&scene, "Step 1 of 20.");
    scene_frame(&scene, "Step 15 of 20.");
    scene_frame(&scene, "007 12345678901");
    assert_holds(as_markup(render_html), "[\"\",\"Step \\n of \\n.\",\"00\\n \\n0\\n\"]");
}

/* Noise that changes twice over, under a route that turns at every step. */
TEST(a_million_restless_cells_give_files_of_bounded_size) {
    enum { SIDE = 1000, FRAMES = 2000 };
    struct random random = {1};
    begin((struct panel){.rows = SIDE, .columns = SIDE});
    puri_cell at = {0, 0};
    for (size_t frame = 0; frame < FRAMES; frame++) {
        for (size_t i = 0; i < SIDE; i++) {
            scene_put(&scene, 0, cell_of(i, (frame + 7 * i) % SIDE),
                      random_percent(&random, 50) ? MARKED : UNUSED);
        }
        for (uint32_t i = 0; i < 200; i++) {
            const puri_cell next = {(at.row + i % 2) % SIDE, (at.column + 1 - i % 2) % SIDE};
            scene_line(&scene, 0, at, next, MARKED);
            at = next;
        }
        scene_frame(&scene, "Time %zu.", frame);
    }
    assert_in_range(strlen(as_markup(render_html)), 1000000, 10000000);
    assert_in_range(strlen(as_markup(render_svg)), 10000, 1000000);
}

static const struct problem *problem;

static void render_all_ways(const void *instance, struct arena *scratch) {
    (void)scratch;
    scene_release(&scene);
    problem->picture->draw(instance, 0, &scene);
    assert_fits(as_text(NULL));
    assert_fits(as_text("input\n"));
    const char *svg = as_markup(render_svg);
    assert_null(strstr(svg, "nan\""));
    assert_null(strstr(svg, "width=\"-"));
    as_markup(render_html);
}

TEST(every_problem_is_drawn_within_bounds_at_its_smallest) {
    for (const struct problem *const *each = all_problems(); *each; each++) {
        if (!(*each)->picture) {
            continue;
        }
        problem = *each;
        for (size_t i = 0; i < 2 && problem->suite[i].size != 0; i++) {
            for_each_input_of_size(problem->core->slug, problem->suite[i].size, 1, render_all_ways);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_has_numbers_and_a_legend_of_the_styles_in_use),
        cmocka_unit_test(a_table_lines_up_hangul_and_sets_numbers_right),
        cmocka_unit_test(brackets_hang_outside_a_column_of_numbers),
        cmocka_unit_test(a_legend_without_colour_drops_keys_that_look_alike),
        cmocka_unit_test(the_kept_frame_is_the_still),
        cmocka_unit_test(frames_are_told_in_turn_with_their_captions),
        cmocka_unit_test(a_long_story_loses_its_middle_and_counts_it),
        cmocka_unit_test(every_layout_keeps_its_focus_in_view_and_fits_the_terminal),
        cmocka_unit_test(a_window_on_a_ring_goes_round_its_end),
        cmocka_unit_test(a_picture_stands_beside_a_narrow_text_and_below_a_wide_one),
        cmocka_unit_test(a_short_picture_keeps_its_proof_only_where_that_adds_no_line),
        cmocka_unit_test(wrapping_breaks_at_spaces_or_else_between_characters),
        cmocka_unit_test(an_erased_stroke_is_not_in_the_still),
        cmocka_unit_test(only_a_pointing_style_has_its_marks_drawn_as_arrows),
        cmocka_unit_test(every_text_of_a_scene_stays_text),
        cmocka_unit_test(captions_that_differ_in_numbers_share_a_pattern),
        cmocka_unit_test(a_million_restless_cells_give_files_of_bounded_size),
        cmocka_unit_test(every_problem_is_drawn_within_bounds_at_its_smallest),
    };
    return cmocka_run_group_tests(tests, NULL, release_scene);
}
