/* Lists what is in a folder. */
#ifndef PURI_FOLDERS_H
#define PURI_FOLDERS_H

#include "memory/string_list.h"

#include <dirent.h>
#include <sys/types.h>

/* Both follow links. */
bool is_folder(const char *path);
bool is_file(const char *path);

/* With every link followed; empty if there is no such file. */
const char *real_path(const char *path, struct arena *arena);

/* Whether a path leads to something below a folder, once the links in both are followed. */
bool leads_into(const char *path, const char *folder);

/* A link in the folder or below it that leads out of both it and `bound`; NULL if there is none. */
const char *link_leading_out(const char *folder, const char *bound, struct arena *arena);

char *without_final_slashes(const char *path, struct arena *arena);

/* The next entry other than "." and "..", or NULL after the last. */
const char *next_name(DIR *folder);

/* The paths of a folder's files and folders, hidden ones apart, in the order of their bytes. A
 * folder that cannot be read has none. */
struct string_list folder_entries(const char *folder, struct arena *arena);

/* Adds the path of every file in the folder and below it, in no order. Hidden names are passed
 * over, and so are links to folders, which could lead in a circle. A broken link is listed, so that
 * it is missed aloud. `is_skipped`, which may be NULL, is asked of each subfolder's name. False,
 * with a complaint, if a folder cannot be read; the others are still listed. */
bool list_files_below(const char *folder, bool (*is_skipped)(const char *name),
                      struct string_list *files);

/* Makes the missing folders above `path`, past its first `known` bytes. Returns an errno, or 0. */
int make_folders_above(char *path, size_t known);

/* Makes a new file in a folder, and the folders on the way to it. Returns an errno, or 0. */
int create_file(const char *folder, const char *name, struct text text, mode_t mode);

#endif
