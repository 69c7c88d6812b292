/* A heap with a limit, which forgives as much as glibc's. */
#include "host.h"

enum { PAGE = 1 << 16, LEAST_GROWTH = 1 << 20, MOST_WITHHELD = 1 << 24, HEADER = 8 };

static size_t heap_limit;
/* Past the end of each block. glibc's rounding forgives a small overrun, and so must this. */
static size_t slack = 8;
/* How much more is never really freed, so that a later use of it shows. */
static size_t to_withhold;

void FOR_HOST(puri_set_heap)(size_t limit, int is_checked) {
    heap_limit = limit;
    if (is_checked) {
        /* An eighth of all that the memory can come to, the shadow itself included. */
        const size_t pages = __builtin_wasm_memory_size(0) + limit / PAGE * 4 / 3;
        const size_t first = __builtin_wasm_memory_grow(0, pages / 7 + 8);
        if (first == SIZE_MAX) {
            host_out_of_memory();
        }
        __asan_shadow_memory_dynamic_address = (int8_t *)(first * PAGE);
        slack = 32;
        to_withhold = MOST_WITHHELD;
    }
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

/* With the allocator's header before it. */
static void fence_block(const char *block, size_t size, enum poison poison) {
    __puri_fence(block - HEADER, 0, HEADER, poison);
    __puri_fence(block, size, malloc_usable_size((void *)block), poison);
}

static void *fenced(void *block, size_t size) {
    fence_block(block, size, HEAP);
    return block;
}

void *__wrap_malloc(size_t size) {
    return fenced(__real_malloc(with_slack(size)), size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return fenced(__real_calloc(1, with_slack((uint64_t)count * size)), count * size);
}

void *__wrap_realloc(void *block, size_t size) {
    if (block) {
        fence_block(block, 0, NONE);
    }
    return fenced(__real_realloc(block, with_slack(size)), size);
}

void __wrap_free(void *block) {
    if (block && malloc_usable_size(block) < to_withhold) {
        to_withhold -= malloc_usable_size(block);
        fence_block(block, 0, FREED);
    } else if (block) {
        fence_block(block, 0, NONE);
        __real_free(block);
    }
}
