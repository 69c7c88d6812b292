#include "cli/witness_json.h"

#include "report/render/json.h"

/* Jansson cannot write a part of a value, so it spells the strings and the rest is set round them.
 */
void write_witness_piece(void *context, const struct witness_piece *piece) {
    static const char *const SPELLINGS[] = {[PIECE_NULL] = "null",
                                            [PIECE_LIST] = "[",
                                            [PIECE_LIST_END] = "]",
                                            [PIECE_RECORD] = "{",
                                            [PIECE_RECORD_END] = "}"};
    struct json_stream *stream = context;
    struct writer *out = &stream->out;
    if (stream->needs_comma && piece->kind != PIECE_LIST_END && piece->kind != PIECE_RECORD_END) {
        write_char(out, ',');
    }
    if (piece->name) {
        write_json(out, json_string(piece->name), 0);
        write_char(out, ':');
    }
    if (piece->kind == PIECE_NUMBER) {
        write_integer(out, piece->number, ' ');
        out->length -= writer_ok(out); /* takes the space back */
    } else if (piece->kind == PIECE_TEXT) {
        write_json(out, json_of_text(piece->text), 0);
    } else if (piece->kind == PIECE_BOOL) {
        write_json(out, json_boolean(piece->number), 0);
    } else {
        write_string(out, SPELLINGS[piece->kind]);
    }
    stream->needs_comma = piece->kind != PIECE_LIST && piece->kind != PIECE_RECORD;
}
