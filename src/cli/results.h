/* What `judge` prints of its programs: each as it comes, or one table at the end, or both. */
#ifndef PURI_RESULTS_H
#define PURI_RESULTS_H

#include "memory/string_list.h"
#include "report/document.h"

enum results_layout { AS_JSON, EACH_IN_FULL, AS_STUDY, AS_MARKDOWN };

struct results {
    enum results_layout layout;
    size_t total;         /* of the programs that are to come */
    size_t foreign_count; /* of the files that are for other problems */
    struct string_list cells;
    struct writer folds; /* Markdown's */
    size_t counts[RESULT_KIND_COUNT];
    const char *hunt_command; /* for the first program that was rejected; optional */
};

/* From then on, Ctrl-C prints the table as far as it has come. */
void results_add(struct results *results, const struct document *document);

void results_print(const struct results *results);
void results_release(struct results *results);

#endif
