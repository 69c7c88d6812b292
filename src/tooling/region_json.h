/* Regions in a witness's JSON. */
#ifndef PURI_REGION_JSON_H
#define PURI_REGION_JSON_H

#include "puri/puri.h"

#include <jansson.h>

/* {"sizes": [...], "cells": [[...], ...]}: each cell has its region, from 1, or 0 for none. */
json_t *json_of_regions(const puri_grid *grid, const puri_regions *regions);

#endif
