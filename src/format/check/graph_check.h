/* Holds a list of edges to a graph's rules. */
#ifndef PURI_GRAPH_CHECK_H
#define PURI_GRAPH_CHECK_H

#include "format/parse/description.h"

/* Vertices are counted from 0. */
struct edge {
    uint32_t from;
    uint32_t to;
};

/* The same for edges that a simple graph may not both have. */
long long edge_key(const struct graph_rules *rules, struct edge edge);

/* Union-find. `parents` starts as 0, 1, 2..., and the root of a component is its least vertex. */
uint32_t find_root(uint32_t *parents, uint32_t vertex);
/* False if the ends were connected already. */
bool unite(uint32_t *parents, struct edge edge);

/* NULL, or what is wrong (N_); then `*culprit` is the edge at fault, or 0 if none is alone. */
const char *graph_fault(const struct graph_rules *rules, size_t vertices, const struct edge *edges,
                        size_t count, size_t *culprit);

#endif
