/* A heap with a limit, which forgives as much as glibc's. */
#include "host.h"

enum { PAGE = 1 << 16, LEAST_GROWTH = 1 << 20, MOST_WITHHELD = 1 << 26 };

static size_t heap_limit;
/* Past the end of each block. glibc's rounding forgives a small overrun, and so must this. */
static size_t slack = 8;
/* How much more is never really freed. */
static size_t to_withhold;

/* A program that keeps to its own memory cannot tell that the heap is spread. */
void FOR_HOST(puri_set_heap)(size_t limit, int is_spread) {
    heap_limit = limit;
    slack = is_spread ? 104 : slack;
    to_withhold = is_spread ? MOST_WITHHELD : 0;
}

/* Growing is slow in a browser, so it takes large steps. */
void *__wrap_sbrk(intptr_t more) {
    static size_t start;
    static size_t end;
    const size_t size = __builtin_wasm_memory_size(0) * PAGE;
    start = start ? start : (end = size);
    if (more < 0 || end - start + more > heap_limit) {
        host_out_of_memory();
    }
    if (end + more > size) {
        const size_t growth = end + more - size + (end - start) / 4 + LEAST_GROWTH;
        if (__builtin_wasm_memory_grow(0, growth / PAGE) == SIZE_MAX) {
            host_out_of_memory();
        }
    }
    end += more;
    return (void *)(end - more);
}

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);
size_t malloc_usable_size(void *block);

static size_t with_slack(uint64_t size) {
    if (size > heap_limit) {
        host_out_of_memory();
    }
    return size + slack;
}

void *__wrap_malloc(size_t size) {
    return __real_malloc(with_slack(size));
}

void *__wrap_calloc(size_t count, size_t size) {
    return __real_calloc(1, with_slack((uint64_t)count * size));
}

void *__wrap_realloc(void *block, size_t size) {
    return __real_realloc(block, with_slack(size));
}

void __wrap_free(void *block) {
    if (to_withhold != 0 && malloc_usable_size(block) < to_withhold) {
        to_withhold -= malloc_usable_size(block);
    } else {
        __real_free(block);
    }
}
