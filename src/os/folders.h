/* Lists what is in a folder. */
#ifndef PURI_FOLDERS_H
#define PURI_FOLDERS_H

#include "memory/string_list.h"

#include <dirent.h>

/* The next entry other than "." and "..", or NULL after the last. */
const char *next_name(DIR *folder);

/* Adds the path of every file in the folder and below it, in no order. Hidden names are passed
 * over, and so are links to folders, which could lead in a circle. A broken link is listed, so that
 * it is missed aloud. False, with a complaint, if a folder cannot be read. */
bool list_files_below(const char *folder, struct string_list *files);

#endif
