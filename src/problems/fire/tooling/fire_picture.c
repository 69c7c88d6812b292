/* Shows each case of fire. */
#include "problems/evacuation/tooling/evacuation_picture.h"
#include "problems/fire/tooling/fire_tooling.h"

json_t *fire_witness_json(const void *instance) {
    const struct fire_instance *cases = instance;
    json_t *witnesses = json_array();
    for (size_t i = 0; i < cases->count; i++) {
        json_array_append_new(witnesses, evacuation_witness_json(&cases->maps[i], &FIRE_MAP));
    }
    return json_pack("{s:o}", "cases", witnesses);
}

size_t fire_count_pictures(const void *instance) {
    const struct fire_instance *cases = instance;
    return cases->count;
}

void fire_draw(const void *instance, size_t picture, struct scene *scene) {
    const struct fire_instance *cases = instance;
    draw_evacuation(&cases->maps[picture], &FIRE_MAP, scene);
}
