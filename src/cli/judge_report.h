/* What `judge` prints of each program, and the table at the end. */
#ifndef PURI_JUDGE_REPORT_H
#define PURI_JUDGE_REPORT_H

#include "host/program.h"
#include "judge/report.h"

struct judged {
    const struct program *program;
    struct report report;
    size_t case_count;
    bool has_whole_suite;     /* and not only files that the user chose */
    const char *hunt_command; /* that would shrink its failure */
};

void print_judged(const struct run_setup *setup, const struct judged *judged);
void print_judged_json(const struct run_setup *setup, const struct judged *judged);

/* Adds a program's row to the table's cells; without `judged`, it has no verdict. */
void add_table_row(struct string_list *cells, const char *name, const struct judged *judged);
void print_verdict_table(const struct string_list *cells);

#endif
