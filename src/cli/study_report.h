/* What `judge` prints of many problems' programs, or as Markdown: one table, at the end. */
#ifndef PURI_STUDY_REPORT_H
#define PURI_STUDY_REPORT_H

#include "cli/entries.h"
#include "cli/judge_report.h"

#include <stdio.h>

struct study_report {
    bool is_markdown;
    struct string_list cells;
    struct writer folds; /* Markdown's counterexamples */
    size_t accepted;
    size_t rejected;
};

/* Without `judged`, the entry has no verdict. */
void study_report_add(struct study_report *study, const struct entry *entry,
                      const struct judged *judged);

void print_study_report(const struct study_report *study, size_t foreign_count);

/* The object of an entry that has no verdict. */
void print_unjudged_json(const struct entry *entry);

/* One line, unless the count is 0. */
void print_foreign_count(FILE *stream, size_t count);

#endif
