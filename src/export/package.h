/* A problem as an ICPC problem package, in the legacy format. */
#ifndef PURI_PACKAGE_H
#define PURI_PACKAGE_H

#include "judge/problem.h"
#include "os/status.h"

/* The same bytes on every machine and in every language. A failure is reported here. */
enum exit_status export_package(const struct problem *problem, const char *folder,
                                size_t *case_count);

#endif
