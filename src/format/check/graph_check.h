/* Holds a list of edges to a graph's rules. */
#ifndef PURI_GRAPH_CHECK_H
#define PURI_GRAPH_CHECK_H

#include "format/parse/description.h"

/* Vertices are counted from 0. */
struct edge {
    uint32_t from;
    uint32_t to;
};

static inline struct edge reversed(struct edge edge) {
    return (struct edge){edge.to, edge.from};
}

/* The same for edges that a simple graph may not both have. */
long long edge_key(const struct graph_rules *rules, struct edge edge);

/* Union-find. `parents` starts as 0, 1, 2..., and the root of a component is its least vertex. */
uint32_t find_root(uint32_t *parents, uint32_t vertex);
/* False if the ends were connected already. */
bool unite(uint32_t *parents, struct edge edge);

/* Answers whether one vertex reaches another, and remembers its searches. Start from `{0}`. */
struct search {
    struct arena arena;
    uint32_t *first_arc; /* by vertex; arcs are numbered from 1, so that 0 can end a list */
    uint32_t *next_arc;
    uint32_t *heads;  /* where each arc leads */
    uint32_t *rounds; /* by vertex: the latest search that came to it, or 0 */
    uint32_t *queue;  /* what the latest search came to, nearest first */
    size_t reached;
    uint32_t round;
    bool is_one_way;
};

void search_open(struct search *search, bool is_one_way, size_t vertices, const struct edge *edges,
                 size_t count);
bool search_reaches(struct search *search, struct edge ends);
void search_close(struct search *search);

/* NULL, or what is wrong (N_); then `*culprit` is the edge at fault, or 0 if none is alone. */
const char *graph_fault(const struct graph_rules *rules, size_t vertices, const struct edge *edges,
                        size_t count, size_t *culprit);

#endif
