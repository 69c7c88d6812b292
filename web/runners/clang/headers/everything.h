// Stands in for <bits/stdc++.h>. Most of it is precompiled, and library_parts.ts has the rest
// included when a program names it.
#include <cassert>
#include <cerrno>
#include <cfenv>
#include <clocale>
#include <cstdarg>
#include <cwctype>
#include <typeinfo>
#include <unistd.h>

// With GCC these are in the way of a global variable, so they must be here too.
extern "C" int pipe(int *), dup(int), fork(), pause(), nice(int), kill(int, int);
extern "C" double gamma(double);

namespace std {
struct __puri_never;
using __puri_taken = void(__puri_never);
__puri_taken arg, beta, conj, imag, lock, norm, polar, proj, real, visit;
} // namespace std
