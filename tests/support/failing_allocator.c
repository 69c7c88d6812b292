/* The linker sends puri's allocations through here, so that a test can make one fail. */
#include "support/harness.h"

#include <errno.h>

/* NOLINTBEGIN(clang-diagnostic-reserved-identifier): the linker's --wrap dictates these names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);

/* Which allocation from now is to fail; 0 for none. */
static _Thread_local size_t countdown;

static bool is_to_fail(void) {
    if (countdown == 0 || --countdown != 0) {
        return false;
    }
    errno = ENOMEM;
    return true;
}

void *__wrap_malloc(size_t size) {
    return is_to_fail() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return is_to_fail() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size) {
    return is_to_fail() ? NULL : __real_realloc(memory, size);
}
/* NOLINTEND(clang-diagnostic-reserved-identifier) */

void assert_survives_allocation_failures(puri_status (*call)(const void *context),
                                         const void *context) {
    bool has_failed = true;
    for (size_t failing = 1; has_failed; failing++) {
        countdown = failing;
        puri_status status = call(context);
        has_failed = countdown == 0;
        countdown = 0;
        assert_int_equal(status, has_failed ? PURI_NO_MEMORY : PURI_OK);
        assert_true(has_failed || failing > 1);
    }
}
