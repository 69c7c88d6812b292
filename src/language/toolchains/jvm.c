/* Java and Kotlin. Their steps define {classes} and {entry}. */
#include "language/function.h"
#include "language/program.h"
#include "language/toolchains/class_file.h"
#include "text/paths.h"

static const struct enclosure JAVA_ENCLOSURES[] = {
    LINE_COMMENT,  BLOCK_COMMENT,    {TOKEN_STRING, "\"\"\"", "\"\"\"", .spans_lines = true},
    QUOTED_STRING, QUOTED_CHARACTER, {0}};
static const struct syntax JAVA_SYNTAX = {JAVA_ENCLOSURES, .operators = "-> :: ... >>> >>>="};

static const struct enclosure KOTLIN_ENCLOSURES[] = {
    LINE_COMMENT,
    NESTING_COMMENT,
    {TOKEN_STRING, "\"\"\"", "\"\"\"", .hole = "${", .spans_lines = true, .is_raw = true},
    {TOKEN_STRING, "\"", "\"", .hole = "${"},
    QUOTED_CHARACTER,
    {TOKEN_WORD, "`", "`", .is_raw = true},
    {0}};
static const struct syntax KOTLIN_SYNTAX = {
    KOTLIN_ENCLOSURES, .operators = "-> :: .. ..< ?. ?: !! === !==", .has_number_members = true};

/* Where a program starts, and the class in which its contest looks for that. */
struct entry {
    const char *method;
    const char *parameters; /* as the class file spells them */
    const char *usual_class;
    const char *absence; /* N_ */
};

static const struct entry MAIN = {"main", "([Ljava/lang/String;)", "Main",
                                  N_("It has no main to start from.")};

/* A source is freed from the folder that its IDE gave it. Kotlin's annotations of the file may come
 * before the line. */
static void drop_package(struct program *program) {
    const struct token *at = program_code(program);
    while (at->kind != TOKEN_END && !is_token_among(at, "package {")) {
        at++;
    }
    if (!is_token(at, "package")) {
        return;
    }
    char *copy = must_string(&program->arena, program->source);
    do {
        blank_out(copy, program->source, at++->text);
    } while (at->kind == TOKEN_WORD ? is_token_among(at - 1, "package .")
                                    : is_token_among(at, ". ;"));
    program->source.bytes = copy;
    program_advise(program, N_("Its package line was ignored. Remove that line before you submit."),
                   "");
}

/* A public type could stand only in a file of its own name. In a compact source file of Java 25,
 * methods stand outside any class too. */
static void drop_public(struct program *program) {
    char *copy = must_string(&program->arena, program->source);
    const struct token *modifier = NULL;
    int depth = 0;
    for (const struct token *at = program_code(program); at->kind != TOKEN_END; at++) {
        depth += is_token(at, "{") - is_token(at, "}");
        if (depth != 0 || is_token(at, ";")) {
            modifier = NULL;
        } else if (is_token(at, "public")) {
            modifier = at;
        } else if (modifier && is_token_among(at, "class interface enum record")) {
            blank_out(copy, program->source, modifier->text);
            program->entry_hint = program->entry_hint ? program->entry_hint
                                                      : must_string(&program->arena, at[1].text);
        }
    }
    program->source.bytes = copy;
}

static bool prepare_java(struct program *program) {
    drop_package(program);
    drop_public(program);
    program_define(program, "{classes}", "{folder}");
    if (program->variant == VARIANT_SWITCHED) { /* whose huge methods are loaded anew in each run */
        program->setting = "_JAVA_OPTIONS=-XX:+UnlockDiagnosticVMOptions -XX:-PrintWarnings "
                           "-XX:-BytecodeVerificationRemote";
    }
    return true;
}

static bool prepare_kotlin(struct program *program) {
    drop_package(program);
    program_define(program, "{classes}", "{folder}:{bin}/../lib/kotlin-stdlib.jar");
    return true;
}

static struct text load_class(struct program *program, const char *name) {
    struct arena *arena = &program->arena;
    return program->machine->load(must_format(arena, "%s/%s.class", program->folder, name), arena);
}

/* The method may be inherited from another of the program's classes. */
static bool has_entry(struct program *program, const char *name, const struct entry *entry) {
    struct class_facts facts = {.parent = name};
    for (struct text bytes;
         !facts.has_method && (bytes = load_class(program, facts.parent)).bytes;) {
        facts = read_class(bytes, entry->method, entry->parameters, &program->arena);
    }
    return facts.has_method;
}

/* The likeliest come first: the usual names, the public class, and the one that the user's file is
 * named for. Inner classes come last. */
static struct string_list list_candidates(struct program *program, const struct entry *entry) {
    struct arena *arena = &program->arena;
    struct string_list names = string_list_new(arena);
    string_list_add(&names, entry->usual_class);
    string_list_add(&names, must_format(arena, "%sKt", entry->usual_class));
    if (program->entry_hint) {
        string_list_add(&names, program->entry_hint);
    }
    struct string_list paths = string_list_new(arena);
    string_list_add(&paths, program->name);
    program->machine->add_matches(&paths, program->folder, "*.class");
    for (int is_nested = 0; is_nested <= 1; is_nested++) {
        for (size_t i = 0; i < paths.count; i++) {
            const char *file = file_name_of(paths.items[i]);
            if ((strchr(file, '$') != NULL) == is_nested) {
                string_list_add(&names, must_format(arena, "%.*s", (int)strcspn(file, "."), file));
            }
        }
    }
    return names;
}

static void advise_on_names(struct program *program, const char *found, const struct entry *entry) {
    const char *inner = strrchr(found, '$');
    const char *public_class = program->entry_hint;
    bool is_main = entry == &MAIN;
    if (inner) {
        program_advise(program,
                       is_main ? N_("Before you submit, move main from the inner class %s to an "
                                    "outer class called Main.")
                               : N_("Before you submit, move solution from the inner class %s to "
                                    "an outer class called Solution."),
                       inner + 1);
    } else if (strcmp(found, entry->usual_class) != 0) {
        program_advise(program,
                       is_main ? N_("Before you submit, rename the class %s to Main.")
                               : N_("Before you submit, rename the class %s to Solution."),
                       found);
    }
    if (!inner && public_class && strcmp(public_class, found) != 0) {
        program_advise(program, N_("Before you submit, remove the word public from the class %s."),
                       public_class);
    }
}

/* Finds the class that holds main, or a function problem's solution, whatever its name. */
static void find_entry_class(struct program *program) {
    const struct entry function = {
        find_signature(program).name, "(", "Solution",
        N_("No class has the function as a method that is not private.")};
    const struct entry *entry = program->function ? &function : &MAIN;
    const char **name = list_candidates(program, entry).items;
    while (*name && !has_entry(program, *name, entry)) {
        name++;
    }
    /* What else counts as a main depends on the version of Java, which will say so itself. */
    const char *found = !*name && entry == &MAIN && load_class(program, MAIN.usual_class).bytes
                            ? MAIN.usual_class
                            : *name;
    if (!found) {
        program->refusal = entry->absence;
        return;
    }
    program_define(program, "{entry}", found);
    /* A contest runs Kotlin's main wherever it is. */
    if (entry != &MAIN || (program->wants_main_class && program->toolchain == &TOOLCHAIN_JAVA)) {
        advise_on_names(program, found, entry);
    }
}

/* Lets a command read each part of its class path. Without one, that is the user's folder, of which
 * only the classes are opened. */
static void allow_class_path(struct program *program) {
    struct arena *arena = &program->arena;
    const char *path = NULL;
    for (const char **word = program->words.items; *word && word[1]; word++) {
        if (strcmp(*word, "-cp") == 0 || strcmp(*word, "-classpath") == 0 ||
            strcmp(*word, "--class-path") == 0) {
            path = word[1];
        }
    }
    if (!path) {
        program->machine->add_matches(&program->readable,
                                      program->machine->absolute_path(".", arena), "*.class");
        return;
    }
    char *rest = must_format(arena, "%s", path);
    for (char *part; (part = strsep(&rest, ":"));) {
        part[strcspn(part, "*")] = '\0';
        string_list_add(&program->readable, program->machine->absolute_path(part, arena));
    }
}

/* Without the last two, unwinding so deep a stack takes gigabytes and many seconds. */
static bool vary(struct program *program) {
    program->setting = must_format(
        &program->arena, "_JAVA_OPTIONS=-Xss%zum -XX:StackReservedPages=0 -XX:TieredStopAtLevel=1",
        program->stack_megabytes);
    return program->stack_megabytes != 0;
}

static const struct trace_format TRACES[] = {
    {BY_PLACE, "Exception in thread \"", "^Caused by: ", "[\":] ([A-Za-z_][^ :]*)(: |$)",
     "(Exception in thread \".*\"|^Caused by:) [^ :]+: (.*)", "^\tat .*\\.([^.(]+)\\(",
     "^\tat .*\\([^/ (]+:[0-9]+\\)", .thread = "Exception in thread \""},
    {0}};

static const struct cause_kind WRITTEN_NUMBER = {
    N_("number printed as a character"),
    .advice = N_("write(int) prints the character with that code. Give it a string, as in "
                 "write(answer + \"\\n\").")};

#define SYSTEM_IN "System\\.`?in`?\\)"
static const struct habit HABITS[] = {
    {&WRITTEN_NUMBER, SYMPTOM_CHARACTER, {"\\.write *\\([^\"';]*\\) *;? *$"}},
    {&TWO_READERS, SYMPTOM_STARVED, {SYSTEM_IN "(.|\n)*" SYSTEM_IN}},
    {0}};

static const struct rule CRASHES[] = {
    {&FULL_STACK, "^StackOverflowError:"},
    {&INPUT_FILE, "^NoSuchFileException: (.*)|^FileNotFoundException: (.*) \\(No such"},
    {&TOO_MUCH_MEMORY, "^OutOfMemoryError:"},
    {&PAST_THE_INPUT, "^NoSuchElementException: No line found"},
    {&OTHER_FORM, "^(NumberFormat|InputMismatch)Exception:"},
    {&EMPTY_CONTAINER, "^EmptyStackException:"},
    {&NOTHING_LEFT, "^NoSuchElementException:"},
    {&BAD_INDEX, "^[A-Za-z]*OutOfBoundsException:"},
    {&ZERO_DIVISOR, "^ArithmeticException: .*([Dd]ivi[a-z]*|/) by zero"},
    {&MISSING_VALUE, "^NullPointerException:"},
    {&WRONG_TYPE, "^ClassCastException:"},
    {&CHANGED_IN_LOOP, "^ConcurrentModificationException:"},
    {&IMPOSSIBLE_SIZE, "^NegativeArraySizeException:"},
    {&FAILED_ASSERTION, "^AssertionError:"},
    {0}};

static const struct rule REFUSALS[] = {
    {&MISSING_RETURN, "missing return|'return' expression required"}, {0}};

/* Of two flags with one name the JVM takes the later, which is the user's. */
static const struct runtime_flag FLAGS[] = {
    {"-Xms16m", {"-Xm[snx]*", "-XX:*HeapSize=*", "-XX:*RAM*", "@*"}},
    {"-Xmx{heap}m", {"-Xm[snx]*", "-XX:*HeapSize=*", "-XX:*RAM*", "@*"}},
    {"-XX:+UseSerialGC", {"-XX:+Use*GC", "@*"}},
    {.word = "-Xss512m"},
    {.word = "-XX:-UsePerfData"},
    {.word = "-Dfile.encoding=UTF-8"},
    {.word = "-DONLINE_JUDGE=1"},
    {.word = "-DBOJ=1"},
    {0}};

#define JAVAC                                                                                      \
    "{base}/javac -J-Xmx512m -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData "     \
    "-encoding UTF-8 -nowarn -Xmaxerrs 1000 -proc:none -d . WarmServer.java "
/* Its own script would start Java twice, and copy the whole compiler into memory first. */
#define KOTLINC                                                                                    \
    "{base}/java -Xms256m -Xmx1g -Xss64m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 "                \
    "-XX:-UsePerfData "                                                                            \
    "-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions -XX:-PrintWarnings "          \
    "-XX:-BytecodeVerificationRemote --sun-misc-unsafe-memory-access=allow "                       \
    "-cp {bin}/../lib/kotlin-compiler.jar org.jetbrains.kotlin.cli.jvm.K2JVMCompiler "             \
    "-nowarn -Xdisable-default-scripting-plugin -d . "
#define RUN "{base}/java {flags} -cp {classes} "
#define FUNCTION_RUN RUN "-Dpuri.class={entry} {warm}puri_harness.PuriHarness"
#define JVM                                                                                        \
    .prelude = "import java.math.*; import java.util.*; import java.util.function.*; "             \
               "import java.util.stream.*; ",                                                      \
    .seconds = {2, 1}, .megabytes = {2, 16}, .flags = FLAGS, .warm_server = "WarmServer.java",     \
    .warm_words = "puri_warm.WarmServer ", .traces = TRACES, .crashes = CRASHES, .habits = HABITS, \
    .raising = "throw assert error require check", .refusals = REFUSALS,                           \
    .error_place = ":([0-9]+)[:0-9]*: error",                                                      \
    .out_of_memory = {.pattern = "Exception(:| in thread \"[^\n]*\") java.lang.OutOfMemoryError"}, \
    .out_of_stack = "StackOverflow"

const struct toolchain TOOLCHAIN_JAVA = {
    .names = {"java"},
    .extensions = {"java"},
    .signs = "import java .|public class|class _ { public _|static void main|main ( String|System "
             ". out|public void|public int|public String|public boolean|public long",
    .entry = "void main (",
    .main_file = "Main.java",
    .main_class = "class Main",
    .packaged_build = "javac -encoding UTF-8 -d . \"$@\"",
    .packaged_run = "java -cp \"$here\" \"${main%.java}\"",
    .title = "Java",
    .syntax = &JAVA_SYNTAX,
    .dialect = DIALECT_JAVA,
    .tool = {"java",
             "default-jdk-headless",
             {"-XshowSettings:properties", "-XX:-UsePerfData", "-version"},
             "java.home = ",
             "/bin/java",
             .companion = "javac",
             .inner = "jre",
             .parts = {"conf", "jre"}},
    .runtimes = {"java"},
    .steps = {prepare_java, NULL, find_entry_class, allow_class_path, .vary = vary},
    .whole = {"Main.java", NULL, JAVAC "Main.java", RUN "{warm}{entry}"},
    .function = {"Solution.java", "PuriHarness.java", JAVAC "Solution.java PuriHarness.java",
                 FUNCTION_RUN},
    .extras = "Pair",
    .empty_program = "class Main { public static void main(String[] words) {} }",
    .finds_sources = true,
    JVM,
};

const struct toolchain TOOLCHAIN_KOTLIN = {
    .names = {"kotlin", "kotlinc", "kt"},
    .extensions = {"kt"},
    .signs = "fun _ (|fun main (|fun solution (|val _ =|import java .|println (|. toInt (",
    .entry = "fun main (",
    .title = "Kotlin",
    .syntax = &KOTLIN_SYNTAX,
    .tool = {"kotlinc",
             NULL,
             {"-J-XshowSettings:properties", "-J-XX:+IgnoreUnrecognizedVMOptions",
              "-J-XX:-UsePerfData", "-J--dry-run", "-version"},
             "java.class.path = ",
             "/bin/kotlinc",
             .levels_up = 2,
             .needs = {"../build.txt"}},
    .base = &TOOLCHAIN_JAVA,
    .steps = {prepare_kotlin, .inspect = find_entry_class, .vary = vary},
    .whole = {"Main.kt", NULL, KOTLINC "Main.kt && " JAVAC, RUN "{warm}{entry}"},
    .function = {"Solution.kt", "PuriHarness.java",
                 KOTLINC "Solution.kt && " JAVAC "PuriHarness.java", FUNCTION_RUN},
    .empty_program = "fun main() {}",
    JVM,
};
