// Calls a learner's C++ function, as language/function.h describes. The learner's file comes last,
// so that its macros cannot reach this code, and ends with an added puri_call.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace puri_harness {

void require(bool fits) {
    if (!fits) {
        std::fputs("puri: the arguments do not fit the parameters\n", stderr);
        std::exit(1);
    }
}

bool take(const char *&at, char mark) {
    return *at == mark && ++at;
}

void read(const char *&at, std::string &text) {
    require(take(at, '"'));
    for (; !take(at, '"'); at++) {
        text += !take(at, '\\') ? *at : *at == 'n' ? '\n' : *at == 't' ? '\t' : *at;
    }
}

void read(const char *&at, char &letter) {
    std::string text;
    read(at, text);
    require(text.size() == 1);
    letter = text[0];
}

template <typename T> void read(const char *&at, T &value) {
    static_assert(std::is_arithmetic_v<T>, "puri passes numbers, strings and vectors of them");
    char *end = const_cast<char *>(at);
    if constexpr (std::is_same_v<T, bool>) {
        value = *at == 't';
        end += value ? 4 : *at == 'f' ? 5 : 0;
    } else if constexpr (std::is_floating_point_v<T>) {
        value = static_cast<T>(std::strtod(at, &end));
    } else {
        const long long number = std::strtoll(at, &end, 10);
        value = static_cast<T>(number);
        require(static_cast<long long>(value) == number && *end != '.');
    }
    require(end != at);
    at = end;
}

template <typename T> void read(const char *&at, std::vector<T> &list) {
    require(take(at, '['));
    while (!take(at, ']')) {
        T item{};
        read(at, item);
        list.push_back(std::move(item));
        take(at, ',');
    }
    list.shrink_to_fit(); // so that a sanitizer sees an overrun
}

void write(FILE *out, const std::string &text) {
    std::fputc('"', out);
    for (const unsigned char letter : text) {
        if (letter < ' ') {
            std::fprintf(out, letter == '\n' ? "\\n" : letter == '\t' ? "\\t" : "\\u%04x", letter);
        } else {
            std::fprintf(out, letter == '"' || letter == '\\' ? "\\%c" : "%c", letter);
        }
    }
    std::fputc('"', out);
}

template <typename T> void write(FILE *out, const T &value) {
    if constexpr (std::is_same_v<T, bool>) {
        std::fputs(value ? "true" : "false", out);
    } else if constexpr (std::is_assignable_v<std::string &, T> &&
                         (!std::is_arithmetic_v<T> || std::is_same_v<T, char>)) {
        write(out, std::string() = value);
    } else if constexpr (std::is_floating_point_v<T>) {
        std::fprintf(out, "%.17g", static_cast<double>(value));
    } else if constexpr (std::is_integral_v<T>) {
        std::fputs(std::to_string(value).c_str(), out);
    } else {
        const char *mark = "";
        std::fputc('[', out);
        for (const typename T::value_type &item : value) {
            std::fputs(std::exchange(mark, ","), out);
            write(out, item);
        }
        std::fputc(']', out);
    }
}

template <typename Function, typename First, typename... Rest>
void answer(Function function, First &&first, Rest &&...rest) {
    FILE *out = fdopen(3, "w");
    if constexpr (std::is_void_v<decltype(function(first, rest...))>) {
        function(first, rest...);
        write(out, first);
    } else {
        write(out, function(first, rest...));
    }
    std::fputc('\n', out);
    std::fclose(out);
}

std::vector<std::string> lines;

template <typename T> T argument(size_t index) {
    const char *at = lines[index].c_str();
    T value{};
    read(at, value);
    return value;
}

template <typename... Parameters, typename Function, size_t... indices>
void pass(Function function, std::index_sequence<indices...> /* unused */) {
    require(lines.size() == sizeof...(Parameters));
    answer(function, argument<std::decay_t<Parameters>>(indices)...);
}

// The first argument only shows the types of the parameters.
template <typename... Parameters, typename Function>
void call(void (* /* unused */)(Parameters...), Function function) {
    pass<Parameters...>(function, std::index_sequence_for<Parameters...>());
}

// Before the learner's own constructors, which may close or unsync the input.
const bool is_read = [] {
    char *line = nullptr;
    for (size_t room = 0; getline(&line, &room, stdin) > 0;) {
        lines.emplace_back(line);
    }
    std::free(line);
    return true;
}();

} // namespace puri_harness

void puri_call();

int main() {
    if (std::getenv("PURI_UNBUFFERED")) {
        std::setvbuf(stdout, nullptr, _IONBF, 0);
    }
    puri_call();
}

#if __has_include("solution.cpp")
#define main leftover_main
#include "solution.cpp" // NOLINT(bugprone-suspicious-include): see above
#endif
