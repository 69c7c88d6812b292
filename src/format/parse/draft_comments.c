#include "format/parse/draft_comments.h"

#include "format/parse/parser.h"
#include "text/text_lines.h"

static const char *const FIRST_TRY[] = {"# try first: ", "# 먼저 시도: "};
static const char *const OR_ELSE[] = {"# or else: ", "# 아니면: "};

/* What follows the mark in either language; NULL bytes for any other line. */
static struct text marked(struct text line, const char *const marks[2]) {
    while (text_opens_with(line, " ")) {
        line.bytes++, line.length--;
    }
    const char *mark = marks[text_opens_with(line, marks[1])];
    return text_opens_with(line, mark) ? text_after(line, mark) : (struct text){0};
}

const char *other_layout_in(struct text source, struct arena *arena) {
    SCOPED(writer) out = {0};
    bool has_any = false;
    for (struct text rest = text_of(plain_source(source, arena)); rest.length != 0;) {
        const struct text line = take_line(&rest);
        const struct text own = marked(line, OR_ELSE);
        const bool is_remark = text_opens_with(line, "#") && !marked(line, FIRST_TRY).bytes;
        write_text(&out, own.bytes ? own : is_remark ? line : text_of(""));
        write_char(&out, '\n');
        has_any |= own.bytes != NULL;
    }
    return has_any ? must_string(arena, must_text(&out)) : NULL;
}

const char *with_first_tries(struct text source, const bool *is_dropped, struct arena *arena) {
    struct writer out = {0};
    bool has_any = false;
    size_t number = 1;
    for (struct text rest = text_of(plain_source(source, arena)); rest.length != 0; number++) {
        const struct text line = take_line(&rest);
        const struct text own =
            is_dropped && is_dropped[number] ? (struct text){0} : marked(line, FIRST_TRY);
        const struct text next = is_dropped && is_dropped[number + 1]
                                     ? (struct text){0}
                                     : marked(nth_line(rest, 1), FIRST_TRY);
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
