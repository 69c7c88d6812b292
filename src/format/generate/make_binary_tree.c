/* Binary trees, given as a line for each vertex. Each new vertex fills one of the places that are
 * still open: the oldest for a full tree, one of the newest for a path, or else any. */
#include "format/generate/generator.h"
#include "memory/must.h"

/* Among the open places from `first` up to `end`, of which the last two are the newest vertex's. */
static size_t draw_place(struct generator *generator, enum topology topology, size_t first,
                         size_t end) {
    switch (topology) {
    case TOPOLOGY_BINARY:
        return first;
    case TOPOLOGY_LONG_PATH:
    case TOPOLOGY_FALLING_PATH:
        return end - 2;
    case TOPOLOGY_RISING_PATH:
        return end - 1;
    case TOPOLOGY_PATH:
        return end - 1 - (size_t)choose(generator, 1);
    default:
        return first + (size_t)choose(generator, end - first - 1);
    }
}

bool make_binary_tree(struct generator *generator, struct arena *arena, struct edge_list *list) {
    const size_t count = list->vertices;
    uint32_t *children = must_take(arena, 2 * count, sizeof *children); /* by place; 0 for none */
    uint32_t *open = must_take(arena, 2 * count, sizeof *open);
    for (uint32_t vertex = 0; vertex < count; vertex++) {
        if (vertex != 0) {
            const size_t drawn = draw_place(generator, generator->options.strategy.topology,
                                            vertex - 1, 2 * (size_t)vertex);
            children[open[drawn]] = vertex;
            open[drawn] = open[vertex - 1];
        }
        open[2 * (size_t)vertex] = 2 * vertex;
        open[2 * (size_t)vertex + 1] = 2 * vertex + 1;
    }
    const uint32_t *labels = draw_labels(generator, list, arena);
    list->edges = must_take(arena, 2 * count, sizeof *list->edges);
    list->weights = must_take(arena, count, sizeof *list->weights);
    for (size_t place = 0; place < 2 * count; place++) {
        const uint32_t label = labels[place / 2];
        list->edges[2 * (size_t)label + place % 2] =
            (struct edge){label, children[place] != 0 ? labels[children[place]] : NO_VERTEX};
    }
    if (!list->rules->is_in_order && !generator->options.odometer &&
        random_percent(generator->random, 50)) {
        random_shuffle(generator->random, list->edges, count, 2 * sizeof *list->edges);
    }
    generator->walk.work += WORK_PER_EDGE * count;
    return true;
}
