/* The edges of a graph while it is being made. */
#ifndef PURI_EDGE_LIST_H
#define PURI_EDGE_LIST_H

#include "format/check/graph_check.h"
#include "format/generate/strategy.h"

/* Where an edge's further items lie between their bounds, if its graph says so. */
enum { FREE_WEIGHT, LEAST_WEIGHT, GREATEST_WEIGHT = LEAST_WEIGHT + (1 << 24) };

static const uint32_t NO_VERTEX = UINT32_MAX;

struct edge_list {
    const struct graph_rules *rules;
    uint32_t vertices;
    size_t wanted;
    size_t count;
    struct edge *edges;
    uint32_t *weights;
    struct hash_table taken;
    /* If not 0, the spanning tree's edges point either way, and this is the seed of an acyclic
     * graph's topological order. Otherwise both follow the order of the vertices. */
    uint64_t scramble;
};

/* False if the list is full, or the edge would break a rule. */
bool add_edge(struct edge_list *list, struct edge edge, uint32_t weight);

/* make_hard_edges.c: for a topology from TOPOLOGY_LONG_PATH on, and at least 4 vertices. The list
 * may be left short, but is connected if it must be. */
void add_hard_edges(struct edge_list *list, enum topology topology);

#endif
