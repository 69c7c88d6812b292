#include "language/habit.h"

#include "language/live_code.h"
#include "language/pattern.h"
#include "language/toolchain.h"
#include "text/text_lines.h"

static const struct {
    enum symptom symptom;
    struct cause_kind kind;
} MEANINGS[] = {
    {SYMPTOM_WRAPPED,
     {N_("32-bit overflow"),
      .advice =
          N_("The output is the right value, cut to 32 bits. Use a 64-bit type for the result "
             "and for each step towards it, and print it as one.")}},
    {SYMPTOM_LETTER_CASE,
     {N_("letter case"),
      .advice = N_("Only capital and small letters differ. Copy the words from the statement.")}},
    {SYMPTOM_RUN_TOGETHER,
     {N_("answers run together"),
      .advice = N_("The answers are right, but nothing parts them. Print a line end or a space "
                   "after each.")}},
    {SYMPTOM_CHARACTER,
     {N_("number printed as a character"),
      .advice = N_("The output is the character whose code is the answer. Turn the number into "
                   "text before it is written.")}},
    {SYMPTOM_CARRIED_OVER,
     {N_("left over from the last case"),
      .advice = N_("Each of these two cases passes alone, so something carries over. Reset every "
                   "array, counter and flag, and read all of each case.")}},
    {SYMPTOM_EXTRA_LINES,
     {N_("extra output"),
      .advice = N_("The right answer is there, among other lines, here and on other inputs. Look "
                   "for a prompt or a debugging print.")}},
};

/* 0 if the source does not have it. */
static size_t line_of(const struct habit *habit, const char *code) {
    for (size_t i = 1; i < COUNT_OF(habit->patterns) && habit->patterns[i]; i++) {
        if (!has_match(habit->patterns[i], code)) {
            return 0;
        }
    }
    const char *end = first_match(habit->patterns[0], code).end;
    return end ? count_lines((struct text){code, (size_t)(end - code)}) : 0;
}

struct cause cause_of_symptoms(const struct evidence *evidence, unsigned symptoms,
                               struct arena *arena) {
    const struct habit *habit = evidence->file ? evidence->toolchain->habits : NULL;
    for (; habit && habit->kind; habit++) {
        const size_t line =
            symptoms & habit->symptom ? line_of(habit, live_code(evidence, arena)) : 0;
        if (line != 0) {
            return (struct cause){habit->kind, .line = line};
        }
    }
    for (size_t i = 0; i < COUNT_OF(MEANINGS); i++) {
        if (symptoms & MEANINGS[i].symptom) {
            return (struct cause){.kind = &MEANINGS[i].kind};
        }
    }
    return (struct cause){0};
}
