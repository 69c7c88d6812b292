#include "judge/answer_habits.h"

#include "base/compare.h"
#include "memory/must.h"
#include "text/text_lines.h"

/* C++ prints the real number 3 as "3", so it takes this many answers to rule out reals. */
enum { ANSWERS_THAT_TELL = 50 };

/* Six digits are what printf and cout give unless they are told otherwise. */
static const double FAR_DIGITS = 1e-5;

static bool has_real(struct text text) {
    for (size_t i = 1; i + 1 < text.length; i++) {
        const char next = text.bytes[i + 1];
        if (is_digit(text.bytes[i - 1]) &&
            (text.bytes[i] == '.' ? is_digit(next)
                                  : text.bytes[i] == 'e' && (next == '-' || next == '+'))) {
            return true;
        }
    }
    return false;
}

void habits_note(struct answer_habits *habits, struct text answer) {
    habits->answers++;
    habits->has_words = habits->has_words || without_final_blanks(answer).length != 0;
    habits->has_reals = habits->has_reals || has_real(answer);
}

static bool is_near(const void *context, struct text given, struct text right) {
    static const struct comparison NEAR = {.absolute_tolerance = FAR_DIGITS,
                                           .relative_tolerance = FAR_DIGITS};
    const bool *may_be_real = context;
    return (has_real(right) || (*may_be_real && has_real(given))) &&
           compare_by(&NEAR, right, given, &(puri_error){0}) == PURI_OK;
}

static bool differs_in_far_digits(const struct trial *trial, bool may_be_real) {
    const struct text expected = must_text(&trial->expected);
    const struct text output = must_text(&trial->output);
    puri_error objection;
    return compare_words(expected, output, &objection) != PURI_OK &&
           compare_words_leniently(expected, output, is_near, &may_be_real, &objection) == PURI_OK;
}

void habits_doubt(struct answer_habits *habits, const struct comparison *rule,
                  struct trial *trial) {
    const bool is_early = !trial->has_users_answer && habits->answers < ANSWERS_THAT_TELL;
    if (trial->verdict != VERDICT_WA) {
        return;
    }
    if (!habits->has_words && !trial->has_users_answer) {
        habits->has_supposed_silence = true;
        trial_doubt(trial, DOUBT_SILENT, ACTOR_REFERENCE, NULL);
    } else if (rule->absolute_tolerance == 0 && rule->relative_tolerance == 0 &&
               differs_in_far_digits(trial, habits->has_reals || is_early)) {
        habits->has_supposed_reals = true;
        trial_doubt(trial, DOUBT_DIGITS, ACTOR_PROGRAM, NULL);
    }
}

bool habits_have_changed(struct answer_habits *habits) {
    const bool has_spoken = habits->has_supposed_silence && habits->has_words;
    const bool are_whole =
        habits->has_supposed_reals && !habits->has_reals && habits->answers >= ANSWERS_THAT_TELL;
    habits->has_supposed_silence &= !has_spoken;
    habits->has_supposed_reals &= !are_whole;
    return has_spoken || are_whole;
}
