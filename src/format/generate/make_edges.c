/* Trees and graphs: a spanning tree that joins the vertices in their order, further edges, and then
 * new labels, directions and an order that hide how it was built. */
#include "base/sizes.h"
#include "format/generate/generator.h"
#include "memory/must.h"

struct builder {
    struct generator *generator;
    const struct graph_rules *rules;
    enum topology topology;
    uint32_t vertices;
    struct edge *edges;
    size_t count;
    struct hash_table taken;
    /* If not 0, the spanning tree's edges point either way, and this is the seed of an acyclic
     * graph's topological order. Otherwise both follow the order of the vertices. */
    uint64_t scramble;
};

static uint32_t vertex_below(struct generator *generator, uint32_t count) {
    return (uint32_t)choose(generator, count - 1);
}

static uint32_t parent_of(const struct builder *builder, uint32_t vertex) {
    const uint32_t spine = builder->vertices / 2 + 1;
    switch (builder->topology) {
    case TOPOLOGY_PATH:
        return vertex - 1;
    case TOPOLOGY_STAR:
        return 0;
    case TOPOLOGY_CATERPILLAR:
        return vertex < spine ? vertex - 1 : vertex_below(builder->generator, spine);
    case TOPOLOGY_BINARY:
        return (vertex - 1) / 2;
    case TOPOLOGY_DEEP:
        return vertex - 1 - vertex_below(builder->generator, vertex < 3 ? vertex : 3);
    case TOPOLOGY_PIECES:
        return vertex < 2 ? 0 : vertex - 2 - 2 * vertex_below(builder->generator, vertex / 2);
    default:
        return vertex_below(builder->generator, vertex);
    }
}

static struct edge reversed(struct edge edge) {
    return (struct edge){edge.to, edge.from};
}

static long long topological_rank(const struct builder *builder, uint32_t vertex) {
    return builder->scramble ? hash_with(above(vertex, builder->scramble), 0) : vertex;
}

static bool add_edge(struct builder *builder, struct edge edge) {
    const struct graph_rules *rules = builder->rules;
    if (rules->is_acyclic &&
        topological_rank(builder, edge.from) > topological_rank(builder, edge.to)) {
        edge = reversed(edge);
    }
    bool is_allowed = !(rules->is_loopless && edge.from == edge.to) &&
                      !(rules->is_simple && !rules->is_tree &&
                        (*hash_table_at(&builder->taken, edge_key(rules, edge)))++);
    builder->edges[builder->count] = edge;
    builder->count += is_allowed;
    return is_allowed;
}

static struct edge draw_edge(struct builder *builder) {
    struct generator *generator = builder->generator;
    struct edge edge = {vertex_below(generator, builder->vertices), 0};
    edge.to = vertex_below(generator, builder->vertices);
    if (builder->topology == TOPOLOGY_PIECES && edge.from % 2 != edge.to % 2) {
        edge.to = edge.to != 0 ? edge.to - 1 : edge.from;
    } else if (builder->topology == TOPOLOGY_REPEATS && builder->count != 0 &&
               choose(generator, 1)) {
        struct edge old = builder->edges[choose(generator, builder->count - 1)];
        const struct edge likenesses[] = {old, reversed(old), {old.from, old.from}};
        edge = likenesses[choose(generator, 2)];
    } else if (builder->topology == TOPOLOGY_DEEP || builder->topology == TOPOLOGY_PATH) {
        edge.to = (edge.from + 1 + edge.to % 4) % builder->vertices;
    }
    return edge;
}

/* An edge that breaks a rule gives way to the next pair in turn, once chance has had a few tries,
 * so the pairs are gone through at most once even for a complete graph. */
static bool add_further_edges(struct builder *builder, size_t count) {
    const uint64_t pairs = (uint64_t)builder->vertices * builder->vertices;
    for (uint64_t next = 0; builder->count < count;) {
        bool is_added = false;
        for (int tries = builder->generator->options.odometer ? 1 : 4;
             pairs != 0 && !is_added && tries != 0; tries--) {
            is_added = add_edge(builder, draw_edge(builder));
        }
        for (; !is_added && next < pairs; next += !is_added) {
            is_added = add_edge(builder, (struct edge){(uint32_t)(next / builder->vertices),
                                                       (uint32_t)(next % builder->vertices)});
        }
        if (!is_added) {
            return false;
        }
    }
    return true;
}

static void shuffle_graph(struct builder *builder, struct arena *arena) {
    struct generator *generator = builder->generator;
    const struct graph_rules *rules = builder->rules;
    const bool is_tiny = generator->options.tiny_width != 0;
    const bool is_relabelled = (is_tiny || random_percent(generator->random, 60)) &&
                               builder->vertices / 16 <= builder->count &&
                               !(rules->is_rooted && rules->is_ordered);
    uint32_t *labels = must_take(arena, is_relabelled ? builder->vertices : 0, sizeof *labels);
    for (uint32_t vertex = 1; is_relabelled && vertex < builder->vertices; vertex++) {
        uint32_t other = vertex - vertex_below(generator, vertex + !rules->is_rooted);
        labels[vertex] = labels[other];
        labels[other] = vertex;
    }
    for (struct edge *edge = builder->edges; edge != builder->edges + builder->count; edge++) {
        *edge = is_relabelled ? (struct edge){labels[edge->from], labels[edge->to]} : *edge;
        *edge = rules->is_ordered && edge->from > edge->to ? reversed(*edge) : *edge;
    }
    if (!generator->options.odometer && random_percent(generator->random, 70)) {
        random_shuffle(generator->random, builder->edges, builder->count, sizeof *builder->edges);
    }
}

struct edge *make_edges(struct generator *generator, struct arena *arena,
                        const struct graph_rules *rules, size_t vertices, size_t count) {
    struct builder builder = {generator,
                              rules,
                              generator->options.strategy.topology,
                              (uint32_t)vertices,
                              must_take(arena, count + 1, sizeof(struct edge)),
                              .count = 0};
    if (builder.topology == TOPOLOGY_ANY) {
        builder.topology =
            (enum topology)random_size(generator->random, TOPOLOGY_RANDOM, TOPOLOGY_REPEATS);
        builder.topology =
            random_percent(generator->random, 40) ? TOPOLOGY_RANDOM : builder.topology;
    }
    const bool is_shaped = builder.topology > TOPOLOGY_RANDOM && builder.topology < TOPOLOGY_PIECES;
    const bool is_one_way =
        rules->is_rooted || (is_shaped && (rules->is_acyclic || rules->is_directed));
    if (!is_one_way && !generator->options.odometer && random_percent(generator->random, 60)) {
        builder.scramble = random_next(generator->random);
    }
    for (uint32_t vertex = 1;
         (rules->is_connected || is_shaped) && vertex < vertices && builder.count < count;
         vertex++) {
        const struct edge edge = {parent_of(&builder, vertex), vertex};
        add_edge(&builder, builder.scramble && choose(generator, 1) ? reversed(edge) : edge);
    }
    bool is_made = add_further_edges(&builder, count);
    hash_table_release(&builder.taken);
    generator->walk.work += WORK_PER_EDGE * count;
    if (!is_made) {
        return NULL;
    }
    shuffle_graph(&builder, arena);
    return builder.edges;
}
