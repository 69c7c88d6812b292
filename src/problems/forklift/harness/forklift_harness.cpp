// Calls a learner's C++ function on the plain form of an input. What it returns goes to descriptor
// 3, apart from anything that it prints. The learner's file is included, so that references and
// other return types work too; it comes last, so that its macros cannot reach this code.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace puri_harness {

std::vector<std::string> read_words(const char *header) {
    size_t count = 0;
    if (std::scanf(header, &count) != 1) {
        std::abort();
    }
    std::vector<std::string> words(count);
    for (std::string &word : words) {
        char *letters = nullptr;
        if (std::scanf("%ms", &letters) != 1) {
            std::abort();
        }
        word = letters;
        std::free(letters);
    }
    return words;
}

template <typename Function> int call_solution(Function function) {
    // Set when what the function prints is wanted, even if it then crashes.
    if (std::getenv("PURI_UNBUFFERED")) {
        std::setvbuf(stdout, nullptr, _IONBF, 0);
    }
    std::vector<std::string> storage = read_words("%zu %*u");
    std::vector<std::string> requests = read_words("%zu");
    dprintf(3, "%lld\n", static_cast<long long>(function(storage, requests)));
    return 0;
}

} // namespace puri_harness

#if __has_include("solution.cpp")
#define main leftover_main
#include "solution.cpp" // NOLINT(bugprone-suspicious-include): see above
#undef main
#undef int
#else
int solution(std::vector<std::string> storage, std::vector<std::string> requests);
#endif

int main() {
    return puri_harness::call_solution([](auto &puri_storage, auto &puri_requests) {
        return solution(puri_storage, puri_requests);
    });
}
