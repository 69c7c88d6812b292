/* The least that the address sanitizer's checks need. Each byte of the shadow says how many of
 * eight bytes may be used: all if it is 0, and none if it is a poison. */
#include "host.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { GRANULE = 8, ARRAY_GAP = 32, MOST_REPORTS = 4, LOWEST_ADDRESS = 1 << 16 };

int8_t *__asan_shadow_memory_dynamic_address;

static int8_t *shadow_of(const void *address) {
    return __asan_shadow_memory_dynamic_address + (uintptr_t)address / GRANULE;
}

void __puri_fence(const void *start, size_t size, size_t size_with_gap, enum poison poison) {
    if (__asan_shadow_memory_dynamic_address) {
        int8_t *gap = shadow_of(start) + size / GRANULE;
        memset(gap, poison, size_with_gap / GRANULE - size / GRANULE);
        if (size % GRANULE != 0) {
            *gap = size % GRANULE;
        }
    }
}

static void report(const int8_t *shadow) {
    static int count;
    const uint8_t poison = shadow[*shadow > 0];
    if (count++ < MOST_REPORTS) {
        host_bad_access(poison == GLOBAL  ? "global-buffer-overflow"
                        : poison == HEAP  ? "heap-buffer-overflow"
                        : poison == FREED ? "heap-use-after-free"
                                          : "stack-buffer-overflow");
    }
}

void __asan_storeN_noabort(const void *start, size_t size) {
    if (!__asan_shadow_memory_dynamic_address || size == 0) {
        return;
    }
    const char *last = (const char *)start + size - 1;
    const int8_t *shadow = shadow_of(start);
    while (shadow < shadow_of(last) && *shadow == 0) {
        shadow++;
    }
    if (*shadow != 0 && (shadow < shadow_of(last) || *shadow <= (int)((uintptr_t)last % GRANULE))) {
        report(shadow);
    }
}

#define ALIAS(name, of) extern __typeof__(of) __asan_##name __attribute__((alias(#of)));
#define REPORTS(size)                                                                              \
    ALIAS(report_load##size##_noabort, report_at) ALIAS(report_store##size##_noabort, report_at)
#define SETS_SHADOW(byte)                                                                          \
    void __asan_set_shadow_##byte(void *shadow, size_t size) {                                     \
        memset(shadow, 0x##byte, size);                                                            \
    }

static void report_at(const void *address) {
    report(shadow_of(address));
}

static void ignore(void) {
}

static void ignore_address(const void *address) {
}

static void ignore_range(const void *start, size_t count) {
}

REPORTS(1)
REPORTS(2)
REPORTS(4)
REPORTS(8)
REPORTS(16)
SETS_SHADOW(00)
SETS_SHADOW(f1)
SETS_SHADOW(f2)
SETS_SHADOW(f3)
ALIAS(loadN_noabort, __asan_storeN_noabort)
ALIAS(report_load_n_noabort, __asan_storeN_noabort)
ALIAS(report_store_n_noabort, __asan_storeN_noabort)
ALIAS(init, ignore)
ALIAS(version_mismatch_check_v8, ignore)
ALIAS(handle_no_return, ignore)
ALIAS(after_dynamic_init, ignore)
ALIAS(before_dynamic_init, ignore_address)
ALIAS(poison_cxx_array_cookie, ignore_address)
ALIAS(unregister_globals, ignore_range)

size_t __asan_load_cxx_array_cookie(const size_t *cookie) {
    return *cookie;
}

struct global {
    const void *start;
    size_t size, size_with_gap, unused[5];
};

void __asan_register_globals(const struct global *globals, size_t count) {
    for (const struct global *each = globals; each < globals + count; each++) {
        __puri_fence(each->start, each->size, each->size_with_gap, GLOBAL);
    }
}

void __asan_alloca_poison(const char *array, size_t size) {
    __puri_fence(array - ARRAY_GAP, 0, ARRAY_GAP, STACK);
    __puri_fence(array, size, size + -size % ARRAY_GAP + ARRAY_GAP, STACK);
}

void __asan_allocas_unpoison(const char *top, const char *bottom) {
    if (top && top < bottom) {
        __puri_fence(top, 0, bottom - top, NONE);
    }
}

void *__asan_memmove(void *to, const void *from, size_t size) {
    __asan_storeN_noabort(from, size);
    __asan_storeN_noabort(to, size);
    return memmove(to, from, size);
}

ALIAS(memcpy, __asan_memmove)

void *__asan_memset(void *to, int byte, size_t size) {
    __asan_storeN_noabort(to, size);
    return memset(to, byte, size);
}

/* The C library is not built with checks, so what it writes is looked at here. */
char *__wrap_strcpy(char *to, const char *from) {
    return __asan_memmove(to, from, strlen(from) + 1);
}

char *__wrap_strcat(char *to, const char *from) {
    __wrap_strcpy(to + strlen(to), from);
    return to;
}

int __wrap_scanf(const char *format, ...) {
    va_list targets;
    va_start(targets, format);
    const int count = vscanf(format, targets);
    va_end(targets);
    va_start(targets, format);
    for (int done = 0; count != EOF && (format = strchr(format, '%')); format++) {
        format += 1 + strspn(format + 1, "0123456789");
        if (*format == '\0') {
            break;
        }
        if (*format != '*' && *format != '%') {
            const char *target = va_arg(targets, const char *);
            /* Linux has no memory there. */
            if ((uintptr_t)target < LOWEST_ADDRESS && done <= count) {
                *(volatile char *)UINTPTR_MAX = 0;
            }
            const bool is_word = *format == 's' || *format == '[';
            __asan_storeN_noabort(target, done++ >= count ? 0 : is_word ? strlen(target) + 1 : 1);
        }
    }
    va_end(targets);
    return count;
}
