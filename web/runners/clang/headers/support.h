/* Linked into every program: what glibc has and WASI's library lacks, and the sanitizer's handlers.
 * The functions of module "puri" are in native_run.ts. */
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <wasi/api.h>

#define FROM_HOST(name) __attribute__((import_module("puri"), import_name(#name))) host_##name
#define FOR_HOST(name) __attribute__((export_name(#name))) name
/* A program may have a name of its own like it. */
#define WEAK __attribute__((weak))

void FROM_HOST(check)(const char *name, const void *data, uintptr_t left, uintptr_t right);
void FROM_HOST(misuse)(const char *message);
void FROM_HOST(fault)(const char *message, int line);
_Noreturn void FROM_HOST(abort)(const char *message);
_Noreturn void FROM_HOST(assertion)(const char *claim, int line, const char *function);
_Noreturn void FROM_HOST(throw)(const char *mangled_type);
_Noreturn void FROM_HOST(out_of_memory)(void);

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

/* Even a first line stays in the buffer, as glibc's does when the output is no terminal. */
__attribute__((constructor(1))) static void buffer_output(void) {
    static char buffer[1 << 13];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
}

/* For gnu_library.h. A program may have its own `read` or `write`. */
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

/* Growing is slow in a browser, so it takes large steps. */
void *__wrap_sbrk(intptr_t more) {
    static size_t start, end;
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

/* As in a kernel's mapping, zeros follow the file's end. */
WEAK void *mmap(void *address, size_t length, int protection, int flags, int file, off_t offset) {
    struct stat status;
    if (file < 0 || fstat(file, &status) != 0) {
        return calloc(length, 1);
    }
    char *bytes = calloc(status.st_size + PAGE, 1);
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
    char *left = items, *right = middle, *out = spare;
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
    return line;
}

/* As in `system("pause")`: there is no such command. */
WEAK int system(const char *command) {
    return 127 << 8;
}

/* The arrays that the next scanf fills with a word each. source_edits.ts has them noted. */
static struct room {
    const char *start;
    size_t size;
    int line;
} rooms[8];
static size_t room_count;

void *__puri_note_room(void *start, size_t size, int line) {
    if (size != SIZE_MAX && room_count < sizeof rooms / sizeof *rooms) {
        rooms[room_count++] = (struct room){start, size, line};
    }
    return start;
}

int __wrap_scanf(const char *format, ...) {
    va_list targets;
    va_start(targets, format);
    const int count = vscanf(format, targets);
    va_end(targets);
    for (; room_count != 0; room_count--) {
        const struct room room = rooms[room_count - 1];
        if (count > 0 && !memchr(room.start, '\0', room.size)) {
            host_fault("store of a word to an array with insufficient space", room.line);
        }
    }
    return count;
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

void __puri_note_misuse(const char *message) {
    static int count;
    if (count < 4) {
        count++;
        host_misuse(message);
    }
}

void __puri_note_no_return(int line) {
    static int count;
    if (count++ == 0) {
        host_fault("execution reached the end of a value-returning function", line);
    }
}

struct place {
    const char *file;
    uint32_t line, column;
};

enum { IS_REPORTED = 1 << 30 };

/* A place is reported once, so that a loop that overflows on purpose stays quick. */
static void check(const char *name, struct place *place, uintptr_t left, uintptr_t right) {
    if (!(place->column & IS_REPORTED)) {
        host_check(name, place, left, right);
        place->column |= IS_REPORTED;
    }
}

#define HANDLER(name, left, right, ...)                                                            \
    void __ubsan_handle_##name(struct place *place, ##__VA_ARGS__) {                               \
        check(#name, place, left, right);                                                          \
    }
#define OF_NONE(name) HANDLER(name, 0, 0)
#define OF_ONE(name) HANDLER(name, value, 0, uintptr_t value)
#define OF_TWO(name) HANDLER(name, left, right, uintptr_t left, uintptr_t right)

OF_TWO(add_overflow)
OF_TWO(sub_overflow)
OF_TWO(mul_overflow)
OF_TWO(divrem_overflow)
OF_TWO(shift_out_of_bounds)
OF_ONE(negate_overflow)
OF_ONE(out_of_bounds)
OF_ONE(type_mismatch_v1)
OF_ONE(float_cast_overflow)
OF_ONE(load_invalid_value)
OF_NONE(invalid_builtin)
OF_NONE(missing_return)

/* -1 is what a search's result is compared with, and means the same at any width. */
void __ubsan_handle_implicit_conversion(struct place *place, uintptr_t from, uintptr_t to) {
    if (from != UINTPTR_MAX) {
        check("implicit_conversion", place, from, to);
    }
}

void __ubsan_handle_local_out_of_bounds(void) {
    __puri_note_misuse("");
}

/* The address sanitizer is asked only to leave a gap after each global, which the host inspects. */
void FROM_HOST(globals)(const void *descriptions, size_t count);

void __asan_register_globals(const void *descriptions, size_t count) {
    host_globals(descriptions, count);
}

void __asan_unregister_globals(const void *descriptions, size_t count) {
}
void __asan_before_dynamic_init(const char *module) {
}
void __asan_after_dynamic_init(void) {
}
void __asan_init(void) {
}
void __asan_version_mismatch_check_v8(void) {
}
