/* Graphs in which the structure, the order of the edges and their weights line up against a
 * textbook mistake, as chance never has them do. Each leads from the first vertex to the last. */
#include "base/sizes.h"
#include "format/generate/edge_list.h"

/* Step `step` of `steps` from the least weight to the greatest. */
static uint32_t weight_at(size_t step, size_t steps) {
    return LEAST_WEIGHT + (uint32_t)((uint64_t)(GREATEST_WEIGHT - LEAST_WEIGHT) * step / steps);
}

/* With too few edges for every vertex, the graph is built on the first `goal` and the last one. */
static void join(struct edge_list *list, size_t goal, size_t from, size_t to, uint32_t weight) {
    add_edge(list, (struct edge){(uint32_t)from, to == goal ? list->vertices - 1 : (uint32_t)to},
             weight);
}

/* The goal of a graph that takes `per_vertex` edges for each vertex. */
static size_t goal_for(const struct edge_list *list, size_t per_vertex) {
    const size_t last = list->vertices - 1;
    return list->rules->is_connected ? last : smaller(last, divided_up(list->wanted, per_vertex));
}

/* Its length passes a small infinity. Listed from its end, it takes Bellman-Ford every round.
 * Sorted by weight, it links a union-find into one chain, at whose deep end the spare edges then
 * ask. */
static void add_path(struct edge_list *list, enum topology topology) {
    const size_t goal = goal_for(list, topology == TOPOLOGY_LONG_PATH ? 1 : 2);
    const bool is_backwards = topology == TOPOLOGY_FALLING_PATH;
    for (size_t i = 0; i < goal; i++) {
        const size_t from = is_backwards ? goal - 1 - i : i;
        join(list, goal, from, from + 1,
             topology == TOPOLOGY_LONG_PATH ? GREATEST_WEIGHT : weight_at(i, goal));
    }
    for (size_t span = 1; span <= goal && list->count < list->wanted;
         span += list->rules->is_simple) {
        join(list, goal, is_backwards ? goal - span : 0, is_backwards ? goal : span,
             GREATEST_WEIGHT);
    }
}

/* A plain queue or stack takes the longest jumps first, and then improves every distance once for
 * each step of the path. */
static void add_shortcuts(struct edge_list *list) {
    const size_t goal = goal_for(list, 2);
    for (size_t from = 0; from < goal && list->count + goal < list->wanted; from++) {
        for (size_t to = goal; to > from + 1 && list->count + goal < list->wanted; to--) {
            join(list, goal, from, to, weight_at(to - from, goal));
        }
    }
    for (size_t from = 0; from < goal; from++) {
        join(list, goal, from, from + 1, LEAST_WEIGHT);
    }
}

/* Layers of two vertices, each joined to both of the layer before, double the ways at every step.
 */
static void add_diamonds(struct edge_list *list) {
    const size_t goal =
        smaller(larger(goal_for(list, 2), list->wanted / 2 + 1), list->vertices - 1);
    for (size_t side = 0; side < 2; side++) {
        for (size_t to = 1 + 2 * side; to <= goal; to++) {
            join(list, goal, to < 3 ? 0 : (to - 1) / 2 * 2 - 1 + side, to, LEAST_WEIGHT);
        }
    }
}

/* Each cheaper way into a hub leaves an entry in Dijkstra's heap. A program that does not skip
 * those goes through all the hub's edges for each, and they are dear, so the goal comes last. */
static void add_parallel_hub(struct edge_list *list) {
    const size_t last = list->vertices - 1;
    const size_t exits = larger(list->wanted / 2, list->rules->is_connected ? last - 1 : 0);
    for (size_t left = list->wanted - exits, all = left; left != 0; left--) {
        join(list, last, 0, 1, weight_at(left - 1, all));
    }
    for (size_t i = 0; i < exits; i++) {
        join(list, last, 1, last - i % (last - 1), GREATEST_WEIGHT);
    }
}

/* Without parallel edges, the ways go through vertices that are ever further from the start. */
static void add_simple_hubs(struct edge_list *list) {
    const size_t goal = goal_for(list, 2);
    const size_t ways = goal / 2;
    for (size_t way = 1; way <= ways; way++) {
        join(list, goal, 0, way, weight_at(way, 2 * ways));
    }
    for (size_t hub = ways + 1; hub < goal && list->count < list->wanted; hub++) {
        for (size_t to = goal; to > hub; to--) {
            join(list, goal, hub, to, GREATEST_WEIGHT);
        }
        for (size_t way = 1; way <= ways; way++) {
            join(list, goal, way, hub, weight_at(ways - way, ways));
        }
        for (size_t way = 1; list->rules->is_directed && way <= ways; way++) {
            join(list, goal, hub, way, GREATEST_WEIGHT);
        }
    }
}

void add_hard_edges(struct edge_list *list, enum topology topology) {
    if (topology == TOPOLOGY_HUBS) {
        (list->rules->is_simple ? add_simple_hubs : add_parallel_hub)(list);
    } else if (topology == TOPOLOGY_DIAMONDS) {
        add_diamonds(list);
    } else if (topology == TOPOLOGY_SHORTCUTS) {
        add_shortcuts(list);
    } else {
        add_path(list, topology);
    }
}
