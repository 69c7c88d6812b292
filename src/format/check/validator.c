#include "format/check/validator.h"

#include "memory/must.h"

bool reject(struct validator *validator, const char *where, const char *format, ...) {
    validator->error_at = where;
    if (!validator->is_trying) {
        va_list arguments;
        va_start(arguments, format);
        vfail(&validator->error, PURI_INVALID_INPUT, format, arguments);
        va_end(arguments);
    }
    return false;
}

bool reject_expecting(struct validator *validator, const char *where, const char *what) {
    return reject(validator, where, N_("expected %s, found %s"), what,
                  found_at(validator, where).text);
}

bool reject_count(struct validator *validator, const struct part *part, long long count) {
    return reject(validator, validator->at,
                  N_("line %zu of the description asks for %lld of something"), part->line, count);
}

struct quotation unquoted(const char *phrase) {
    struct quotation copy;
    memcpy(copy.text, phrase, strlen(phrase) + 1);
    return copy;
}

struct quotation found_at(const struct validator *validator, const char *where) {
    if (where == validator->end || validator->is_trying) {
        return unquoted(N_("the end of the input"));
    }
    if (*where == '\n' || *where == ' ' || *where == '\r') {
        return unquoted(*where == '\n'  ? N_("the end of the line")
                        : *where == ' ' ? N_("a space")
                                        : N_("a Windows line end (\\r)"));
    }
    const char *end = where + 1;
    const bool is_json = validator->walk.description->is_function;
    while (end != validator->end && end - where < 64 && !is_blank(*end) && !is_blank(*where) &&
           !(is_json && (*end == ',' || *end == ']'))) {
        end++;
    }
    return quote(where, (size_t)(end - where));
}

void note_shortfall(struct validator *validator, const struct expression *count, long long found) {
    if (count->operation == VALUE && count->part->is_hidden) {
        struct slot *slot = &validator->walk.slots[count->part->slot];
        slot->length = greater(slot->length, found);
    }
}

size_t note_node(struct validator *validator, const struct part *part, long long value) {
    struct syntax_tree *tree = validator->tree;
    if (!tree) {
        return 0;
    }
    tree->nodes = must_grow(tree->nodes, tree->count, sizeof *tree->nodes);
    tree->nodes[tree->count] = (struct node){part, value, .end = (uint32_t)tree->count + 1};
    return tree->count++;
}

void skip_blanks(struct validator *validator, bool skips_line_ends) {
    while (validator->at != validator->end && is_blank(*validator->at) &&
           (skips_line_ends || *validator->at != '\n')) {
        validator->at++;
    }
}

bool read_opening(struct validator *validator, const char *opening) {
    if (opening && is_at(validator, ']')) {
        return reject(validator, validator->at, N_("the list is too short"));
    }
    const bool has_comma =
        opening && validator->at != validator->start && needs_comma(validator->at[-1]);
    return read_closing(validator, has_comma ? "," : NULL) && read_closing(validator, opening);
}

bool read_closing(struct validator *validator, const char *closing) {
    for (; closing && *closing != '\0'; closing++, validator->at++) {
        if (!is_at(validator, *closing)) {
            return *closing == ']' && (is_at(validator, ',') || validator->at[-1] == '[')
                       ? reject(validator, validator->at, N_("the list is too long"))
                       : reject_expecting(validator, validator->at,
                                          *closing == '\n'  ? N_("the end of the line")
                                          : *closing == '[' ? N_("a list")
                                          : *closing == '"' ? N_("a double quote")
                                                            : quote(closing, 1).text);
        }
    }
    return true;
}

bool read_end_of_line(struct validator *validator) {
    bool had_item = validator->line_has_item;
    validator->line_has_item = false;
    if (validator->layout != LAYOUT_EXACT) {
        skip_blanks(validator, false);
    }
    if (is_at(validator, '\n')) {
        validator->at++;
        return true;
    }
    if (validator->layout == LAYOUT_WORDS ||
        (validator->layout == LAYOUT_LINES && (!had_item || validator->at == validator->end))) {
        return true;
    }
    const char *at = validator->at;
    at += validator->end - at > 1 && *at == ' ' && !is_blank(at[1]);
    return reject_expecting(validator, at, N_("the end of the line"));
}
