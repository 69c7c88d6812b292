/* The parts that witnesses share, as JSON. There as in pictures, everything counts from 1. */
#ifndef PURI_WITNESS_JSON_H
#define PURI_WITNESS_JSON_H

#include "puri/puri.h"

#include <jansson.h>

json_t *json_of_size(size_t value);

/* [row, column] */
json_t *json_of_cell(puri_cell cell);
json_t *json_of_cells(const puri_cell *cells, size_t count);

/* One string to a row. */
json_t *json_of_grid(const puri_grid *grid);

#endif
