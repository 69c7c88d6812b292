/* A description of a function. Its parts are the usual ones, but each is given the brackets or
 * quotes that make it a value in JSON, and each argument has a line of the input to itself. */
#include "format/parse/numeral.h"
#include "format/parse/parser.h"
#include "memory/must.h"

void parse_function(struct parser *parser) {
    if (parser->description->part_count != 1) {
        parse_error(parser, parser->line_start,
                    N_("`function` comes before all that is described"));
    }
    struct description *description = parser->description;
    description->is_function = true;
    skip_spaces(parser);
    const struct text name = name_ahead(parser);
    if (name.length != 0 && !same_text(name, text_of("unordered"))) {
        description->function_name = copy_word(parser, name);
        parser->at += name.length;
    }
    if (take_keyword(parser, "unordered")) {
        const long long levels = is_line_over(parser) ? 1 : parse_count(parser)->range.low;
        description->unordered = (unsigned)clamped(levels, (struct range){0, DEEPEST_NESTING});
    }
}

const char *take_label(struct parser *parser) {
    const struct text name = name_ahead(parser);
    const char *after = name.bytes + name.length + strspn(name.bytes + name.length, " ");
    if (!parser->description->is_function || name.length == 0 || *after != '=') {
        return NULL;
    }
    parser->at = after + 1;
    return copy_word(parser, name);
}

static void refuse(struct parser *parser, const struct part *part, const char *reason) {
    parser->line = part->line;
    parse_error(parser, parser->line_start, "%s", reason);
}

static bool is_value(const struct part *part) {
    return !part->is_hidden && part->kind != PART_REQUIRE;
}

static bool is_string(const struct part *item) {
    bool is_bare = !item->letters && item->digits == 0;
    for (size_t i = 0; i < item->word_count; i++) {
        const char *word = item->words[i];
        is_bare &= parse_number(text_of(word), 0, true, &(long long){0}) ||
                   strcmp(word, "true") == 0 || strcmp(word, "false") == 0;
    }
    return !is_bare;
}

/* The items keep the layout that they would have on a line of their own. */
static void make_string(struct part *line) {
    line->opening = line->closing = "\"";
    for (struct part *part = line->first; part; part = part->next) {
        struct part *item = part->is_array ? part->first : part;
        item->has_separators = true;
        item->separator = item->separator ? item->separator : part == line->first ? "" : " ";
        part->separator = part->separator ? part->separator : " ";
    }
}

/* A line or a block with just one value stands for that, and with several is a list. */
static void punctuate(struct parser *parser, struct part *part) {
    if (part->kind == PART_LINE && part->has_separators) {
        make_string(part);
        return;
    }
    if (part->kind == PART_UNTIL || (part->graph && part->graph->no_child)) {
        refuse(parser, part, N_("an argument cannot take this form; use `let` and `repeat`"));
    }
    size_t values = 0;
    for (struct part *child = part->first; child; child = child->next) {
        if (is_value(child)) {
            punctuate(parser, child);
            values++;
        }
    }
    part->separator = "";
    part->has_separators = true;
    if (part->kind < PART_GRID) {
        part->opening = part->closing = is_string(part) ? "\"" : "";
    } else {
        const bool is_list =
            part->kind == PART_REPEAT || (part->kind != PART_EITHER && values != 1);
        part->opening = is_list ? "[" : NULL;
        part->closing = is_list ? "]" : "";
    }
}

static void add_argument(struct parser *parser, struct part *part, const char *name) {
    if (!name) {
        refuse(parser, part, N_("name this argument, as in board = grid N M 0..1"));
        return;
    }
    punctuate(parser, part);
    part->closing = must_format(parser->arena, "%s\n", part->closing);
    string_list_add(&parser->description->arguments, name);
}

void finish_function(struct parser *parser) {
    struct description *description = parser->description;
    description->arguments = string_list_new(parser->arena);
    for (struct part *part = description->root->first; part; part = part->next) {
        if (part->kind == PART_LINE && !part->label && !part->has_separators) {
            part->closing = "";
            for (struct part *item = part->first; item; item = item->next) {
                add_argument(parser, item, (item->is_array ? item->first : item)->name);
            }
        } else if (is_value(part)) {
            add_argument(parser, part, part->label);
        }
    }
    if (description->arguments.count == 0) {
        refuse(parser, description->root, N_("describe an argument, such as n:1..100"));
    }
}
