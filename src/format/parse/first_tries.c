#include "format/parse/first_tries.h"

#include "format/parse/parser.h"
#include "text/text_lines.h"

/* NULL bytes for any other line. */
static struct text first_try_on(struct text line) {
    static const char *const MARKS[] = {"# try first: ", "# 먼저 시도: "};
    while (text_opens_with(line, " ")) {
        line.bytes++, line.length--;
    }
    for (size_t i = 0; i < COUNT_OF(MARKS); i++) {
        if (text_opens_with(line, MARKS[i])) {
            return text_after(line, MARKS[i]);
        }
    }
    return (struct text){0};
}

const char *with_first_tries(struct text source, const bool *is_dropped, struct arena *arena) {
    struct writer out = {0};
    bool has_any = false;
    size_t number = 1;
    for (struct text rest = text_of(plain_source(source, arena)); rest.length != 0; number++) {
        const struct text line = take_line(&rest);
        const struct text own =
            is_dropped && is_dropped[number] ? (struct text){0} : first_try_on(line);
        const struct text next = is_dropped && is_dropped[number + 1]
                                     ? (struct text){0}
                                     : first_try_on(nth_line(rest, 1));
        if (own.bytes) {
            write_bytes(&out, own.bytes, own.length);
        } else if (!next.bytes || text_opens_with(next, "require ")) {
            write_bytes(&out, line.bytes, line.length);
        }
        write_char(&out, '\n');
        has_any |= own.bytes != NULL;
    }
    const char *narrowed = has_any ? must_string(arena, must_text(&out)) : NULL;
    writer_release(&out);
    return narrowed;
}
