/* Put before every program, after the library's headers: what GCC on Linux would have defined. */
#define __linux__ 1
#define __unix__ 1

#define LONG_LONG_MAX __LONG_LONG_MAX__
#define LONG_LONG_MIN (-__LONG_LONG_MAX__ - 1)
#define ULONG_LONG_MAX (~0ULL)

typedef long long __puri_long;
typedef unsigned long long __puri_ulong;

void *__puri_note_room(void *start, __SIZE_TYPE__ size, int line) __asm__("__puri_note_room");
void __puri_note_no_return(int line);
unsigned __puri_unextended(int line, long long value) __asm__("__puri_unextended");

#if defined(__PURI_PLAIN) && defined(__cplusplus)
extern "C" inline void __puri_note_misuse(const char *) {
}
#endif

#define __puri_room(array)                                                                         \
    (char *)__puri_note_room((void *)(array), __builtin_dynamic_object_size(array, 0), __LINE__)
