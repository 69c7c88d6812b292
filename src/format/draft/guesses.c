#include "format/draft/guesses.h"

#include "memory/must.h"

#include <stdlib.h>

struct range guess_range(struct range seen, bool may_be_flags, bool is_real) {
    const long long largest = greater(seen.high, minus(0, seen.low));
    long long high = may_be_flags && largest <= 1 ? 1 : 100;
    while (high < largest) {
        high = times(high, 10);
    }
    return (struct range){seen.low < 0 ? lesser(-high, seen.low) : seen.low >= 1 && !is_real, high};
}

const char *shifted(const char *formula, int by, struct arena *arena) {
    return by == 0 ? formula
           : formula[strspn(formula, "-0123456789")] == '\0' && strlen(formula) < 18 &&
                   !strchr(formula + 1, '-')
               ? must_format(arena, "%lld", strtoll(formula, NULL, 10) + by)
               : must_format(arena, "%s%+d", formula, by);
}

const char *spell_choice(const struct string_list *words, struct arena *arena) {
    struct writer out = {0};
    for (size_t i = 0; i < words->count; i++) {
        const char mark = strchr(words->items[i], '"') ? '\'' : '"';
        write_format(&out, "%s%c%s%c", i != 0 ? "|" : "", mark, words->items[i], mark);
    }
    const char *text = must_string(arena, must_text(&out));
    writer_release(&out);
    return text;
}

const char *spell_letters(const bool has[LETTER_CODES], struct arena *arena) {
    static const char *const RUNS[] = {"a-z", "A-Z", "0-9"};
    bool is_covered[LETTER_CODES] = {false};
    const char *text = has['.'] ? "." : "";
    for (size_t i = 0; i < COUNT_OF(RUNS); i++) {
        const size_t length = (size_t)(RUNS[i][2] - RUNS[i][0]) + 1;
        if (!memchr(has + RUNS[i][0], false, length)) {
            text = must_format(arena, "%s%s", text, RUNS[i]);
            memset(is_covered + RUNS[i][0], true, length);
        }
    }
    for (size_t code = ' '; code <= '~'; code++) {
        if (has[code] && !is_covered[code] && !strchr(".,| ", (int)code)) {
            text = must_format(arena, "%s%s%c", text, strchr("[]\\-", (int)code) ? "\\" : "",
                               (char)code);
        }
    }
    /* Anywhere else, these would look as if they parted the others. */
    return must_format(arena, "[%s%s%s%s]", text, has[','] ? "," : "", has['|'] ? "|" : "",
                       has[' '] ? " " : "");
}

const char *guess_letters(const bool seen[LETTER_CODES], bool is_grid, struct arena *arena) {
    static const char *const RUNS[] = {"az", "AZ", "09"};
    bool has[LETTER_CODES];
    memcpy(has, seen, sizeof has);
    for (size_t i = 0; i < COUNT_OF(RUNS); i++) {
        size_t count = 0;
        for (size_t code = (size_t)RUNS[i][0]; code <= (size_t)RUNS[i][1]; code++) {
            count += has[code];
        }
        if (count > (is_grid ? 5 : 3)) {
            memset(has + RUNS[i][0], true, (size_t)(RUNS[i][1] - RUNS[i][0]) + 1);
        }
    }
    return spell_letters(has, arena);
}
