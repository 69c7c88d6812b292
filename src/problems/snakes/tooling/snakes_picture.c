/* Shows the fewest turns to each square of snakes, then the throws of a shortest game. */
#include "grid/grid.h"
#include "memory/must.h"
#include "problems/snakes/snakes_rules.h"
#include "problems/snakes/snakes_track.h"
#include "problems/tables.h"
#include "scene/frontier.h"
#include "text/language.h"

enum { SIDE = 10 };
enum { SQUARE, FOOT, LADDER, HEAD, SNAKE, REACHED, FRONTIER, GOAL_COST, REST, TAKEN, RIDE };

static const struct style STYLES[] = {
    [SQUARE] = {".", .colour = COLOUR_FLOOR},
    [FOOT] = {"^", COLOUR_SKY, .legend = N_("ladder"), .is_pointing = true},
    [LADDER] = {"", COLOUR_SKY, .legend = N_("ladder")},
    [HEAD] = {"v", COLOUR_YELLOW, .legend = N_("snake"), .is_pointing = true},
    [SNAKE] = {"", COLOUR_YELLOW, .legend = N_("snake")},
    [REACHED] = {"", COLOUR_GREY, .legend = N_("reached earlier")},
    [FRONTIER] = {"n", COLOUR_ORANGE, .legend = N_("first reached in n turns")},
    [GOAL_COST] = {"Gn", COLOUR_GREEN, .legend = N_("the goal, first reached at n")},
    [REST] = {"[]", COLOUR_BLUE, N_("the token rests here"), .is_round = true},
    [TAKEN] = {"!", COLOUR_PURPLE, .legend = N_("ladder or snake that it takes")},
    [RIDE] = {"", COLOUR_PURPLE, .legend = N_("ladder or snake that it takes")},
};

static void give_witness(const void *instance, struct witness_sink *sink) {
    const struct snakes_board *board = instance;
    puri_snakes_witness *witness = NULL;
    must_succeed(puri_snakes_explain(board->jumps, board->count, &witness, NULL));
    sink_list(sink, "turns");
    for (size_t i = 0; i < witness->turn_count; i++) {
        const puri_snakes_turn turn = witness->turns[i];
        sink_pack(sink, NULL, "{s:i, s:i, s:i}", "die", (int)turn.die, "landing", (int)turn.landing,
                  "square", (int)turn.square);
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
    const size_t panel =
        scene_add_panel(scene, (struct panel){tr("A best route"), .rows = SIDE, .columns = SIDE});
    for (unsigned square = SNAKES_START; square <= SNAKES_GOAL; square++) {
        scene_put_text(scene, panel, cell_of_square(square), SQUARE, "%u", square);
    }
    for (size_t i = 0; i < board->count; i++) {
        const puri_snakes_jump jump = board->jumps[i];
        const unsigned style = is_ladder(jump) ? FOOT : HEAD;
        scene_put_text(scene, panel, cell_of_square(jump.from), style, "%s%u", STYLES[style].glyph,
                       jump.from);
        scene_arrow(scene, panel, cell_of_square(jump.from), cell_of_square(jump.to),
                    is_ladder(jump) ? LADDER : SNAKE);
    }
    return panel;
}

static size_t index_of_square(unsigned square) {
    return (size_t)cell_of_square(square).row * SIDE + cell_of_square(square).column;
}

/* By cell: the fewest turns after which the token rests there. */
static const uint32_t *turn_counts(const struct snakes_board *board, struct arena *arena) {
    struct track track = {0};
    for (size_t i = 0; i < board->count; i++) {
        must_succeed(track_add(&track, board->jumps[i], NULL));
    }
    uint32_t *turns = unreached_costs(SNAKES_GOAL, arena);
    unsigned queue[SNAKES_GOAL] = {SNAKES_START};
    turns[index_of_square(SNAKES_START)] = 0;
    for (size_t i = 0, count = 1; i < count; i++) {
        for (unsigned die = 1; die <= SNAKES_DIE && queue[i] + die <= SNAKES_GOAL; die++) {
            const unsigned square = track_resting_square(&track, queue[i] + die);
            if (turns[index_of_square(square)] == PURI_NEVER) {
                turns[index_of_square(square)] = turns[index_of_square(queue[i])] + 1;
                queue[count++] = square;
            }
        }
    }
    return turns;
}

/* The same board without its numbers. No token rests where a jump starts. */
static void draw_bare_board(const struct snakes_board *board, struct scene *scene) {
    const size_t panel =
        scene_add_panel(scene, (struct panel){tr("Fewest turns"), .rows = SIDE, .columns = SIDE});
    for (size_t i = 0; i < board->count; i++) {
        const puri_snakes_jump jump = board->jumps[i];
        scene_put(scene, panel, cell_of_square(jump.from), is_ladder(jump) ? FOOT : HEAD);
    }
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

static void draw_turn(puri_snakes_turn turn, const char *number, size_t panel,
                      struct scene *scene) {
    put_token(scene, panel, turn.square);
    if (turn.square == turn.landing) {
        scene_frame(scene, tr("Turn %s: throw %u and walk to %u."), number, turn.die, turn.square);
        return;
    }
    const bool climbs = turn.square > turn.landing;
    const puri_cell landing = cell_of_square(turn.landing);
    scene_put_text(scene, panel, landing, TAKEN, "!%u", turn.landing);
    scene_arrow(scene, panel, landing, cell_of_square(turn.square), RIDE);
    scene_frame(scene,
                climbs ? tr("Turn %s: throw %u, land on %u and climb the ladder to %u.")
                       : tr("Turn %s: throw %u, land on %u and slide down the snake to %u."),
                number, turn.die, turn.landing, turn.square);
}

static void draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    const struct snakes_board *board = instance;
    puri_snakes_witness *witness = NULL;
    must_succeed(puri_snakes_explain(board->jumps, board->count, &witness, NULL));
    scene_summary(scene, tr("The fewest turns to reach square 100: %zu."), witness->turn_count);
    scene->telling = TELL_CAPTIONS;
    scene_use_styles(scene, STYLES, COUNT_OF(STYLES));
    draw_bare_board(board, scene);
    const size_t panel = draw_board(board, scene);
    put_token(scene, panel, SNAKES_START);
    scene_frame(scene, "%s", tr("Start on square 1. The player chooses what the die shows."));
    draw_frontiers(
        scene,
        &(struct frontiers){
            .costs = turn_counts(board, &scene->arena),
            .goal = index_of_square(SNAKES_GOAL),
            .style = FRONTIER,
            .goal_style = GOAL_COST,
            .passed_styles = (const unsigned[]){REACHED},
            .cost = tr("Turns: %u"),
            .no_cost = tr("Turns: 0"),
            .caption = tr("%s. Squares newly in reach: %zu, and not 100."),
            .goal_caption = tr("%s. Square 100 is in reach for the first time."),
            .note =
                tr("The first board has the fewest turns to each square, so no game is shorter.")});
    for (size_t i = 0; i < witness->turn_count; i++) {
        draw_turn(witness->turns[i], ordinal(i + 1).text, panel, scene);
    }
    scene_note(scene, tr("Ladders: %s"), list_jumps(board, true, &scene->arena));
    scene_note(scene, tr("Snakes: %s"), list_jumps(board, false, &scene->arena));
    puri_witness_free(witness);
}

const struct picture_hooks snakes_picture = {give_witness, .draw = draw};
