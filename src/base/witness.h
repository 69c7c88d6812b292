/* A witness and the arrays it points to share one arena, so one call frees any kind of witness. */
#ifndef PURI_WITNESS_H
#define PURI_WITNESS_H

#include "base/arena.h"
#include "puri/puri.h"

/* A zeroed witness for puri_witness_free to release, or NULL if memory has run out. */
void *witness_new(size_t size);

/* Where the witness's arrays are to be taken from. */
struct arena *witness_arena(void *witness);

/* `count` zeroed items of the witness's arena. NULL if memory has run out, or `witness` is NULL. */
void *witness_take(void *witness, size_t count, size_t item_size);

/* The witness if it is filled; else releases it, and returns NULL. */
void *witness_if_filled(void *witness, bool is_filled);

#endif
