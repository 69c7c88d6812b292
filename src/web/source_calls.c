/* A learner's source as it reaches the page: its text, and its language. */
#include "base/sizes.h"
#include "language/toolchain.h"
#include "text/paths.h"
#include "text/saved_text.h"
#include "web/calls.h"

/* puri cannot build it, but the page offers inputs to run it on. */
static const struct toolchain SWIFT = {.names = {"swift"},
                                       .signs = "import Foundation|readLine ( ) !|func _ (|let _ "
                                                "=|guard let|if let|) -> Int|Int (|print ("};

static const struct toolchain *language_of_name(const char *name) {
    return strcmp(extension_of(name), ".swift") == 0 ? &SWIFT : toolchain_of_file(name);
}

/* The first that has the most of its signs there, or NULL. Swift reads much as Kotlin does. */
static const struct toolchain *language_of_source(struct text source, struct arena *arena) {
    const struct toolchain *best = NULL;
    for (size_t i = 0, most = 0; i <= TOOLCHAIN_COUNT; i++) {
        const struct toolchain *each = i < TOOLCHAIN_COUNT ? TOOLCHAINS[i] : &SWIFT;
        const struct syntax *syntax = each->syntax ? each->syntax : TOOLCHAIN_KOTLIN.syntax;
        const size_t count = count_phrases(read_code(syntax, source, arena), each->signs);
        best = count > most ? each : best;
        most = larger(most, count);
    }
    return best;
}

json_t *recognise_call(const json_t *request, struct arena *arena) {
    const struct toolchain *found =
        language_of_name(comparable_name(text_field(request, "fileName"), arena));
    found = found ? found : language_of_source(text_field(request, "source"), arena);
    return json_of_string(found && found->signs ? found->names[0] : NULL);
}

/* Null for a file that is neither UTF-8 nor UTF-16, which the browser then reads as CP949. */
json_t *read_source_call(const json_t *request, struct arena *arena) {
    const struct text text = without_byte_order(bytes_field(request, "bytes"), arena);
    json_t *json = json_stringn(text.bytes, text.length);
    return json ? json : json_null();
}

/* JavaScript counts in UTF-16. */
static size_t count_units(const char *from, const char *to) {
    size_t units = 0;
    for (const unsigned char *at = (const void *)from; at < (const unsigned char *)to; at++) {
        units += (size_t)((*at & 0xC0) != 0x80) + (*at >= 0xF0);
    }
    return units;
}

json_t *tokens_call(const json_t *request, struct arena *arena) {
    static const char *const KINDS[] = {"",        "word",      "number",
                                        "string",  "character", "operator",
                                        "comment", "directive", "directiveEnd"};
    const struct text source = text_field(request, "source");
    const struct syntax *syntax = toolchain_named(text_field(request, "language").bytes)->syntax;
    json_t *tokens = json_array();
    const char *counted = source.bytes;
    size_t start = 0;
    for (const struct token *at = read_tokens(syntax, source, arena); at->kind != TOKEN_END; at++) {
        start += count_units(counted, at->text.bytes);
        counted = at->text.bytes;
        json_array_append_new(tokens,
                              json_pack("{s:s, s:o, s:o, s:o}", "kind", KINDS[at->kind], "text",
                                        json_stringn(at->text.bytes, at->text.length), "start",
                                        json_of_size(start), "line", json_of_size(at->line)));
    }
    return tokens;
}
