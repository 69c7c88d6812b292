#include "format/check/graph_check.h"

#include "memory/must.h"

long long edge_key(const struct graph_rules *rules, struct edge edge) {
    bool is_turned = !rules->is_directed && edge.from > edge.to;
    return is_turned ? (long long)edge.to << 32 | edge.from : (long long)edge.from << 32 | edge.to;
}

uint32_t find_root(uint32_t *parents, uint32_t vertex) {
    while (parents[vertex] != vertex) {
        vertex = parents[vertex] = parents[parents[vertex]];
    }
    return vertex;
}

bool unite(uint32_t *parents, struct edge edge) {
    uint32_t one = find_root(parents, edge.from);
    uint32_t other = find_root(parents, edge.to);
    parents[one > other ? one : other] = one > other ? other : one;
    return one != other;
}

struct graph {
    const struct graph_rules *rules;
    size_t vertices;
    const struct edge *edges;
    size_t count;
    size_t at; /* the edge being looked at */
    struct arena arena;
};

static const char *edge_fault(struct graph *graph) {
    const struct graph_rules *rules = graph->rules;
    const char *fault = NULL;
    struct hash_table seen = {0};
    for (graph->at = 0; graph->at < graph->count && !fault; graph->at += !fault) {
        struct edge edge = graph->edges[graph->at];
        if (rules->is_loopless && edge.from == edge.to) {
            fault = N_("expected two different vertices, found the same one twice");
        } else if (rules->is_ordered && edge.from > edge.to) {
            fault = N_("expected the lesser vertex first, found the greater");
        } else if (rules->is_rooted && (edge.to == 0 || (*hash_table_at(&seen, edge.to))++)) {
            fault = N_(
                "expected a parent and its child, found a vertex that has a parent or is the root");
        } else if (rules->is_simple && !rules->is_tree &&
                   (*hash_table_at(&seen, edge_key(rules, edge)))++) {
            fault = N_("expected a new edge, found one that was given before");
        }
    }
    hash_table_release(&seen);
    return fault;
}

static const char *connection_fault(struct graph *graph) {
    size_t components = graph->vertices;
    if (graph->count + 1 >= components) {
        uint32_t *parents = must_take(&graph->arena, components, sizeof *parents);
        for (uint32_t vertex = 0; vertex < components; vertex++) {
            parents[vertex] = vertex;
        }
        for (graph->at = 0; graph->at < graph->count; graph->at++) {
            if (unite(parents, graph->edges[graph->at])) {
                components--;
            } else if (graph->rules->is_tree) {
                return N_("expected a tree, found an edge that closes a cycle");
            }
        }
    }
    graph->at = 0;
    return components > 1 ? N_("expected a connected graph, found one in several pieces") : NULL;
}

/* Kahn's algorithm: removes edges whose start has none coming in, until only cycles and what they
 * lead to are left. Edges are numbered from 1 here, so that 0 can end a list. */
static const char *cycle_fault(struct graph *graph) {
    uint32_t *incoming = must_take(&graph->arena, graph->vertices, sizeof *incoming);
    uint32_t *first_out = must_take(&graph->arena, graph->vertices, sizeof *first_out);
    uint32_t *next_out = must_take(&graph->arena, graph->count + 1, sizeof *next_out);
    uint32_t *ready = must_take(&graph->arena, graph->count, sizeof *ready);
    size_t readied = 0;
    for (uint32_t i = 0; i < graph->count; i++) {
        incoming[graph->edges[i].to]++;
        next_out[i + 1] = first_out[graph->edges[i].from];
        first_out[graph->edges[i].from] = i + 1;
    }
    for (uint32_t i = 0; i < graph->count; i++) {
        ready[readied] = i + 1;
        readied += incoming[graph->edges[i].from] == 0;
    }
    for (size_t done = 0; done < readied; done++) {
        uint32_t to = graph->edges[ready[done] - 1].to;
        for (uint32_t out = --incoming[to] == 0 ? first_out[to] : 0; out; out = next_out[out]) {
            ready[readied++] = out;
        }
    }
    graph->at = 0;
    return readied < graph->count ? N_("expected a graph without cycles, found one with a cycle")
                                  : NULL;
}

const char *graph_fault(const struct graph_rules *rules, size_t vertices, const struct edge *edges,
                        size_t count, size_t *culprit) {
    struct graph graph = {rules, vertices, edges, count, .at = 0};
    const char *fault = edge_fault(&graph);
    if (!fault && rules->is_connected) {
        fault = connection_fault(&graph);
    }
    if (!fault && rules->is_acyclic) {
        fault = cycle_fault(&graph);
    }
    *culprit = graph.at;
    arena_release(&graph.arena);
    return fault;
}
