/* Before a failure is held against a program, the reference is run on that input again: in fresh
 * processes, under the sanitizers, and with its reading watched. If it disagrees with itself or
 * misbehaves, it is wrong or the input is illegal, and the case is left undecided. What it does on
 * an example too is only a habit, and is no longer looked for. A second reference, if there is one,
 * must give the same answer, since even an accepted program may be wrong. */
#ifndef PURI_VETTING_H
#define PURI_VETTING_H

#include "judge/builds.h"
#include "judge/pipeline.h"

enum test { TEST_NONE, TEST_SANITIZE, TEST_REPEAT, TEST_CHECK, TEST_WATCH, TEST_CONSULT };

/* What has been learnt of the reference so far. */
struct vetter {
    struct helpers *helpers;
    struct builds *builds;
    bool is_habit[DOUBT_COUNT];
    bool is_not_habit[DOUBT_COUNT];
    size_t disagreements;
};

/* Where one case stands. Start from `{0}`. */
struct vetting {
    enum test test; /* that is under way, or next */
    size_t repeats;
    double seconds; /* that those took */
    enum doubt suspicion;
    size_t example;       /* on which the test is being repeated, while there is a suspicion */
    struct trial tripped; /* what raised that */
    struct writer text;   /* that a step borrows */
};

/* Whether the trial's verdict rests on the reference. */
bool needs_vetting(const struct plan *plan, const struct trial *trial);

void vetting_begin(struct vetting *vetting);

/* False if it must wait for a build first. */
bool vetting_step(struct vetter *vetter, struct vetting *vetting, const struct trial *trial,
                  struct step *step);

/* True once it is over, and the trial has kept its verdict or got its doubt. */
bool vetting_hear(struct vetter *vetter, struct vetting *vetting, struct trial *trial,
                  const struct outcome *outcome);

void vetting_release(struct vetting *vetting);

#endif
