/* Removes what programs leave behind, however deep and whatever its modes. Links are not followed.
 */
#ifndef PURI_SCRATCH_H
#define PURI_SCRATCH_H

#include <dirent.h>
#include <stdbool.h>

/* NULL unless it is a folder, and no link to one. */
DIR *open_folder_at(int parent, const char *name);

/* False, with errno set, if something is left. */
bool scratch_empty(const char *folder);

void scratch_remove(const char *folder);

#endif
