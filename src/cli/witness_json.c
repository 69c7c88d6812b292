#include "cli/witness_json.h"

#include "cli/json_output.h"

#include <stdio.h>

static json_t *json_of_piece(const struct witness_piece *piece) {
    switch (piece->kind) {
    case PIECE_BOOL:
        return json_boolean(piece->number);
    case PIECE_NUMBER:
        return json_integer(piece->number);
    case PIECE_TEXT:
        return json_of_text(piece->text);
    default:
        return json_null();
    }
}

/* Jansson cannot print a part of a value, so the brackets and commas between its values are ours.
 */
static void print_piece(void *context, const struct witness_piece *piece) {
    static const char BRACKETS[] = {
        [PIECE_LIST] = '[', [PIECE_LIST_END] = ']', [PIECE_RECORD] = '{', [PIECE_RECORD_END] = '}'};
    bool *needs_comma = context;
    if (*needs_comma && piece->kind != PIECE_LIST_END && piece->kind != PIECE_RECORD_END) {
        putchar(',');
    }
    if (piece->name) {
        print_json_value(json_string(piece->name), 0);
        putchar(':');
    }
    if (BRACKETS[piece->kind] != '\0') {
        putchar(BRACKETS[piece->kind]);
    } else {
        print_json_value(json_of_piece(piece), 0);
    }
    *needs_comma = piece->kind != PIECE_LIST && piece->kind != PIECE_RECORD;
}

struct witness_sink json_printing_sink(bool *needs_comma) {
    return (struct witness_sink){print_piece, needs_comma};
}
