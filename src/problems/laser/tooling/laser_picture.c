/* Shows how many mirrors light each cell of laser, then a best beam and its mirrors. */
#include "memory/must.h"
#include "problems/laser/laser_rules.h"
#include "problems/tables.h"
#include "puri/laser.h"
#include "scene/frontier.h"
#include "text/language.h"

enum {
    OPEN,
    WALL,
    TERMINAL,
    REACHED,
    FRONTIER,
    GOAL_COST,
    BEAM_ACROSS,
    BEAM_DOWN,
    RISING,
    FALLING
};

static const struct style STYLES[] = {
    [OPEN] = {".", COLOUR_FLOOR, .legend = N_("open cell")},
    [WALL] = {"*", COLOUR_WALL, .legend = N_("wall")},
    [TERMINAL] = {"C", COLOUR_BLUE, .legend = N_("terminal")},
    [REACHED] = {"", COLOUR_GREY, .legend = N_("reached earlier")},
    [FRONTIER] = {"n", COLOUR_ORANGE, .legend = N_("first lit with n mirrors")},
    [GOAL_COST] = {"Gn", COLOUR_GREEN, .legend = N_("the goal, first reached at n")},
    [BEAM_ACROSS] = {"-", COLOUR_YELLOW, .legend = N_("beam")},
    [BEAM_DOWN] = {"|", COLOUR_YELLOW, .legend = N_("beam")},
    [RISING] = {"/", COLOUR_SKY, .legend = N_("mirror")},
    [FALLING] = {"\\", COLOUR_SKY, .legend = N_("mirror")},
};

static void give_witness(const void *instance, struct witness_sink *sink) {
    puri_laser_witness *witness = NULL;
    must_succeed(puri_laser_explain(instance, &witness, NULL));
    sink_route(sink, "beam", &witness->beam);
    sink_list(sink, "mirrors");
    for (size_t i = 0; i < witness->mirror_count; i++) {
        sink_record(sink, NULL);
        sink_cell(sink, "cell", witness->mirrors[i].cell);
        sink_pack(sink, "slant", "s#", &witness->mirrors[i].slant, 1);
        sink_record_end(sink);
    }
    sink_list_end(sink);
    puri_witness_free(witness);
}

static void draw_beam(const puri_laser_witness *witness, size_t panel, struct scene *scene) {
    const puri_route *beam = &witness->beam;
    size_t placed = 0;
    for (size_t i = 1; i + 1 < beam->length; i++) {
        puri_cell cell = beam->cells[i];
        scene_line(scene, panel, beam->cells[i - 1], cell, BEAM_ACROSS);
        if (placed == witness->mirror_count || !same_cell(cell, witness->mirrors[placed].cell)) {
            scene_put(scene, panel, cell,
                      cell.row == beam->cells[i - 1].row ? BEAM_ACROSS : BEAM_DOWN);
            continue;
        }
        char slant = witness->mirrors[placed++].slant;
        scene_put(scene, panel, cell, slant == '/' ? RISING : FALLING);
        scene_focus(scene, panel, cell);
        if (scene_is_due(placed, witness->mirror_count)) {
            scene_frame(scene, tr("Mirror %s: a %c at row %u, column %u turns the beam."),
                        ordinal(placed).text, slant, cell.row + 1, cell.column + 1);
        }
    }
    const puri_cell *last = &beam->cells[beam->length - 1];
    scene_line(scene, panel, last[-1], *last, BEAM_ACROSS);
    scene_focus(scene, panel, *last);
    scene_frame(scene, "%s", tr("The beam runs straight on to the other terminal."));
}

/* Each lit cell, cheapest first, takes a mirror and shines every way. A beam stops at a cheaper
 * cell, which has shone further already. */
static const uint32_t *mirror_counts(const puri_grid *field, puri_cell source,
                                     struct arena *arena) {
    uint32_t *costs = unreached_costs(grid_area(field), arena);
    puri_cell *lit = must_take(arena, grid_area(field), sizeof *lit);
    size_t count = 0;
    lit[count++] = source;
    costs[grid_index(field, source)] = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t cost = i == 0 ? 0 : costs[grid_index(field, lit[i])] + 1;
        for (enum direction heading = NORTH; heading < DIRECTION_COUNT; heading++) {
            for (puri_cell cell = cell_beside(lit[i], heading);
                 grid_contains(field, cell) && grid_at(field, cell) != LASER_WALL &&
                 costs[grid_index(field, cell)] >= cost;
                 cell = cell_beside(cell, heading)) {
                if (costs[grid_index(field, cell)] == PURI_NEVER) {
                    costs[grid_index(field, cell)] = cost;
                    lit[count++] = cell;
                }
            }
        }
    }
    return costs;
}

static void draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    puri_laser_witness *witness = NULL;
    must_succeed(puri_laser_explain(instance, &witness, NULL));
    if (witness->mirror_count == 0) {
        scene_summary(scene, "%s", tr("No mirror is needed."));
    } else {
        scene_summary(scene, tr("The fewest mirrors: %zu."), witness->mirror_count);
    }
    scene_use_styles(scene, STYLES, COUNT_OF(STYLES));
    const puri_grid *field = instance;
    const puri_route *beam = &witness->beam;
    scene_add_grid(scene, tr("Fewest mirrors"), field, LASER_GRID.alphabet);
    const size_t panel = scene_add_grid(scene, tr("A best route"), instance, LASER_GRID.alphabet);
    scene_focus(scene, panel, beam->cells[0]);
    scene_frame(scene, "%s",
                tr("The beam leaves a terminal in any direction. Only its turns cost anything."));
    draw_frontiers(
        scene, &(struct frontiers){
                   .costs = mirror_counts(field, beam->cells[0], &scene->arena),
                   .goal = grid_index(field, beam->cells[beam->length - 1]),
                   .style = FRONTIER,
                   .goal_style = GOAL_COST,
                   .passed_styles = (const unsigned[]){REACHED, WALL, TERMINAL},
                   .cost = tr("Mirrors: %u"),
                   .no_cost = tr("Mirrors: 0"),
                   .caption = tr("%s. Cells newly lit: %zu, and not the other terminal."),
                   .goal_caption = tr("%s. The other terminal is lit for the first time."),
                   .note = tr("Each number is the fewest mirrors that light that cell, so no beam "
                              "does better.")});
    draw_beam(witness, panel, scene);
    puri_witness_free(witness);
}

const struct picture_hooks laser_picture = {give_witness, .draw = draw};
