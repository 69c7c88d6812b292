/* Shows the primes along a path of prime-path, and the digit that each step changes. */
#include "grid/grid.h"
#include "memory/must.h"
#include "problems/prime-path/prime_path_rules.h"
#include "problems/tables.h"
#include "scene/scene.h"
#include "text/language.h"

enum { NOT_YET, KEPT, CHANGED };

static const struct style STYLES[] = {
    [NOT_YET] = {"", .colour = COLOUR_NONE},
    [KEPT] = {"", .colour = COLOUR_FLOOR},
    [CHANGED] = {"[]", COLOUR_ORANGE, .legend = N_("digit that has just changed")},
};

static void give_witness(const void *instance, struct witness_sink *sink) {
    const struct prime_path_cases *cases = instance;
    sink_list(sink, "paths");
    for (size_t i = 0; i < cases->count; i++) {
        puri_prime_path_witness *witness = NULL;
        must_succeed(puri_prime_path_explain(cases->pairs[i], &witness, NULL));
        sink_list(sink, NULL);
        for (size_t step = 0; step <= witness->steps; step++) {
            sink_size(sink, NULL, witness->primes[step]);
        }
        sink_list_end(sink);
        puri_witness_free(witness);
    }
    sink_list_end(sink);
}

static size_t add_step_rows(struct scene *scene, size_t steps) {
    const char **labels = scene_labels(scene, tr("step %zu"), 0, steps + 1);
    labels[0] = tr("at first");
    return scene_add_panel(
        scene,
        (struct panel){.rows = steps + 1, .columns = PRIME_PATH_DIGITS, .row_labels = labels});
}

static void draw_prime(struct scene *scene, size_t panel, size_t row, unsigned before,
                       unsigned prime) {
    for (size_t column = PRIME_PATH_DIGITS; column-- > 0; before /= 10, prime /= 10) {
        const bool is_changed = before % 10 != prime % 10;
        scene_put_text(scene, panel, cell_of(row, column), is_changed ? CHANGED : KEPT,
                       is_changed ? "[%u]" : " %u ", prime % 10);
    }
    scene_focus(scene, panel, cell_of(row, 0));
}

static size_t count_pictures(const void *instance) {
    const struct prime_path_cases *cases = instance;
    return cases->count;
}

static void draw(const void *instance, size_t picture, struct scene *scene) {
    const struct prime_path_cases *cases = instance;
    const puri_prime_path_pair pair = cases->pairs[picture];
    puri_prime_path_witness *witness = NULL;
    must_succeed(puri_prime_path_explain(pair, &witness, NULL));
    if (witness->steps == 0) {
        scene_summary(scene, "%s", tr("The two primes are the same, so no step is needed."));
    } else {
        scene_summary(scene, tr("The fewest steps from %u to %u: %zu."), pair.from, pair.to,
                      witness->steps);
    }
    scene_use_styles(scene, STYLES, COUNT_OF(STYLES));
    const size_t panel = add_step_rows(scene, witness->steps);
    draw_prime(scene, panel, 0, pair.from, pair.from);
    scene_frame(scene, tr("Start at %u. Each step changes one digit and must give a prime."),
                pair.from);
    for (size_t step = 1; step <= witness->steps; step++) {
        const unsigned before = witness->primes[step - 1];
        draw_prime(scene, panel, step, before, witness->primes[step]);
        scene_frame(scene, tr("Step %zu: from %u to the prime %u."), step, before,
                    witness->primes[step]);
    }
    const unsigned different = count_different_digits(pair.from, pair.to);
    if (different < witness->steps) {
        scene_note(scene,
                   tr("The two differ in only %u digits, but every shorter way passes a number "
                      "that is not a four-digit prime."),
                   different);
    }
    puri_witness_free(witness);
}

const struct picture_hooks prime_path_picture = {give_witness, .draw = draw,
                                                 .count = count_pictures};
