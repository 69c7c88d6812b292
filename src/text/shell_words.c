#include "text/shell_words.h"

#include "memory/must.h"
#include "text/display.h"

#include <ctype.h>

/* For a word that cannot be shown as it is: $'...' spells any byte in octal. */
static const char *spelt_out(const char *word, struct arena *arena) {
    const char *spelt = "";
    for (const unsigned char *at = (const unsigned char *)word; *at != '\0'; at++) {
        const bool is_plain = *at >= ' ' && *at <= '~' && *at != '\'' && *at != '\\';
        spelt = must_format(arena, is_plain ? "%s%c" : "%s\\%03o", spelt, *at);
    }
    return must_format(arena, "$'%s'", spelt);
}

const char *shell_word(const char *word, struct arena *arena) {
    if (strcmp(harmless(arena, text_of(word)), word) != 0) {
        return spelt_out(word, arena);
    }
    bool is_plain = word[0] != '\0' && word[0] != '=';
    for (const unsigned char *at = (const unsigned char *)word; *at != '\0'; at++) {
        is_plain &= isalnum(*at) || *at >= 0x80 || strchr("+,-./:=@_", *at);
    }
    if (is_plain) {
        return word;
    }
    return must_format(arena, "'%s'", must_replace(arena, text_of(word), "'", "'\\''").bytes);
}

const char *shell_path(const char *path, struct arena *arena) {
    return shell_word(path[0] == '-' ? must_format(arena, "./%s", path) : path, arena);
}
