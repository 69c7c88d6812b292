// Precompiled, and put before every C++ program: what libstdc++'s headers bring in with one
// another, and the names of its own that contest programs use.

// libc++'s default order takes only constants, and so refuses an operator< that is not const.
#define _LIBCPP___ALGORITHM_COMP_H
#include <__config>
#include <__type_traits/desugars_to.h>
#include <__type_traits/is_generic_transparent_comparator.h>
#include <__type_traits/is_integral.h>

_LIBCPP_BEGIN_NAMESPACE_STD
struct __equal_to {
    template <class A, class B> constexpr bool operator()(A &&a, B &&b) const {
        return a == b;
    }
};
template <class T = void, class = T> struct __less {
    template <class A, class B> constexpr bool operator()(A &&a, B &&b) const {
        return a < b;
    }
};
template <class A, class B> inline const bool __desugars_to_v<__equal_tag, __equal_to, A, B> = true;
template <class T> inline const bool __desugars_to_v<__less_tag, __less<>, T, T> = true;
template <> inline const bool __is_generic_transparent_comparator_v<__less<>> = true;
_LIBCPP_END_NAMESPACE_STD

// libstdc++'s iterators of these are plain pointers.
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW

#include <algorithm>
#include <array>
#include <bitset>
#include <cctype>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <sys/types.h>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

namespace std {

// Unlike libc++'s function of this name, it takes negative numbers.
template <class T> constexpr T __puri_gcd(T a, T b) {
    return b == 0 ? a : __puri_gcd<T>(b, a % b);
}

constexpr __int128 abs(__int128 n) {
    return n < 0 ? -n : n;
}

template <class T> constexpr T __lg(T n) {
    return 63 - __builtin_clzll(n);
}

} // namespace std

// like_linux.ts puts `->*__puri_wide()` after what may be the library's size_t, of 32 bits.
struct __puri_wide {};

constexpr unsigned long long operator->*(size_t size, __puri_wide) {
    return size == std::string::npos ? ~0ULL : size;
}

template <class T> constexpr T operator->*(T &&other, __puri_wide) {
    return static_cast<T &&>(other);
}
