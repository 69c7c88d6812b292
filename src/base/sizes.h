/* Arithmetic on counts and positions. */
#ifndef PURI_SIZES_H
#define PURI_SIZES_H

#include <stddef.h>

static inline size_t smaller(size_t one, size_t other) {
    return one < other ? one : other;
}

static inline size_t larger(size_t one, size_t other) {
    return one > other ? one : other;
}

static inline size_t divided_up(size_t count, size_t divisor) {
    return (count + divisor - 1) / divisor;
}

#endif
