#include "text/shell_words.h"

#include "memory/must.h"

#include <ctype.h>

const char *shell_word(const char *word, struct arena *arena) {
    bool is_plain = word[0] != '\0';
    for (const unsigned char *at = (const unsigned char *)word; *at != '\0'; at++) {
        is_plain &= isalnum(*at) || *at >= 0x80 || strchr("+,-./:=@_", *at);
    }
    if (is_plain) {
        return word;
    }
    const char *quoted = "";
    for (const char *mark; (mark = strchr(word, '\'')); word = mark + 1) {
        quoted = must_format(arena, "%s%.*s'\\''", quoted, (int)(mark - word), word);
    }
    return must_format(arena, "'%s%s'", quoted, word);
}
