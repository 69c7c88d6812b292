#include "scene/frontier.h"

#include "grid/grid.h"
#include "memory/must.h"
#include "text/language.h"

enum { PROOF_PANEL };

uint32_t *unreached_costs(size_t count, struct arena *arena) {
    uint32_t *costs = must_take(arena, count, sizeof *costs);
    for (size_t i = 0; i < count; i++) {
        costs[i] = PURI_NEVER;
    }
    return costs;
}

struct timetable timetable_of(const uint32_t *times, size_t count, size_t last_time,
                              struct arena *arena) {
    struct timetable table = {unreached_costs(last_time + 1, arena),
                              must_take(arena, count, sizeof *table.next)};
    for (uint32_t i = 0; i < count; i++) {
        if (times[i] <= last_time) {
            table.next[i] = table.first[times[i]];
            table.first[times[i]] = i;
        }
    }
    return table;
}

static puri_cell cell_within(const struct panel *panel, size_t index) {
    return cell_of(index / panel->columns, index % panel->columns);
}

static const char *cost_words(struct scene *scene, const struct frontiers *frontiers,
                              uint32_t cost) {
    return cost == 0 ? frontiers->no_cost : must_format(&scene->arena, frontiers->cost, cost);
}

void draw_frontiers(struct scene *scene, const struct frontiers *frontiers) {
    const struct panel *panel = &scene->panels[PROOF_PANEL];
    const size_t cells = panel->rows * panel->columns;
    const uint32_t last = frontiers->costs[frontiers->goal];
    const struct timetable table = timetable_of(frontiers->costs, cells, last, &scene->arena);
    const struct look *unreached = must_copy(&scene->arena, scene->looks, cells, sizeof *unreached);
    bool has_begun = false;
    for (uint32_t cost = 0; cost <= last; cost++) {
        for (uint32_t i = cost == 0 ? PURI_NEVER : table.first[cost - 1]; i != PURI_NEVER;
             i = table.next[i]) {
            scene_restyle(scene, PROOF_PANEL, cell_within(panel, i),
                          frontiers->passed_styles[unreached[i].style]);
        }
        const struct look look = scene_look(scene, frontiers->style, "%u", cost);
        size_t count = 0;
        for (uint32_t i = table.first[cost]; i != PURI_NEVER; i = table.next[i], count++) {
            scene_set(scene, PROOF_PANEL, i, look);
        }
        if (count != 0) {
            scene_focus(scene, PROOF_PANEL, cell_within(panel, table.first[cost]));
            has_begun = true;
        }
        if (has_begun && cost < last && scene_is_due(cost + 1, last + 1)) {
            scene_frame(scene, count != 0 ? frontiers->caption : tr("%s. Nothing new is in reach."),
                        cost_words(scene, frontiers, cost), count, frontiers->target);
        }
    }
    const puri_cell goal = cell_within(panel, frontiers->goal);
    scene_put_text(scene, PROOF_PANEL, goal, frontiers->goal_style, "G%u", last);
    scene_focus(scene, PROOF_PANEL, goal);
    scene_frame(scene, frontiers->goal_caption, cost_words(scene, frontiers, last),
                frontiers->target);
    scene_note(scene, "%s", frontiers->note);
    scene->proof_panels = 1;
    scene->proof_frames = scene->frame_count;
}
