/* Shows the warehouse of forklift and its outside after each request. */
#include "gen/canvas.h"
#include "memory/must.h"
#include "problems/forklift/forklift_rules.h"
#include "problems/tables.h"
#include "puri/forklift.h"
#include "scene/scene.h"
#include "text/language.h"

enum { CONTAINER, TAKEN, OUT_OF_REACH, OUTSIDE, HOLLOW, OPENED, STYLE_COUNT };

static const struct style STYLES[] = {
    [CONTAINER] = {"A", COLOUR_GREY, .legend = N_("container")},
    [TAKEN] = {"a", COLOUR_ORANGE, .legend = N_("just taken")},
    [OUT_OF_REACH] = {"A!", COLOUR_YELLOW, .legend = N_("asked for, but out of reach")},
    [OUTSIDE] = {".", COLOUR_SKY, .legend = N_("outside")},
    [HOLLOW] = {"*", COLOUR_PURPLE, .legend = N_("sealed hollow")},
    [OPENED] = {"+", COLOUR_GREEN, .legend = N_("hollow just joined to the outside")},
};

/* A terminal shows every frame of a story up to this long. */
enum { MOST_REQUESTS_TOLD = 8, MOST_ROWS_TOLD = 12 };

/* What a cell is once `served` requests are over. */
static unsigned state_after(puri_forklift_fate fate, size_t served) {
    if (fate.emptied_by >= served) {
        return CONTAINER;
    }
    return fate.outside_after < served ? OUTSIDE : HOLLOW;
}

static void sink_request(struct witness_sink *sink, const puri_forklift *forklift,
                         const puri_forklift_fate *fates, size_t request) {
    SCOPED(arena) scratch = {0};
    struct canvas after = canvas_copy(&scratch, &forklift->storage);
    size_t taken = 0;
    size_t left = 0;
    for (size_t i = 0; i < grid_area(&after.grid); i++) {
        unsigned state = state_after(fates[i], request + 1);
        taken += fates[i].emptied_by == request;
        left += state == CONTAINER;
        if (state != CONTAINER) {
            after.cells[i] = STYLES[state].glyph[0];
        }
    }
    sink_record(sink, NULL);
    sink_pack(sink, "request", "s", forklift_spelt(forklift->requests[request]).text);
    sink_size(sink, "taken", taken);
    sink_size(sink, "left", left);
    sink_grid(sink, "warehouse", &after.grid);
    sink_record_end(sink);
}

static void give_witness(const void *instance, struct witness_sink *sink) {
    const puri_forklift *forklift = instance;
    puri_forklift_witness *witness = NULL;
    must_succeed(puri_forklift_explain(forklift, &witness, NULL));
    sink_pack(sink, "outside", "s", STYLES[OUTSIDE].glyph);
    sink_pack(sink, "hollow", "s", STYLES[HOLLOW].glyph);
    sink_list(sink, "requests");
    for (size_t i = 0; i < forklift->request_count; i++) {
        sink_request(sink, forklift, witness->fates, i);
    }
    sink_list_end(sink);
    puri_witness_free(witness);
}

struct story {
    const puri_forklift *forklift;
    const puri_forklift_fate *fates;
    struct scene *scene;
    size_t panel;
    size_t counts[STYLE_COUNT]; /* of the cells drawn last */
};

static void draw_cell(const struct story *story, puri_cell cell, unsigned style) {
    const char type = grid_at(&story->forklift->storage, cell);
    if (style == OUTSIDE || style == HOLLOW || style == OPENED) {
        scene_put(story->scene, story->panel, cell, style);
    } else {
        scene_put_text(story->scene, story->panel, cell, style,
                       style == OUT_OF_REACH ? "%c!" : "%c",
                       style == TAKEN ? type - 'A' + 'a' : type);
    }
}

/* The warehouse once `served` requests are over, marking what the next does if it `is_serving`. */
static void draw_warehouse(struct story *story, size_t served, bool is_serving) {
    const puri_grid *storage = &story->forklift->storage;
    memset(story->counts, 0, sizeof story->counts);
    for (size_t i = 0; i < grid_area(storage); i++) {
        const puri_cell cell = grid_cell(storage, i);
        const puri_forklift_fate fate = story->fates[i];
        unsigned style = state_after(fate, served);
        if (is_serving && style == CONTAINER &&
            grid_at(storage, cell) == story->forklift->requests[served].type) {
            style = fate.emptied_by == served ? TAKEN : OUT_OF_REACH;
        }
        if (is_serving && style == HOLLOW && fate.outside_after == served) {
            style = OPENED;
        }
        if (style == TAKEN && story->counts[TAKEN] == 0) {
            scene_focus(story->scene, story->panel, cell);
        }
        story->counts[style]++;
        draw_cell(story, cell, style);
    }
}

static const char *deed_words(const struct story *story, bool is_crane) {
    struct arena *arena = &story->scene->arena;
    const size_t taken = story->counts[TAKEN];
    const size_t wanted = taken + story->counts[OUT_OF_REACH];
    if (taken == 0) {
        return wanted == 0 ? tr("there is no such container.") : tr("the forklift reaches none.");
    }
    return is_crane ? must_format(arena, tr("the crane takes %zu."), taken)
                    : must_format(arena, tr("the forklift reaches %zu of %zu."), taken, wanted);
}

static const char *left_words(size_t left, struct arena *arena) {
    return left == 0 ? tr("No container is left.")
                     : must_format(arena, tr("Containers left: %zu."), left);
}

static void draw_request(struct story *story, size_t index) {
    const puri_forklift_request request = story->forklift->requests[index];
    struct scene *scene = story->scene;
    const size_t *counts = story->counts;
    draw_warehouse(story, index, true);
    const char *deed =
        must_format(&scene->arena, tr("Request %s, %s: %s %s"), ordinal(index + 1).text,
                    forklift_spelt(request).text, deed_words(story, request.is_crane),
                    left_words(counts[CONTAINER] + counts[OUT_OF_REACH], &scene->arena));
    if (counts[OPENED] == 0) {
        scene_frame(scene, "%s", deed);
    } else {
        scene_frame(scene, tr("%s Hollow cells that this opens to the outside: %zu."), deed,
                    counts[OPENED]);
    }
}

static void draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    const puri_forklift *forklift = instance;
    const puri_grid *storage = &forklift->storage;
    puri_forklift_witness *witness = NULL;
    must_succeed(puri_forklift_explain(forklift, &witness, NULL));
    scene->summary = left_words(witness->containers_left, &scene->arena);
    scene_use_styles(scene, STYLES, COUNT_OF(STYLES));
    bool is_short =
        forklift->request_count <= MOST_REQUESTS_TOLD && storage->rows <= MOST_ROWS_TOLD;
    scene->telling = is_short ? TELL_FRAMES : TELL_CAPTIONS;

    struct story story = {forklift, witness->fates, .scene = scene};
    story.panel = scene_add_panel(
        scene,
        (struct panel){.rows = storage->rows, .columns = storage->columns, .is_numbered = true});
    draw_warehouse(&story, 0, false);
    scene_frame(scene, "%s", tr("The warehouse is full, with the outside all around it."));
    for (size_t i = 0; i < forklift->request_count; i++) {
        draw_request(&story, i);
    }
    draw_warehouse(&story, forklift->request_count, false);
    scene_frame(scene, tr("Every request has been served. %s"), scene->summary);
    scene_note(
        scene, "%s",
        tr("The forklift reaches what shares a side with the outside as a request arrives. A "
           "sealed hollow is not outside."));
    puri_witness_free(witness);
}

const struct picture_hooks forklift_picture = {give_witness, .draw = draw};
