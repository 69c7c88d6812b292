#include "text/saved_text.h"

#include "base/utf8.h"
#include "memory/must.h"

#include <ctype.h>

static void write_character(struct writer *out, uint32_t code) {
    static const unsigned char LEADS[] = {0x00, 0xC0, 0xE0, 0xF0};
    int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    write_char(out, (char)(LEADS[following] | code >> 6 * following));
    while (following-- != 0) {
        write_char(out, (char)(0x80 | (code >> 6 * following & 0x3F)));
    }
}

struct text without_byte_order(struct text saved, struct arena *arena) {
    bool is_little_endian = text_opens_with(saved, "\xFF\xFE");
    if (!is_little_endian && !text_opens_with(saved, "\xFE\xFF")) {
        size_t mark = text_opens_with(saved, "\xEF\xBB\xBF") ? 3 : 0;
        return (struct text){saved.bytes + mark, saved.length - mark};
    }
    struct writer out = {0};
    const unsigned char *bytes = (const unsigned char *)saved.bytes;
    uint32_t high = 0; /* the first half of a surrogate pair; a half alone is dropped */
    for (size_t at = 2; at + 1 < saved.length; at += 2) {
        const uint32_t unit = bytes[at + is_little_endian] * 256U + bytes[at + !is_little_endian];
        if (unit < 0xD800 || unit > 0xDFFF) {
            write_character(&out, unit);
        } else if (unit >= 0xDC00 && high != 0) {
            write_character(&out, 0x10000 + ((high - 0xD800) << 10) + (unit - 0xDC00));
        }
        high = unit >= 0xD800 && unit < 0xDC00 ? unit : 0;
    }
    return must_keep(arena, &out);
}

/* The syllable that a jamo makes with what stands before it, or 0 (Unicode, section 3.12). */
static uint32_t joined_hangul(uint32_t before, uint32_t jamo) {
    enum { LEADS = 19, VOWELS = 21, TAILS = 28 };
    enum { FIRST_LEAD = 0x1100, FIRST_VOWEL = 0x1161, NO_TAIL = 0x11A7, FIRST_SYLLABLE = 0xAC00 };
    const uint32_t lead = before - FIRST_LEAD;
    const uint32_t vowel = jamo - FIRST_VOWEL;
    const uint32_t syllable = before - FIRST_SYLLABLE;
    const uint32_t tail = jamo - NO_TAIL;
    if (lead < LEADS && vowel < VOWELS) {
        return FIRST_SYLLABLE + (lead * VOWELS + vowel) * TAILS;
    }
    bool takes_tail = syllable < LEADS * VOWELS * TAILS && syllable % TAILS == 0;
    return takes_tail && tail != 0 && tail < TAILS ? before + tail : 0;
}

static uint32_t plain_form(uint32_t code) {
    enum { FIRST_WIDE = 0xFF01, LAST_WIDE = 0xFF5E };
    code = code >= FIRST_WIDE && code <= LAST_WIDE ? code - FIRST_WIDE + '!' : code;
    return is_odd_space(code) ? ' ' : code < 0x80 ? (uint32_t)tolower((int)code) : code;
}

char *comparable_name(struct text name, struct arena *arena) {
    struct writer out = {0};
    uint32_t before = 0;
    size_t before_at = 0;
    for (size_t at = 0; at < name.length;) {
        const struct character next = utf8_decode(name.bytes + at, name.length - at);
        const uint32_t syllable = joined_hangul(before, next.code);
        out.length = syllable != 0 ? before_at : out.length;
        before_at = out.length;
        before = syllable != 0 ? syllable : plain_form(next.code);
        if (before == next.code) {
            write_bytes(&out, name.bytes + at, next.length);
        } else {
            write_character(&out, before);
        }
        at += next.length;
    }
    return (char *)must_keep(arena, &out).bytes;
}

/* Nearly every input is ASCII throughout, and `solve` must not wait to learn that. */
static size_t ascii_blocks(struct text text) {
    enum { BLOCK = 256 };
    size_t at = 0;
    for (; at + BLOCK <= text.length; at += BLOCK) {
        unsigned char bits = 0;
        for (size_t i = 0; i < BLOCK; i++) {
            bits |= (unsigned char)text.bytes[at + i];
        }
        if (bits >= 0x80) {
            break;
        }
    }
    return at;
}

bool is_utf8(struct text text) {
    for (size_t at = ascii_blocks(text); at < text.length;) {
        struct character next = utf8_decode(text.bytes + at, text.length - at);
        if (next.code == UTF8_MALFORMED) {
            return false;
        }
        at += next.length;
    }
    return true;
}

struct text portable_source(struct text saved, struct arena *arena) {
    struct text source = without_byte_order(saved, arena);
    if (is_utf8(source)) {
        return must_copy_text(arena, source);
    }
    struct writer out = {0};
    for (size_t i = 0; i < source.length; i++) {
        unsigned char byte = (unsigned char)source.bytes[i];
        write_format(&out, byte < 0x80 ? "%c" : "_%02X", byte);
    }
    return must_keep(arena, &out);
}
