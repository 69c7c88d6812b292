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
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

namespace std {

// Unlike libc++'s function of this name, it takes negative numbers.
template <class T> constexpr T __puri_gcd(T a, T b) {
    return b == 0 ? a : __puri_gcd<T>(b, a % b);
}

template <class T> constexpr T __lg(T n) {
    return 63 - __builtin_clzll(n);
}

// libc++ ignores sync_with_stdio(false). With buffers of their own the streams are as quick as
// libstdc++'s, and go as wrong when they are mixed with printf or scanf.
extern "C" long __puri_read(char *bytes, size_t count);
extern "C" long __puri_write(const char *bytes, size_t count);

template <size_t Size> struct __puri_streambuf : streambuf {
    char bytes[Size];

    int underflow() override {
        setg(bytes, bytes, bytes + __puri_read(bytes, Size));
        return gptr() == egptr() ? EOF : (unsigned char)*bytes;
    }

    int sync() override {
        __puri_write(pbase(), pptr() - pbase());
        setp(bytes, bytes + Size);
        return 0;
    }

    int overflow(int letter) override {
        sync();
        return letter == EOF ? 0 : sputc(letter);
    }
};

// libc++ takes microseconds over an integer.
template <class Letters> struct __puri_num_get : num_get<char, Letters> {
    template <class T>
    Letters read(Letters at, Letters end, ios_base &in, ios_base::iostate &state, T &value) const {
        if (!(in.flags() & ios_base::dec)) {
            return num_get<char, Letters>::do_get(at, end, in, state, value);
        }
        const int sign = at != end && *at == '-' ? -1 : 1;
        if (at != end && (*at == '-' || *at == '+')) {
            ++at;
        }
        bool has_digits = false, overflows = false;
        for (value = 0; at != end && *at >= '0' && *at <= '9'; ++at, has_digits = true) {
            T tens;
            overflows |= __builtin_mul_overflow(value, 10, &tens) ||
                         __builtin_add_overflow(tens, sign * (*at - '0'), &value);
        }
        value = !overflows ? value : sign < 0 ? numeric_limits<T>::min() : numeric_limits<T>::max();
        state =
            (has_digits && !overflows ? 0 : ios_base::failbit) | (at == end ? ios_base::eofbit : 0);
        return at;
    }

    Letters do_get(Letters at, Letters end, ios_base &in, ios_base::iostate &state,
                   long &value) const override {
        return read(at, end, in, state, value);
    }

    Letters do_get(Letters at, Letters end, ios_base &in, ios_base::iostate &state,
                   long long &value) const override {
        return read(at, end, in, state, value);
    }
};

template <size_t Size = 8191, class Letters = istreambuf_iterator<char>>
bool __puri_sync(bool is_synced = true) {
    static bool was_synced = true;
    if (was_synced && !is_synced) {
        was_synced = false;
        cin.rdbuf(new __puri_streambuf<Size>);
        cin.imbue(locale(cin.getloc(), new __puri_num_get<Letters>));
        cout.rdbuf(new __puri_streambuf<Size>);
    }
    return is_synced;
}

} // namespace std

#define sync_with_stdio(...) sync_with_stdio(std::__puri_sync(__VA_ARGS__))
