/* Shows the race of fire-escape. */
#include "problems/evacuation/tooling/evacuation_picture.h"
#include "problems/fire-escape/tooling/fire_escape_tooling.h"
#include "text/language.h"

void fire_escape_witness(const void *instance, const struct witness_sink *sink) {
    evacuation_witness(instance, &FIRE_ESCAPE_MAZE, sink);
}

void fire_escape_draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    draw_evacuation(instance, &FIRE_ESCAPE_MAZE, tr("%zu min"), scene);
}
