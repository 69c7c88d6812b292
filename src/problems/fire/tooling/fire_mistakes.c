/* How programs for fire go wrong. */
#include "base/sizes.h"
#include "problems/evacuation/tooling/evacuation_mistakes.h"
#include "problems/fire/tooling/fire_tooling.h"

static bool answer(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out) {
    const struct fire_instance *cases = instance;
    for (size_t i = 0; i < cases->count; i++) {
        evacuation_answer(made, &cases->maps[i], &FIRE_MAP, arena, out);
    }
    return true;
}

static void keep_cases(void *instance, size_t first, size_t most) {
    struct fire_instance *cases = instance;
    *cases = (struct fire_instance){smaller(most, cases->count - first), &cases->maps[first]};
}

static bool has_oblong_map(const void *instance) {
    const struct fire_instance *cases = instance;
    for (size_t i = 0; i < cases->count; i++) {
        if (cases->maps[i].rows != cases->maps[i].columns) {
            return true;
        }
    }
    return false;
}

static const struct trait TRAITS[] = {{N_("a map is not square"), has_oblong_map}, {0}};

const struct mistakes FIRE_MISTAKES = {EVACUATION_MISTAKES, TRAITS,
                                       .probe_size = 12,    .no_answer = "IMPOSSIBLE",
                                       .answer = answer,    .keep_cases = keep_cases};
