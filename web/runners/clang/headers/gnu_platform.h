/* Put before every program, after the library's headers: what GCC on Linux would have defined. */
#define __linux__ 1
#define __unix__ 1

#define LONG_LONG_MAX __LONG_LONG_MAX__
#define LONG_LONG_MIN (-__LONG_LONG_MAX__ - 1)
#define ULONG_LONG_MAX (~0ULL)

typedef long long __puri_long;
typedef unsigned long long __puri_ulong;

#ifdef __cplusplus
#define __puri_null nullptr
#define gets _puri_gets /* C++14 took it away */
namespace std {
using ::__puri_long;
using ::__puri_ulong;
} // namespace std
#else
#define __puri_null (void *)0
#endif

void __puri_note_no_return(int line);
unsigned __puri_unextended(int line, long long value) __asm__("__puri_unextended");

#if defined(__PURI_PLAIN) && defined(__cplusplus)
extern "C" inline void __puri_note_misuse(const char *) {
}
#endif

#define __puri_fill(variable, byte) __builtin_memset((void *)&variable, byte, sizeof variable)
/* It follows a variable in its declaration, as the value of a pointer that nothing uses. */
#define __puri_soil(variable, place)                                                               \
    (place < __puri_soiled ? __puri_fill(variable, 0xFE) : 0, __puri_null)

extern int __puri_soiled;
