#include "export/package_programs.h"

#include "base/core.h"
#include "language/lexer.h"
#include "language/toolchain.h"
#include "memory/must.h"
#include "memory/string_set.h"
#include "problem/folder_programs.h"
#include "text/assets.h"
#include "text/language.h"
#include "text/text_lines.h"
#include "tooling/problem_text.h"
#include "tooling/solution_text.h"

#include <stdlib.h>

static void require(struct string_set *sources, const char *name) {
    if (asset("%s", name).bytes) {
        string_set_add(sources, name);
    }
}

/* A package holds its sources in one folder, so includes lose theirs. Each header that a source
 * includes is needed, and so is the .c file of the same name. */
static void flatten_includes(struct string_set *sources, const char *source, struct writer *out,
                             struct arena *arena) {
    static const char INCLUDE[] = "#include \"";
    for (const char *at; (at = strstr(source, INCLUDE));) {
        at += strlen(INCLUDE);
        write_bytes(out, source, (size_t)(at - source));
        const char *slash = memrchr(at, '/', strcspn(at, "\""));
        source = slash ? slash + 1 : at;
        const int stem_length = (int)strcspn(source, ".");
        require(sources, must_format(arena, "%.*s.h", stem_length, source));
        require(sources, must_format(arena, "%.*s.c", stem_length, source));
    }
    write_string(out, source);
}

/* A judge takes 128 KiB of code, so the sources go without their comments and their indentation. */
static const char *compacted(struct text source, struct arena *arena) {
    char *copy = must_string(arena, source);
    const struct token *token = read_tokens(TOOLCHAIN_C.syntax, source, arena);
    for (; token->kind != TOKEN_END; token++) {
        if (token->kind == TOKEN_COMMENT) {
            blank_out(copy, source, token->text);
        }
    }
    struct writer out = {0};
    for (struct text rest = text_of(copy); rest.length != 0;) {
        const struct text line = without_final_blanks(take_line(&rest));
        if (line.length != 0) {
            const size_t indent = strspn(line.bytes, " ");
            write_format(&out, "%.*s\n", (int)(line.length - indent), line.bytes + indent);
        }
    }
    return must_keep(arena, &out).bytes;
}

/* `roots` ends with NULL. */
static void add_sources(struct staging *staging, const char *folder, const char *const *roots) {
    struct arena *arena = &staging->arena;
    SCOPED(string_set) sources = {0};
    for (; *roots; roots++) {
        require(&sources, *roots);
    }
    for (size_t i = 0; i < sources.count; i++) {
        SCOPED(writer) source = {0};
        flatten_includes(&sources, compacted(asset("%s", sources.items[i]), arena), &source, arena);
        staging_add(staging, must_format(arena, "%s/%s", folder, sources.items[i]),
                    must_text(&source));
    }
}

static void add_program(struct staging *staging, const char *folder, const char *main_file,
                        const char *core) {
    struct arena *arena = &staging->arena;
    add_sources(staging, folder,
                (const char *[]){main_file, must_format(arena, "%s.c", core), NULL});
    staging_add(staging, must_format(arena, "%s/package_core.c", folder),
                text_of(must_format(arena,
                                    "#include \"package_io.h\"\n\nextern const struct core %s;\n"
                                    "const struct core *const PACKAGE_CORE = &%s;\n",
                                    core, core)));
}

static void add_build_script(struct staging *staging, const char *folder) {
    staging_add_script(staging, must_format(&staging->arena, "%s/build", folder),
                       asset("build_validator.sh"));
}

static void add_validator(struct staging *staging, const char *folder, const char *main_file,
                          const char *core) {
    add_program(staging, folder, main_file, core);
    add_build_script(staging, folder);
}

void add_spacing_validator(struct staging *staging) {
    add_sources(staging, SPACING_VALIDATOR, (const char *[]){"spacing_validator.c", NULL});
    add_build_script(staging, SPACING_VALIDATOR);
}

void add_description_validator(struct staging *staging, struct text description) {
    /* The main file, and those that have no header of their own name. */
    static const char *const ROOTS[] = {"description_validator.c",
                                        "conditions.c",
                                        "estimate.c",
                                        "parse_expression.c",
                                        "parse_function.c",
                                        "parse_items.c",
                                        "parse_letters.c",
                                        "parse_lines.c",
                                        "parse_names.c",
                                        "parse_numeral.c",
                                        "parse_structures.c",
                                        "expression.c",
                                        "functions.c",
                                        "read_items.c",
                                        NULL};
    add_sources(staging, DESCRIPTION_VALIDATOR, ROOTS);
    add_build_script(staging, DESCRIPTION_VALIDATOR);
    SCOPED(writer) out = {0};
    write_string(&out, "/* input.format */\nconst char PACKAGE_DESCRIPTION[] = \"");
    for (size_t i = 0; i < description.length; i++) {
        const unsigned char byte = (unsigned char)description.bytes[i];
        if (byte == '\n') {
            write_string(&out, "\\n\"\n    \"");
        } else { /* "??" could begin a trigraph */
            const bool is_plain = byte >= ' ' && byte <= '~' && !strchr("\"\\?", byte);
            write_format(&out, is_plain ? "%c" : "\\%03o", byte);
        }
    }
    write_string(&out, "\";\n");
    staging_add(staging, DESCRIPTION_VALIDATOR "/package_description.c", must_text(&out));
}

/* In English, so that a package does not depend on who exports it. */
static void add_plain_solution(struct staging *staging, const struct problem *problem) {
    const puri_language spoken = language_current();
    language_set(PURI_ENGLISH);
    staging_add(staging, "submissions/accepted/plain.c",
                text_of(solution_text(problem, &TOOLCHAIN_C, WHOLE_SOLUTION, &staging->arena)));
    language_set(spoken);
}

void add_core_programs(struct staging *staging, const struct problem *problem) {
    const char *core = problem->exported_core;
    if (!core) {
        core =
            must_format(&staging->arena, "%s_core", problem_identifier(problem, &staging->arena));
    }
    add_validator(staging, "input_validators/validate", "input_validator.c", core);
    if (problem->core->check) {
        add_validator(staging, "output_validators/check", "output_validator.c", core);
    }
    add_program(staging, "submissions/accepted/puri", "submission.c", core);
    if (!problem->function) {
        add_plain_solution(staging, problem);
    }
}
