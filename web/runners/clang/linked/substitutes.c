/* What glibc and libstdc++ have, and WASI's libraries lack or do otherwise. */
#include "host.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wasi/api.h>

/* A program may have a name of its own like it. */
#define WEAK __attribute__((weak))

enum { LINUX_PAGE = 1 << 12 };

/* Even a first line stays in the buffer, as glibc's does when the output is no terminal. */
__attribute__((constructor(1))) static void buffer_output(void) {
    static char buffer[1 << 13];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
}

/* For quick_parts.cpp. A program may have its own `read` or `write`. */
long __puri_read(char *bytes, size_t count) {
    size_t done = 0;
    return __wasi_fd_read(0, &(__wasi_iovec_t){(uint8_t *)bytes, count}, 1, &done) ? 0 : done;
}

long __puri_write(const char *bytes, size_t count) {
    size_t done = 0;
    return __wasi_fd_write(1, &(__wasi_ciovec_t){(uint8_t *)bytes, count}, 1, &done) ? 0 : done;
}

char **FOR_HOST(puri_arguments)(void) {
    static char *words[] = {"program", NULL};
    return words;
}

/* As in a kernel's mapping, zeros follow the file's end. */
WEAK void *mmap(void *address, size_t length, int protection, int flags, int file, off_t offset) {
    struct stat status;
    if (file < 0 || fstat(file, &status) != 0) {
        return calloc(length, 1);
    }
    char *bytes = calloc(status.st_size + LINUX_PAGE, 1);
    pread(file, bytes, status.st_size, offset);
    return bytes;
}

WEAK int munmap(void *address, size_t length) {
    return 0;
}

WEAK int madvise(void *address, size_t length, int advice) {
    return 0;
}

typedef int comparison(const void *, const void *);

static void merge_sort(char *items, size_t count, size_t size, comparison *compare, char *spare) {
    if (count < 2) {
        return;
    }
    char *const middle = items + count / 2 * size;
    char *const end = items + count * size;
    merge_sort(items, count / 2, size, compare, spare);
    merge_sort(middle, count - count / 2, size, compare, spare);
    char *left = items;
    char *right = middle;
    char *out = spare;
    for (; left != middle; out += size) {
        char **next = right == end || compare(left, right) <= 0 ? &left : &right;
        size == 4 ? memcpy(out, *next, 4) : memcpy(out, *next, size);
        *next += size;
    }
    memcpy(items, spare, out - spare);
}

/* glibc's keeps equal items in order, and programs rely on it, as on a comparison that is 0 or 1.
 */
WEAK void qsort(void *items, size_t count, size_t size, comparison *compare) {
    char *spare = malloc(count * size);
    merge_sort(items, count, size, compare, spare);
    free(spare);
}

WEAK char *gets(char *line) {
    char *at = line;
    int letter;
    while ((letter = getchar()) != EOF && letter != '\n') {
        *at++ = letter;
    }
    if (letter == EOF && at == line) {
        return NULL;
    }
    *at = '\0';
    __asan_storeN_noabort(line, at - line + 1);
    return line;
}

/* As in `system("pause")`: there is no such command. */
WEAK int system(const char *command) {
    return 127 << 8;
}

_Noreturn void __wrap_abort(void) {
    host_abort("");
}

_Noreturn void __assert_fail(const char *claim, const char *file, int line, const char *function) {
    host_assertion(claim, line, function);
}

/* std::__libcpp_verbose_abort, which libc++ calls in place of throwing. */
_Noreturn void _ZNSt3__222__libcpp_verbose_abortEPKcz(const char *format, ...) {
    char message[256];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    host_abort(message);
}

void *__wrap___cxa_allocate_exception(size_t size) {
    return malloc(size);
}

_Noreturn void __wrap___cxa_throw(void *exception, const char *const *type, void *destructor) {
    host_throw(type[1]);
}
