/* Checkouts of problems' folders: those that PURI_COLLECTIONS lists, and then those in
 * $XDG_DATA_HOME/puri/collections. A number or a folder's name finds its problem at once. A title
 * or an address finds it in an index, which is kept in the cache until a collection changes. */
#ifndef PURI_COLLECTIONS_H
#define PURI_COLLECTIONS_H

#include "memory/string_list.h"

/* As its settings say. What they leave out is empty. */
enum listed_field {
    LISTED_NAME, /* that finds it */
    LISTED_FOLDER,
    LISTED_TITLE,
    LISTED_ADDRESS,
    LISTED_SECONDS,
    LISTED_MEGABYTES,
    LISTED_FIELDS
};

/* The fields of one problem after another. It reads every collection whole. */
struct string_list list_collections(struct arena *arena);

/* The folder of the problem with this number on one of `sites`, which may be 0 for any; or NULL. */
const char *collected_by_number(unsigned sites, struct text number, struct arena *arena);

/* The fields of each problem that goes by this name, number, title or address. */
struct string_list find_collected(const char *name, struct arena *arena);

/* The command that would fetch Baekjoon's problems, or NULL if they are here. */
const char *clone_command(struct arena *arena);

/* The collection in which a problem's folder was found. */
const char *collection_of(const char *folder, struct arena *arena);

#endif
