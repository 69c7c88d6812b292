/* Tells the host of the faults that the sanitizers, the library and our edits of a source find. */
#include "host.h"

int __puri_soiled;

void FOR_HOST(puri_soil)(int count) {
    __puri_soiled = count;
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

/* An int that is printed as a long long. On x86-64 its upper half is most often zero. */
unsigned __puri_unextended(int line, long long value) {
    static int count;
    if (value < 0 && count++ == 0) {
        host_fault("a negative int is printed with the format of a long long", line);
    }
    return value;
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
