/* Remembers a number for each input that has been seen, by its fingerprint. Start from `{0}`. */
#ifndef PURI_INPUT_TABLE_H
#define PURI_INPUT_TABLE_H

#include "base/annotations.h"
#include "base/text.h"

#include <stdint.h>

struct input_table {
    struct input_slot *slots;
    size_t capacity; /* a power of two, at least twice `count` */
    size_t count;
};

/* 64 bits, and never 0. */
uint64_t fingerprint_of(struct text input);

/* Where the input's number is kept until the next call; it begins as 0. */
NEVER_NULL size_t *input_table_at(struct input_table *table, uint64_t fingerprint);

void input_table_release(struct input_table *table);

#endif
