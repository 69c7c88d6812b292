/* Shows how fibonacci reduces n, and the leaps that reach what is left. */
#include "grid/grid.h"
#include "memory/must.h"
#include "problems/fibonacci/fibonacci_rules.h"
#include "problems/tables.h"
#include "puri/fibonacci.h"
#include "scene/scene.h"
#include "text/language.h"

enum { EMPTY, DONE, LATEST, ANSWER };
enum { LEAP_COLUMN, INDEX_COLUMN, VALUE_COLUMN, NEXT_COLUMN, COLUMNS };

static const struct style STYLES[] = {
    [EMPTY] = {" ", .colour = COLOUR_NONE},
    [DONE] = {" ", .colour = COLOUR_FLOOR},
    [LATEST] = {" ", COLOUR_SKY, .legend = N_("latest leap")},
    [ANSWER] = {"[n]", COLOUR_ORANGE, .legend = N_("answer")},
};

static void give_witness(const void *instance, struct witness_sink *sink) {
    const struct text *digits = instance;
    puri_fibonacci_witness *witness = NULL;
    must_succeed(puri_fibonacci_explain(digits->bytes, digits->length, &witness, NULL));
    sink_size(sink, "period", witness->period);
    sink_size(sink, "reduced", witness->reduced);
    sink_list(sink, "steps");
    for (size_t i = 0; i < witness->pair_count; i++) {
        const puri_fibonacci_pair pair = witness->pairs[i];
        sink_pack(sink, NULL, "{s:i, s:i, s:i}", "index", (int)pair.index, "value", (int)pair.value,
                  "next", (int)pair.next);
    }
    sink_list_end(sink);
    puri_witness_free(witness);
}

/* A long number keeps only its ends. */
static const char *abridged(const struct text *digits, struct arena *arena) {
    enum { END = 12 };
    if (digits->length <= 3 * END) {
        return must_format(arena, "%.*s", (int)digits->length, digits->bytes);
    }
    return must_format(arena, "%.*s...%.*s", END, digits->bytes, END,
                       digits->bytes + digits->length - END);
}

static size_t add_table(size_t rows, struct scene *scene) {
    const char *const labels[COLUMNS] = {tr("leap"), "k", "F(k)", "F(k+1)"};
    struct panel table = {.rows = rows, .columns = COLUMNS, .layout = LAYOUT_TABLE};
    table.label = must_format(&scene->arena, tr("Terms modulo %d"), FIBONACCI_MODULUS);
    table.column_labels = must_copy(&scene->arena, labels, COLUMNS, sizeof *labels);
    return scene_add_panel(scene, table);
}

static void draw_pair(const puri_fibonacci_witness *witness, size_t row, size_t panel,
                      struct scene *scene) {
    const puri_fibonacci_pair pair = witness->pairs[row];
    const bool is_last = row + 1 == witness->pair_count;
    for (size_t column = 0; row != 0 && column < COLUMNS; column++) {
        scene_restyle(scene, panel, cell_of(row - 1, column), DONE);
    }
    const char *leap = pair.index % 2 == 0 ? "2k" : "2k+1";
    scene_put_text(scene, panel, cell_of(row, LEAP_COLUMN), LATEST, "%s",
                   row == 0 ? tr("at first") : leap);
    scene_put_text(scene, panel, cell_of(row, INDEX_COLUMN), LATEST, "%u", pair.index);
    scene_put_text(scene, panel, cell_of(row, VALUE_COLUMN), is_last ? ANSWER : LATEST,
                   is_last ? "[%u]" : "%u", pair.value);
    scene_put_text(scene, panel, cell_of(row, NEXT_COLUMN), LATEST, "%u", pair.next);
    scene_focus(scene, panel, cell_of(row, VALUE_COLUMN));
}

static void close_leap(puri_fibonacci_pair from, puri_fibonacci_pair to, struct scene *scene) {
    if (to.index % 2 == 0) {
        scene_frame(scene, tr("Double k: F(%u) = %u * (2 * %u - %u), with remainder %u."), to.index,
                    from.value, from.next, from.value, to.value);
    } else {
        scene_frame(scene, tr("Double k and add 1: F(%u) = %u^2 + %u^2, with remainder %u."),
                    to.index, from.value, from.next, to.value);
    }
}

static void draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    const struct text *digits = instance;
    puri_fibonacci_witness *witness = NULL;
    must_succeed(puri_fibonacci_explain(digits->bytes, digits->length, &witness, NULL));
    const char *index = abridged(digits, &scene->arena);
    scene_summary(scene, tr("F(%s) modulo %d is %u."), index, FIBONACCI_MODULUS,
                  witness->remainder);
    scene_use_styles(scene, STYLES, COUNT_OF(STYLES));
    const size_t panel = add_table(witness->pair_count, scene);
    draw_pair(witness, 0, panel, scene);
    scene_frame(scene, tr("Start at k = 0 and head for k = %u, one binary digit at a time."),
                witness->reduced);
    for (size_t row = 1; row < witness->pair_count; row++) {
        draw_pair(witness, row, panel, scene);
        close_leap(witness->pairs[row - 1], witness->pairs[row], scene);
    }
    scene_note(scene, tr("The remainders repeat every %u terms, and n modulo that period is %u."),
               witness->period, witness->reduced);
    scene_note(
        scene, "%s",
        tr("Each leap uses F(2k) = F(k) * (2 F(k+1) - F(k)) and F(2k+1) = F(k)^2 + F(k+1)^2."));
    puri_witness_free(witness);
}

const struct picture_hooks fibonacci_picture = {give_witness, .draw = draw};
