/* Edits that make an input shorter. Lowering a count by a span drops that span of everything that
 * it counts: repetitions, rows, columns or letters. A number that the count bounds may refer to one
 * of those, so it is tried as it is, renumbered, and dropped with its line. */
#include "base/sizes.h"
#include "format/check/graph_check.h"
#include "format/shrink/shrinker.h"
#include "memory/must.h"

enum { SMALL_SQUARE = 12 };
enum repair { KEEP_NUMBERS, RENUMBER, DROP_REFERRING, REPAIR_COUNT };

static bool mentions(const struct expression *expression, const struct part *item) {
    if (expression->operation > AGGREGATE) {
        return mentions(expression->left, item) || mentions(expression->right, item);
    }
    return expression->operation == VALUE && expression->part->slot == item->slot;
}

/* The node of the last item before `index` that an expression names; 0 for none. */
static size_t count_node(const struct syntax_tree *tree, size_t index,
                         const struct expression *count) {
    while (index != 0 && !(tree->nodes[index].part->kind == PART_NUMBER &&
                           mentions(count, tree->nodes[index].part))) {
        index--;
    }
    return index;
}

/* Where the value at `index` stops being the one that its name stands for. */
static size_t end_of_reach(const struct syntax_tree *tree, size_t index) {
    size_t end = index + 1;
    while (end != tree->count && tree->nodes[end].part != tree->nodes[index].part) {
        end++;
    }
    return end;
}

/* The position among the counted things that a node refers to, or SIZE_MAX. */
static size_t reference_in(const struct node *node, const struct part *count) {
    const struct part *item = node->part;
    bool refers = item->kind == PART_NUMBER && !item->is_size && mentions(item->high, count);
    return refers && node->value >= item->range.low && item->range.low >= 0
               ? (size_t)(node->value - (item->range.low != 0 || item->high->operation == VALUE))
               : SIZE_MAX;
}

static void drop_referring(struct shrinker *shrinker, size_t end) {
    struct node *nodes = shrinker->tree.nodes;
    const struct cut cut = shrinker->cut;
    for (size_t loop = cut.node; loop != end; loop++) {
        const struct part *part = nodes[loop].part;
        long long dropped = 0;
        for (size_t child = loop + 1; is_loop(part) && !part->has_sizes && child != nodes[loop].end;
             child = nodes[child].end) {
            for (size_t i = child; i != nodes[child].end; i++) {
                size_t position = reference_in(&nodes[i], nodes[cut.node].part);
                nodes[child].is_dropped |=
                    nodes[i].part->loop == part && position - cut.span.first < cut.span.count;
            }
            dropped += nodes[child].is_dropped;
        }
        size_t count =
            dropped != 0 && part->count ? count_node(&shrinker->tree, loop, part->count) : 0;
        if (count != 0 && count != cut.node) {
            nodes[count].value = minus(nodes[count].value, dropped);
        }
    }
}

static void lower_count(struct shrinker *shrinker, enum repair repair) {
    struct node *nodes = shrinker->tree.nodes;
    const struct cut cut = shrinker->cut;
    const size_t end = end_of_reach(&shrinker->tree, cut.node);
    nodes[cut.node].value -= (long long)cut.span.count;
    if (repair == DROP_REFERRING) {
        drop_referring(shrinker, end);
    }
    for (size_t i = cut.node; repair != KEEP_NUMBERS && i != end; i++) {
        size_t position = reference_in(&nodes[i], nodes[cut.node].part);
        if (position != SIZE_MAX && position >= cut.span.first) {
            nodes[i].value -= (long long)smaller(cut.span.count, position - cut.span.first + 1);
        }
    }
}

/* How many things the node counts, if it can lose some. */
static size_t cuttable(const struct node *node) {
    if (!node->part->is_size || node->value < 0) {
        return 0;
    }
    return node->part->kind == PART_WORD ? node->columns
                                         : (size_t)lesser(node->value, LONGEST_INPUT);
}

static bool offer_span(struct shrinker *shrinker, size_t index, size_t length) {
    const struct node *node = &shrinker->tree.nodes[index];
    const size_t count = cuttable(node);
    const long long spare =
        minus((long long)count, node->part->kind == PART_UNTIL ? 1 : node->part->range.low);
    if (count == 0 || (long long)length > spare) {
        return false;
    }
    /* In a square, the row and the column that go need not cross on the diagonal. */
    const size_t columns = node->part->is_side && length == 1 && count <= SMALL_SQUARE ? count : 1;
    /* Pairs start anywhere, for what must stay even or balanced. */
    const size_t stride = length == 2 && count <= 4 * SMALL_SQUARE ? 1 : length;
    const size_t starts = divided_up(count - length, stride) + 1;
    const size_t repairs = node->part->is_referenced ? REPAIR_COUNT : 1;
    size_t picked = 0;
    if (!shrink_among(shrinker, starts * columns * repairs, &picked)) {
        return false;
    }
    const size_t first = smaller(picked / repairs % starts * stride, count - length);
    shrinker->cut =
        (struct cut){index, {first, length}, (first + picked / repairs / starts) % count};
    if (node->part->kind == PART_NUMBER) {
        lower_count(shrinker, (enum repair)(picked % repairs));
    }
    return true;
}

/* Merges the ends of some edges, which keeps a graph connected and a tree a tree. */
static void contract(struct shrinker *shrinker, size_t loop, size_t count, struct span span) {
    struct node *nodes = shrinker->tree.nodes;
    const struct part *graph = nodes[loop].part;
    const long long first = !graph->graph->is_from_zero;
    uint32_t vertices = 0;
    for (size_t line = loop + 1; line != nodes[loop].end; line = nodes[line].end) {
        vertices =
            (uint32_t)greater(vertices, greater(nodes[line + 1].value, nodes[line + 2].value) + 1);
    }
    uint32_t *parents = must_take(&shrinker->arena, vertices, sizeof *parents);
    uint32_t *labels = must_take(&shrinker->arena, vertices, sizeof *labels);
    for (uint32_t vertex = 0; vertex < vertices; vertex++) {
        parents[vertex] = vertex;
    }
    size_t seen = 0;
    long long merged = 0;
    for (size_t line = loop + 1; line != nodes[loop].end; line = nodes[line].end) {
        nodes[line].is_dropped = seen++ - span.first < span.count;
        merged += nodes[line].is_dropped &&
                  unite(parents, (struct edge){(uint32_t)nodes[line + 1].value,
                                               (uint32_t)nodes[line + 2].value});
    }
    for (uint32_t vertex = 0, next = 0; vertex < vertices; vertex++) {
        labels[vertex] =
            find_root(parents, vertex) == vertex ? next++ : labels[find_root(parents, vertex)];
    }
    for (size_t i = count, end = end_of_reach(&shrinker->tree, count); i != end; i++) {
        if (reference_in(&nodes[i], nodes[count].part) != SIZE_MAX && nodes[i].value >= first) {
            nodes[i].value =
                nodes[i].value < vertices ? labels[nodes[i].value] : nodes[i].value - merged;
        }
    }
    nodes[count].value -= merged;
    size_t edge_count = count_node(&shrinker->tree, loop, graph->count);
    nodes[edge_count].value -= edge_count != 0 && edge_count != count ? (long long)span.count : 0;
    /* What else is counted by vertex loses the first that went. */
    uint32_t gone = 0;
    while (gone < vertices && parents[gone] == gone) {
        gone++;
    }
    shrinker->cut =
        (struct cut){count, {gone - (size_t)first, (size_t)merged}, gone - (size_t)first};
}

static bool offer_contraction(struct shrinker *shrinker, size_t index, size_t length) {
    const struct node *node = &shrinker->tree.nodes[index];
    const struct graph_rules *rules = node->part->graph;
    const size_t ways = !rules ? 0 : rules->no_child ? PRUNING_COUNT : 1;
    for (size_t way = 0; way < ways && length <= (size_t)node->value; way++) {
        struct span span;
        if (shrink_piece(shrinker, (size_t)node->value, length, &span)) {
            const size_t count = count_node(&shrinker->tree, index, rules->vertices);
            if (count != 0 && rules->no_child) {
                prune(shrinker, index, count, span, (enum pruning)way);
            } else if (count != 0) {
                contract(shrinker, index, count, span);
            }
            return true;
        }
    }
    return false;
}

bool offer_cuts(struct shrinker *shrinker, bool takes_cases) {
    const struct syntax_tree *tree = &shrinker->tree;
    size_t *sizes = must_take(&shrinker->arena, tree->count, sizeof *sizes);
    size_t count = 0;
    size_t longest = 0;
    for (size_t i = 0; i < tree->count; i++) {
        sizes[count] = i;
        count += tree->nodes[i].part->is_size || tree->nodes[i].part->graph;
        longest = larger(longest, cuttable(&tree->nodes[i]));
    }
    for (size_t length = coarsest_piece(longest + 1); length != 0; length /= 2) {
        for (size_t i = 0; i < count; i++) {
            const struct part *part = tree->nodes[sizes[i]].part;
            if ((part->counts_cases || part->counts_words || part->has_sizes) == takes_cases &&
                (offer_span(shrinker, sizes[i], length) ||
                 offer_contraction(shrinker, sizes[i], length))) {
                return true;
            }
        }
    }
    return false;
}
