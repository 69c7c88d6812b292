/* Shows the number of digit-swap after each swap, one to a row. */
#include "grid/grid.h"
#include "memory/must.h"
#include "problems/digit-swap/digit_swap_rules.h"
#include "problems/tables.h"
#include "puri/digit_swap.h"
#include "scene/scene.h"
#include "text/language.h"

enum { EMPTY, DIGIT, GAINING, SPARE };

static const struct style STYLES[] = {
    [EMPTY] = {" ", .colour = COLOUR_NONE},
    [DIGIT] = {" ", .colour = COLOUR_FLOOR},
    [GAINING] = {"[n]", COLOUR_ORANGE, .legend = N_("swapped to gain")},
    [SPARE] = {"(n)", COLOUR_SKY, .legend = N_("swapped only to use up a swap")},
};

static void give_witness(const void *instance, struct witness_sink *sink) {
    const struct digit_swap_instance *game = instance;
    puri_digit_swap_witness *witness = NULL;
    must_succeed(puri_digit_swap_explain(game->number, game->swap_count, &witness, NULL));
    sink_list(sink, "swaps");
    for (size_t i = 0; i < witness->swap_count; i++) {
        sink_pair(sink, NULL, witness->swaps[i].left + 1U, witness->swaps[i].right + 1U);
    }
    sink_list_end(sink);
    puri_witness_free(witness);
}

static size_t add_rows(size_t swap_count, size_t length, struct scene *scene) {
    const char **labels = scene_labels(scene, tr("swap %zu"), 0, swap_count + 1);
    labels[0] = "N";
    return scene_add_panel(scene, (struct panel){NULL, swap_count + 1, length, LAYOUT_GRID,
                                                 .row_labels = labels, .is_numbered = true});
}

static void draw_digits(const char *digits, size_t row, size_t panel, struct scene *scene) {
    for (size_t column = 0; digits[column] != '\0'; column++) {
        scene_put_text(scene, panel, cell_of(row, column), DIGIT, "%c", digits[column]);
    }
    scene_focus(scene, panel, cell_of(row, 0));
}

static const char *caption_format(bool is_gaining, char left, char right) {
    if (is_gaining) {
        return tr("Swap positions %s and %s, to bring a greater digit forward: %s.");
    }
    if (left == right) {
        return tr("Nothing more can be gained. Swap the equal digits at %s and %s: %s.");
    }
    return left < right ? tr("A swap must be made, and positions %s and %s lose the least: %s.")
                        : tr("Swap positions %s and %s back: %s.");
}

static void draw_swaps(char *digits, const puri_digit_swap_witness *witness, size_t panel,
                       struct scene *scene) {
    for (size_t row = 1; row <= witness->swap_count; row++) {
        const puri_digit_swap_move swap = witness->swaps[row - 1];
        const bool is_gaining = row <= witness->gaining_count;
        const char left = digits[swap.right];
        const char right = digits[swap.left];
        digits[swap.left] = left;
        digits[swap.right] = right;
        draw_digits(digits, row, panel, scene);
        const size_t columns[] = {swap.left, swap.right};
        for (size_t i = 0; i < COUNT_OF(columns); i++) {
            scene_put_text(scene, panel, cell_of(row, columns[i]), is_gaining ? GAINING : SPARE,
                           is_gaining ? "[%c]" : "(%c)", digits[columns[i]]);
        }
        scene_frame(scene, caption_format(is_gaining, left, right), ordinal(swap.left + 1U).text,
                    ordinal(swap.right + 1U).text, digits);
    }
}

static void draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    const struct digit_swap_instance *game = instance;
    puri_digit_swap_witness *witness = NULL;
    must_succeed(puri_digit_swap_explain(game->number, game->swap_count, &witness, NULL));
    char *digits = must_format(&scene->arena, "%d", game->number);
    scene_use_styles(scene, STYLES, COUNT_OF(STYLES));
    const size_t panel = add_rows(witness->swap_count, strlen(digits), scene);
    draw_digits(digits, 0, panel, scene);
    if (witness->largest == DIGIT_SWAP_IMPOSSIBLE) {
        scene_summary(scene, "%s", tr("No swap can be made, so the answer is -1."));
        scene_frame(scene, "%s",
                    digits[1] == '\0' ? tr("A single digit has nothing to be swapped with.")
                                      : tr("The only swap would put 0 in front."));
    } else {
        scene->telling = TELL_CAPTIONS;
        scene_summary(scene, tr("The largest number after every swap is made: %d."),
                      witness->largest);
        scene_frame(scene, tr("Start from %s. Swaps to make: %zu."), digits, witness->swap_count);
        draw_swaps(digits, witness, panel, scene);
    }
    puri_witness_free(witness);
}

const struct picture_hooks digit_swap_picture = {give_witness, .draw = draw};
