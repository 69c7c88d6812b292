#include "package_programs.h"

#include "assets.h"
#include "must.h"
#include "problem_text.h"

#include <stdlib.h>

struct sources {
    const char **names;
    size_t count;
};

static void require(struct sources *sources, const char *name) {
    for (size_t i = 0; i < sources->count; i++) {
        if (strcmp(sources->names[i], name) == 0) {
            return;
        }
    }
    if (asset("%s", name).bytes) {
        sources->names = must_grow(sources->names, sources->count, sizeof *sources->names);
        sources->names[sources->count++] = name;
    }
}

/* Each header that a source includes is needed, and so is the .c file of the same name. */
static void require_includes(struct sources *sources, const char *source, struct arena *arena) {
    static const char INCLUDE[] = "#include \"";
    for (const char *at = strstr(source, INCLUDE); at; at = strstr(at, INCLUDE)) {
        at += strlen(INCLUDE);
        const int stem_length = (int)strcspn(at, ".");
        require(sources, must_format(arena, "%.*s.h", stem_length, at));
        require(sources, must_format(arena, "%.*s.c", stem_length, at));
    }
}

static void add_program(struct draft *draft, const char *folder, const char *main_file,
                        const char *core) {
    struct arena *arena = &draft->arena;
    struct sources sources = {0};
    require(&sources, main_file);
    require(&sources, must_format(arena, "%s.c", core));
    for (size_t i = 0; i < sources.count; i++) {
        struct text source = asset("%s", sources.names[i]);
        draft_add(draft, must_format(arena, "%s/%s", folder, sources.names[i]), source);
        require_includes(&sources, source.bytes, arena);
    }
    free(sources.names);
    draft_add(draft, must_format(arena, "%s/package_core.c", folder),
              text_of(must_format(arena,
                                  "#include \"package_io.h\"\n\nextern const struct core %s;\n"
                                  "const struct core *const PACKAGE_CORE = &%s;\n",
                                  core, core)));
}

static void add_validator(struct draft *draft, const char *folder, const char *main_file,
                          const char *core) {
    add_program(draft, folder, main_file, core);
    draft_add_script(draft, must_format(&draft->arena, "%s/build", folder),
                     asset("build_validator.sh"));
}

void add_programs(struct draft *draft, const struct tooling *problem) {
    const char *core = problem->exported_core;
    if (!core) {
        core = must_format(&draft->arena, "%s_core", problem_identifier(problem, &draft->arena));
    }
    add_validator(draft, "input_validators/validate", "input_validator.c", core);
    if (problem->core->check) {
        add_validator(draft, "output_validators/check", "output_validator.c", core);
    }
    add_program(draft, "submissions/accepted/puri", "submission.c", core);
    if (!problem->is_function) {
        draft_add(draft, "submissions/accepted/plain.c", solution_source(problem));
    }
}
