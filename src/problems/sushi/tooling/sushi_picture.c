/* Shows the run of sushi going once round the belt, and then the best run. */
#include "base/sizes.h"
#include "grid/grid.h"
#include "memory/must.h"
#include "problems/tables.h"
#include "puri/sushi.h"
#include "scene/scene.h"
#include "text/language.h"

enum { PLATE, NEW_KIND, REPEAT };

static const struct style STYLES[] = {
    [PLATE] = {"n", COLOUR_FLOOR, .legend = N_("plate left on the belt"), .is_round = true},
    [NEW_KIND] = {"[n]", COLOUR_ORANGE, .legend = N_("eaten, a new kind"), .is_round = true},
    [REPEAT] = {"(n)", COLOUR_SKY, .legend = N_("eaten, a kind had already"), .is_round = true},
};

/* Each frame redraws a whole run, so a long run gets fewer frames. */
enum { MOST_PLATES_DRAWN = 100000 };

struct story {
    struct scene *scene;
    const puri_sushi_belt *belt;
    size_t belt_panel;
    size_t coupon_panel;
    size_t first_plate; /* of the run on show */
    bool *is_eaten;     /* for each kind; all false between frames */
};

static size_t plate_of_run(const puri_sushi_belt *belt, size_t first, size_t offset) {
    const size_t plate = first + offset;
    return plate < belt->plate_count ? plate : plate - belt->plate_count;
}

static void give_witness(const void *instance, struct witness_sink *sink) {
    const puri_sushi_belt *belt = instance;
    puri_sushi_witness *witness = NULL;
    must_succeed(puri_sushi_explain(belt, &witness, NULL));
    sink_size(sink, "first_plate", witness->first_plate + 1);
    sink_list(sink, "run");
    for (size_t i = 0; i < belt->run_length; i++) {
        sink_integer(sink, NULL, belt->plates[plate_of_run(belt, witness->first_plate, i)]);
    }
    sink_list_end(sink);
    sink_integer(sink, "coupon", belt->coupon);
    sink_pack(sink, "coupon_adds", "b", witness->coupon_adds);
    puri_witness_free(witness);
}

static void put_piece(struct scene *scene, size_t panel, size_t column, unsigned style,
                      int32_t kind) {
    const char *const brackets[][2] = {
        [PLATE] = {"", ""}, [NEW_KIND] = {"[", "]"}, [REPEAT] = {"(", ")"}};
    scene_put_text(scene, panel, cell_of(0, column), style, "%s%d%s", brackets[style][0], kind,
                   brackets[style][1]);
}

/* Returns whether the kind is new. */
static bool eat(const struct story *story, size_t panel, size_t column, int32_t kind) {
    const bool is_new = !story->is_eaten[kind];
    story->is_eaten[kind] = true;
    put_piece(story->scene, panel, column, is_new ? NEW_KIND : REPEAT, kind);
    return is_new;
}

/* Moves the run on show, and returns its kinds, the coupon's included. */
static size_t draw_run(struct story *story, size_t first) {
    const puri_sushi_belt *belt = story->belt;
    for (size_t i = 0; i < belt->run_length; i++) {
        const size_t plate = plate_of_run(belt, story->first_plate, i);
        const size_t ahead = plate >= first ? plate - first : plate + belt->plate_count - first;
        if (ahead >= belt->run_length) {
            put_piece(story->scene, story->belt_panel, plate, PLATE, belt->plates[plate]);
        }
    }
    story->first_plate = first;
    size_t kinds = 0;
    for (size_t i = 0; i < belt->run_length; i++) {
        const size_t plate = plate_of_run(belt, first, i);
        kinds += eat(story, story->belt_panel, plate, belt->plates[plate]);
    }
    kinds += eat(story, story->coupon_panel, 0, belt->coupon);
    memset(story->is_eaten, false, (belt->kind_count + 1) * sizeof *story->is_eaten);
    scene_focus(story->scene, story->belt_panel, cell_of(0, first));
    return kinds;
}

static void draw_lap(struct story *story) {
    const puri_sushi_belt *belt = story->belt;
    const size_t count = belt->plate_count;
    const size_t frames = smaller(SCENE_PACED_FRAMES, MOST_PLATES_DRAWN / belt->run_length);
    for (size_t first = 0; first < count; first += divided_up(count, frames)) {
        const size_t kinds = draw_run(story, first);
        scene_frame(story->scene, tr("Plates %zu to %zu. Kinds, with the coupon: %zu."), first + 1,
                    plate_of_run(belt, first, belt->run_length - 1) + 1, kinds);
    }
}

static void draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    const puri_sushi_belt *belt = instance;
    puri_sushi_witness *witness = NULL;
    must_succeed(puri_sushi_explain(belt, &witness, NULL));
    scene_summary(scene, tr("The most kinds that can be eaten: %zu."), witness->kinds_eaten);
    scene_use_styles(scene, STYLES, COUNT_OF(STYLES));
    struct story story = {.scene = scene, .belt = belt};
    story.is_eaten = must_take(&scene->arena, belt->kind_count + 1, sizeof *story.is_eaten);
    story.belt_panel = scene_add_panel(
        scene, (struct panel){tr("Belt"), 1, belt->plate_count, LAYOUT_RING, .is_numbered = true});
    story.coupon_panel =
        scene_add_panel(scene, (struct panel){tr("Coupon"), 1, 1, .layout = LAYOUT_STRIP});
    for (size_t plate = 0; plate < belt->plate_count; plate++) {
        put_piece(scene, story.belt_panel, plate, PLATE, belt->plates[plate]);
    }
    draw_lap(&story);
    scene_note(scene, tr("Every run of length %zu was tried, those past the last plate too."),
               belt->run_length);
    const size_t first = witness->first_plate;
    draw_run(&story, first);
    scene_frame(
        scene,
        witness->coupon_adds
            ? tr("No run beats plates %zu to %zu. The coupon adds kind %d to them.")
            : tr("No run beats plates %zu to %zu. They hold kind %d, so the coupon adds nothing."),
        first + 1, plate_of_run(belt, first, belt->run_length - 1) + 1, belt->coupon);
    puri_witness_free(witness);
}

const struct picture_hooks sushi_picture = {give_witness, .draw = draw};
