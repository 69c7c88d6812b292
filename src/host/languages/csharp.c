#include "host/languages/csharp.h"

#include "host/program_jobs.h"
#include "host/toolchains/installation.h"
#include "host/toolchains/locate.h"
#include "os/terminal.h"
#include "text/language.h"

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

static size_t heap_bytes(const struct program *program) {
    return heap_megabytes(program->limits.megabytes) * MEBIBYTE;
}

/* NULL, after a complaint, if the SDK has no version of that part. */
static const char *newest(struct program *program, const char *pattern) {
    const char *root = folder_of(program->tool, &program->arena);
    struct string_list paths = string_list_new(&program->arena);
    add_matches(&paths, root, pattern);
    const char *best = paths.items[0];
    for (size_t i = 1; i < paths.count; i++) {
        best = strverscmp(paths.items[i], best) > 0 ? paths.items[i] : best;
    }
    if (!best) {
        complain(tr("%s needs a .NET SDK, but %s has no %s"), program->name, root, pattern);
    }
    return best;
}

static enum exit_status save_references(struct program *program, const char *folder) {
    struct string_list libraries = string_list_new(&program->arena);
    add_matches(&libraries, folder, "*.dll");
    struct writer out = {0};
    for (size_t i = 0; i < libraries.count; i++) {
        write_format(&out, "-reference:\"%s\"\n", libraries.items[i]);
    }
    enum exit_status status = program_save(program, "references", must_text(&out));
    writer_release(&out);
    return status;
}

enum exit_status prepare_csharp(struct run_setup *setup, struct program *program) {
    (void)setup;
    const char *compiler = newest(program, "sdk/*/Roslyn/bincore/csc.dll");
    const char *libraries = newest(program, "packs/Microsoft.NETCore.App.Ref/*/ref/net*");
    if (!compiler || !libraries) {
        return EXIT_FAULT;
    }
    program_define(program, "{compiler}", compiler);
    const char *settings = must_format(&program->arena, RUNTIME_SETTINGS, heap_bytes(program));
    bool is_saved =
        save_references(program, libraries) == EXIT_DONE &&
        program_save(program, "usings.cs", text_of(USINGS)) == EXIT_DONE &&
        program_save(program, "program.runtimeconfig.json", text_of(settings)) == EXIT_DONE;
    return is_saved ? EXIT_DONE : EXIT_FAULT;
}

/* The host reads NAME.runtimeconfig.json and its like beside NAME.dll. */
void fit_dotnet_command(struct program *program) {
    struct arena *arena = &program->arena;
    string_list_add(&program->variables, "DOTNET_GCgen0size=0x1000000");
    for (const char **word = program->words.items; *word; word++) {
        const char *dot = strrchr(*word, '.');
        if (dot && strcmp(dot, ".dll") == 0) {
            const char *folder = folder_of(absolute_path(*word, arena), arena);
            add_matches(&program->readable, folder, "*.runtimeconfig.json");
            add_matches(&program->readable, folder, "*.deps.json");
            add_matches(&program->readable, folder, "*.dll");
        }
    }
}
