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

void search_open(struct search *search, bool is_one_way, size_t vertices, const struct edge *edges,
                 size_t count) {
    const size_t arcs = is_one_way ? count : 2 * count;
    search->first_arc = must_take(&search->arena, vertices, sizeof(uint32_t));
    search->next_arc = must_take(&search->arena, arcs + 1, sizeof(uint32_t));
    search->heads = must_take(&search->arena, arcs + 1, sizeof(uint32_t));
    search->rounds = must_take(&search->arena, vertices, sizeof(uint32_t));
    search->queue = must_take(&search->arena, vertices, sizeof(uint32_t));
    search->is_one_way = is_one_way;
    for (uint32_t arc = 1; arc <= arcs; arc++) {
        const struct edge edge = arc <= count ? edges[arc - 1] : reversed(edges[arc - 1 - count]);
        search->heads[arc] = edge.to;
        search->next_arc[arc] = search->first_arc[edge.from];
        search->first_arc[edge.from] = arc;
    }
}

bool search_reaches(struct search *search, struct edge ends) {
    /* Along two-way edges, one search answers for every vertex that it came to. */
    if (search->rounds[ends.from] == 0 || (search->is_one_way && search->queue[0] != ends.from)) {
        search->rounds[ends.from] = ++search->round;
        search->queue[0] = ends.from;
        search->reached = 1;
        for (size_t done = 0; done < search->reached; done++) {
            for (uint32_t arc = search->first_arc[search->queue[done]]; arc != 0;
                 arc = search->next_arc[arc]) {
                if (search->rounds[search->heads[arc]] != search->round) {
                    search->rounds[search->heads[arc]] = search->round;
                    search->queue[search->reached++] = search->heads[arc];
                }
            }
        }
    }
    return search->rounds[ends.to] == search->rounds[ends.from];
}

void search_close(struct search *search) {
    arena_release(&search->arena);
    *search = (struct search){0};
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
        } else if ((rules->is_rooted && edge.to == 0) ||
                   ((rules->is_rooted || rules->no_child) && (*hash_table_at(&seen, edge.to))++)) {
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

/* Kahn's algorithm: removes vertices with no edge coming in, until only cycles and what they lead
 * to are left. */
static const char *cycle_fault(struct graph *graph) {
    struct search search = {0};
    search_open(&search, true, graph->vertices, graph->edges, graph->count);
    uint32_t *incoming = must_take(&graph->arena, graph->vertices, sizeof *incoming);
    for (size_t i = 0; i < graph->count; i++) {
        incoming[graph->edges[i].to]++;
    }
    size_t removed = 0;
    for (uint32_t vertex = 0; vertex < graph->vertices; vertex++) {
        search.queue[removed] = vertex;
        removed += incoming[vertex] == 0;
    }
    for (size_t done = 0; done < removed; done++) {
        for (uint32_t arc = search.first_arc[search.queue[done]]; arc != 0;
             arc = search.next_arc[arc]) {
            if (--incoming[search.heads[arc]] == 0) {
                search.queue[removed++] = search.heads[arc];
            }
        }
    }
    search_close(&search);
    graph->at = 0;
    return removed < graph->vertices ? N_("expected a graph without cycles, found one with a cycle")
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
