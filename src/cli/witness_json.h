/* Writes a witness as compact JSON while it is being told. */
#ifndef PURI_WITNESS_JSON_H
#define PURI_WITNESS_JSON_H

#include "base/writer.h"
#include "tooling/witness_sink.h"

struct json_stream {
    struct writer out;
    bool needs_comma;
};

/* A sink's `take`, whose context is a json_stream. */
void write_witness_piece(void *context, const struct witness_piece *piece);

#endif
