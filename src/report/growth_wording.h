/* How a program's time or memory grows, in the current language. */
#ifndef PURI_GROWTH_WORDING_H
#define PURI_GROWTH_WORDING_H

#include "judge/growth.h"
#include "judge/problem.h"
#include "language/cause.h"
#include "memory/string_list.h"

enum { MOST_GROWTH_ROWS = 7 };

struct growth_row {
    const char *size;
    const char *cost;
    double share;     /* of the highest cost; 0 if it did not finish */
    const char *note; /* may be empty */
};

struct growth_wording {
    const char *caption; /* NULL if there is nothing to say */
    struct growth_row rows[MOST_GROWTH_ROWS];
    size_t row_count;
    struct string_list paragraphs;
};

struct growth_wording word_growth(const struct problem *problem, const struct growth *growth,
                                  const struct cause *cause, struct arena *arena);

double to_two_figures(double value);

#endif
