/* The `build` script of a checker of several files, of which DOMjudge would take only one. */
#ifndef PURI_BUILD_SCRIPT_H
#define PURI_BUILD_SCRIPT_H

#include "export/staging.h"

/* For a program that has been staged under this name. A lone file needs none, and a folder's own
 * script stays. */
void add_script_to_build(struct staging *staging, const char *name);

#endif
