/* A growing list of strings that always ends with NULL, as execve wants. It lives in an arena. */
#ifndef PURI_STRING_LIST_H
#define PURI_STRING_LIST_H

#include "memory/must.h"

#include <stdlib.h>

struct string_list {
    const char **items;
    size_t count;
    size_t capacity;
    struct arena *arena;
};

static inline struct string_list string_list_new(struct arena *arena) {
    return (struct string_list){must_take(arena, 1, sizeof(char *)), 0, 1, arena};
}

static inline void string_list_add(struct string_list *list, const char *item) {
    if (list->count + 1 == list->capacity) {
        list->capacity *= 2;
        const char **items = must_take(list->arena, list->capacity, sizeof *items);
        list->items = memcpy(items, list->items, list->count * sizeof *items);
    }
    list->items[list->count++] = item;
}

PRINTF_LIKE(2)
static inline void string_list_format(struct string_list *list, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    string_list_add(list, must_vformat(list->arena, format, arguments));
    va_end(arguments);
}

/* Adds the parts of a text that the separators leave, empty ones apart. */
static inline void string_list_split(struct string_list *list, const char *text,
                                     const char *separators) {
    for (text += strspn(text, separators); *text != '\0'; text += strspn(text, separators)) {
        const struct text part = {text, strcspn(text, separators)};
        string_list_add(list, must_string(list->arena, part));
        text += part.length;
    }
}

static inline int compare_listed(const void *one, const void *other) {
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

static inline void string_list_sort(struct string_list *list) {
    qsort((void *)list->items, list->count, sizeof *list->items, compare_listed);
}

#endif
