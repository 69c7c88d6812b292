/* A problem as an ICPC problem package, in the legacy format. */
#ifndef PURI_PACKAGE_H
#define PURI_PACKAGE_H

#include "export/test_data.h"

/* Start `data` from `{0}`, and release its suite either way. A failure is reported here. */
enum exit_status export_package(const struct problem *problem, const char *folder,
                                struct test_data *data, bool *has_plain_statement);

#endif
