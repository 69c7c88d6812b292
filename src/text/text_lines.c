#include "text/text_lines.h"

struct text take_line(struct text *text) {
    const char *end = memchr(text->bytes, '\n', text->length);
    struct text line = {text->bytes, end ? (size_t)(end - text->bytes) : text->length};
    size_t taken = line.length + (end != NULL);
    *text = (struct text){text->bytes + taken, text->length - taken};
    return line;
}

struct text take_word(struct text *text) {
    size_t start = 0;
    while (start < text->length && is_blank(text->bytes[start])) {
        start++;
    }
    size_t end = start;
    while (end < text->length && !is_blank(text->bytes[end])) {
        end++;
    }
    const struct text word = {text->bytes + start, end - start};
    *text = (struct text){text->bytes + end, text->length - end};
    return word;
}

bool same_words(struct text one, struct text other) {
    while (one.length != 0 || other.length != 0) {
        if (!same_text(take_word(&one), take_word(&other))) {
            return false;
        }
    }
    return true;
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

/* Packages carry this file to compilers that know only the standard library. */
struct text without_final_blanks(struct text text) {
    while (text.length != 0 && is_blank(text.bytes[text.length - 1])) {
        text.length--;
    }
    return text;
}

struct text text_after(struct text text, const char *marker) {
    const size_t length = strlen(marker);
    for (size_t at = 0; at + length <= text.length; at++) {
        if (text.bytes[at] == marker[0] && memcmp(text.bytes + at, marker, length) == 0) {
            return (struct text){text.bytes + at + length, text.length - at - length};
        }
    }
    return (struct text){NULL, 0};
}
