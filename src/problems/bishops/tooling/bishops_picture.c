/* Shows a largest placement of bishops, beside the diagonals that prove it largest. */
#include "gen/canvas.h"
#include "memory/must.h"
#include "problems/bishops/bishops_rules.h"
#include "problems/tables.h"
#include "puri/bishops.h"
#include "scene/scene.h"
#include "text/language.h"

enum { FORBIDDEN, USABLE, BISHOP, ON_RISING, ON_FALLING, ON_BOTH, DIAGONAL };

static const struct style STYLES[] = {
    [FORBIDDEN] = {"#", COLOUR_WALL, .legend = N_("forbidden square")},
    [USABLE] = {".", COLOUR_FLOOR, .legend = N_("usable square")},
    [BISHOP] = {"B", COLOUR_BLUE, N_("bishop"), .is_round = true},
    [ON_RISING] = {"/", COLOUR_SKY, .legend = N_("on a rising diagonal")},
    [ON_FALLING] = {"\\", COLOUR_YELLOW, .legend = N_("on a falling diagonal")},
    [ON_BOTH] = {"X", COLOUR_GREEN, .legend = N_("on both")},
    [DIAGONAL] = {"", COLOUR_ORANGE, .legend = N_("covering diagonal")},
};

static void give_witness(const void *instance, struct witness_sink *sink) {
    puri_bishops_witness *witness = NULL;
    must_succeed(puri_bishops_explain(instance, &witness, NULL));
    sink_list(sink, "bishops");
    for (size_t i = 0; i < witness->bishops; i++) {
        sink_cell(sink, NULL, witness->posts[i].square);
    }
    sink_list_end(sink);
    sink_list(sink, "diagonals");
    for (size_t i = 0; i < witness->bishops; i++) {
        sink_record(sink, NULL);
        sink_pack(sink, "slope", "s#", &witness->posts[i].slope, 1);
        sink_cell(sink, "through", witness->posts[i].square);
        sink_record_end(sink);
    }
    sink_list_end(sink);
    puri_witness_free(witness);
}

/* `cover` is the board, with a slope on each usable square that is covered so far. */
static void draw_diagonal(const struct canvas *cover, puri_bishops_post post, size_t panel,
                          struct scene *scene) {
    const bool rises = post.slope == BISHOPS_RISING;
    const unsigned style = rises ? ON_RISING : ON_FALLING;
    puri_cell top = post.square;
    puri_cell bottom = post.square;
    for (uint32_t row = 0; row < cover->grid.rows; row++) {
        uint32_t shift = rises ? post.square.row - row : row - post.square.row;
        const puri_cell square = {row, post.square.column + shift};
        if (grid_contains(&cover->grid, square) &&
            grid_at(&cover->grid, square) != BISHOPS_FORBIDDEN) {
            scene_put(scene, panel, square,
                      grid_at(&cover->grid, square) == BISHOPS_USABLE ? style : ON_BOTH);
            canvas_put(cover, square, post.slope);
            top = row < top.row ? square : top;
            bottom = square;
        }
    }
    if (!same_cell(top, bottom)) {
        scene_line(scene, panel, top, bottom, DIAGONAL);
    }
}

static void draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    const puri_grid *board = instance;
    puri_bishops_witness *witness = NULL;
    must_succeed(puri_bishops_explain(board, &witness, NULL));
    if (witness->bishops == 0) {
        scene_summary(scene, "%s", tr("No square is usable, so no bishop fits."));
    } else {
        scene_summary(scene, tr("The most bishops that fit: %zu."), witness->bishops);
    }
    scene_use_styles(scene, STYLES, COUNT_OF(STYLES));
    size_t placement = scene_add_grid(scene, tr("Placement"), board, BISHOPS_BOARD.alphabet);
    size_t proof = scene_add_grid(scene, tr("Covering diagonals"), board, BISHOPS_BOARD.alphabet);
    scene_frame(scene, "%s", tr("Bishops need usable squares, but attack across forbidden ones."));
    const struct canvas cover = canvas_copy(&scene->arena, board);
    for (size_t i = 0; i < witness->bishops; i++) {
        const puri_bishops_post post = witness->posts[i];
        scene_put(scene, placement, post.square, BISHOP);
        scene_focus(scene, placement, post.square);
        draw_diagonal(&cover, post, proof, scene);
        scene_frame(scene, tr("Bishop %s goes on row %u, column %u. Its %c diagonal is covered."),
                    ordinal(i + 1).text, post.square.row + 1, post.square.column + 1, post.slope);
    }
    if (witness->bishops != 0) {
        scene_note(
            scene,
            tr("Diagonals that cover every usable square: %zu. Each holds one bishop at most, "
               "so no placement is larger."),
            witness->bishops);
    }
    puri_witness_free(witness);
}

const struct picture_hooks bishops_picture = {give_witness, .draw = draw};
