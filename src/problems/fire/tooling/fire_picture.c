/* Shows each case of fire. */
#include "problems/evacuation/tooling/evacuation_picture.h"
#include "problems/fire/fire_rules.h"
#include "problems/tables.h"
#include "text/language.h"

static void give_witness(const void *instance, const struct witness_sink *sink) {
    const struct fire_instance *cases = instance;
    sink_list(sink, "cases");
    for (size_t i = 0; i < cases->count; i++) {
        sink_record(sink, NULL);
        evacuation_witness(&cases->maps[i], &FIRE_MAP, sink);
        sink_record_end(sink);
    }
    sink_list_end(sink);
}

static size_t count_pictures(const void *instance) {
    const struct fire_instance *cases = instance;
    return cases->count;
}

static void draw(const void *instance, size_t picture, struct scene *scene) {
    const struct fire_instance *cases = instance;
    draw_evacuation(&cases->maps[picture], &FIRE_MAP, tr("%zu s"), scene);
}

const struct picture_hooks fire_picture = {give_witness, .draw = draw, .count = count_pictures};
