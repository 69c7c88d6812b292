/* Shows the ring of string-swap, its best arc, and the swaps that fill the arc. */
#include "grid/grid.h"
#include "memory/must.h"
#include "problems/tables.h"
#include "puri/string_swap.h"
#include "scene/scene.h"
#include "text/language.h"

enum { OUTSIDE_B, OUTSIDE_A, INSIDE_A, INSIDE_B, SWAP };
enum { MOST_LISTED_SWAPS = 20 };

static const struct style STYLES[] = {
    [OUTSIDE_B] = {"b", COLOUR_FLOOR, .legend = N_("stays outside the arc"), .is_round = true},
    [OUTSIDE_A] = {"a", COLOUR_SKY, .legend = N_("must move in"), .is_round = true},
    [INSIDE_A] = {"[a]", COLOUR_BLUE, .legend = N_("stays in the arc"), .is_round = true},
    [INSIDE_B] = {"[b]", COLOUR_ORANGE, .legend = N_("must move out"), .is_round = true},
    [SWAP] = {"", COLOUR_BLUE, .legend = N_("swap")},
};

static void give_witness(const void *instance, struct witness_sink *sink) {
    const struct text *word = instance;
    puri_string_swap_witness *witness = NULL;
    must_succeed(puri_string_swap_explain(word->bytes, word->length, &witness, NULL));
    sink_size(sink, "arc_first", witness->arc_first + 1);
    sink_size(sink, "arc_length", witness->arc_length);
    sink_list(sink, "swaps");
    for (size_t i = 0; i < witness->swap_count; i++) {
        sink_pair(sink, NULL, witness->swaps[i].inside + 1, witness->swaps[i].outside + 1);
    }
    sink_list_end(sink);
    puri_witness_free(witness);
}

static void draw_arc(const struct text *word, const puri_string_swap_witness *witness, size_t panel,
                     struct scene *scene) {
    size_t last = 0;
    for (size_t offset = 0; offset < word->length; offset++) {
        const size_t position = (witness->arc_first + offset) % word->length;
        const unsigned inside = word->bytes[position] == 'a' ? INSIDE_A : INSIDE_B;
        const unsigned outside = word->bytes[position] == 'a' ? OUTSIDE_A : OUTSIDE_B;
        scene_put(scene, panel, cell_of(0, position),
                  offset < witness->arc_length ? inside : outside);
        last = offset < witness->arc_length ? position : last;
    }
    scene_focus(scene, panel, cell_of(0, witness->arc_first));
    if (witness->swap_count == 0) {
        scene_frame(scene, "%s",
                    witness->arc_length == 0 ? tr("There is no a, so there is nothing to gather.")
                                             : tr("The letters a stand together already."));
        return;
    }
    scene_frame(
        scene,
        tr("Gather the letters a in the arc from position %zu to %zu. Letters b there: %zu."),
        witness->arc_first + 1, last + 1, witness->swap_count);
}

static void draw_swaps(const puri_string_swap_witness *witness, size_t panel, struct scene *scene) {
    for (size_t i = 0; i < witness->swap_count; i++) {
        const puri_string_swap_move swap = witness->swaps[i];
        const puri_cell inside = cell_of(0, swap.inside);
        const puri_cell outside = cell_of(0, swap.outside);
        scene_put(scene, panel, inside, INSIDE_A);
        scene_put(scene, panel, outside, OUTSIDE_B);
        scene_focus(scene, panel, inside);
        const size_t arrow = scene_arrow(scene, panel, outside, inside, SWAP);
        scene_frame(scene, tr("Swap the b at position %zu with the a at position %zu."),
                    swap.inside + 1, swap.outside + 1);
        scene_erase(scene, arrow);
    }
}

/* The still picture is the input itself, with every swap that is to come. */
static void draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    const struct text *word = instance;
    puri_string_swap_witness *witness = NULL;
    must_succeed(puri_string_swap_explain(word->bytes, word->length, &witness, NULL));
    const bool is_short = witness->swap_count <= MOST_LISTED_SWAPS;
    if (witness->swap_count == 0) {
        scene_summary(scene, "%s", tr("No swap is needed."));
    } else {
        scene_summary(scene, tr("The fewest swaps: %zu."), witness->swap_count);
    }
    scene_use_styles(scene, STYLES, COUNT_OF(STYLES));
    scene->telling = is_short ? TELL_CAPTIONS : TELL_STILL;
    size_t panel = scene_add_panel(
        scene, (struct panel){NULL, 1, word->length, LAYOUT_RING, .is_numbered = true});
    for (size_t i = 0; is_short && i < witness->swap_count; i++) {
        scene_arrow(scene, panel, cell_of(0, witness->swaps[i].outside),
                    cell_of(0, witness->swaps[i].inside), SWAP);
    }
    draw_arc(word, witness, panel, scene);
    scene_keep_still(scene);
    for (size_t arrow = 0; arrow < scene->stroke_count; arrow++) {
        scene_erase(scene, arrow);
    }
    draw_swaps(witness, panel, scene);
    if (witness->swap_count != 0) {
        scene_note(scene, tr("Each b in the arc takes a swap, and no arc of length %zu has fewer."),
                   witness->arc_length);
    }
    puri_witness_free(witness);
}

const struct picture_hooks string_swap_picture = {give_witness, .draw = draw};
