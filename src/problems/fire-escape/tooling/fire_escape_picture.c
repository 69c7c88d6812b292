/* Shows the race of fire-escape. */
#include "problems/evacuation/tooling/evacuation_picture.h"
#include "problems/fire-escape/tooling/fire_escape_tooling.h"

json_t *fire_escape_witness_json(const void *instance) {
    return evacuation_witness_json(instance, &FIRE_ESCAPE_MAZE);
}

void fire_escape_draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    draw_evacuation(instance, &FIRE_ESCAPE_MAZE, scene);
}
