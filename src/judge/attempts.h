/* How a case is run, and when it is run again before its verdict counts.
 *
 * A small case is first run warm. That can show that it passes, but never that it fails: any other
 * result sends it to a fresh process. A program that warm runs often misjudge gets no more of them,
 * and a few cases run cold all the same, in case warm runs flatter it.
 *
 * Lanes that share a cache or a core can double each other's processor time. So a run that goes on
 * for long is left alone for the rest of its time, and one that is over the limit by no more than
 * contention or noise can explain is run again, alone. */
#ifndef PURI_ATTEMPTS_H
#define PURI_ATTEMPTS_H

#include "judge/trial.h"

/* What holds for all the runs of one program. */
struct conditions {
    struct limits limits;
    bool can_run_warm;
    bool has_started_cold; /* a fresh process has run it to a good end */
    size_t warm_passes;
    size_t next_spot_check; /* after so many of those */
    uint32_t warm_seed;
    size_t warm_misses;  /* cases that passed only in a fresh process */
    double cold_seconds; /* of all the fresh processes that passed */
    double cold_wall_seconds;
};

/* How many times longer than on a quiet machine things seem to take. */
double machine_slowdown(const struct conditions *conditions);

/* What a search that is confirmed afterwards may save. `{0}` saves nothing. */
struct shortcuts {
    double cutoff; /* a run is stopped after this many seconds, and taken as TLE */
    bool believes_warm_failures;
};

/* The runs of one case. */
struct attempts {
    struct limits limits;
    bool has_leeway; /* the time limit allows for noise already */
    bool is_warm;    /* the latest is */
    bool must_run_cold;
    bool is_glance;  /* it is to be stopped early, as hang.h tells */
    bool is_counted; /* the counted variant is next */
    unsigned reruns; /* of a TLE, each alone */
    double started;
    double contention; /* wall-clock seconds for which another lane was busy too */
};

/* A fresh process's hash seed. It differs from input to input, and a failure still repeats. */
uint32_t seed_for(const struct trial *trial);

/* Fills in how the step is to run. */
void attempt_begin(struct attempts *attempts, struct conditions *conditions,
                   struct shortcuts shortcuts, const struct trial *trial, struct step *step);

/* From when on the running attempt is to be left alone. */
double attempt_alone_from(const struct attempts *attempts, const struct conditions *conditions,
                          const struct trial *trial);

/* Whether the trial's new verdict stands. If not, the case needs another attempt. */
bool attempt_end(struct attempts *attempts, struct conditions *conditions,
                 struct shortcuts shortcuts, struct trial *trial);

#endif
