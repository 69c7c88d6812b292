/* Shows the race of fire-escape. */
#include "problems/evacuation/tooling/evacuation_picture.h"
#include "problems/fire-escape/fire_escape_rules.h"
#include "problems/tables.h"
#include "text/language.h"

static void give_witness(const void *instance, const struct witness_sink *sink) {
    evacuation_witness(instance, &FIRE_ESCAPE_MAZE, sink);
}

static void draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    draw_evacuation(instance, &FIRE_ESCAPE_MAZE, tr("%zu min"), scene);
}

const struct picture_hooks fire_escape_picture = {give_witness, .draw = draw};
