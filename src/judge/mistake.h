/* The mistakes that people make on a problem, as data. */
#ifndef PURI_MISTAKE_H
#define PURI_MISTAKE_H

#include "base/arena.h"
#include "base/writer.h"

#include <stdint.h>

enum { MOST_MISTAKES = 16 };

/* Its title must be true of every program that answers as its model does. Where two slips give the
 * same answers they are one mistake, and the advice names both. */
struct mistake {
    const char *id;
    const char *title;  /* N_ */
    const char *advice; /* N_: what to look at */
    uint8_t ways; /* in which it is written, such as orders of neighbours; 0 if it has no model */
};

/* A program that makes mistake number i in way `made[i]`, from 1, or not at all if that is 0. */
struct model {
    uint8_t made[MOST_MISTAKES];
};

/* A model's word for a value that programs differ on, such as their own infinity. It stands for any
 * word but the right one. */
#define ANY_WRONG_WORD "?"

/* Something that an input may have, on which alone a program may be wrong. */
struct trait {
    const char *phrase; /* N_: completes "It was wrong only where ..." */
    bool (*holds)(const void *instance);
};

/* Each list ends with a zeroed item. */
struct mistakes {
    const struct mistake *list;
    const struct trait *traits; /* optional */
    size_t probe_size;          /* the largest --size that is quick even for a slow program */
    const char *no_answer;      /* what is printed where there is no solution; optional */
    bool has_no_amounts;        /* "too large" and "too small" would say nothing of its words */

    /* Writes what the program would, and with no mistake the truth. False if there is no telling,
     * as where it would crash or hang. */
    bool (*answer)(const uint8_t *made, const void *instance, struct arena *arena,
                   struct writer *out);
    /* Where many outputs are right: the words that matter in one. `answer` then writes those. */
    void (*summarize)(const void *instance, struct text output, struct arena *arena,
                      struct writer *out);
    /* Where an input holds cases with one word of answer each: keeps only the first `most`. */
    void (*keep_cases)(void *instance, size_t most);
};

#endif
