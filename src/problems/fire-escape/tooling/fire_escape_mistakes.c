/* How programs for fire-escape go wrong. */
#include "problems/evacuation/tooling/evacuation_mistakes.h"
#include "problems/fire-escape/tooling/fire_escape_tooling.h"

static bool answer(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out) {
    evacuation_answer(made, instance, &FIRE_ESCAPE_MAZE, arena, out);
    return true;
}

const struct mistakes FIRE_ESCAPE_MISTAKES = {EVACUATION_MISTAKES, RECTANGLE_TRAITS,
                                              .probe_size = 16, .no_answer = "IMPOSSIBLE",
                                              .answer = answer};
