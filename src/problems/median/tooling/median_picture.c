/* Shows the values of median as they arrive, and in sorted order with the middle marked. A long
 * list is seen through a window: its latest arrivals, and the sorted values around the median. */
#include "base/sizes.h"
#include "grid/grid.h"
#include "memory/must.h"
#include "problems/median/median_rules.h"
#include "problems/tables.h"
#include "puri/median.h"
#include "scene/scene.h"
#include "text/language.h"

#include <stdlib.h>

enum { EMPTY, HEADING, VALUE, NEWEST, LOWER, MEDIAN, UPPER };
enum { NUMBER_ROW, VALUE_ROW, MEDIAN_ROW, ARRIVAL_ROWS, SORTED_ROWS = MEDIAN_ROW };
enum { WIDEST_WHOLE = 24, WINDOW = 9 };

static const struct style STYLES[] = {
    [EMPTY] = {" ", .colour = COLOUR_NONE},
    [HEADING] = {" ", .colour = COLOUR_NONE},
    [VALUE] = {" ", .colour = COLOUR_FLOOR},
    [NEWEST] = {"(n)", COLOUR_YELLOW, .legend = N_("newest value")},
    [LOWER] = {" ", COLOUR_SKY, .legend = N_("before the median")},
    [MEDIAN] = {"[n]", COLOUR_ORANGE, .legend = N_("median")},
    [UPPER] = {" ", COLOUR_GREY, .legend = N_("after the median")},
};

struct story {
    struct scene *scene;
    const puri_median_witness *witness;
    size_t width;
    size_t arrivals_panel;
    size_t sorted_panel;
    int32_t *sorted;
    size_t count; /* of the values that have arrived */
};

static void give_witness(const void *instance, struct witness_sink *sink) {
    const struct median_instance *list = instance;
    puri_median_witness *witness = NULL;
    must_succeed(puri_median_explain(list->values, list->count, &witness, NULL));
    sink_list(sink, "values");
    for (size_t i = 0; i < list->count; i++) {
        sink_integer(sink, NULL, witness->values[i]);
    }
    sink_list_end(sink);
    sink_list(sink, "medians");
    for (size_t i = 0; i < list->count; i++) {
        sink_integer(sink, NULL, witness->medians[i]);
    }
    sink_list_end(sink);
    puri_witness_free(witness);
}

static int compare_values(const void *one, const void *other) {
    return (*(const int32_t *)one > *(const int32_t *)other) -
           (*(const int32_t *)one < *(const int32_t *)other);
}

/* Merges from the back, so that each sorted value moves once however many arrive. */
static void advance_to(struct story *story, size_t count) {
    SCOPED(arena) scratch = {0};
    size_t old = story->count;
    size_t fresh = count - old;
    int32_t *arrivals = must_copy(&scratch, story->witness->values + old, fresh, sizeof *arrivals);
    qsort(arrivals, fresh, sizeof *arrivals, compare_values);
    for (; fresh != 0; fresh--) {
        for (; old != 0 && story->sorted[old - 1] > arrivals[fresh - 1]; old--) {
            story->sorted[old + fresh - 1] = story->sorted[old - 1];
        }
        story->sorted[old + fresh - 1] = arrivals[fresh - 1];
    }
    story->count = count;
}

static void draw_arrivals(const struct story *story) {
    struct scene *scene = story->scene;
    const size_t panel = story->arrivals_panel;
    const size_t shown = smaller(story->count, story->width);
    for (size_t column = 0; column < shown; column++) {
        const size_t i = story->count - shown + column;
        const bool is_newest = column + 1 == shown;
        scene_put_text(scene, panel, cell_of(NUMBER_ROW, column), HEADING, "%zu", i + 1);
        scene_put_text(scene, panel, cell_of(VALUE_ROW, column), is_newest ? NEWEST : VALUE,
                       is_newest ? "(%d)" : "%d", story->witness->values[i]);
        scene_put_text(scene, panel, cell_of(MEDIAN_ROW, column), is_newest ? MEDIAN : VALUE,
                       is_newest ? "[%d]" : "%d", story->witness->medians[i]);
    }
    scene_focus(scene, panel, cell_of(VALUE_ROW, shown - 1));
}

static void draw_sorted(const struct story *story) {
    const size_t middle = (story->count - 1) / 2;
    const size_t shown = smaller(story->count, story->width);
    for (size_t column = 0; column < shown; column++) {
        const size_t i = middle - (shown - 1) / 2 + column;
        const unsigned side = i < middle ? LOWER : UPPER;
        scene_put_text(story->scene, story->sorted_panel, cell_of(NUMBER_ROW, column), HEADING,
                       "%zu", i + 1);
        scene_put_text(story->scene, story->sorted_panel, cell_of(VALUE_ROW, column),
                       i == middle ? MEDIAN : side, i == middle ? "[%d]" : "%d", story->sorted[i]);
    }
    scene_focus(story->scene, story->sorted_panel, cell_of(VALUE_ROW, (shown - 1) / 2));
}

static void close_frame(const struct story *story) {
    const size_t count = story->count;
    const int32_t value = story->witness->values[count - 1];
    const int32_t median = story->witness->medians[count - 1];
    if (count == 1) {
        scene_frame(story->scene, tr("The first value, %d, is its own median."), value);
    } else if (count % 2 == 1) {
        scene_frame(story->scene, tr("Add %d. The middle one of the %zu values is %d."), value,
                    count, median);
    } else {
        scene_frame(story->scene,
                    tr("Add %d. Of the middle two, %d and %d, the lower is the median."), value,
                    median, story->sorted[count / 2]);
    }
}

static size_t add_strip(const struct story *story, const char *label, const char *const *row_labels,
                        size_t rows) {
    struct panel panel = {label, rows, story->width, .layout = LAYOUT_STRIP};
    panel.row_labels = must_copy(&story->scene->arena, row_labels, rows, sizeof *row_labels);
    return scene_add_panel(story->scene, panel);
}

static void add_panels(struct story *story) {
    const bool is_whole = story->width == story->witness->count;
    story->arrivals_panel =
        add_strip(story, is_whole ? tr("In order of arrival") : tr("The latest arrivals"),
                  (const char *[]){tr("arrival"), tr("value"), tr("median")}, ARRIVAL_ROWS);
    story->sorted_panel = add_strip(
        story, is_whole ? tr("In sorted order") : tr("In sorted order, around the median"),
        (const char *[]){tr("rank"), tr("value")}, SORTED_ROWS);
}

static void draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    const struct median_instance *list = instance;
    const size_t count = list->count;
    puri_median_witness *witness = NULL;
    must_succeed(puri_median_explain(list->values, count, &witness, NULL));
    scene_summary(scene, tr("The median after the last value: %d."), witness->medians[count - 1]);
    scene_use_styles(scene, STYLES, COUNT_OF(STYLES));
    scene->telling = count <= WIDEST_WHOLE ? TELL_CAPTIONS : TELL_STILL;
    struct story story = {scene, witness, .width = count <= WIDEST_WHOLE ? count : WINDOW};
    story.sorted = must_take(&scene->arena, count, sizeof *story.sorted);
    add_panels(&story);
    for (size_t step = 1; step <= count; step++) {
        if (step == 1 || scene_is_due(step, count)) {
            advance_to(&story, step);
            draw_arrivals(&story);
            draw_sorted(&story);
            close_frame(&story);
        }
    }
    puri_witness_free(witness);
}

const struct picture_hooks median_picture = {give_witness, .draw = draw};
