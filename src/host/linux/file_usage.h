/* How much a run keeps in files, and how much more the disk would take. */
#ifndef PURI_FILE_USAGE_H
#define PURI_FILE_USAGE_H

#include "host/linux/worker_memory.h"

#include <sys/types.h>

/* Counts the job's folder, and the files without a name that `child` and its family hold, which are
 * deleted or in memory. `child` may be 0. Counting stops once it is past `cap`. */
size_t bytes_in_files(const struct worker_memory *memory, pid_t child, size_t cap);

/* The bytes that can still be written in a folder, within the user's quota; SIZE_MAX if its file
 * system does not say. */
size_t room_in(const char *folder);

#endif
