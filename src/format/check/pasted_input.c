#include "format/check/pasted_input.h"

#include "base/titles.h"
#include "base/utf8.h"
#include "memory/must.h"
#include "text/saved_text.h"
#include "text/text_lines.h"

/* '\0' for a character that stays as it is. */
static char plain_form(uint32_t code, struct text rest) {
    enum { MINUS_SIGN = 0x2212, WIDE_ZERO = 0xFF10 };
    if (code == '\r' && (rest.length == 0 || rest.bytes[0] != '\n')) {
        return '\n';
    }
    if (code >= WIDE_ZERO && code <= WIDE_ZERO + 9) {
        return (char)('0' + code - WIDE_ZERO);
    }
    return (char)(code == MINUS_SIGN ? '-' : is_odd_space(code) ? ' ' : '\0');
}

struct text as_if_typed(struct text pasted, struct arena *arena) {
    pasted = without_byte_order(pasted, arena);
    char *bytes = must_take(arena, pasted.length + 1, 1);
    size_t length = 0;
    while (pasted.length != 0) {
        const struct character next = utf8_decode(pasted.bytes, pasted.length);
        const struct text rest = {pasted.bytes + next.length, pasted.length - next.length};
        const char plain = plain_form(next.code, rest);
        memcpy(bytes + length, plain ? &plain : pasted.bytes, plain ? 1 : next.length);
        length += plain ? 1 : next.length;
        pasted = rest;
    }
    const size_t title = example_title_length((struct text){bytes, length});
    struct text typed = {bytes + title, length - title};
    if (title != 0) {
        take_line(&typed);
    }
    return typed;
}

struct text without_opening_blanks(struct text input) {
    size_t start = 0;
    for (size_t at = 0; at < input.length && is_blank(input.bytes[at]); at++) {
        start = input.bytes[at] == '\n' ? at + 1 : start;
    }
    return (struct text){input.bytes + start, input.length - start};
}
