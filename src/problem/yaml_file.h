/* A YAML file of settings, flattened: each scalar under the keys that lead to it, as in
 * "limits.memory". The items of a list share their key. */
#ifndef PURI_YAML_FILE_H
#define PURI_YAML_FILE_H

#include "base/writer.h"
#include "memory/string_list.h"
#include "os/status.h"

struct yaml_file {
    const char *path;
    const char *source;
    struct string_list keys;
    struct string_list values; /* NULL where a list or a mapping opens */
};

/* A missing file is an empty one. Trouble is reported here, with its place. */
enum exit_status yaml_file_read(const char *path, struct arena *arena, struct yaml_file *file);

/* The first value at the key or below it, or NULL. */
const char *yaml_value(const struct yaml_file *file, const char *key);

/* These leave the number alone if there is no text, and complain if it is none in the range. */
bool read_setting(const char *path, const char *name, const char *text, double least, double most,
                  double *number);
bool yaml_number(const struct yaml_file *file, const char *key, double least, double most,
                 double *number);

/* Whether the key is there, even with nothing in it. */
bool yaml_has(const struct yaml_file *file, const char *key);

/* Adds the words of a string, or the items of a list. */
void yaml_words(const struct yaml_file *file, const char *key, struct string_list *words);

/* One line, with a string for its value. */
void yaml_write(struct writer *out, const char *key, const char *value, struct arena *arena);

#endif
