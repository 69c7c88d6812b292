/* How far a mistyped name is from a real one. */
#ifndef PURI_EDIT_DISTANCE_H
#define PURI_EDIT_DISTANCE_H

#include <stddef.h>

/* In bytes added, dropped or replaced, blind to case. Only the first 64 of each count. */
size_t edit_distance(const char *typed, const char *name);

#endif
