/* Keeps texts from one call of puri to the next, in $XDG_CACHE_HOME/puri/builds.
 *
 * An entry is one file, which is renamed into place when it is whole, so any file there may be
 * removed at any time. It is named by a hash but holds its whole key, so no key can be made to
 * stand for another. It also holds the state of the other files on which it depends, and a
 * checksum. The least recently used go once the folder is past its bound. Only puri itself writes
 * there, and it reports no failure: a cache that does not work is merely empty. */
#ifndef PURI_CACHE_H
#define PURI_CACHE_H

#include "memory/string_list.h"

/* NULL if the user has none, or others could write to it. */
const char *cache_folder(struct arena *arena);

/* Where a key's entry is, or would be. Files whose names extend that are bounded with the rest. */
const char *cache_path(struct text key, struct arena *arena);

/* NULL bytes if there is none, or if a file that it needs has changed. */
struct text cache_fetch(struct text key, struct arena *arena);
void cache_store(struct text key, const struct string_list *needs, struct text value);

/* Counts a file there as used just now. */
void cache_touch(const char *path);

/* Keys and values are made of fields, which may hold any bytes. After the last, NULL bytes. */
void write_field(struct writer *out, struct text field);
struct text take_field(struct text *rest);

/* A field that changes when the file does. */
void write_stamp(struct writer *out, const char *path);

#endif
