/* What fire and fire-escape share beyond their solver: the shapes, the mistakes and the picture of
 * one map, in any spelling. */
#ifndef PURI_EVACUATION_TOOLING_H
#define PURI_EVACUATION_TOOLING_H

#include "problems/evacuation/evacuation.h"
#include "scene/scene.h"
#include "tooling/models.h"
#include "tooling/witness_sink.h"

enum burning_plan {
    BURNING_RANDOM,
    BURNING_NO_FIRE,
    BURNING_BORDER,
    BURNING_THIN,
    BURNING_SHELTER,
    BURNING_INFERNO,
    BURNING_HALL,
    BURNING_CRITICAL,
    BURNING_WINDING,
    BURNING_SQUARE, /* the same, on a square map */
    BURNING_SPIRAL,
    BURNING_LABYRINTH,
    BURNING_PLAN_COUNT
};

/* The shapes that every format has, for its own table. `maker` calls make_burning_map. */
/* clang-format off */
#define EVACUATION_SHAPES(maker)                                                                   \
    {"random", N_("walls, exits and fires at random"), maker, .variant = BURNING_RANDOM},          \
    {"no-fire", N_("no fire at all: no cell ever burns"), maker, .variant = BURNING_NO_FIRE},      \
    {"border", N_("the person starts on the border, often beside a fire"), maker,                  \
     .variant = BURNING_BORDER, .largest = 100},                                                   \
    {"thin", N_("one, two or three cells across, either way round"), maker,                        \
     .variant = BURNING_THIN},                                                                     \
    {"tie", N_("the fire reaches the best exit together with the person"), maker,                  \
     BURNING_RANDOM, .smallest = 3, .largest = 20, .trap = {"tie-survived", 1}},                   \
    {"decoys", N_("several fires, of which not just any decides"), maker,                          \
     BURNING_RANDOM, .smallest = 4, .largest = 20, .trap = {"one-fire", 1}},                       \
    {"shelter", N_("a room that the fire cannot enter: visited cells must be marked"), maker,      \
     .variant = BURNING_SHELTER, .smallest = 3},                                                   \
    {"inferno", N_("very many fires, and a long walk beside them"), maker,                         \
     .variant = BURNING_INFERNO, .smallest = 3},                                                   \
    {"hall", N_("a chase across an open hall"), maker, .variant = BURNING_HALL, .smallest = 3},    \
    {"critical", N_("open regions that almost join, with the fire close behind"), maker,           \
     .variant = BURNING_CRITICAL, .smallest = 3},                                                  \
    {"winding", N_("a chase down one long corridor: the largest answers"), maker,                  \
     .variant = BURNING_WINDING, .smallest = 3},                                                   \
    {"spiral", N_("a chase out of a spiral, in all four directions"), maker,                       \
     .variant = BURNING_SPIRAL, .smallest = 3},                                                    \
    {"labyrinth", N_("a chase through branching corridors"), maker,                                \
     .variant = BURNING_LABYRINTH, .smallest = 3}
/* clang-format on */

/* A map by the plan `maker->variant`, whose longer side is `maker->size`. */
puri_grid make_burning_map(const struct maker *maker, const struct evacuation_format *format);

extern const struct mistake EVACUATION_MISTAKES[];

/* Writes the line of one map. */
void evacuation_answer(const uint8_t *made, const puri_grid *map,
                       const struct evacuation_format *format, struct arena *arena,
                       struct writer *out);

void evacuation_witness(const puri_grid *map, const struct evacuation_format *format,
                        struct witness_sink *sink);

/* `unit` is a format that spells a time, from %zu. */
void draw_evacuation(const puri_grid *map, const struct evacuation_format *format, const char *unit,
                     struct scene *scene);

#endif
