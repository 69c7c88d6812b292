#include "language/edits/source_outline.h"

size_t next_among(const struct outline *outline, size_t at, const char *spellings) {
    while (at < outline->count && outline->partners[at] >= at && !is_at(outline, at, spellings)) {
        at = outline->partners[at] + 1;
    }
    return at;
}

bool has_among(const struct outline *outline, size_t first, size_t end, const char *spellings) {
    while (first < end && !is_at(outline, first, spellings)) {
        first++;
    }
    return first < end;
}

bool begins_line(const struct outline *outline, size_t at) {
    if (at == 0 || at >= outline->count) {
        return true;
    }
    const size_t from = offset_after(outline, at - 1);
    const char *end = memchr(outline->source.bytes + from, '\n', outline->tokens[at].offset - from);
    return end && end[-1] != '\\';
}

struct text indentation_of(const struct outline *outline, size_t at) {
    const char *start = outline->tokens[at].text.bytes;
    while (start != outline->source.bytes && start[-1] != '\n') {
        start--;
    }
    return (struct text){start, strspn(start, " \t")};
}
