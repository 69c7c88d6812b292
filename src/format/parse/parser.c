#include "format/parse/parser.h"

#include "base/utf8.h"
#include "memory/must.h"
#include "text/saved_text.h"

static const struct {
    uint32_t code;
    const char *plain;
} SIGNS[] = {{0x2264, "<="}, {0x2266, "<="}, {0x2A7D, "<="}, {0x2265, ">="}, {0x2267, ">="},
             {0x2A7E, ">="}, {0x2260, "!="}, {0xD7, "*"},    {0xB7, "*"},    {0x22C5, "*"},
             {0x2212, "-"},  {0x2013, "-"},  {0x201C, "\""}, {0x201D, "\""}, {0x2018, "'"},
             {0x2019, "'"},  {0x2026, ".."}, {'\t', " "},    {'\r', "\n"},   {0, "\x7F"}};
static const uint32_t RAISED_DIGITS[] = {0x2070, 0xB9,   0xB2,   0xB3,   0x2074,
                                         0x2075, 0x2076, 0x2077, 0x2078, 0x2079};

static void write_plain(struct writer *out, uint32_t code, struct text spelt, bool *is_raised) {
    bool was_raised = *is_raised;
    *is_raised = false;
    for (size_t i = 0; i < COUNT_OF(RAISED_DIGITS); i++) {
        if (code == RAISED_DIGITS[i]) {
            write_format(out, "%s%zu", was_raised ? "" : "^", i);
            *is_raised = true;
            return;
        }
    }
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        spelt = code == SIGNS[i].code ? text_of(SIGNS[i].plain) : spelt;
    }
    if (code > 0xFF00 && code < 0xFF5F) {
        write_char(out, (char)(code - 0xFF00 + ' '));
    } else if (is_odd_space(code)) {
        write_char(out, ' ');
    } else {
        write_bytes(out, spelt.bytes, spelt.length);
    }
}

char *plain_source(struct text source, struct arena *arena) {
    source = without_byte_order(source, arena);
    struct writer out = {0};
    bool is_raised = false;
    for (size_t at = 0; at < source.length;) {
        struct character next = utf8_decode(source.bytes + at, source.length - at);
        if (next.code != '\r' || at + 1 == source.length || source.bytes[at + 1] != '\n') {
            write_plain(&out, next.code, (struct text){source.bytes + at, next.length}, &is_raised);
        }
        at += next.length;
    }
    char *plain = must_string(arena, must_text(&out));
    writer_release(&out);
    return plain;
}

void parse_error(struct parser *parser, const char *where, const char *format, ...) {
    if (parser_ok(parser)) {
        va_list arguments;
        va_start(arguments, format);
        vfail(&parser->error, PURI_INVALID_INPUT, format, arguments);
        va_end(arguments);
        parser->error.line = parser->line;
        parser->error.column = 1;
        for (const char *at = parser->line_start; at < where; at++) {
            parser->error.column += (*at & 0xC0) != 0x80;
        }
    }
    parser->at = "";
}

void parse_error_expecting(struct parser *parser, const char *what) {
    const char *at = parser->at;
    size_t spaces = strspn(at, " ");
    parse_error(parser, at, N_("expected %s, found %s"), what,
                at[spaces] ? quote(at, spaces + strcspn(at + spaces, " ")).text
                           : N_("the end of the line"));
}

void skip_spaces(struct parser *parser) {
    parser->at += strspn(parser->at, " ");
}

bool is_line_over(struct parser *parser) {
    skip_spaces(parser);
    return *parser->at == '\0' || *parser->at == '#' || !parser_ok(parser);
}

bool take(struct parser *parser, const char *sign) {
    const char *at = parser->at + (parser->allows_spaces ? strspn(parser->at, " ") : 0);
    bool is_there = parser_ok(parser) && strncmp(at, sign, strlen(sign)) == 0;
    parser->at = is_there ? at + strlen(sign) : parser->at;
    return is_there;
}

struct text name_ahead(const struct parser *parser) {
    const char *end = parser->at;
    while (((*end | 0x20) >= 'a' && (*end | 0x20) <= 'z') || *end == '_' || (*end & 0x80) ||
           (end != parser->at && is_digit(*end))) {
        end++;
    }
    return (struct text){parser->at, (size_t)(end - parser->at)};
}

bool take_keyword(struct parser *parser, const char *keyword) {
    skip_spaces(parser);
    struct text name = name_ahead(parser);
    const char *after = name.bytes + name.length;
    const bool is_there = same_text(name, text_of(keyword)) && *after != ':' && *after != '[' &&
                          (after[strspn(after, " ")] != '|' || parser->allows_spaces ||
                           strcmp(keyword, "require") == 0);
    parser->at += is_there ? name.length : 0;
    return is_there;
}

struct text take_quoted(struct parser *parser) {
    skip_spaces(parser);
    const char *start = parser->at;
    const char *end = *start == '"' || *start == '\'' ? strchr(start + 1, *start) : NULL;
    if (!end || end == start + 1) {
        parse_error_expecting(parser, N_("something between two quotes, such as \"a\""));
        return text_of("?");
    }
    parser->at = end + 1;
    return (struct text){start + 1, (size_t)(end - start - 1)};
}

char *copy_word(struct parser *parser, struct text word) {
    if (!is_utf8(word)) {
        parse_error(parser, word.bytes,
                    N_("this word is not UTF-8; save the description as UTF-8"));
    }
    return must_string(parser->arena, word);
}

struct part *add_part(struct parser *parser, enum part_kind kind) {
    struct description *description = parser->description;
    struct part *part = must_take(parser->arena, 1, sizeof *part);
    struct part *parent = parser->open;
    size_t number = description->part_count++;
    *part = (struct part){kind, number, number, number, parser->line, parent, .name = NULL};
    if (parent) {
        part->loop = is_loop(parent) ? parent : parent->loop;
        *(parser->last_child ? &parser->last_child->next : &parent->first) = part;
    }
    for (; parent; parent = parent->parent) {
        parent->last = number;
    }
    parser->last_child = part;
    return part;
}

struct part *open_part(struct parser *parser, enum part_kind kind) {
    parser->open = add_part(parser, kind);
    parser->last_child = NULL;
    return parser->open;
}

void close_part(struct parser *parser) {
    parser->last_child = parser->open;
    parser->open = parser->open->parent;
}

struct aggregate *add_aggregate(struct parser *parser, enum aggregate_kind kind, struct part *item,
                                struct part *scope) {
    struct description *description = parser->description;
    if (description->aggregate_count == MOST_AGGREGATES) {
        parse_error(parser, parser->at,
                    N_("a description may use sum, count, distinct and the like %d times in all"),
                    MOST_AGGREGATES);
        description->aggregate_count--;
    }
    unsigned number = description->aggregate_count++;
    description->aggregates[number] = (struct aggregate){kind, number, item, .scope = scope};
    for (struct part *named = parser->last_named; named; named = named->named_before) {
        named->feeds |= (uint64_t)(named->slot == item->slot) << number;
    }
    item->feeds |= (uint64_t)!is_loop(item) << number;
    if (scope) {
        scope->restarts |= (uint64_t)1 << number;
    }
    return &description->aggregates[number];
}
