#include "judge/diagnosis.h"

#include "base/sizes.h"
#include "judge/observations.h"
#include "judge/suspects.h"
#include "memory/must.h"

#include <stdlib.h>

/* The evidence that a name needs. Two mistakes can be fitted to more programs, so they need more.
 */
enum { FEWEST_PROBES = 16, FEWEST_FOR_A_PAIR = 40, FEWEST_SHOWINGS = 4 };
enum { MOST_PROBES = 160, FIRST_ROUND = 4 };
/* Bounds on the models' work: inputs looked at, and the failing cases that they are run on. */
enum { LOOKS_PER_DRAW = 100, MOST_LOOKS = 6000, LARGEST_BYTES = 65536, MOST_LARGE_RUNS = 4 };

static const struct mistake NO_OUTPUT = {
    "no-output", N_("Nothing is ever printed"),
    N_("See that the answer is printed and not only returned, that the function which prints it is "
       "called, and that a buffered writer is flushed."),
    0};

/* A search through the probes' order, which goes round and round. */
struct scan {
    size_t next;
    size_t misses; /* since its last find */
    size_t turn;   /* says which suspect it is for */
};

struct diagnosis {
    const struct problem *problem;
    struct probes probes;
    struct suspects suspects;
    bool has_tried_pairs;

    struct probe *heard[1 + MOST_PROBES]; /* the failing case comes first */
    size_t heard_count;
    struct probe *round[MOST_PROBES];
    size_t round_count;
    size_t asked; /* before this round */

    struct scan showing;
    struct scan parting;
    size_t looks;
    size_t next_ordinary;
};

/* Wrong answers go first, as they rule out the most; of those the failing case, which may be the
 * largest, goes last. */
static void test_suspects(struct diagnosis *diagnosis, size_t from) {
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = diagnosis->heard_count; i-- > from;) {
            const struct probe *probe = diagnosis->heard[i];
            if ((probe->state == PROBE_RIGHT) == pass && probe->input.length <= MOST_PROBE_BYTES) {
                suspects_test(&diagnosis->suspects, probe);
            }
        }
    }
}

static void weigh(struct diagnosis *diagnosis, size_t from) {
    const size_t before = diagnosis->suspects.count;
    test_suspects(diagnosis, from);
    if (diagnosis->suspects.count == 0 && !diagnosis->has_tried_pairs) {
        diagnosis->has_tried_pairs = true;
        suspects_add_pairs(&diagnosis->suspects);
        test_suspects(diagnosis, 0);
    }
    if (diagnosis->suspects.count != before) {
        diagnosis->showing.misses = diagnosis->parting.misses = 0;
    }
}

struct diagnosis *diagnosis_open(const struct problem *problem, struct text input,
                                 struct text expected, struct text output) {
    struct diagnosis *diagnosis = must_malloc(sizeof *diagnosis);
    *diagnosis = (struct diagnosis){problem, .probes.problem = problem, .suspects.problem = problem,
                                    .heard_count = 1};
    diagnosis->heard[0] = probes_add(&diagnosis->probes, input, expected);
    probes_hear(&diagnosis->probes, diagnosis->heard[0], &output);
    suspects_add_singles(&diagnosis->suspects);
    weigh(diagnosis, 0);
    return diagnosis;
}

/* The next unasked probe, or NULL after a whole lap without a find. */
static struct probe *scan_next(struct diagnosis *diagnosis, struct scan *scan) {
    for (;;) {
        struct probe *probe = probes_at(&diagnosis->probes, scan->next++);
        if (scan->misses++ > diagnosis->probes.count) {
            scan->misses = 0;
            return NULL;
        }
        if (!probe) {
            scan->next = 0;
        } else if (probe->state == PROBE_UNASKED) {
            diagnosis->looks++;
            return probe;
        }
    }
}

/* The suspects take turns, and so do the two mistakes of a pair. */
static struct probe *find_showing(struct diagnosis *diagnosis) {
    struct suspects *suspects = &diagnosis->suspects;
    struct scan *scan = &diagnosis->showing;
    struct suspect *suspect = &suspects->all[scan->turn / 2 % suspects->count];
    for (size_t left = suspects->count; left != 0 && suspect->is_spent; left--) {
        scan->turn += 2;
        suspect = &suspects->all[scan->turn / 2 % suspects->count];
    }
    const size_t mistake = scan->turn % 2 == 0 ? suspect->first : suspect->last;
    for (size_t look = 0; look < LOOKS_PER_DRAW && !suspect->is_spent; look++) {
        struct probe *probe = scan_next(diagnosis, scan);
        suspect->is_spent = !probe;
        if (probe && mistake_shows(suspects, suspect, mistake, probe)) {
            *scan = (struct scan){scan->next, .turn = scan->turn + 1};
            return probe;
        }
    }
    return NULL;
}

/* A probe that tells the first suspect from one with other mistakes. */
static struct probe *find_parting(struct diagnosis *diagnosis) {
    struct suspects *suspects = &diagnosis->suspects;
    struct scan *scan = &diagnosis->parting;
    struct suspect *rival = NULL;
    for (size_t i = 0; i < suspects->count && !rival; i++) {
        struct suspect *suspect = &suspects->all[(scan->turn + i) % suspects->count];
        rival = suspect->is_twinned || same_mistakes(suspect, suspects->all) ? NULL : suspect;
    }
    for (size_t look = 0; look < LOOKS_PER_DRAW && rival && !rival->is_twinned; look++) {
        struct probe *probe = scan_next(diagnosis, scan);
        rival->is_twinned = !probe;
        if (probe &&
            compare_models(suspects, &suspects->all->model, &rival->model, probe) == UNLIKE) {
            *scan = (struct scan){scan->next, .turn = (size_t)(rival - suspects->all) + 1};
            return probe;
        }
    }
    return NULL;
}

/* The next in the order on which the first suspect can tell what the program would say. */
static struct probe *find_ordinary(struct diagnosis *diagnosis) {
    struct suspects *suspects = &diagnosis->suspects;
    for (;;) {
        struct probe *probe = probes_at(&diagnosis->probes, diagnosis->next_ordinary++);
        if (!probe ||
            (probe->state == PROBE_UNASKED &&
             (suspects->count == 0 || can_tell(suspects, &suspects->all->model, probe)))) {
            return probe;
        }
    }
}

bool diagnosis_draw(struct diagnosis *diagnosis, struct writer *input) {
    const size_t number = diagnosis->asked + diagnosis->round_count;
    if (number == MOST_PROBES ||
        diagnosis->round_count == larger(FIRST_ROUND, diagnosis->asked / 2)) {
        return false;
    }
    struct probe *probe = NULL;
    if (diagnosis->suspects.count != 0 && diagnosis->looks < MOST_LOOKS && number % 4 != 3) {
        probe = number % 2 == 0 ? find_showing(diagnosis) : find_parting(diagnosis);
    }
    probe = probe ? probe : find_ordinary(diagnosis);
    if (probe) {
        probe->state = PROBE_ASKED;
        diagnosis->round[diagnosis->round_count++] = probe;
        replace_text(input, probe->input);
    }
    return probe != NULL;
}

void diagnosis_hear(struct diagnosis *diagnosis, size_t number, const struct text *output) {
    probes_hear(&diagnosis->probes, diagnosis->round[number], output);
}

bool diagnosis_end_round(struct diagnosis *diagnosis) {
    const size_t from = diagnosis->heard_count;
    for (size_t i = 0; i < diagnosis->round_count; i++) {
        if (diagnosis->round[i]->state != PROBE_ASKED) {
            diagnosis->heard[diagnosis->heard_count++] = diagnosis->round[i];
        }
    }
    diagnosis->asked += diagnosis->round_count;
    diagnosis->round_count = 0;
    weigh(diagnosis, from);
    return diagnosis->heard_count != from && diagnosis->asked < MOST_PROBES;
}

/* A failing case that was too large to test every suspect on is left for the last few. */
static const struct suspect *sole_suspect(struct diagnosis *diagnosis) {
    struct suspects *suspects = &diagnosis->suspects;
    for (size_t i = 0; i < suspects->count; i++) {
        if (!same_mistakes(&suspects->all[i], suspects->all)) {
            return NULL;
        }
    }
    const struct probe *failure = diagnosis->heard[0];
    for (size_t i = 0; i < smaller(suspects->count, MOST_LARGE_RUNS); i++) {
        if (failure->input.length > LARGEST_BYTES ||
            compare_with_program(suspects, &suspects->all[i].model, failure) != UNLIKE) {
            return &suspects->all[i];
        }
    }
    return NULL;
}

static void name_suspect(struct diagnosis *diagnosis, struct findings *findings) {
    const struct suspect *suspect = sole_suspect(diagnosis);
    if (!suspect) {
        return;
    }
    struct suspects *suspects = &diagnosis->suspects;
    const struct mistake *list = diagnosis->problem->mistakes->list;
    const bool is_pair = suspect->first != suspect->last;
    struct findings named = {.mistake = &list[suspect->first],
                             .second_mistake = is_pair ? &list[suspect->last] : NULL};
    size_t showings[2] = {0, 0};
    size_t foreseen = 0;
    for (size_t i = 1; i < diagnosis->heard_count; i++) {
        const struct probe *probe = diagnosis->heard[i];
        const enum likeness likeness = compare_with_program(suspects, &suspect->model, probe);
        if (likeness != CANNOT_TELL) {
            named.probes++;
            named.wrong += probe->state == PROBE_WRONG;
            foreseen += probe->state == PROBE_WRONG && likeness == ALIKE;
            showings[0] += is_pair && mistake_shows(suspects, suspect, suspect->first, probe);
            showings[1] += is_pair && mistake_shows(suspects, suspect, suspect->last, probe);
        }
    }
    /* A mistake that allows any wrong word could hide all that a second one predicts. */
    const bool is_proven =
        is_pair ? named.probes >= FEWEST_FOR_A_PAIR &&
                      smaller(foreseen, smaller(showings[0], showings[1])) >= FEWEST_SHOWINGS
                : named.probes >= FEWEST_PROBES && named.wrong >= FEWEST_SHOWINGS;
    *findings = is_proven ? named : *findings;
}

struct findings diagnosis_findings(struct diagnosis *diagnosis) {
    struct probe *const *heard = diagnosis->heard;
    const size_t count = diagnosis->heard_count;
    struct findings findings = {.probes = count - 1};
    for (size_t i = 1; i < count; i++) {
        findings.wrong += heard[i]->state != PROBE_RIGHT;
    }
    /* Countless faults leave a program with one answer, so no model is evidence for any of them. */
    if (prints_one_thing(heard, count)) {
        const bool is_silent = same_words(heard[0]->output, text_of(""));
        findings.mistake = is_silent && findings.probes >= FEWEST_PROBES ? &NO_OUTPUT : NULL;
    } else {
        name_suspect(diagnosis, &findings);
    }
    if (!findings.mistake) {
        findings.tendency = common_tendency(diagnosis->problem->mistakes, heard, count);
        findings.trait = common_trait(diagnosis->problem, heard, count);
    }
    return findings;
}

void diagnosis_close(struct diagnosis *diagnosis) {
    if (diagnosis) {
        probes_release(&diagnosis->probes);
        suspects_release(&diagnosis->suspects);
        free(diagnosis);
    }
}
