/* Shows the board of snakes and the throws of a shortest game. */
#include "grid/grid.h"
#include "memory/must.h"
#include "problems/snakes/tooling/snakes_tooling.h"
#include "scene/scene.h"
#include "text/language.h"

enum { SIDE = 10 };
enum { SQUARE, FOOT, HEAD, REST, TAKEN };

static const struct style STYLES[] = {
    [SQUARE] = {"", .colour = COLOUR_FLOOR},
    [FOOT] = {"^", COLOUR_SKY, .legend = N_("foot of a ladder"), .is_pointing = true},
    [HEAD] = {"v", COLOUR_YELLOW, .legend = N_("head of a snake"), .is_pointing = true},
    [REST] = {"[]", COLOUR_BLUE, N_("the token rests here"), .is_round = true},
    [TAKEN] = {"!", COLOUR_PURPLE, .legend = N_("ladder or snake that it takes"),
               .is_pointing = true},
};

void snakes_witness(const void *instance, const struct witness_sink *sink) {
    const struct snakes_board *board = instance;
    puri_snakes_witness *witness = NULL;
    must_succeed(puri_snakes_explain(board->jumps, board->count, &witness, NULL));
    sink_list(sink, "turns");
    for (size_t i = 0; i < witness->turn_count; i++) {
        const puri_snakes_turn turn = witness->turns[i];
        sink_record(sink, NULL);
        sink_size(sink, "die", turn.die);
        sink_size(sink, "landing", turn.landing);
        sink_size(sink, "square", turn.square);
        sink_record_end(sink);
    }
    sink_list_end(sink);

    puri_witness_free(witness);
}

/* The track starts at the bottom left and doubles back at the end of each row. */
static puri_cell cell_of_square(unsigned square) {
    const unsigned row = (square - 1) / SIDE;
    const unsigned along = (square - 1) % SIDE;
    return cell_of(SIDE - 1 - row, row % 2 == 0 ? along : SIDE - 1 - along);
}

static size_t draw_board(const struct snakes_board *board, struct scene *scene) {
    const size_t panel = scene_add_panel(scene, (struct panel){.rows = SIDE, .columns = SIDE});
    for (unsigned square = SNAKES_START; square <= SNAKES_GOAL; square++) {
        scene_put_text(scene, panel, cell_of_square(square), SQUARE, "%u", square);
    }
    for (size_t i = 0; i < board->count; i++) {
        const puri_snakes_jump jump = board->jumps[i];
        const unsigned style = is_ladder(jump) ? FOOT : HEAD;
        scene_put_text(scene, panel, cell_of_square(jump.from), style, "%s%u", STYLES[style].glyph,
                       jump.from);
        scene_arrow(scene, panel, cell_of_square(jump.from), cell_of_square(jump.to), style);
    }
    return panel;
}

/* A terminal shows no arrows, so the far ends are listed too. */
static const char *list_jumps(const struct snakes_board *board, bool are_ladders,
                              struct arena *arena) {
    const char *list = NULL;
    for (size_t i = 0; i < board->count; i++) {
        const puri_snakes_jump jump = board->jumps[i];
        if (is_ladder(jump) == are_ladders) {
            list = must_format(arena, "%s%s%u->%u", list ? list : "", list ? ", " : "", jump.from,
                               jump.to);
        }
    }
    return list ? list : "-";
}

static void put_token(struct scene *scene, size_t panel, unsigned square) {
    scene_put_text(scene, panel, cell_of_square(square), REST, "[%u]", square);
    scene_focus(scene, panel, cell_of_square(square));
}

static void draw_turn(puri_snakes_turn turn, size_t number, size_t panel, struct scene *scene) {
    put_token(scene, panel, turn.square);
    if (turn.square == turn.landing) {
        scene_frame(scene, tr("Turn %zu: throw %u and walk to %u."), number, turn.die, turn.square);
        return;
    }
    const bool climbs = turn.square > turn.landing;
    const puri_cell landing = cell_of_square(turn.landing);
    scene_put_text(scene, panel, landing, TAKEN, "!%s%u", STYLES[climbs ? FOOT : HEAD].glyph,
                   turn.landing);
    scene_arrow(scene, panel, landing, cell_of_square(turn.square), TAKEN);
    scene_frame(scene,
                climbs ? tr("Turn %zu: throw %u, land on %u and climb the ladder to %u.")
                       : tr("Turn %zu: throw %u, land on %u and slide down the snake to %u."),
                number, turn.die, turn.landing, turn.square);
}

void snakes_draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    const struct snakes_board *board = instance;
    puri_snakes_witness *witness = NULL;
    must_succeed(puri_snakes_explain(board->jumps, board->count, &witness, NULL));
    scene_summary(scene, tr("The fewest turns to reach square 100: %zu."), witness->turn_count);
    scene->telling = TELL_CAPTIONS;
    scene_use_styles(scene, STYLES, COUNT_OF(STYLES));
    const size_t panel = draw_board(board, scene);
    put_token(scene, panel, SNAKES_START);
    scene_frame(scene, "%s", tr("Start on square 1. The player chooses what the die shows."));
    for (size_t i = 0; i < witness->turn_count; i++) {
        draw_turn(witness->turns[i], i + 1, panel, scene);
    }
    scene_note(scene, tr("Ladders: %s"), list_jumps(board, true, &scene->arena));
    scene_note(scene, tr("Snakes: %s"), list_jumps(board, false, &scene->arena));
    puri_witness_free(witness);
}
