/* The `build` script of a validator: for a checker of several files, of which DOMjudge would take
 * only one, and for an input validator that accepts with status 0, where a judge wants 42. */
#ifndef PURI_BUILD_SCRIPT_H
#define PURI_BUILD_SCRIPT_H

#include "export/staging.h"

/* For a folder that has been staged under this name. False if it has a script of its own, or its
 * language has none. */
bool add_script_to_build(struct staging *staging, const char *name, bool accepts_with_0);

#endif
