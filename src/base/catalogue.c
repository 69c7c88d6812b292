/* Searches what msgfmt made. A .mo file has two tables of (length, offset) pairs: the phrases in
 * strcmp order, and their translations. The build asks msgfmt for little-endian numbers. */
#include "base/catalogue.h"

#include "base/embedded.h"

#include <string.h>

extern const struct embedded_file EMBEDDED_CATALOGUE[];

enum { COUNT_AT = 8, PHRASES_AT = 12, TRANSLATIONS_AT = 16, PAIR_SIZE = 8, OFFSET_IN_PAIR = 4 };

static size_t number_at(size_t offset) {
    const unsigned char *bytes = (const unsigned char *)EMBEDDED_CATALOGUE->bytes + offset;
    return bytes[0] | (size_t)bytes[1] << 8 | (size_t)bytes[2] << 16 | (size_t)bytes[3] << 24;
}

static const char *entry(size_t table_at, size_t index) {
    return EMBEDDED_CATALOGUE->bytes +
           number_at(number_at(table_at) + index * PAIR_SIZE + OFFSET_IN_PAIR);
}

const char *catalogue_korean(const char *phrase) {
    size_t low = 1; /* entry 0, for the empty phrase, is the catalogue's own header */
    size_t high = number_at(COUNT_AT);
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        int order = strcmp(phrase, entry(PHRASES_AT, middle));
        if (order == 0) {
            return entry(TRANSLATIONS_AT, middle);
        }
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return phrase;
}
