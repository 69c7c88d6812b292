#include "run/toolchains/toolchain.h"

#include "memory/must.h"

#include <strings.h>

#define GNU_FLAGS " -O2 -w -pipe {mode} -DONLINE_JUDGE -DBOJ -o program "
#define NATIVE_RUN "{folder}/program"

#define CXX_TOOLCHAIN(standard)                                                                    \
    .title = "C++" standard, .tool = {.command = "g++", .package = "g++"},                         \
    .whole = {.source = "solution.cpp",                                                            \
              .build = "{tool} -std=gnu++" standard GNU_FLAGS "solution.cpp -lm",                  \
              .run = NATIVE_RUN},                                                                  \
    .function = {"solution.cpp", "harness.cpp",                                                    \
                 "{tool} -std=gnu++" standard GNU_FLAGS "harness.cpp -lm", .run = NATIVE_RUN},     \
    .empty_program = "int main() {}",                                                              \
    .out_of_memory = {"instance of 'std::bad_alloc'", .aborts = true}, .seconds = {1, 0},          \
    .megabytes = {1, 0}, .can_sanitize = true

#define JAVA_BUILD                                                                                 \
    "{bin}/javac -J-Xmx512m -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData "      \
    "-encoding UTF-8 -nowarn -proc:none -d . WarmServer.java "
#define JAVA_RUN                                                                                   \
    "{tool} -Xms16m -Xmx{heap}m -Xss512m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 " \
    "-DONLINE_JUDGE=1 -DBOJ=1 -cp {folder} {warm}"

#define PYTHON_BUILD "{tool} -I -S -W ignore -m py_compile solution.py"
#define PYTHON_RUN "{folder}/interpreter -B -W ignore {warm}{folder}/"
#define PYTHON_HARNESS_RUN "{tool} -S -B -W ignore {warm}{folder}/harness.py"
#define PYTHON_TOOLCHAIN(name)                                                                     \
    .tool = {name,                                                                                 \
             name,                                                                                 \
             {"-Ic", "import sys; print('is at', sys.executable)"},                                \
             "is at ",                                                                             \
             .suffix = ""},                                                                        \
    .whole = {.source = "solution.py", .build = PYTHON_BUILD, .run = PYTHON_RUN "solution.py"},    \
    .function = {"solution.py", "harness.py", PYTHON_BUILD, .run = PYTHON_HARNESS_RUN},            \
    .empty_program = "", .out_of_memory = {"\n +[^\n]*\nMemoryError(: [^\n]*)?\n$"},               \
    .warm_server = "warm_server.py", .warm_words = "{folder}/warm_server.py ", .seconds = {3, 2},  \
    .is_python = true

#define NODE_BUILD "{tool} --check solution.js"
#define NODE_RUN "{tool} --stack-size=65536 --max-old-space-size={heap} {warm}{folder}/"

const struct toolchain TOOLCHAINS[TOOLCHAIN_COUNT] = {
    {
        .names = {"c", "c11", "gcc"},
        .extensions = {"c"},
        .title = "C11",
        .tool = {.command = "gcc", .package = "gcc"},
        .whole = {.source = "solution.c",
                  .build = "{tool} -std=gnu11" GNU_FLAGS "solution.c -lm",
                  .run = NATIVE_RUN},
        .function = {"solution.c", "harness.c",
                     "{tool} -std=gnu11 -Dmain=leftover_main" GNU_FLAGS "solution.c harness.c -lm",
                     .run = NATIVE_RUN},
        .empty_program = "int main(void) { return 0; }",
        .seconds = {1, 0},
        .megabytes = {1, 0},
        .can_sanitize = true,
    },
    {
        .names = {"c++", "c++17", "cpp", "cpp17", "g++"},
        .extensions = {"cpp", "cc", "cxx", "c++"},
        CXX_TOOLCHAIN("17"),
    },
    {
        .names = {"c++20", "cpp20"},
        CXX_TOOLCHAIN("20"),
    },
    {
        .names = {"java"},
        .extensions = {"java"},
        .title = "Java",
        .tool = {"java",
                 "default-jdk-headless",
                 {"-XshowSettings:properties", "-XX:-UsePerfData", "-version"},
                 "java.home = ",
                 "/bin/java",
                 "javac"},
        .whole = {"Main.java", NULL, JAVA_BUILD "Main.java", "Main.class", JAVA_RUN "Main"},
        .function = {"Solution.java", "PuriHarness.java",
                     JAVA_BUILD "Solution.java PuriHarness.java", .run = JAVA_RUN "PuriHarness"},
        .empty_program = "class Main { public static void main(String[] words) {} }",
        .out_of_memory = {"Exception(:| in thread \"[^\n]*\") java.lang.OutOfMemoryError"},
        .warm_server = "WarmServer.java",
        .warm_words = "puri_warm.WarmServer ",
        .seconds = {2, 1},
        .megabytes = {2, 16},
        .is_java = true,
    },
    {
        .names = {"python", "python3", "py"},
        .extensions = {"py"},
        .title = "Python 3",
        PYTHON_TOOLCHAIN("python3"),
        .megabytes = {2, 32},
    },
    {
        .names = {"pypy", "pypy3"},
        .title = "PyPy 3",
        PYTHON_TOOLCHAIN("pypy3"),
        .megabytes = {2, 128},
    },
    {
        .names = {"node", "nodejs", "node.js", "javascript", "js"},
        .extensions = {"js", "cjs"},
        .title = "Node.js",
        .tool = {"node", "nodejs", {"-p", "'is at ' + process.execPath"}, "is at ", .suffix = ""},
        .whole = {.source = "solution.js", .build = NODE_BUILD, .run = NODE_RUN "solution.js"},
        .function = {"solution.js", "harness.js", NODE_BUILD, .run = NODE_RUN "harness.js"},
        .empty_program = "",
        .out_of_memory = {"FATAL ERROR: [^\n]*JavaScript heap out of memory", .aborts = true},
        .warm_server = "warm_server.js",
        .warm_words = "{folder}/warm_server.js ",
        .seconds = {3, 2},
        .megabytes = {2, 0},
    },
    {
        .names = {"rust", "rustc", "rs"},
        .extensions = {"rs"},
        .title = "Rust 2021",
        .tool = {"rustc", "rustc", {"--print", "sysroot"}, "", .suffix = "/bin/rustc"},
        .whole = {.source = "solution.rs",
                  .build = "{tool} --edition 2021 -O -A warnings -o program solution.rs",
                  .run = NATIVE_RUN},
        .empty_program = "fn main() {}",
        .out_of_memory = {"memory allocation of [0-9]+ bytes failed", .aborts = true},
        .seconds = {1, 0},
        .megabytes = {1, 16},
    },
};

static bool is_among(const char *word, const char *const spellings[MOST_SPELLINGS]) {
    for (size_t i = 0; i < MOST_SPELLINGS && spellings[i]; i++) {
        if (strcasecmp(word, spellings[i]) == 0) {
            return true;
        }
    }
    return false;
}

const struct toolchain *toolchain_named(const char *name) {
    for (size_t i = 0; i < TOOLCHAIN_COUNT; i++) {
        if (is_among(name, TOOLCHAINS[i].names)) {
            return &TOOLCHAINS[i];
        }
    }
    return NULL;
}

const struct toolchain *toolchain_of_file(const char *path) {
    const char *dot = strrchr(path, '.');
    for (size_t i = 0; dot && i < TOOLCHAIN_COUNT; i++) {
        if (is_among(dot + 1, TOOLCHAINS[i].extensions)) {
            return &TOOLCHAINS[i];
        }
    }
    return NULL;
}

const struct toolchain *toolchain_of_command(const char *path) {
    const char *name = basename(path);
    for (const struct toolchain *each = TOOLCHAINS; each < TOOLCHAINS + TOOLCHAIN_COUNT; each++) {
        size_t length = strlen(each->names[0]);
        if (strcmp(each->whole.run, NATIVE_RUN) != 0 &&
            strncmp(name, each->names[0], length) == 0 &&
            name[length + strspn(name + length, "0123456789.")] == '\0') {
            return each;
        }
    }
    return NULL;
}

const char *toolchain_names(struct arena *arena) {
    const char *names = TOOLCHAINS[0].names[0];
    for (size_t i = 1; i < TOOLCHAIN_COUNT; i++) {
        names = must_format(arena, "%s, %s", names, TOOLCHAINS[i].names[0]);
    }
    return names;
}

struct limits toolchain_limits(const struct toolchain *toolchain, const struct tooling *problem) {
    struct limits limits = {problem->milliseconds / 1e3, problem->megabytes};
    if (!toolchain) {
        return limits;
    }
    limits.seconds = toolchain->seconds.times * limits.seconds + toolchain->seconds.plus;
    limits.megabytes = toolchain->megabytes.times * limits.megabytes + toolchain->megabytes.plus;
    for (const struct own_limit *own = problem->own_limits; own && own->toolchain; own++) {
        if (is_among(own->toolchain, toolchain->names)) {
            limits.seconds = own->milliseconds / 1e3;
        }
    }
    return limits;
}
