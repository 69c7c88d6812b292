/* A problem, wherever it came from: its name, limits and helper programs, and what it can do. An
 * optional ability is NULL where it is absent. Every hook gets `self` first, and replaces what
 * `out`, a writer without a sink, held. Every input that a hook makes passes `validate`. */
#ifndef PURI_PROBLEM_H
#define PURI_PROBLEM_H

#include "base/writer.h"
#include "gen/shape.h"
#include "judge/comparison.h"
#include "judge/mistake.h"
#include "judge/step.h"
#include "language/toolchain.h"

struct core;
struct format;
struct prototype;
struct picture_hooks;
struct test_group;
struct toolchain;

enum { MOST_SHAPES = 64, MOST_BOUNDS = 7, SEEDS_PER_HUNT = 1000000, VARIATIONS = 500 };

/* Small inputs keep to the examples' patterns until this seed, and large ones for fewer. */
enum { FIRST_WIDE_SEED = 13 };

/* For a problem that states no limits. */
enum { USUAL_SECONDS = 2, USUAL_MEGABYTES = 256 };

/* A limit that a problem sets for one toolchain, in place of the usual scaling. */
struct own_limit {
    const char *toolchain; /* by its first name */
    double seconds;
};

/* A generator, validator, reference or checker, which stands in for a hook: see pipeline.h. */
struct helper {
    const char *path;             /* a source file or a folder of them; NULL if there is none */
    const char *const *arguments; /* added to its command line; optional, and ended by NULL */
    const struct toolchain *toolchain; /* NULL lets its extension decide */
    bool is_single;                    /* a generator that takes no seed, and has one input */
};

enum candidate {
    CANDIDATE_READY,
    CANDIDATE_SKIPPED, /* illegal in the contest: go on to the next */
    CANDIDATE_NONE_LEFT
};

typedef enum candidate edit_hook(const void *self, const void *shrinker, size_t step,
                                 struct writer *out);

/* A line of a description that was drafted from a sample, and that nobody has checked. */
struct guess {
    size_t line;
    const char *text;
};

/* Each list ends with a zeroed item. */
struct problem {
    const char *name;
    const char *words;     /* that name it on a command line, safe to paste */
    const char *title;     /* N_; optional, as are the next three */
    const char *technique; /* N_ */
    const char *source;    /* the site and the number that it has there */
    const char *number;
    const char *address; /* of its statement, where its folder gives one */

    struct limits limits;
    struct limits stated;    /* 0 where a limit is only a default */
    double time_multiplier;  /* see problem/time_limit.h */
    bool leaves_limits_open; /* a limit that it does not state is for a judge to choose */
    bool counts_mle_as_re;
    const struct own_limit *own_limits; /* optional */

    /* What its judge asks of a program. */
    const struct prototype *function; /* that learners write; NULL for a whole program */
    bool wants_main_class;            /* the site is known to want the class to be Main */
    bool takes_one_file;              /* and no folder of sources */
    bool is_ascii; /* its answers are, so the encoding of a source cannot matter */

    /* Its files, each optional. */
    const char *folder;
    const char *format_path;
    const char *samples; /* folders of inputs with their answers */
    const char *tests;
    bool has_flat_folder; /* its tests lie among its programs, the examples too */
    bool is_verbatim;     /* nobody has pasted its files, so nothing in them is a slip */
    const char *statement_path;
    const char *library;       /* a folder of headers or modules for its helpers */
    struct test_group *groups; /* of a package's tests: see problem/test_groups.h */

    const struct format *format;        /* optional: the description that its inputs are held to */
    const struct problem *other_layout; /* optional: the same, by its draft's second reading */

    /* Optional: reads and solves inputs as typed instances, past the contest's sizes too. */
    const struct core *core;
    /* The file and table that packages carry, where NAME_core needs more than libc; optional. */
    const char *exported_core;
    const struct picture_hooks *picture; /* optional; it draws the core's instances */
    const struct mistakes *mistakes;     /* optional; they are made on the core's instances */
    /* With a core: an instance as an input in the contest's exact layout. */
    void (*print)(const void *instance, struct writer *out);
    /* Optional: an instance as a function's arguments, where an input is not those already. */
    void (*print_arguments)(const void *instance, struct writer *out);
    /* Optional, and with them rules, hints and solutions to show: see tooling/problem_text.h. */
    const struct bound *bounds[MOST_BOUNDS + 1];
    /* Time that grows as this power of the input's size, or a logarithm more, passes; optional. */
    double enough_exponent;

    const void *self;
    const struct bound *size; /* what --size means */
    const struct shape *shapes;
    const struct suite_size *suite; /* in rising size, ending at the contest's largest */
    bool enumerates_all;            /* the enumerated inputs are all the legal ones there are */
    const struct guess *guesses; /* NULL for none; with any, a valid input may still be illegal */
    size_t output_allowance;     /* the longest output that is read, if more than is usual */
    struct comparison comparison;
    bool states_comparison; /* so neither that nor its checker is doubted */
    bool drafts_inputs;     /* without a description, one is drafted to fit its validator */
    bool has_no_input;
    bool allows_other_answers; /* so only a checker can call an output wrong */
    bool fixes_first_word;     /* but all of them open alike, as with an optimum */

    struct helper helpers[ACTOR_COUNT]; /* each generator makes one of the first shapes, in order */
    bool has_testlib_checker;           /* which is called in that library's way */
    bool checks_trimmed;                /* it is shown no blanks at the end of a line or a text */
    bool has_accepted_reference;        /* or none at all, but never a brute force */
    bool has_unrun_validator;           /* so only its saved tests are known to be legal */

    puri_status (*validate)(const void *self, struct text input, puri_error *error);
    /* The same for an input in any layout, which it puts in the exact one. */
    puri_status (*respell)(const void *self, struct text input, struct writer *out,
                           puri_error *error);
    /* Optional. What every example keeps to and this valid input does not, or NULL. */
    const struct guess *(*broken_pattern)(const void *self, struct text input);
    /* Optional. False if the reference's answer shows that the input is illegal after all. */
    bool (*allows_answer)(const void *self, struct text input, struct text answer);
    /* Optional. */
    void (*solve)(const void *self, struct text input, struct writer *out);
    /* Only where many answers are right: PURI_WRONG_ANSWER has its objection placed in `output`. */
    puri_status (*check)(const void *self, struct text input, struct text output,
                         puri_error *objection);

    /* Optional. Numbered from 1. */
    enum candidate (*example)(const void *self, uint64_t number, struct writer *out);
    /* With it: the same as its statement shows it, or NULL bytes past the last. */
    struct text (*shown_example)(const void *self, uint64_t number);
    /* Optional. The small inputs in turn, smallest first, from 0. */
    enum candidate (*enumerate)(const void *self, uint64_t index, struct writer *out);
    /* For a generator's shape, it writes the name on one line, and then the seed. PURI_TOO_LARGE
     * means that a description was too large to be refused at once, and cannot be met. Any other
     * failure is the hook's own fault. */
    puri_status (*generate)(const void *self, const struct shape *shape, uint64_t seed, size_t size,
                            struct writer *out, puri_error *error);
    /* Optional. Simplification number `step`, from 0, coarsest first; each is strictly simpler. */
    edit_hook *simpler;
    /* A problem with guesses has these two. The first makes a small change to an example, the
     * safest at the lowest step below VARIATIONS, and is false if that is not valid. */
    bool (*varied)(const void *self, const void *shrinker, size_t step, struct writer *out);
    edit_hook *shorter; /* only the simplifications that change no value */
    /* With it: a shrinker holds one input, parsed once. The text need not outlast the call. */
    void *(*open_shrinker)(const void *self, struct text input);
    void (*close_shrinker)(const void *self, void *shrinker);
};

/* What the contest allows a language. A NULL toolchain gets the limits as they stand. */
static inline struct limits toolchain_limits(const struct toolchain *toolchain,
                                             const struct problem *problem) {
    struct limits limits = scaled_limits(toolchain, problem->limits);
    for (const struct own_limit *own = problem->own_limits; own && own->toolchain; own++) {
        if (toolchain && toolchain_named(own->toolchain) == toolchain) {
            limits.seconds = own->seconds;
        }
    }
    return limits;
}

static inline bool has_helpers(const struct problem *problem) {
    bool has_any = false;
    for (enum actor actor = ACTOR_GENERATOR; actor < ACTOR_COUNT; actor++) {
        has_any |= problem->helpers[actor].path != NULL;
    }
    return has_any;
}

static inline size_t count_generators(const struct problem *problem) {
    size_t count = 0;
    while (count < MOST_GENERATORS && problem->helpers[ACTOR_GENERATOR + count].path) {
        count++;
    }
    return count;
}

/* That makes the shape of this name; ACTOR_PROGRAM if none does. */
static inline enum actor generator_of(const struct problem *problem, const char *shape) {
    for (enum actor actor = ACTOR_GENERATOR; is_generator(actor); actor++) {
        if (problem->helpers[actor].path &&
            problem->shapes[actor - ACTOR_GENERATOR].name == shape) {
            return actor;
        }
    }
    return ACTOR_PROGRAM;
}

static inline bool has_many_answers(const struct problem *problem) {
    return problem->check || problem->helpers[ACTOR_CHECKER].path || problem->allows_other_answers;
}

static inline bool is_sample(const struct problem *problem, const char *path) {
    return problem->samples && strncmp(path, problem->samples, strlen(problem->samples)) == 0;
}

#endif
