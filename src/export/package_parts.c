#include "export/package_parts.h"

#include "memory/must.h"
#include "problem/problem_folder.h"

#include <ctype.h>

/* Version 8 is the kind of UUID whose bits its maker defines. */
const char *uuid_of(const char *name, struct arena *arena) {
    struct random random = random_named(0, must_format(arena, "puri/%s", name));
    unsigned long long high = random_next(&random);
    unsigned long long low = random_next(&random);
    return must_format(arena, "%08llx-%04llx-8%03llx-8%03llx-%012llx", high >> 32,
                       high >> 16 & 0xFFFF, high & 0xFFF, low >> 52, low & 0xFFFFFFFFFFFF);
}

/* problemtools refuses a format version or a time limit here; DOMjudge has a file of its own. */
void add_settings(struct draft *draft, const struct problem *problem, const char *lines,
                  size_t output_limit) {
    struct arena *arena = &draft->arena;
    const char *output =
        output_limit != 0 ? must_format(arena, "  output: %zu\n", output_limit / MEBIBYTE) : "";
    draft_add(draft, "problem.yaml",
              text_of(must_format(arena, "%slimits:\n  memory: %zu\n%s", lines,
                                  problem->limits.megabytes + JVM_MEGABYTES, output)));
    draft_add(draft, "domjudge-problem.ini",
              text_of(must_format(arena, "timelimit = %g\n", problem->limits.seconds)));
}

/* Judges run cases in the order of their names, so the number keeps them from small to large. */
void add_case(struct draft *draft, const char *words, size_t number, const struct test_case *test,
              struct text answer, bool is_shown) {
    struct arena *arena = &draft->arena;
    const char *stem =
        must_format(arena, "data/%s/%04zu-%s", is_shown ? "sample" : "secret", number, test->name);
    draft_add(draft, must_format(arena, "%s.in", stem), test->input);
    draft_add(draft, must_format(arena, "%s.ans", stem), answer);
    const char *command = origin_command(words, &test->origin, arena);
    if (command) {
        draft_add(draft, must_format(arena, "%s.desc", stem),
                  text_of(must_format(arena, "%s\n", command)));
    }
}

char *allowed_name(const char *name, struct arena *arena) {
    char *allowed = must_format(arena, "%.200s", name);
    for (char *at = allowed; *at != '\0'; at++) {
        if (!isalnum((unsigned char)*at) && (at == allowed || !strchr(".-", *at))) {
            *at = '_';
        }
    }
    return allowed;
}
