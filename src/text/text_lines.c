#include "text/text_lines.h"

struct text take_line(struct text *text) {
    const char *end = memchr(text->bytes, '\n', text->length);
    struct text line = {text->bytes, end ? (size_t)(end - text->bytes) : text->length};
    size_t taken = line.length + (end != NULL);
    *text = (struct text){text->bytes + taken, text->length - taken};
    return line;
}

size_t count_lines(struct text text) {
    size_t count = 0;
    for (; text.length != 0; count++) {
        take_line(&text);
    }
    return count;
}

struct text nth_line(struct text text, size_t number) {
    for (; number > 1 && text.length != 0; number--) {
        take_line(&text);
    }
    return number == 1 ? take_line(&text) : text_of("");
}

struct text text_after(struct text text, const char *marker) {
    const char *found = memmem(text.bytes, text.length, marker, strlen(marker));
    if (!found) {
        return (struct text){NULL, 0};
    }
    found += strlen(marker);
    return (struct text){found, text.length - (size_t)(found - text.bytes)};
}
