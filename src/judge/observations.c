#include "judge/observations.h"

#include "base/reader.h"

/* Fewer wrong answers than this have something in common by chance. */
enum { SEVERAL = 5 };
static const double CHANCE = 0.001;

static size_t count_words(struct text text) {
    size_t count = 0;
    while (take_word(&text).length != 0) {
        count++;
    }
    return count;
}

static bool read_amount(struct text word, long long *amount) {
    struct reader reader = reader_open(word, REACH_CONTEST, NULL);
    *amount = read_integer(&reader, "", INT64_MIN / 2, INT64_MAX / 2);
    return reader_ok(&reader);
}

/* Tendencies are bits here. */
static unsigned tendencies_of_word(const struct mistakes *mistakes, struct text right,
                                   struct text said) {
    if (mistakes->no_answer && same_text(said, text_of(mistakes->no_answer))) {
        return 1U << MISSES_SOLUTIONS;
    }
    if (mistakes->no_answer && same_text(right, text_of(mistakes->no_answer))) {
        return 1U << INVENTS_SOLUTIONS;
    }
    long long due = 0;
    long long given = 0;
    if (mistakes->has_no_amounts || !read_amount(right, &due) || !read_amount(said, &given)) {
        return 0;
    }
    return (unsigned)((given == due + 1) << ONE_TOO_LARGE | (given == due - 1) << ONE_TOO_SMALL |
                      (given > due) << TOO_LARGE | (given < due) << TOO_SMALL);
}

static bool starts_with_words(struct text text, struct text start) {
    for (struct text word = take_word(&start); word.length != 0; word = take_word(&start)) {
        if (!same_text(word, take_word(&text))) {
            return false;
        }
    }
    return true;
}

static unsigned tendencies_of(const struct mistakes *mistakes, const struct probe *probe) {
    struct text truth = probe->truth;
    struct text output = probe->output;
    const size_t due = count_words(truth);
    const size_t given = count_words(output);
    if (given > due) {
        for (size_t extra = given - due; extra != 0; extra--) {
            take_word(&output);
        }
        return (unsigned)(same_words(output, truth) || starts_with_words(probe->output, truth))
               << PRINTS_MORE;
    }
    if (given < due) {
        return (unsigned)(given == 0) << PRINTS_NOTHING;
    }
    unsigned tendencies = ~0U;
    for (size_t i = 0; i < due; i++) {
        const struct text right = take_word(&truth);
        const struct text said = take_word(&output);
        tendencies &= same_text(right, said) ? ~0U : tendencies_of_word(mistakes, right, said);
    }
    return tendencies;
}

bool prints_one_thing(struct probe *const *heard, size_t count) {
    struct text first = heard[0]->output;
    const struct text word = take_word(&first);
    for (size_t i = 0; i < count; i++) {
        struct text rest = heard[i]->output;
        if (heard[i]->state == PROBE_CRASHED || !same_text(take_word(&rest), word)) {
            return false;
        }
        for (struct text next = take_word(&rest); next.length != 0; next = take_word(&rest)) {
            if (!same_text(next, word)) {
                return false;
            }
        }
    }
    return true;
}

enum tendency common_tendency(const struct mistakes *mistakes, struct probe *const *heard,
                              size_t count) {
    unsigned tendencies = ~(1U << PRINTS_ONE_THING);
    size_t wrong = 0;
    for (size_t i = 0; i < count; i++) {
        if (heard[i]->state == PROBE_WRONG) {
            tendencies &= tendencies_of(mistakes, heard[i]);
            wrong++;
        }
    }
    tendencies |= (unsigned)(!mistakes->summarize && prints_one_thing(heard, count))
                  << PRINTS_ONE_THING;
    for (enum tendency tendency = PRINTS_ONE_THING; tendency <= TOO_SMALL && wrong >= SEVERAL;
         tendency++) {
        if (tendencies >> tendency & 1) {
            return tendency;
        }
    }
    return TENDENCY_NONE;
}

static bool explains(const struct trait *trait, struct probe *const *heard, size_t count) {
    size_t having = 0;
    size_t failed = 0;
    for (size_t i = 0; i < count; i++) {
        const bool holds = trait->holds(heard[i]->instance);
        if (heard[i]->state != PROBE_RIGHT && !holds) {
            return false;
        }
        having += holds;
        failed += heard[i]->state != PROBE_RIGHT;
    }
    /* That so many probes, taken blindly, would all have it. */
    double chance = 1;
    for (size_t i = 0; i < failed; i++) {
        chance *= (double)(having - i) / (double)(count - i);
    }
    return failed >= SEVERAL && chance < CHANCE;
}

const struct trait *common_trait(const struct problem *problem, struct probe *const *heard,
                                 size_t count) {
    for (const struct trait *trait = problem->mistakes->traits; trait && trait->phrase; trait++) {
        if (explains(trait, heard, count)) {
            return trait;
        }
    }
    return NULL;
}
