/* What `judge` prints of each program, and the table at the end. */
#ifndef PURI_JUDGE_REPORT_H
#define PURI_JUDGE_REPORT_H

#include "judge/assessment.h"

struct judged {
    const struct program *program;
    struct assessment assessment;
    size_t suite_count;       /* more than the assessment's, if it was given a subset */
    const char *hunt_command; /* that would shrink its failure */
};

void print_judged(const struct judging *judging, const struct judged *judged);
void print_judged_json(const struct judging *judging, const struct judged *judged);

/* Adds a program's row to the table's cells; without `judged`, it has no verdict. */
void add_table_row(struct string_list *cells, const char *name, const struct judged *judged);
void print_verdict_table(const struct string_list *cells);

#endif
