/* A user's own problem as an ICPC problem package, in the legacy format. */
#ifndef PURI_OWN_PACKAGE_H
#define PURI_OWN_PACKAGE_H

#include "judge/problem.h"
#include "os/status.h"

struct export_summary {
    size_t cases;
    size_t illegal; /* left out, as are the next */
    size_t unanswered;
    bool has_plain_statement;
};

/* A failure is reported here. */
enum exit_status export_own_package(const struct problem *problem, const char *folder,
                                    struct export_summary *summary);

#endif
