#include "judge/suspects.h"

#include "memory/must.h"

#include <stdlib.h>

enum { MOST_WAYS_OF_A_PAIR = 200 };

static void add(struct suspects *suspects, size_t first, unsigned first_way, size_t last,
                unsigned last_way) {
    struct suspect suspect = {.first = first, .last = last};
    suspect.model.made[first] = (uint8_t)first_way;
    suspect.model.made[last] = (uint8_t)last_way;
    suspects->all = must_grow(suspects->all, suspects->count, sizeof suspect);
    suspects->all[suspects->count++] = suspect;
}

void suspects_add_singles(struct suspects *suspects) {
    const struct mistake *list = suspects->problem->mistakes->list;
    for (size_t i = 0; list[i].id; i++) {
        for (unsigned way = 1; way <= list[i].ways; way++) {
            add(suspects, i, way, i, way);
        }
    }
}

void suspects_add_pairs(struct suspects *suspects) {
    const struct mistake *list = suspects->problem->mistakes->list;
    for (size_t last = 0; list[last].id; last++) {
        for (size_t first = 0; first < last; first++) {
            const unsigned ways = (unsigned)list[first].ways * list[last].ways;
            for (unsigned way = 0; way < ways && ways <= MOST_WAYS_OF_A_PAIR; way++) {
                add(suspects, first, way % list[first].ways + 1, last, way / list[first].ways + 1);
            }
        }
    }
}

static bool ask(struct suspects *suspects, const struct model *model, const struct probe *probe,
                struct writer *answer) {
    return answer_as(suspects->problem, model, probe->instance, answer);
}

bool can_tell(struct suspects *suspects, const struct model *model, const struct probe *probe) {
    return ask(suspects, model, probe, &suspects->answers[0]);
}

static bool fits(struct text answer, struct text output, struct text truth) {
    while (answer.length != 0 || output.length != 0) {
        const struct text said = take_word(&output);
        const struct text right = take_word(&truth);
        const struct text word = take_word(&answer);
        if (same_text(word, text_of(ANY_WRONG_WORD)) ? said.length == 0 || same_text(said, right)
                                                     : !same_text(said, word)) {
            return false;
        }
    }
    return true;
}

enum likeness compare_with_program(struct suspects *suspects, const struct model *model,
                                   const struct probe *probe) {
    if (!ask(suspects, model, probe, &suspects->answers[0])) {
        return CANNOT_TELL;
    }
    const struct text answer = must_text(&suspects->answers[0]);
    if (probe->state == PROBE_CRASHED || !fits(answer, probe->output, probe->truth)) {
        return UNLIKE;
    }
    return same_words(answer, probe->output) ? ALIKE : LOOSELY_ALIKE;
}

enum likeness compare_models(struct suspects *suspects, const struct model *one,
                             const struct model *other, const struct probe *probe) {
    struct writer *answers = suspects->answers;
    if (!ask(suspects, one, probe, &answers[0]) || !ask(suspects, other, probe, &answers[1])) {
        return CANNOT_TELL;
    }
    return same_words(must_text(&answers[0]), must_text(&answers[1])) ? ALIKE : UNLIKE;
}

bool mistake_shows(struct suspects *suspects, const struct suspect *suspect, size_t mistake,
                   const struct probe *probe) {
    if (suspect->first == suspect->last) {
        return ask(suspects, &suspect->model, probe, &suspects->answers[0]) &&
               !same_words(must_text(&suspects->answers[0]), probe->truth);
    }
    struct model without = suspect->model;
    without.made[mistake] = 0;
    return compare_models(suspects, &suspect->model, &without, probe) == UNLIKE;
}

void suspects_test(struct suspects *suspects, const struct probe *probe) {
    size_t kept = 0;
    for (size_t i = 0; i < suspects->count; i++) {
        suspects->all[kept] = suspects->all[i];
        kept += compare_with_program(suspects, &suspects->all[i].model, probe) != UNLIKE;
    }
    suspects->count = kept;
}

void suspects_release(struct suspects *suspects) {
    free(suspects->all);
    writer_release(&suspects->answers[0]);
    writer_release(&suspects->answers[1]);
}
