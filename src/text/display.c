#include "text/display.h"

#include "base/utf8.h"
#include "memory/must.h"

#include <string.h>

/* wcwidth would need a UTF-8 locale to be installed. */
static size_t character_width(uint32_t code) {
    static const struct {
        uint32_t first, last;
        size_t width;
    } RANGES[] = {
        {0x0300, 0x036F, 0}, {0x1100, 0x115F, 2}, {0x1160, 0x11FF, 0},   {0x2E80, 0xA4CF, 2},
        {0xAC00, 0xD7A3, 2}, {0xF900, 0xFAFF, 2}, {0xFE00, 0xFE0F, 0},   {0xFE30, 0xFE6F, 2},
        {0xFF00, 0xFF60, 2}, {0xFFE0, 0xFFE6, 2}, {0x1F300, 0x1FAFF, 2}, {0x20000, 0x3FFFD, 2},
    };
    for (size_t i = 0; i < COUNT_OF(RANGES) && code >= RANGES[i].first; i++) {
        if (code <= RANGES[i].last) {
            return RANGES[i].width;
        }
    }
    return 1;
}

size_t display_width(struct text text) {
    size_t width = 0;
    bool in_colour_sequence = false;
    for (size_t at = 0; at < text.length;) {
        struct character next = utf8_decode(text.bytes + at, text.length - at);
        in_colour_sequence |= next.code == '\033';
        width += in_colour_sequence ? 0 : character_width(next.code);
        in_colour_sequence &= next.code != 'm';
        at += next.length;
    }
    return width;
}

char *harmless(struct arena *arena, struct text text) {
    enum { MOST_SHOWN_PER_BYTE = 4 };
    char *shown = must_take(arena, text.length + UTF8_SHOWN_SIZE, MOST_SHOWN_PER_BYTE);
    char *end = shown;
    for (size_t at = 0; at < text.length;) {
        if (text.bytes[at] >= ' ' && text.bytes[at] <= '~') {
            *end++ = text.bytes[at++];
        } else {
            at += utf8_show(text.bytes + at, text.length - at, end);
            end += strlen(end);
        }
    }
    return shown;
}

const char *clipped(struct text text, size_t most_bytes, struct arena *arena) {
    size_t length = 0;
    while (length < text.length && length < most_bytes) {
        length += utf8_decode(text.bytes + length, text.length - length).length;
    }
    return must_format(arena, "%s%s", harmless(arena, (struct text){text.bytes, length}),
                       length < text.length ? "..." : "");
}
