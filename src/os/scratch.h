/* Removes what programs leave behind, however deep and whatever its modes. Links are not followed.
 */
#ifndef PURI_SCRATCH_H
#define PURI_SCRATCH_H

#include <stdbool.h>

/* False, with errno set, if something is left. */
bool scratch_empty(const char *folder);

void scratch_remove(const char *folder);

#endif
