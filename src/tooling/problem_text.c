#include "tooling/problem_text.h"

#include "memory/must.h"
#include "text/assets.h"
#include "text/language.h"

#include <stdlib.h>

const char *problem_identifier(const struct problem *problem, struct arena *arena) {
    return must_replace(arena, text_of(problem->name), "-", "_").bytes;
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

static struct block read_block(const char **source, struct arena *arena) {
    const char *at = *source;
    enum block_kind kind = BLOCK_PARAGRAPH;
    if (strncmp(at, "## ", 3) == 0 || strncmp(at, "- ", 2) == 0) {
        kind = *at == '#' ? BLOCK_HEADING : BLOCK_ITEM;
        at = strchr(at, ' ') + 1;
    }
    const char *words = "";
    do {
        at += strspn(at, " ");
        const int length = (int)strcspn(at, "\n");
        words = must_format(arena, "%s%s%.*s", words, *words != '\0' ? " " : "", length, at);
        at += length + 1;
    } while (kind != BLOCK_HEADING && !strchr("\n", *at) && strncmp(at, "- ", 2) != 0);
    *source = at + strspn(at, "\n");
    return (struct block){kind, words};
}

/* With its bounds filled in. It ends with a line end. */
static struct text markdown_of(const struct problem *problem, struct arena *arena) {
    static const char *const ENDS[] = {"min", "max", "cap"};
    struct text markdown = asset("%s.%s.md", problem->name, language_code());
    for (const struct bound *const *each = problem->bounds; *each; each++) {
        const long long values[] = {(*each)->min, (*each)->max, (*each)->cap};
        for (size_t i = 0; i < COUNT_OF(ENDS); i++) {
            markdown = must_replace(arena, markdown,
                                    must_format(arena, "{%s.%s}", (*each)->symbol, ENDS[i]),
                                    grouped_number(arena, values[i]));
        }
    }
    return markdown;
}

static const char *start_of_hints(struct text markdown) {
    return strstr(markdown.bytes, "<details>");
}

const struct block *problem_text(const struct problem *problem, struct arena *arena) {
    const struct text source = markdown_of(problem, arena);
    const char *const end = start_of_hints(source);
    struct block *blocks = must_take(arena, source.length / 2 + 2, sizeof *blocks);
    const char *at = source.bytes;
    for (struct block *block = blocks; at < end; block++) {
        *block = read_block(&at, arena);
    }
    return blocks;
}

const char *problem_hint(const struct problem *problem, size_t number, struct arena *arena) {
    const char *at = start_of_hints(markdown_of(problem, arena));
    /* The block before the first hint is their title. */
    for (size_t i = 0; i < number; i++) {
        read_block(&at, arena);
    }
    return read_block(&at, arena).text;
}
