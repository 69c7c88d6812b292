#include "judge/comparison.h"

#include "base/compare.h"
#include "text/text_lines.h"

#include <math.h>
#include <stdlib.h>

static bool is_same_but_for_case(struct text one, struct text other) {
    enum { CASE_BIT = 'a' ^ 'A' };
    bool is_same = one.length == other.length;
    for (size_t i = 0; is_same && i < one.length; i++) {
        int lower = one.bytes[i] | CASE_BIT;
        is_same = one.bytes[i] == other.bytes[i] ||
                  (lower >= 'a' && lower <= 'z' && lower == (other.bytes[i] | CASE_BIT));
    }
    return is_same;
}

double number_in(struct text word) {
    char digits[400] = "";
    if (word.length == 0 || word.length >= sizeof digits) {
        return NAN;
    }
    memcpy(digits, word.bytes, word.length);
    char *end = NULL;
    double number = strtod(digits, &end);
    return end == digits + word.length && strspn(digits, "0123456789+-.eE") == word.length ? number
                                                                                           : NAN;
}

const char *const *read_comparison(const char *const *flags, struct comparison *rule) {
    *rule = (struct comparison){.spacing = SPACING_FREE, .ignores_case = true};
    for (const char *const *flag = flags; *flag; flag++) {
        const bool is_both = strcmp(*flag, "float_tolerance") == 0;
        const bool is_absolute = is_both || strcmp(*flag, "float_absolute_tolerance") == 0;
        const bool is_relative = is_both || strcmp(*flag, "float_relative_tolerance") == 0;
        if (strcmp(*flag, "case_sensitive") == 0) {
            rule->ignores_case = false;
        } else if (strcmp(*flag, "space_change_sensitive") == 0) {
            rule->spacing = SPACING_EXACT;
        } else if ((is_absolute || is_relative) && flag[1] && number_in(text_of(flag[1])) >= 0) {
            const double tolerance = stated_tolerance(number_in(text_of(*++flag)));
            rule->absolute_tolerance = is_absolute ? tolerance : rule->absolute_tolerance;
            rule->relative_tolerance = is_relative ? tolerance : rule->relative_tolerance;
        } else {
            return flag;
        }
    }
    return NULL;
}

bool stands_for(const void *context, struct text given, struct text right) {
    const struct comparison *rule = context;
    if (rule->ignores_case && is_same_but_for_case(given, right)) {
        return true;
    }
    if (rule->absolute_tolerance == 0 && rule->relative_tolerance == 0) {
        return false;
    }
    /* In binary, 0.4 - 0.3 is a little more than 0.1. */
    const double error = fabs(number_in(given) - number_in(right)) * (1 - 1e-9);
    return isfinite(error) && (error <= rule->absolute_tolerance ||
                               error <= rule->relative_tolerance * fabs(number_in(right)));
}

puri_status compare_by(const struct comparison *rule, struct text expected, struct text output,
                       puri_error *objection) {
    return compare_words_leniently(expected, output, stands_for, rule, objection);
}

static struct text take_blanks(struct reader *reader) {
    const char *start = reader->at;
    if (reader_is_exhausted(reader)) {
        reader->at = reader->end;
    }
    return (struct text){start, (size_t)(reader->at - start)};
}

/* The words are known to agree, so only what lies between them is compared. */
static bool has_same_blanks(struct text expected, struct text output, bool is_exact,
                            puri_error *objection) {
    struct reader given = reader_open(output, REACH_SOLVING, NULL);
    struct reader right = reader_open(expected, REACH_SOLVING, NULL);
    for (;;) {
        struct text blanks[] = {take_blanks(&given), take_blanks(&right)};
        const bool is_end = given.at == given.end || right.at == right.end;
        if (is_end && !is_exact) {
            return true;
        }
        const char *place = blanks[0].bytes;
        while (!is_exact && memchr(blanks[0].bytes, '\n', blanks[0].length) &&
               memchr(blanks[1].bytes, '\n', blanks[1].length)) {
            take_line(&blanks[0]);
            take_line(&blanks[1]);
        }
        if (!same_text(blanks[0], blanks[1])) {
            reader_fail(&given, place, N_("the blanks differ from the answer's"));
            *objection = given.error;
            return false;
        }
        if (is_end) {
            return true;
        }
        given.at = reader_word_end(&given, given.at);
        right.at = reader_word_end(&right, right.at);
    }
}

/* An answer that has odd blanks itself, as a picture made of stars does, must be matched in them.
 */
bool has_right_spacing(const struct comparison *rule, struct text expected, struct text output,
                       puri_error *objection) {
    if (rule->spacing == SPACING_FREE) {
        return true;
    }
    const bool is_exact = rule->spacing == SPACING_EXACT;
    return !is_exact && has_accepted_layout(expected, NULL)
               ? has_accepted_layout(output, objection)
               : has_same_blanks(expected, output, is_exact, objection);
}
