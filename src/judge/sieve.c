#include "judge/sieve.h"

#include "base/sizes.h"
#include "language/edits/proposals.h"
#include "memory/must.h"

#include <math.h>

/* After so many passes, all the lanes work on one edit. */
enum { PROMISING = 6, WEIGHING_CASES = 40, MOST_WEIGHED = 24 };
/* Survivors that keep failing where the sieve cannot look show a fault that no edit here mends. */
enum { MOST_BUILT_APART = 6, MOST_UNEXPLAINED = 3 };

/* An edit that makes a loop endless is stopped soon after the program itself would have ended. */
enum { SLOWDOWN = 3, UNOPTIMISED_SLOWDOWN = 12 };
static const double SPARE_SECONDS = 0.008;
static const double WARM_SPARE_SECONDS = 0.03; /* for what ends itself, or is costly to stop */
/* The program may have crashed long before a right one would end. */
static const double SECONDS_PER_BYTE = 4e-6;
static const double PROMISING_SPARE_SECONDS = 0.05;
static const double CHECK_SECONDS = 0.5;
/* Of the failures, for a less likely edit to be preferred. */
static const double CLEARLY_MORE = 0.1;

enum fate { FATE_OPEN, FATE_PARTIAL, FATE_OUT };
enum result { UNTRIED, UNDER_WAY, PASSED, FAILED };

struct contender {
    enum fate fate;
    size_t started;
    size_t passed;
    size_t failed;
    size_t mended;
    unsigned char results[MOST_KNOWN];
};

struct ticket {
    size_t edit;
    size_t known_case;
};

void sieve_open(struct sieve *sieve, struct known_cases *known, const struct program *program,
                struct text source, struct clues clues) {
    sieve->known = known;
    edits_list(&sieve->edits, program->toolchain, source, clues);
    switched_open(&sieve->switched, &sieve->edits, program);
    sieve->contenders =
        must_take(&sieve->edits.arena, sieve->edits.count + 1, sizeof *sieve->contenders);
}

/* The counterexample keeps its place. */
static void move_to_front(struct sieve *sieve, size_t known_case) {
    size_t place = 1;
    while (place < sieve->ordered && sieve->order[place] != known_case) {
        place++;
    }
    if (place < sieve->ordered) {
        memmove(sieve->order + 2, sieve->order + 1, (place - 1) * sizeof *sieve->order);
        sieve->order[1] = known_case;
    }
}

static void order_new_cases(struct sieve *sieve) {
    for (; sieve->ordered < sieve->known->count; sieve->ordered++) {
        sieve->order[sieve->ordered] = sieve->ordered;
    }
}

static bool is_apart(const struct sieve *sieve, size_t edit) {
    return sieve->switched.standings[edit] == STANDING_APART;
}

static size_t cases_due(const struct sieve *sieve) {
    return sieve->is_weighing ? smaller(WEIGHING_CASES, sieve->ordered) : sieve->ordered;
}

static bool is_in_running(const struct sieve *sieve, size_t edit) {
    const struct contender *contender = &sieve->contenders[edit];
    const struct change *change = sieve->edits.items[edit].changes;
    const int cost = sieve->edits.items[edit].cost;
    if (sieve->is_weighing) {
        return contender->fate == FATE_PARTIAL &&
               contender->passed + contender->failed < cases_due(sieve);
    }
    if (contender->fate != FATE_OPEN || sieve->switched.standings[edit] == STANDING_REFUSED) {
        return false;
    }
    /* A long shot that mends one input alone has only made a special case of it. */
    const bool is_special = contender->passed == sieve->ordered && contender->mended < 2;
    const bool is_late = contender->passed == 0 && *sieve->now >= sieve->long_shots_end;
    if (cost >= LONG_SHOT && (is_special || is_late)) {
        return false;
    }
    if (is_apart(sieve, edit)) {
        return sieve->built_apart < MOST_BUILT_APART;
    }
    /* Where the switched program does not fail, it cannot tell a fix from a harmless change. */
    const bool can_tell =
        sieve->is_faithful || cost < 0 ||
        sieve->edits.outline.tokens[change->first].line == sieve->edits.clues.line;
    return can_tell && sieve->unexplained < MOST_UNEXPLAINED;
}

size_t sieve_survivor(struct sieve *sieve) {
    order_new_cases(sieve);
    if (!sieve->is_checked) {
        return NO_EDIT;
    }
    while (sieve->first < sieve->edits.count && !is_in_running(sieve, sieve->first)) {
        sieve->first++;
    }
    const bool has_survived =
        sieve->first < sieve->edits.count && !sieve->is_weighing &&
        (is_apart(sieve, sieve->first) || sieve->contenders[sieve->first].passed == sieve->ordered);
    return has_survived ? sieve->first : NO_EDIT;
}

bool sieve_is_pending(struct sieve *sieve) {
    return sieve_survivor(sieve) == NO_EDIT && sieve->first < sieve->edits.count;
}

static enum draw hand_out(struct sieve *sieve, struct ticket ticket, struct trial *trial) {
    sieve->tickets = must_grow(sieve->tickets, sieve->ticket_count, sizeof ticket);
    sieve->tickets[sieve->ticket_count++] = ticket;
    trial_set_case(trial, &sieve->known->items[ticket.known_case].test);
    return DRAW_READY;
}

static enum draw draw(void *source, struct trial *trial) {
    struct sieve *sieve = source;
    if (!sieve->is_checked) {
        return sieve->ticket_count < sieve->lanes
                   ? hand_out(sieve, (struct ticket){NO_EDIT, 0}, trial)
                   : DRAW_NONE_LEFT;
    }
    for (size_t edit = sieve_is_pending(sieve) ? sieve->first : SIZE_MAX; edit < sieve->edits.count;
         edit++) {
        struct contender *contender = &sieve->contenders[edit];
        const size_t ended = contender->passed + contender->failed;
        if (!is_in_running(sieve, edit) || is_apart(sieve, edit) ||
            (contender->started != ended && contender->passed < PROMISING)) {
            continue;
        }
        if (contender->started >= cases_due(sieve)) {
            return DRAW_NONE_LEFT;
        }
        const size_t *next = sieve->order;
        while (contender->results[*next] != UNTRIED) {
            next++;
        }
        contender->started++;
        contender->results[*next] = UNDER_WAY;
        return hand_out(sieve, (struct ticket){edit, *next}, trial);
    }
    return DRAW_NONE_LEFT;
}

static void fit_step(void *source, const struct trial *trial, struct step *step) {
    struct sieve *sieve = source;
    const struct ticket ticket = sieve->tickets[trial->number];
    const int slowdown = sieve->edits.outline.dialect & NATIVE ? UNOPTIMISED_SLOWDOWN : SLOWDOWN;
    const struct known_case *known = &sieve->known->items[ticket.known_case];
    const double seconds =
        ticket.edit == NO_EDIT
            ? CHECK_SECONDS
            : slowdown * known->seconds + SECONDS_PER_BYTE * (double)known->test.input.length +
                  (sieve->contenders[ticket.edit].passed < PROMISING ? SPARE_SECONDS
                                                                     : PROMISING_SPARE_SECONDS);
    switched_choose(&sieve->switched, ticket.edit, seconds, &sieve->choice);
    step->choice = must_text(&sieve->choice);
    /* A fresh process is not held to the time of a warm run. */
    if (step->is_warm || !sieve->known->fresh.can_run_warm) {
        step->allowance.seconds = seconds + (step->is_warm ? WARM_SPARE_SECONDS : 0);
    }
}

static void note_failure(struct sieve *sieve, struct contender *contender, size_t known_case) {
    const bool is_old = known_case != 0 && sieve->known->items[known_case].verdict != VERDICT_AC;
    contender->fate = is_old && contender->fate != FATE_OUT ? FATE_PARTIAL : FATE_OUT;
    contender->results[known_case] = FAILED;
    contender->failed++;
    if (!sieve->is_weighing && sieve->known->items[known_case].test.scale == SCALE_SMALL) {
        move_to_front(sieve, known_case);
    }
}

static bool hear(void *source, const struct trial *trial) {
    struct sieve *sieve = source;
    const struct ticket ticket = sieve->tickets[trial->number];
    struct known_case *known = &sieve->known->items[ticket.known_case];
    if (ticket.edit == NO_EDIT) {
        sieve->is_faithful = trial->verdict != VERDICT_AC;
        known->seconds = fmin(known->seconds, trial->run.seconds);
        return false;
    }
    struct contender *contender = &sieve->contenders[ticket.edit];
    if (trial->verdict != VERDICT_AC) {
        note_failure(sieve, contender, ticket.known_case);
    } else {
        contender->results[ticket.known_case] = PASSED;
        contender->passed++;
        contender->mended += known->verdict != VERDICT_AC;
    }
    return false;
}

struct search sieve_search(struct sieve *sieve, size_t lanes) {
    sieve->lanes = lanes;
    sieve->is_checked = sieve->searches++ != 0;
    free(sieve->tickets);
    sieve->tickets = NULL;
    sieve->ticket_count = 0;
    return (struct search){sieve,
                           draw,
                           hear,
                           {CHECK_SECONDS, .believes_warm_failures = true},
                           .fit_step = fit_step,
                           .variant = VARIANT_SWITCHED};
}

void sieve_reject(struct sieve *sieve, size_t edit, size_t known_case) {
    struct contender *contender = &sieve->contenders[edit];
    order_new_cases(sieve);
    sieve->built_apart += is_apart(sieve, edit);
    if (known_case == MOST_KNOWN || is_apart(sieve, edit)) {
        sieve->unexplained += !is_apart(sieve, edit);
        contender->fate = FATE_OUT;
    } else {
        contender->started++;
        note_failure(sieve, contender, known_case);
    }
}

/* Runs that a deadline has cut off are forgotten. */
void sieve_weigh(struct sieve *sieve) {
    size_t partial = 0;
    for (size_t edit = 0; edit < sieve->edits.count; edit++) {
        struct contender *contender = &sieve->contenders[edit];
        if (contender->started != contender->passed + contender->failed ||
            sieve->edits.items[edit].cost >= LONG_SHOT ||
            (contender->fate == FATE_PARTIAL && ++partial > MOST_WEIGHED)) {
            contender->fate = FATE_OUT;
        }
    }
    sieve->is_weighing = true;
    sieve->first = 0;
}

static double share_mended(const struct contender *contender) {
    return (double)contender->mended / (double)(contender->mended + contender->failed);
}

size_t sieve_take_partial(struct sieve *sieve) {
    const struct contender *best = NULL;
    for (size_t edit = 0; edit < sieve->edits.count; edit++) {
        const struct contender *each = &sieve->contenders[edit];
        if (each->fate == FATE_PARTIAL && !is_in_running(sieve, edit) &&
            (!best || share_mended(each) > share_mended(best) + CLEARLY_MORE)) {
            best = each;
        }
    }
    if (!best) {
        return NO_EDIT;
    }
    struct known_case *items = sieve->known->items;
    size_t shortest = 0;
    for (size_t i = 0; i < sieve->known->count; i++) {
        items[i].verdict = best->results[i] == PASSED ? VERDICT_AC : items[i].verdict;
        if (best->results[i] == FAILED &&
            (shortest == 0 || items[i].test.input.length < items[shortest].test.input.length)) {
            shortest = i;
        }
    }
    const struct known_case counterexample = items[shortest];
    items[shortest] = items[0];
    items[0] = counterexample;
    return (size_t)(best - sieve->contenders);
}

void sieve_close(struct sieve *sieve) {
    switched_release(&sieve->switched);
    edits_release(&sieve->edits);
    writer_release(&sieve->choice);
    free(sieve->tickets);
    *sieve = (struct sieve){0};
}
