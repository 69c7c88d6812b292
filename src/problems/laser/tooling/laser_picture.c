/* Shows the beam of laser and its mirrors. */
#include "memory/must.h"
#include "problems/laser/tooling/laser_tooling.h"
#include "puri/laser.h"
#include "scene/scene.h"
#include "text/language.h"

enum { OPEN, WALL, TERMINAL, BEAM_ACROSS, BEAM_DOWN, MIRROR };

static const struct style STYLES[] = {
    [OPEN] = {".", COLOUR_FLOOR, .legend = N_("open cell")},
    [WALL] = {"*", COLOUR_WALL, .legend = N_("wall")},
    [TERMINAL] = {"C", COLOUR_BLUE, .legend = N_("terminal")},
    [BEAM_ACROSS] = {"-", COLOUR_YELLOW, .legend = N_("beam")},
    [BEAM_DOWN] = {"|", COLOUR_YELLOW, .legend = NULL},
    [MIRROR] = {"/", COLOUR_SKY, .legend = N_("mirror")},
};

void laser_witness(const void *instance, const struct witness_sink *sink) {
    puri_laser_witness *witness = NULL;
    must_succeed(puri_laser_explain(instance, &witness, NULL));
    sink_route(sink, "beam", &witness->beam);
    sink_list(sink, "mirrors");
    for (size_t i = 0; i < witness->mirror_count; i++) {
        sink_record(sink, NULL);
        sink_cell(sink, "cell", witness->mirrors[i].cell);
        sink_letter(sink, "slant", witness->mirrors[i].slant);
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
        scene_put_text(scene, panel, cell, MIRROR, "%c", slant);
        scene_focus(scene, panel, cell);
        if (scene_is_due(placed, witness->mirror_count)) {
            scene_frame(scene, tr("Mirror %zu: a %c at row %u, column %u turns the beam."), placed,
                        slant, cell.row + 1, cell.column + 1);
        }
    }
    const puri_cell *last = &beam->cells[beam->length - 1];
    scene_line(scene, panel, last[-1], *last, BEAM_ACROSS);
    scene_focus(scene, panel, *last);
    scene_frame(scene, "%s", tr("The beam runs straight on to the other terminal."));
}

void laser_draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    puri_laser_witness *witness = NULL;
    must_succeed(puri_laser_explain(instance, &witness, NULL));
    scene_summary(scene, tr("The fewest mirrors: %zu."), witness->mirror_count);
    scene_use_styles(scene, STYLES, COUNT_OF(STYLES));
    size_t panel = scene_add_grid(scene, NULL, instance, LASER_GRID.alphabet);
    scene_focus(scene, panel, witness->beam.cells[0]);
    scene_frame(scene, "%s",
                tr("The beam leaves a terminal in any direction. Only its turns cost anything."));
    draw_beam(witness, panel, scene);
    puri_witness_free(witness);
}
