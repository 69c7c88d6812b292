/* Makes a binary tree smaller. Some vertices give their place to a child or to nothing, or one
 * becomes the root. What is then out of reach goes, and the rest close up their labels. */
#include "format/shrink/shrinker.h"
#include "memory/must.h"

/* They are numbered from 1 here, and 0 is a missing child. */
struct vertex {
    struct node *line; /* its label and its two children follow */
    long long label;   /* the new one, if it is kept */
    bool is_cut;
    bool is_child;
    bool is_kept;
};

static size_t replacement(const struct vertex *vertices, size_t at, long long shift,
                          enum pruning pruning) {
    while (vertices[at].is_cut) {
        at = pruning == KEEP_NEITHER ? 0 : (size_t)(vertices[at].line[2 + pruning].value + shift);
    }
    return at;
}

void prune(struct shrinker *shrinker, size_t loop, size_t count, struct span lines,
           enum pruning pruning) {
    struct node *nodes = shrinker->tree.nodes;
    const struct graph_rules *rules = nodes[loop].part->graph;
    const long long shift = rules->is_from_zero;
    const size_t total = (size_t)nodes[loop].value;
    struct vertex *vertices = must_take(&shrinker->arena, total + 1, sizeof *vertices);
    size_t *kept = must_take(&shrinker->arena, total + 1, sizeof *kept);
    size_t root = 0;
    for (size_t line = loop + 1, seen = 0; line != nodes[loop].end;
         line = nodes[line].end, seen++) {
        const size_t at = (size_t)(nodes[line + 1].value + shift);
        vertices[at].line = &nodes[line];
        vertices[at].is_cut = pruning != MAKE_ROOT && seen - lines.first < lines.count;
        vertices[nodes[line + 2].value + shift].is_child = true;
        vertices[nodes[line + 3].value + shift].is_child = true;
        root = pruning == MAKE_ROOT && seen == lines.first ? at : root;
    }
    for (size_t at = 1; root == 0 && at <= total; at++) {
        root = vertices[at].is_child ? 0 : at;
    }
    kept[0] = root = replacement(vertices, root, shift, pruning);
    size_t kept_count = root != 0;
    for (size_t i = 0; i < kept_count; i++) {
        vertices[kept[i]].is_kept = true;
        for (struct node *child = vertices[kept[i]].line + 2; child != vertices[kept[i]].line + 4;
             child++) {
            kept[kept_count] =
                replacement(vertices, (size_t)(child->value + shift), shift, pruning);
            child->value = (long long)kept[kept_count] - shift;
            kept_count += kept[kept_count] != 0;
        }
    }
    long long labels = rules->is_rooted;
    for (size_t at = 1; at <= total; at++) {
        vertices[at].label = !vertices[at].is_kept            ? 0
                             : rules->is_rooted && at == root ? 1
                                                              : ++labels;
        vertices[at].line->is_dropped = !vertices[at].is_kept;
    }
    for (size_t i = 0; i < kept_count; i++) {
        for (struct node *end = vertices[kept[i]].line + 1; end != vertices[kept[i]].line + 4;
             end++) {
            end->value = vertices[end->value + shift].label - shift;
        }
    }
    nodes[count].value -= (long long)(total - kept_count);
    shrinker->cut = (struct cut){count, {kept_count, total - kept_count}, kept_count};
}
