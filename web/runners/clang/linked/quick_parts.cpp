// Linked into a program that uses streams or strings. The libc++ at hand was built with no
// optimisation, and takes microseconds over an integer; libstdc++ does not.
#include <charconv>

using namespace std;

extern "C" long __puri_read(char *bytes, size_t count);
extern "C" long __puri_write(const char *bytes, size_t count);

namespace {

struct SyncedBuffer : streambuf {
    int last = EOF;

    int underflow() override {
        return ungetc(getchar(), stdin);
    }

    int uflow() override {
        return last = getchar();
    }

    int pbackfail(int letter) override {
        return ungetc(letter == EOF ? last : letter, stdin);
    }

    int overflow(int letter) override {
        return letter == EOF ? 0 : putchar(letter);
    }

    streamsize xsputn(const char *letters, streamsize count) override {
        return fwrite(letters, 1, count, stdout);
    }

    int sync() override {
        return fflush(stdout);
    }
};

// It goes as wrong as libstdc++'s does when it is mixed with printf or scanf.
struct OwnBuffer : streambuf {
    char bytes[8191];

    int underflow() override {
        setg(bytes, bytes, bytes + __puri_read(bytes, sizeof bytes));
        return gptr() == egptr() ? EOF : (unsigned char)*bytes;
    }

    int sync() override {
        __puri_write(pbase(), pptr() - pbase());
        setp(bytes, bytes + sizeof bytes);
        return 0;
    }

    int overflow(int letter) override {
        sync();
        return letter == EOF ? 0 : sputc(letter);
    }
};

__attribute__((constructor(101))) void sync_streams() {
    cin.rdbuf(new SyncedBuffer);
    cout.rdbuf(new SyncedBuffer);
}

bool is_usual(const ios &stream) {
    return stream.good() && stream.width() == 0 &&
           (stream.flags() & ~(ios::floatfield | ios::boolalpha)) == (ios::dec | ios::skipws);
}

// Gives the letter that follows, and leaves it unread.
int skip_spaces(istream &in) {
    if (in.tie()) {
        in.tie()->rdbuf()->pubsync();
    }
    int letter = in.rdbuf()->sgetc();
    while (isspace(letter)) {
        letter = in.rdbuf()->snextc();
    }
    return letter;
}

template <class T> istream &read_integer(istream &in, T &value) {
    int letter = skip_spaces(in);
    if (letter == EOF) {
        in.setstate(ios::failbit | ios::eofbit);
        return in;
    }
    const int sign = letter == '-' ? -1 : 1;
    if (letter == '-' || letter == '+') {
        letter = in.rdbuf()->snextc();
    }
    const bool has_digits = isdigit(letter);
    bool overflows = false;
    for (value = 0; isdigit(letter); letter = in.rdbuf()->snextc()) {
        T tens;
        overflows |= __builtin_mul_overflow(value, 10, &tens) ||
                     __builtin_add_overflow(tens, sign * (letter - '0'), &value);
    }
    value = !overflows ? value : sign < 0 ? numeric_limits<T>::min() : numeric_limits<T>::max();
    if (!has_digits || overflows || letter == EOF) {
        in.setstate((has_digits && !overflows ? 0 : ios::failbit) |
                    (letter == EOF ? ios::eofbit : 0));
    }
    return in;
}

template <class T> ostream &write_integer(ostream &out, T value) {
    char letters[20];
    out.rdbuf()->sputn(letters, to_chars(letters, end(letters), value).ptr - letters);
    return out;
}

template <class T> string spelled(T value) {
    char letters[20];
    return string(letters, to_chars(letters, end(letters), value).ptr - letters);
}

} // namespace

// These are compiled anew, with optimisation, and the linker meets them before the library's.
template class std::basic_string<char>;
template class std::basic_streambuf<char>;
template class std::basic_istream<char>::sentry;
template class std::basic_ostream<char>::sentry;

// toolchain.ts has the linker wrap each function that is named from here on.
#define QUICKER(symbol, Stream, Value, quick)                                                      \
    extern "C" Stream &__real_##symbol(Stream &, Value);                                           \
    extern "C" Stream &__wrap_##symbol(Stream &stream, Value value) {                              \
        return is_usual(stream) ? quick(stream, value) : __real_##symbol(stream, value);           \
    }

QUICKER(_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERi, istream, int &, read_integer)
QUICKER(_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsERx, istream, long long &, read_integer)
QUICKER(_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsEi, ostream, int, write_integer)
QUICKER(_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsEx, ostream, long long, write_integer)
QUICKER(_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsEy, ostream, uint64_t, write_integer)

extern "C" string __wrap__ZNSt3__29to_stringEi(int value) {
    return spelled(value);
}

extern "C" string __wrap__ZNSt3__29to_stringEx(long long value) {
    return spelled(value);
}

extern "C" bool __wrap__ZNSt3__28ios_base15sync_with_stdioEb(bool is_synced) {
    static bool was_synced = true;
    if (!was_synced || is_synced) {
        return was_synced;
    }
    // What stdin has read ahead goes back to the file.
    fflush(stdin);
    fflush(stdout);
    cin.rdbuf(new OwnBuffer);
    cout.rdbuf(new OwnBuffer);
    return exchange(was_synced, false);
}
