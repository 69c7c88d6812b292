/* Every toolchain. docs/judging.md lists them for users. */
#include "host/languages/csharp.h"
#include "host/languages/gnu.h"
#include "host/languages/go.h"
#include "host/languages/jvm.h"
#include "host/languages/node.h"
#include "host/languages/python.h"
#include "host/toolchains/toolchain.h"

#define GNU_FLAGS " -O2 -w -pipe {mode} -DONLINE_JUDGE -DBOJ -o program "
/* From GCC 14, old habits such as implicit declarations are errors without -fpermissive. */
#define C_BUILD "{tool} -std=gnu11 -fpermissive" GNU_FLAGS
#define NATIVE_RUN "{folder}/program"

#define CXX_TOOLCHAIN(standard)                                                                    \
    .title = "C++" standard, .tool = {.command = "g++", .package = "g++"},                         \
    .steps = {.adapt = link_dynamically},                                                          \
    .whole = {.source = "solution.cpp",                                                            \
              .build = "{tool} -std=gnu++" standard GNU_FLAGS "solution.cpp -lm",                  \
              .run = NATIVE_RUN},                                                                  \
    .function = {"solution.cpp", "harness.cpp",                                                    \
                 "{tool} -std=gnu++" standard GNU_FLAGS "harness.cpp -lm", .run = NATIVE_RUN},     \
    .empty_program = "int main() {}",                                                              \
    .out_of_memory = {"instance of 'std::bad_alloc'", .aborts = true}, .can_sanitize = true

#define JAVAC                                                                                      \
    "{jdk}/javac -J-Xmx512m -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData "      \
    "-encoding UTF-8 -nowarn -proc:none -d . WarmServer.java "
/* Its own script would start Java twice, and copy the whole compiler into memory first. */
#define KOTLINC                                                                                    \
    "{jdk}/java -Xms256m -Xmx1g -Xss64m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 "                 \
    "-XX:-UsePerfData "                                                                            \
    "-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions -XX:-PrintWarnings "          \
    "-XX:-BytecodeVerificationRemote --sun-misc-unsafe-memory-access=allow "                       \
    "-cp {bin}/../lib/kotlin-compiler.jar org.jetbrains.kotlin.cli.jvm.K2JVMCompiler "             \
    "-nowarn -Xdisable-default-scripting-plugin -d . "
#define JVM_RUN "{jdk}/java {flags} -cp {classes} "
#define JVM_FUNCTION_RUN JVM_RUN "-Dpuri.class={entry} {warm}puri_harness.PuriHarness"
#define JVM_TOOLCHAIN                                                                              \
    .flags = JVM_FLAGS,                                                                            \
    .out_of_memory = {.pattern = "Exception(:| in thread \"[^\n]*\") java.lang.OutOfMemoryError"}, \
    .warm_server = "WarmServer.java", .warm_words = "puri_warm.WarmServer "

/* Of two flags with one name the JVM takes the later, which is the user's. */
static const struct runtime_flag JVM_FLAGS[] = {
    {"-Xms16m", {"-Xm[snx]*", "-XX:*HeapSize=*", "-XX:*RAM*", "@*"}},
    {"-Xmx{heap}m", {"-Xm[snx]*", "-XX:*HeapSize=*", "-XX:*RAM*", "@*"}},
    {"-XX:+UseSerialGC", {"-XX:+Use*GC", "@*"}},
    {.word = "-Xss512m"},
    {.word = "-XX:-UsePerfData"},
    {.word = "-Dfile.encoding=UTF-8"},
    {.word = "-DONLINE_JUDGE=1"},
    {.word = "-DBOJ=1"},
    {0}};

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
    .empty_program = "", .out_of_memory = {.pattern = "\n +[^\n]*\nMemoryError(: [^\n]*)?\n$"},    \
    .warm_server = "warm_server.py", .warm_words = "{folder}/warm_server.py ",                     \
    .steps = {.prepare = prepare_python}

#define NODE_BUILD "{tool} --check solution.js"
#define NODE_RUN "{tool} {flags} {warm}{folder}/"

static const struct runtime_flag NODE_FLAGS[] = {
    {.word = "--stack-size=65536"},
    {"--max-old-space-size={heap}", {"--max[-_]heap[-_]size*"}},
    {0}};

#define GO_BUILD "{tool} build -p 4 -gcflags=all=-dwarf=false -ldflags=-w -o program solution.go"

/* The compiler alone: `dotnet build` is slower, and looks for packages on the network. There is no
 * -debug, since an optimised build blames the wrong line for a bad index. */
#define CSHARP_BUILD                                                                               \
    "{tool} exec {compiler} -nologo -noconfig -optimize -unsafe -warn:0 "                          \
    "-codepage:65001 -define:ONLINE_JUDGE;BOJ -out:program.dll @references usings.cs "             \
    "WarmServer.cs solution.cs"
#define CSHARP_RUN "{tool} exec {folder}/program.dll {warm}"

const struct toolchain TOOLCHAINS[TOOLCHAIN_COUNT] = {
    {
        .names = {"c", "c11", "gcc"},
        .extensions = {"c"},
        .title = "C11",
        .tool = {.command = "gcc", .package = "gcc"},
        .steps = {.adapt = link_dynamically},
        .whole = {.source = "solution.c", .build = C_BUILD "solution.c -lm", .run = NATIVE_RUN},
        .function = {"solution.c", "harness.c",
                     C_BUILD "-Dmain=leftover_main solution.c harness.c -lm", .run = NATIVE_RUN},
        .empty_program = "int main(void) { return 0; }",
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
                 .companion = "javac"},
        .runtimes = {"java"},
        .steps = {prepare_java, .inspect = find_entry_class, .fit_command = allow_class_path},
        .whole = {"Main.java", NULL, JAVAC "Main.java", JVM_RUN "{warm}{entry}"},
        .function = {"Solution.java", "PuriHarness.java", JAVAC "Solution.java PuriHarness.java",
                     JVM_FUNCTION_RUN},
        .empty_program = "class Main { public static void main(String[] words) {} }",
        JVM_TOOLCHAIN,
    },
    {
        .names = {"python", "python3", "py"},
        .extensions = {"py"},
        .title = "Python 3",
        .runtimes = {"python"},
        PYTHON_TOOLCHAIN("python3"),
    },
    {
        .names = {"pypy", "pypy3"},
        .title = "PyPy 3",
        .runtimes = {"pypy"},
        PYTHON_TOOLCHAIN("pypy3"),
    },
    {
        .names = {"node", "nodejs", "node.js", "javascript", "js"},
        .extensions = {"js", "cjs", "mjs"},
        .title = "Node.js",
        .tool = {"node", "nodejs", {"-p", "'is at ' + process.execPath"}, "is at ", .suffix = ""},
        .runtimes = {"node", "nodejs"},
        .flags = NODE_FLAGS,
        .steps = {prepare_node, take_as_module, .fit_command = move_to_dev_link},
        .whole = {.source = "solution.js", .build = NODE_BUILD, .run = NODE_RUN "solution.js"},
        .function = {"solution.js", "harness.js", NODE_BUILD, .run = NODE_RUN "harness.js"},
        .empty_program = "",
        .out_of_memory = {"FATAL ERROR: [^\n]*JavaScript heap out of memory", .aborts = true},
        .warm_server = "warm_server.js",
        .warm_words = "{folder}/warm_server.js ",
        .has_dev_link = true,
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
    },
    {
        .names = {"kotlin", "kotlinc", "kt"},
        .extensions = {"kt"},
        .title = "Kotlin",
        .tool = {"kotlinc",
                 NULL,
                 {"-J-XshowSettings:properties", "-J-XX:+IgnoreUnrecognizedVMOptions",
                  "-J-XX:-UsePerfData", "-J--dry-run", "-version"},
                 "java.class.path = ",
                 "/bin/kotlinc",
                 .levels_up = 2,
                 .needs = {"../build.txt"}},
        .steps = {prepare_kotlin, .inspect = find_entry_class},
        .whole = {"Main.kt", NULL, KOTLINC "Main.kt && " JAVAC, JVM_RUN "{warm}{entry}"},
        .function = {"Solution.kt", "PuriHarness.java",
                     KOTLINC "Solution.kt && " JAVAC "PuriHarness.java", JVM_FUNCTION_RUN},
        .empty_program = "fun main() {}",
        JVM_TOOLCHAIN,
    },
    {
        .names = {"go", "golang"},
        .extensions = {"go"},
        .title = "Go",
        .tool = {"go",
                 "golang-go",
                 {"env", "GOROOT"},
                 "",
                 "/bin/go",
                 .needs = {"../src", "../pkg", "../go.env", "../VERSION"}},
        .steps = {.prepare = prepare_go},
        .whole = {"solution.go", NULL, GO_BUILD, NATIVE_RUN},
        .function = {"solution.go", "harness.go", GO_BUILD " harness.go", NATIVE_RUN},
        .empty_program = "package main\nfunc main() {}",
        .out_of_memory = {.pattern = "fatal error: (runtime: )?out of memory\n"},
        .shares_cache = true,
    },
    {
        .names = {"csharp", "c#", "cs", "dotnet"},
        .extensions = {"cs"},
        .title = "C#",
        .tool = {"dotnet",
                 NULL,
                 {"--list-sdks"},
                 " [",
                 "/dotnet",
                 .levels_up = 1,
                 .needs = {"host", "packs", "sdk", "shared", "../libstdc++.so*",
                           "../libgcc_s.so*"}},
        .runtimes = {"dotnet"},
        .steps = {prepare_csharp, .fit_command = fit_dotnet_command},
        .whole = {"solution.cs", NULL, CSHARP_BUILD, CSHARP_RUN},
        .function = {"solution.cs", "harness.cs", CSHARP_BUILD " harness.cs -main:PuriHarness",
                     CSHARP_RUN},
        .empty_program = "return 0;",
        .out_of_memory =
            {"(^|\n)(Out of memory\\.|Unhandled exception\\. System\\.OutOfMemoryException)",
             .aborts = true},
        .warm_server = "WarmServer.cs",
        .warm_words = "--warm",
    },
};
