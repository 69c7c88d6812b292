/* Trees and graphs: a skeleton that joins the vertices in their order, further edges, and then new
 * labels, directions and an order that hide how it was built. */
#include "base/sizes.h"
#include "format/making.h"
#include "memory/must.h"

struct building {
    struct making *making;
    const struct graph_rules *rules;
    enum skeleton skeleton;
    uint32_t vertices;
    struct edge *edges;
    size_t count;
    struct bag taken;
};

static uint32_t vertex_below(struct making *making, uint32_t count) {
    return (uint32_t)choose(making, count - 1);
}

static uint32_t parent_of(const struct building *building, uint32_t vertex) {
    const uint32_t spine = building->vertices / 2 + 1;
    switch (building->skeleton) {
    case SKELETON_PATH:
        return vertex - 1;
    case SKELETON_STAR:
        return 0;
    case SKELETON_CATERPILLAR:
        return vertex < spine ? vertex - 1 : vertex_below(building->making, spine);
    case SKELETON_BINARY:
        return (vertex - 1) / 2;
    case SKELETON_DEEP:
        return vertex - 1 - vertex_below(building->making, vertex < 3 ? vertex : 3);
    case SKELETON_PIECES:
        return vertex < 2 ? 0 : vertex - 2 - 2 * vertex_below(building->making, vertex / 2);
    default:
        return vertex_below(building->making, vertex);
    }
}

static bool add_edge(struct building *building, struct edge edge) {
    const struct graph_rules *rules = building->rules;
    edge = rules->is_acyclic && edge.from > edge.to ? (struct edge){edge.to, edge.from} : edge;
    bool is_allowed =
        !(rules->is_loopless && edge.from == edge.to) &&
        !(rules->is_simple && !rules->is_tree && bag_add(&building->taken, edge_key(rules, edge)));
    building->edges[building->count] = edge;
    building->count += is_allowed;
    return is_allowed;
}

static struct edge draw_edge(struct building *building) {
    struct making *making = building->making;
    struct edge edge = {vertex_below(making, building->vertices), 0};
    edge.to = vertex_below(making, building->vertices);
    if (building->skeleton == SKELETON_PIECES && edge.from % 2 != edge.to % 2) {
        edge.to = edge.to != 0 ? edge.to - 1 : edge.from;
    } else if (building->skeleton == SKELETON_REPEATS && building->count != 0 &&
               choose(making, 1)) {
        struct edge old = building->edges[choose(making, building->count - 1)];
        const struct edge likenesses[] = {old, {old.to, old.from}, {old.from, old.from}};
        edge = likenesses[choose(making, 2)];
    } else if (building->skeleton == SKELETON_DEEP || building->skeleton == SKELETON_PATH) {
        edge.to = (edge.from + 1 + edge.to % 4) % building->vertices;
    }
    return edge;
}

/* An edge that is refused gives way to the next pair in turn, once chance has had a few tries, so
 * the pairs are gone through at most once even for a complete graph. */
static bool add_further_edges(struct building *building, size_t count) {
    const uint64_t pairs = (uint64_t)building->vertices * building->vertices;
    for (uint64_t next = 0; building->count < count;) {
        bool is_added = false;
        for (int tries = building->making->order.odometer ? 1 : 4;
             pairs != 0 && !is_added && tries != 0; tries--) {
            is_added = add_edge(building, draw_edge(building));
        }
        for (; !is_added && next < pairs; next += !is_added) {
            is_added = add_edge(building, (struct edge){(uint32_t)(next / building->vertices),
                                                        (uint32_t)(next % building->vertices)});
        }
        if (!is_added) {
            return false;
        }
    }
    return true;
}

static void disguise(struct building *building, struct arena *arena) {
    struct making *making = building->making;
    const struct graph_rules *rules = building->rules;
    const bool is_tiny = making->order.tiny_width != 0;
    const bool is_relabelled = (is_tiny || random_percent(making->random, 60)) &&
                               building->vertices / 16 <= building->count;
    uint32_t *labels = must_take(arena, is_relabelled ? building->vertices : 0, sizeof *labels);
    for (uint32_t vertex = 1; is_relabelled && vertex < building->vertices; vertex++) {
        uint32_t other = vertex - vertex_below(making, vertex + !rules->is_rooted);
        labels[vertex] = labels[other];
        labels[other] = vertex;
    }
    const bool is_turned = !rules->is_rooted && !rules->is_acyclic &&
                           !(rules->is_directed && rules->is_simple) && !making->order.odometer &&
                           random_percent(making->random, 60);
    for (struct edge *edge = building->edges; edge != building->edges + building->count; edge++) {
        *edge = is_relabelled ? (struct edge){labels[edge->from], labels[edge->to]} : *edge;
        if (rules->is_ordered ? edge->from > edge->to : is_turned && choose(making, 1)) {
            *edge = (struct edge){edge->to, edge->from};
        }
    }
    if (!making->order.odometer && random_percent(making->random, 70)) {
        random_shuffle(making->random, building->edges, building->count, sizeof *building->edges);
    }
}

struct edge *make_edges(struct making *making, struct arena *arena, const struct graph_rules *rules,
                        size_t vertices, size_t count) {
    struct building building = {making,
                                rules,
                                making->order.style.skeleton,
                                (uint32_t)vertices,
                                must_take(arena, count + 1, sizeof(struct edge)),
                                .count = 0};
    if (building.skeleton == SKELETON_ANY) {
        building.skeleton =
            (enum skeleton)random_size(making->random, SKELETON_RANDOM, SKELETON_REPEATS);
        building.skeleton =
            random_percent(making->random, 40) ? SKELETON_RANDOM : building.skeleton;
    }
    const bool is_shaped =
        building.skeleton > SKELETON_RANDOM && building.skeleton < SKELETON_PIECES;
    for (uint32_t vertex = 1;
         (rules->is_connected || is_shaped) && vertex < vertices && building.count < count;
         vertex++) {
        add_edge(&building, (struct edge){parent_of(&building, vertex), vertex});
    }
    bool is_made = add_further_edges(&building, count);
    bag_release(&building.taken);
    making->walk.work += WORK_PER_EDGE * count;
    if (!is_made) {
        return NULL;
    }
    if (!rules->is_rooted || !rules->is_ordered) {
        disguise(&building, arena);
    }
    return building.edges;
}
