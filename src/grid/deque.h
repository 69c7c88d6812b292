/* A double-ended queue of numbers in a ring of fixed size, for breadth-first and 0-1 searches. */
#ifndef PURI_DEQUE_H
#define PURI_DEQUE_H

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

struct deque {
    uint32_t *ring;
    size_t capacity;
    size_t front;
    size_t count;
};

/* The caller never holds more than `capacity` items at once. False if memory has run out. */
static inline bool deque_open(struct deque *deque, size_t capacity, struct arena *arena) {
    *deque = (struct deque){arena_take(arena, capacity, sizeof *deque->ring), capacity, 0, 0};
    return deque->ring != NULL;
}

static inline void deque_push_back(struct deque *deque, uint32_t item) {
    size_t back = deque->front + deque->count++;
    deque->ring[back < deque->capacity ? back : back - deque->capacity] = item;
}

static inline void deque_push_front(struct deque *deque, uint32_t item) {
    deque->front = (deque->front == 0 ? deque->capacity : deque->front) - 1;
    deque->ring[deque->front] = item;
    deque->count++;
}

static inline uint32_t deque_pop_front(struct deque *deque) {
    uint32_t item = deque->ring[deque->front];
    deque->front = deque->front + 1 == deque->capacity ? 0 : deque->front + 1;
    deque->count--;
    return item;
}

#endif
