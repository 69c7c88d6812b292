/* Trees and graphs: a spanning tree that joins the vertices in their order, further edges, and then
 * new labels and an order that hide how it was built. */
#include "format/generate/generator.h"
#include "memory/must.h"

static uint32_t vertex_below(struct generator *generator, uint32_t count) {
    return (uint32_t)choose(generator, count - 1);
}

static uint32_t parent_of(struct generator *generator, enum topology topology, uint32_t vertex,
                          uint32_t vertices) {
    const uint32_t spine = vertices / 2 + 1;
    switch (topology) {
    case TOPOLOGY_PATH:
        return vertex - 1;
    case TOPOLOGY_STAR:
        return 0;
    case TOPOLOGY_CATERPILLAR:
        return vertex < spine ? vertex - 1 : vertex_below(generator, spine);
    case TOPOLOGY_BINARY:
        return (vertex - 1) / 2;
    case TOPOLOGY_DEEP:
        return vertex - 1 - vertex_below(generator, vertex < 3 ? vertex : 3);
    case TOPOLOGY_PIECES:
        return vertex < 2 ? 0 : vertex - 2 - 2 * vertex_below(generator, vertex / 2);
    default:
        return vertex_below(generator, vertex);
    }
}

static void add_spanning_tree(struct generator *generator, enum topology topology,
                              struct edge_list *list) {
    const struct graph_rules *rules = list->rules;
    const bool is_shaped = topology > TOPOLOGY_RANDOM && topology < TOPOLOGY_PIECES;
    const bool is_one_way =
        rules->is_rooted || (is_shaped && (rules->is_acyclic || rules->is_directed));
    if (!is_one_way && !generator->options.odometer && random_percent(generator->random, 60)) {
        list->scramble = random_next(generator->random);
    }
    for (uint32_t vertex = 1; (rules->is_connected || is_shaped) && vertex < list->vertices &&
                              list->count < list->wanted;
         vertex++) {
        const struct edge edge = {parent_of(generator, topology, vertex, list->vertices), vertex};
        add_edge(list, list->scramble && choose(generator, 1) ? reversed(edge) : edge, FREE_WEIGHT);
    }
}

static struct edge draw_edge(struct generator *generator, enum topology topology,
                             const struct edge_list *list) {
    struct edge edge = {vertex_below(generator, list->vertices), 0};
    edge.to = vertex_below(generator, list->vertices);
    if (topology == TOPOLOGY_PIECES && edge.from % 2 != edge.to % 2) {
        edge.to = edge.to != 0 ? edge.to - 1 : edge.from;
    } else if (topology == TOPOLOGY_REPEATS && list->count != 0 && choose(generator, 1)) {
        struct edge old = list->edges[choose(generator, list->count - 1)];
        const struct edge likenesses[] = {old, reversed(old), {old.from, old.from}};
        edge = likenesses[choose(generator, 2)];
    } else if (topology == TOPOLOGY_DEEP || topology == TOPOLOGY_PATH) {
        edge.to = (edge.from + 1 + edge.to % 4) % list->vertices;
    }
    return edge;
}

/* An edge that breaks a rule gives way to the next pair in turn, once chance has had a few tries,
 * so the pairs are gone through at most once even for a complete graph. */
static bool add_further_edges(struct generator *generator, enum topology topology,
                              struct edge_list *list) {
    const uint64_t pairs = (uint64_t)list->vertices * list->vertices;
    const uint32_t weight = topology >= TOPOLOGY_LONG_PATH ? GREATEST_WEIGHT : FREE_WEIGHT;
    bool is_added = true;
    for (uint64_t next = 0; is_added && list->count < list->wanted;) {
        is_added = false;
        for (int tries = generator->options.odometer ? 1 : 4; pairs != 0 && !is_added && tries != 0;
             tries--) {
            is_added = add_edge(list, draw_edge(generator, topology, list), weight);
        }
        for (; !is_added && next < pairs; next += !is_added) {
            const struct edge edge = {(uint32_t)(next / list->vertices),
                                      (uint32_t)(next % list->vertices)};
            is_added = add_edge(list, edge, weight);
        }
    }
    return is_added;
}

uint32_t *draw_labels(struct generator *generator, const struct edge_list *list,
                      struct arena *arena) {
    const bool is_shuffled = generator->options.tiny_width || random_percent(generator->random, 60);
    uint32_t *labels = must_take(arena, list->vertices, sizeof *labels);
    for (uint32_t vertex = 1; vertex < list->vertices; vertex++) {
        const uint32_t other =
            is_shuffled ? vertex - vertex_below(generator, vertex + !list->rules->is_rooted)
                        : vertex;
        labels[vertex] = labels[other];
        labels[other] = vertex;
    }
    return labels;
}

static uint32_t exchanged(uint32_t vertex, struct edge pair) {
    return vertex == pair.from ? pair.to : vertex == pair.to ? pair.from : vertex;
}

/* Where a later reaches() has its ends already, and no path joins them, they take the labels of the
 * first edge's start and of the furthest vertex from there. */
static void join_ends(struct generator *generator, struct edge_list *list,
                      const struct aggregate *edges) {
    const struct lookahead ahead = {.known = edges->item->loop->number, .is_nested = true};
    const long long first = !list->rules->is_from_zero;
    const struct range from = estimate(&generator->walk, edges->call->left, &ahead);
    const struct range to = estimate(&generator->walk, edges->call->right, &ahead);
    if (!is_single(from) || !is_single(to) || lesser(from.low, to.low) < first ||
        greater(from.low, to.low) - first >= list->vertices) {
        return;
    }
    const struct edge ends = {(uint32_t)(from.low - first), (uint32_t)(to.low - first)};
    struct search search = {0};
    search_open(&search, list->rules->is_one_way, list->vertices, list->edges, list->count);
    if (!search_reaches(&search, ends)) {
        search_reaches(&search, list->edges[0]);
        const struct edge starts = {search.queue[0], ends.from};
        const struct edge goals = {exchanged(search.queue[search.reached - 1], starts), ends.to};
        for (struct edge *edge = list->edges; edge != list->edges + list->count; edge++) {
            *edge = (struct edge){exchanged(exchanged(edge->from, starts), goals),
                                  exchanged(exchanged(edge->to, starts), goals)};
        }
    }
    search_close(&search);
}

static void shuffle_graph(struct generator *generator, struct edge_list *list,
                          struct arena *arena) {
    const struct description *description = generator->walk.description;
    if (list->vertices / 16 <= list->count &&
        !(list->rules->is_rooted && list->rules->is_ordered)) {
        const uint32_t *labels = draw_labels(generator, list, arena);
        for (struct edge *edge = list->edges; edge != list->edges + list->count; edge++) {
            *edge = (struct edge){labels[edge->from], labels[edge->to]};
        }
    }
    for (unsigned i = 0; list->count != 0 && i < description->aggregate_count; i++) {
        const struct aggregate *edges = &description->aggregates[i];
        if (edges->kind == AGGREGATE_EDGES && edges->item->loop->graph == list->rules) {
            join_ends(generator, list, edges);
        }
    }
    if (!generator->options.odometer && random_percent(generator->random, 70)) {
        random_shuffle(generator->random, list->edges, list->count, sizeof *list->edges);
    }
}

static enum topology draw_topology(struct generator *generator, const struct edge_list *list) {
    const enum topology wanted = generator->options.strategy.topology;
    if (wanted != TOPOLOGY_ANY) {
        return wanted >= TOPOLOGY_LONG_PATH && list->vertices < 4 ? TOPOLOGY_PATH : wanted;
    }
    return random_percent(generator->random, 40)
               ? TOPOLOGY_RANDOM
               : (enum topology)random_size(generator->random, TOPOLOGY_RANDOM, TOPOLOGY_REPEATS);
}

bool make_edges(struct generator *generator, struct arena *arena, struct edge_list *list) {
    const enum topology topology = draw_topology(generator, list);
    if (list->rules->is_connected && list->wanted + 1 < list->vertices) {
        return false;
    }
    list->edges = must_take(arena, list->wanted, sizeof *list->edges);
    list->weights = must_take(arena, list->wanted, sizeof *list->weights);
    generator->walk.work += WORK_PER_EDGE * list->wanted;
    if (topology >= TOPOLOGY_LONG_PATH) {
        add_hard_edges(list, topology);
    } else {
        add_spanning_tree(generator, topology, list);
    }
    const bool is_made = add_further_edges(generator, topology, list);
    hash_table_release(&list->taken);
    if (topology < TOPOLOGY_LONG_PATH) {
        shuffle_graph(generator, list, arena);
    }
    for (size_t i = 0; list->rules->is_ordered && i < list->count; i++) {
        list->edges[i] =
            list->edges[i].from > list->edges[i].to ? reversed(list->edges[i]) : list->edges[i];
    }
    return is_made;
}
