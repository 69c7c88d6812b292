/* C#, on .NET. */
#include "language/program.h"
#include "text/language.h"
#include "text/paths.h"

static const struct enclosure ENCLOSURES[] = {
    LINE_COMMENT,
    BLOCK_COMMENT,
    {TOKEN_STRING, "\"", "\"", "$@", "{", .spans_lines = true, .is_raw = true, .doubles = true},
    {TOKEN_STRING, "\"", "\"", "@", .spans_lines = true, .is_raw = true, .doubles = true},
    {TOKEN_STRING, "\"\"\"", "\"\"\"", .spans_lines = true, .is_raw = true},
    {TOKEN_STRING, "\"", "\"", "$", .hole = "{"},
    QUOTED_STRING,
    QUOTED_CHARACTER,
    {0}};
static const struct syntax SYNTAX = {ENCLOSURES, "$@",
                                     "=> ?. ?? ?\?= .. :: >>> >>>=", .has_number_members = true,
                                     .has_directives = true};

/* What a console project has had unasked since .NET 6, less the network. */
static const char USINGS[] = "global using System;\n"
                             "global using System.Collections.Generic;\n"
                             "global using System.IO;\n"
                             "global using System.Linq;\n"
                             "global using System.Threading;\n"
                             "global using System.Threading.Tasks;\n";

/* The newest runtime there is. The collector would size its youngest generation by the processor's
 * cache. */
static const char RUNTIME_SETTINGS[] =
    "{\"runtimeOptions\": {\"rollForward\": \"LatestMajor\",\n"
    "\"framework\": {\"name\": \"Microsoft.NETCore.App\", \"version\": \"6.0.0\"},\n"
    "\"configProperties\": {\"System.GC.Concurrent\": false, \"System.GC.Gen0Size\": 16777216,\n"
    "\"System.Runtime.TieredPGO\": false, \"System.GC.HeapHardLimit\": %zu}}}\n";

/* NULL, after a complaint, if the SDK has no version of that part. */
static const char *newest(struct program *program, const char *pattern) {
    const char *root = folder_of(program->tool, &program->arena);
    struct string_list paths = string_list_new(&program->arena);
    program->machine->add_matches(&paths, root, pattern);
    const char *best = paths.items[0];
    for (size_t i = 1; i < paths.count; i++) {
        best = strverscmp(paths.items[i], best) > 0 ? paths.items[i] : best;
    }
    if (!best) {
        program->machine->complain(tr("%s needs a .NET SDK, but %s has no %s"), program->name, root,
                                   pattern);
    }
    return best;
}

static bool save_references(struct program *program, const char *folder) {
    struct string_list libraries = string_list_new(&program->arena);
    program->machine->add_matches(&libraries, folder, "*.dll");
    SCOPED(writer) out = {0};
    for (size_t i = 0; i < libraries.count; i++) {
        write_format(&out, "-reference:\"%s\"\n", libraries.items[i]);
    }
    return program->machine->save(program, "references", must_text(&out));
}

static bool prepare(struct program *program) {
    const struct machine *machine = program->machine;
    const char *compiler = newest(program, "sdk/*/Roslyn/bincore/csc.dll");
    const char *libraries = newest(program, "packs/Microsoft.NETCore.App.Ref/*/ref/net*");
    if (!compiler || !libraries) {
        return false;
    }
    program_define(program, "{compiler}", compiler);
    const char *settings = must_format(&program->arena, RUNTIME_SETTINGS,
                                       heap_megabytes(program->limits.megabytes) * MEBIBYTE);
    return save_references(program, libraries) &&
           machine->save(program, "usings.cs", text_of(USINGS)) &&
           machine->save(program, "program.runtimeconfig.json", text_of(settings));
}

/* The host reads NAME.runtimeconfig.json and its like beside NAME.dll. */
static void fit_command(struct program *program) {
    struct arena *arena = &program->arena;
    string_list_add(&program->variables, "DOTNET_GCgen0size=0x1000000");
    for (const char **word = program->words.items; *word; word++) {
        if (strcmp(extension_of(*word), ".dll") == 0) {
            const char *folder = folder_of(program->machine->absolute_path(*word, arena), arena);
            program->machine->add_matches(&program->readable, folder, "*.runtimeconfig.json");
            program->machine->add_matches(&program->readable, folder, "*.deps.json");
            program->machine->add_matches(&program->readable, folder, "*.dll");
        }
    }
}

static const struct trace_format TRACES[] = {
    {BY_SIGNAL, "^Stack overflow", .message = "^(Stack overflow)",
     .function = "^ +at [^(]*[._]([A-Za-z0-9]+)[|0-9_]*\\(", .is_folded = true},
    {BY_OPENING, "Unhandled [Ee]xception[.:]", "^ ---> ", "([A-Za-z.]+Exception)(: |$)",
     "Exception: (.*)", .place = "^ +at .* in .*:(line )?[0-9]+"},
    {0}};

static const struct rule CRASHES[] = {
    {&FULL_STACK, "^StackOverflowException:|^: Stack overflow"},
    {&INPUT_FILE, "^FileNotFoundException: Could not find file .(.*)['\"]"},
    {&TOO_MUCH_MEMORY, "^OutOfMemoryException:"},
    {&OTHER_FORM, "^FormatException:"},
    {&EMPTY_CONTAINER, "^InvalidOperationException: .* empty"},
    {&BAD_INDEX, "^[A-Za-z]*OutOfRangeException:"},
    {&MISSING_KEY, "^KeyNotFoundException:"},
    {&ZERO_DIVISOR, "^DivideByZeroException:"},
    {&MISSING_VALUE, "^NullReferenceException:"},
    {&WRONG_TYPE, "^InvalidCastException:"},
    {&NUMBER_OVERFLOW, "^OverflowException:"},
    {0}};

static const struct rule REFUSALS[] = {{&MISSING_RETURN, "not all code paths return"}, {0}};

/* The compiler alone: `dotnet build` is slower, and looks for packages on the network. There is no
 * -debug, since an optimised build blames the wrong line for a bad index. */
#define BUILD                                                                                      \
    "{tool} exec {compiler} -nologo -noconfig -optimize -unsafe -warn:0 "                          \
    "-codepage:65001 -define:ONLINE_JUDGE;BOJ -out:program.dll @references usings.cs "             \
    "WarmServer.cs solution.cs"
#define RUN "{tool} exec {folder}/program.dll {warm}"

const struct toolchain TOOLCHAIN_CSHARP = {
    .names = {"csharp", "c#", "cs", "dotnet"},
    .extensions = {"cs"},
    .signs =
        "using System|using System ;|Console . _ (|void Main (|public class|class _ { public _",
    .entry = "void Main (|int Main (",
    .title = "C#",
    .seconds = {2, 1},
    .megabytes = {2, 16},
    .syntax = &SYNTAX,
    .tool = {"dotnet",
             NULL,
             {"--list-sdks"},
             " [",
             "/dotnet",
             .levels_up = 1,
             .needs = {"host", "packs", "sdk", "shared", "../libstdc++.so*", "../libgcc_s.so*"}},
    .runtimes = {"dotnet"},
    .settings = {"DOTNET_EnableWriteXorExecute=0", /* it maps a file far past the limit on sizes */
                 "DOTNET_EnableDiagnostics=0", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1"},
    .steps = {prepare, .fit_command = fit_command},
    .whole = {"solution.cs", NULL, BUILD, RUN},
    .function = {"solution.cs", "harness.cs", BUILD " harness.cs -main:PuriHarness.Caller", RUN},
    .empty_program = "return 0;",
    .warm_server = "WarmServer.cs",
    .warm_words = "--warm",
    .traces = TRACES,
    .crashes = CRASHES,
    .raising = "throw",
    .refusals = REFUSALS,
    .error_place = "\\(([0-9]+),[0-9]+\\): error",
    .out_of_memory =
        {"(^|\n)(Out of memory\\.|Unhandled exception\\. System\\.OutOfMemoryException)",
         .aborts = true},
    .out_of_stack = "Stack overflow",
    .takes_odd_spaces = true,
};
