#include "view/answer.h"

#include "memory/must.h"
#include "text/language.h"
#include "text/text_lines.h"

enum { MOST_WHOLE_LINES = 12, EXCERPT_LINES = 3 };

struct lines answer_excerpt(struct answer answer, size_t width, struct arena *arena) {
    static const char CUT[] = "...";
    struct lines lines = {.arena = arena};
    const size_t count = count_lines(answer.text);
    const size_t shown = count <= MOST_WHOLE_LINES ? count : EXCERPT_LINES;
    for (size_t i = 0; i < shown; i++) {
        struct text line = take_line(&answer.text);
        if (line.length > width && width > strlen(CUT)) {
            line =
                text_of(must_format(arena, "%.*s%s", (int)(width - strlen(CUT)), line.bytes, CUT));
        }
        lines_add(&lines, line);
    }
    if (count == 0) {
        lines_add(&lines, text_of(tr("(nothing is printed)")));
    } else if (shown < count) {
        lines_add(&lines, text_of(must_format(arena, tr("... %zu lines in all"), count)));
    }
    return lines;
}
