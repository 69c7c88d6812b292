#include "tooling/problem_text.h"

#include "memory/must.h"
#include "text/assets.h"
#include "text/language.h"

#include <stdlib.h>

const char *problem_identifier(const struct problem *problem, struct arena *arena) {
    char *identifier = must_format(arena, "%s", problem->name);
    for (char *dash = strchr(identifier, '-'); dash; dash = strchr(dash, '-')) {
        *dash = '_';
    }
    return identifier;
}

const char *grouped_number(struct arena *arena, long long value) {
    const char *digits = must_format(arena, "%lld", llabs(value));
    const size_t count = strlen(digits);
    char *grouped = must_take(arena, count + 1, 2);
    char *end = value < 0 ? stpcpy(grouped, "-") : grouped;
    for (size_t i = 0; i < count; i++) {
        if (i != 0 && (count - i) % 3 == 0) {
            *end++ = ',';
        }
        *end++ = digits[i];
    }
    return grouped;
}

/* Writes the value if a placeholder stands at `at`, and returns its length, or else 0. */
static size_t fill_placeholder(const struct problem *problem, const char *at, struct writer *out,
                               struct arena *arena) {
    for (const struct bound *const *each = problem->bounds; *each; each++) {
        const struct bound *bound = *each;
        const char *const ends[] = {"min", "max", "cap"};
        const long long values[] = {bound->min, bound->max, bound->cap};
        for (size_t i = 0; i < COUNT_OF(ends); i++) {
            const char *placeholder = must_format(arena, "{%s.%s}", bound->symbol, ends[i]);
            if (strncmp(at, placeholder, strlen(placeholder)) == 0) {
                write_string(out, grouped_number(arena, values[i]));
                return strlen(placeholder);
            }
        }
    }
    return 0;
}

static bool ends_block(const char *at) {
    return at[0] == '\0' ||
           (at[0] == '\n' && (at[1] == '\n' || at[1] == '\0' || strncmp(at, "\n- ", 3) == 0));
}

static struct block read_block(const struct problem *problem, const char **source,
                               struct arena *arena) {
    const char *at = *source;
    enum block_kind kind = BLOCK_PARAGRAPH;
    if (strncmp(at, "## ", 3) == 0 || strncmp(at, "- ", 2) == 0) {
        kind = *at == '#' ? BLOCK_HEADING : BLOCK_ITEM;
        at = strchr(at, ' ') + 1;
    }
    struct writer line = {0};
    while (!ends_block(at) && !(kind == BLOCK_HEADING && *at == '\n')) {
        size_t taken = *at == '{' ? fill_placeholder(problem, at, &line, arena) : 0;
        if (*at == '\n') {
            write_char(&line, ' ');
            taken = strspn(at, "\n ");
        } else if (taken == 0) {
            write_char(&line, *at);
            taken = 1;
        }
        at += taken;
    }
    *source = at + strspn(at, "\n");
    return (struct block){kind, must_keep(arena, &line).bytes};
}

static struct text markdown_of(const struct problem *problem) {
    return asset("%s.%s.md", problem->name, language_code());
}

static const char *start_of_hints(struct text markdown) {
    return strstr(markdown.bytes, "<details>");
}

const struct block *problem_text(const struct problem *problem, struct arena *arena) {
    const struct text source = markdown_of(problem);
    const char *const end = start_of_hints(source);
    struct block *blocks = must_take(arena, source.length / 2 + 2, sizeof *blocks);
    const char *at = source.bytes;
    for (struct block *block = blocks; at < end; block++) {
        *block = read_block(problem, &at, arena);
    }
    return blocks;
}

const char *problem_hint(const struct problem *problem, size_t number, struct arena *arena) {
    const char *at = start_of_hints(markdown_of(problem));
    /* The block before the first hint is their title. */
    for (size_t i = 0; i < number; i++) {
        read_block(problem, &at, arena);
    }
    return read_block(problem, &at, arena).text;
}
