/* What a problem's answers are like, where only its files and its reference show that. It decides
 * whether an output that differs is wrong: not if the reference never prints anything, nor if the
 * answers are real numbers and it differs only in their far digits. */
#ifndef PURI_ANSWER_HABITS_H
#define PURI_ANSWER_HABITS_H

#include "judge/trial.h"

struct answer_habits {
    size_t answers;
    bool has_words;
    bool has_reals;
    /* An output was spared for lack of evidence, and the answers since may have supplied it. */
    bool has_supposed_silence;
    bool has_supposed_reals;
};

void habits_note(struct answer_habits *habits, struct text answer);

/* Leaves a WA undecided if the habits do not support it. */
void habits_doubt(struct answer_habits *habits, const struct comparison *rule, struct trial *trial);

/* Whether an output that was spared would now be wrong. It says so once. */
bool habits_have_changed(struct answer_habits *habits);

#endif
