#include "text/jvm_source.h"

#include "memory/must.h"
#include "text/source_words.h"

static void blank(char *copy, struct text source, struct text word) {
    memset(copy + (word.bytes - source.bytes), ' ', word.length);
}

/* It is a keyword in both languages, and Kotlin's annotations of the file may come before it. */
struct text without_package(struct text source, bool *had_package, struct arena *arena) {
    char *copy = must_string(arena, source);
    struct text rest = source;
    struct text word;
    do {
        word = take_source_word(&rest);
        *had_package = is_source_word(word, "package");
    } while (!*had_package && word.length != 0 && !is_source_word(word, "{"));
    if (*had_package) {
        do {
            blank(copy, source, word);
            blank(copy, source, take_source_word(&rest));
            word = take_source_word(&rest);
        } while (is_source_word(word, "."));
        if (is_source_word(word, ";")) {
            blank(copy, source, word);
        }
    }
    return (struct text){copy, source.length};
}

static bool opens_type(struct text word) {
    return is_source_word(word, "class") || is_source_word(word, "interface") ||
           is_source_word(word, "enum") || is_source_word(word, "record");
}

/* In a compact source file of Java 25, methods stand outside any class too. */
struct text without_public_types(struct text source, const char **name, struct arena *arena) {
    char *copy = must_string(arena, source);
    *name = NULL;
    struct text rest = source;
    struct text modifier = {0};
    int depth = 0;
    for (struct text word; (word = take_source_word(&rest)).length != 0;) {
        depth += is_source_word(word, "{") - is_source_word(word, "}");
        if (depth != 0 || is_source_word(word, ";")) {
            modifier.length = 0;
        } else if (is_source_word(word, "public")) {
            modifier = word;
        } else if (modifier.length != 0 && opens_type(word)) {
            blank(copy, source, modifier);
            word = take_source_word(&rest);
            *name = *name ? *name : must_format(arena, "%.*s", (int)word.length, word.bytes);
        }
    }
    return (struct text){copy, source.length};
}
