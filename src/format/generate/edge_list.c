#include "format/generate/edge_list.h"

static long long topological_rank(const struct edge_list *list, uint32_t vertex) {
    return list->scramble ? hash_with(hash_with(vertex, (long long)list->scramble), 0) : vertex;
}

bool add_edge(struct edge_list *list, struct edge edge, uint32_t weight) {
    const struct graph_rules *rules = list->rules;
    if (rules->is_acyclic && topological_rank(list, edge.from) > topological_rank(list, edge.to)) {
        edge = reversed(edge);
    }
    if (list->count == list->wanted || (rules->is_loopless && edge.from == edge.to) ||
        (rules->is_simple && !rules->is_tree &&
         (*hash_table_at(&list->taken, edge_key(rules, edge)))++)) {
        return false;
    }
    list->weights[list->count] = weight;
    list->edges[list->count++] = edge;
    return true;
}
