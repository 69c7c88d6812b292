/* Shows the fewest seconds for each count of emoticons, then the actions for the target, with the
 * screen and the clipboard after each. */
#include "base/sizes.h"
#include "grid/grid.h"
#include "memory/must.h"
#include "problems/emoticons/emoticons_rules.h"
#include "problems/tables.h"
#include "puri/emoticons.h"
#include "scene/frontier.h"
#include "text/language.h"

/* Up to this target, the emoticons are drawn one by one. */
enum { MOST_DRAWN = 24 };
/* Of the counts up to the target, the proof shows the last so many. */
enum { MOST_COUNTS = EMOTICONS_MOST };

enum {
    NOT_YET,
    ENTRY,
    UNREACHED,
    FRONTIER,
    GOAL_COST,
    CHANGED_ENTRY,
    KEPT,
    COPIED,
    PASTED,
    DELETED
};
enum { ACTION_COLUMN, SCREEN_COLUMN, CLIPBOARD_COLUMN, COLUMN_COUNT };

static const struct style STYLES[] = {
    [NOT_YET] = {"", .colour = COLOUR_NONE},
    [ENTRY] = {"", .colour = COLOUR_FLOOR},
    [UNREACHED] = {".", COLOUR_FLOOR, .legend = N_("not made yet")},
    [FRONTIER] = {"n", COLOUR_PURPLE, .legend = N_("first made in n seconds")},
    [GOAL_COST] = {"Gn", COLOUR_GREEN, .legend = N_("the goal, first reached at n")},
    [CHANGED_ENTRY] = {"", COLOUR_SKY, .legend = N_("what the action changes")},
    [KEPT] = {"o", COLOUR_YELLOW, N_("emoticon"), .is_round = true},
    [COPIED] = {"c", COLOUR_BLUE, N_("just copied"), .is_round = true},
    [PASTED] = {"+", COLOUR_ORANGE, N_("just pasted"), .is_round = true},
    [DELETED] = {"x", COLOUR_GREY, .legend = N_("just deleted")},
};

static const char *const ACTION_NAMES[] = {[PURI_EMOTICONS_COPY] = N_("copy"),
                                           [PURI_EMOTICONS_PASTE] = N_("paste"),
                                           [PURI_EMOTICONS_DELETE] = N_("delete")};

static void give_witness(const void *instance, struct witness_sink *sink) {
    puri_emoticons_witness *witness = NULL;
    must_succeed(puri_emoticons_explain(*(const size_t *)instance, &witness, NULL));
    sink_list(sink, "steps");
    for (size_t i = 0; i < witness->seconds; i++) {
        const puri_emoticons_step step = witness->steps[i];
        sink_pack(sink, NULL, "{s:s, s:i, s:i}", "action", ACTION_NAMES[step.action], "screen",
                  (int)step.screen, "clipboard", (int)step.clipboard);
    }
    sink_list_end(sink);
    puri_witness_free(witness);
}

/* For each count from 0. Counts are taken in order of time: from each comes one deletion, or a copy
 * and k - 1 pastes in k seconds. Deleting between pastes is no better than deleting after them.
 * A count that is more than `seconds` above the target cannot be deleted down to it in time. */
static const uint32_t *best_times(size_t target, size_t seconds, struct arena *arena) {
    const size_t most = target + seconds;
    uint32_t *times = unreached_costs(most + 1, arena);
    times[1] = 0;
    for (uint32_t time = 0; time < seconds; time++) {
        for (size_t count = 1; count <= most; count++) {
            if (times[count] != time) {
                continue;
            }
            times[count - 1] = (uint32_t)smaller(times[count - 1], time + 1);
            for (size_t k = 2; time + k <= seconds && count * k <= most; k++) {
                times[count * k] = (uint32_t)smaller(times[count * k], time + k);
            }
        }
    }
    return times;
}

static void add_counts(struct scene *scene, size_t first, size_t shown) {
    const char **counts = scene_labels(scene, "%zu", first, shown);
    const char *const unit = tr("seconds");
    const size_t panel = scene_add_panel(
        scene,
        (struct panel){tr("Fewest seconds for each count"), 1, shown, LAYOUT_STRIP,
                       must_copy(&scene->arena, &unit, 1, sizeof unit), .column_labels = counts});
    for (size_t i = 0; i < shown; i++) {
        scene_put(scene, panel, cell_of(0, i), UNREACHED);
    }
}

/* Both panels have a row for the start and one for each second. */
struct panels {
    size_t table;
    size_t screens;
    bool has_screens;
};

static struct panels add_panels(struct scene *scene, size_t target, size_t seconds) {
    const char **times = scene_labels(scene, tr("%zu s"), 0, seconds + 1);
    const char *const headings[] = {tr("action"), tr("screen"), tr("clipboard")};
    struct panel table = {tr("Actions"), seconds + 1, COLUMN_COUNT, LAYOUT_TABLE,
                          .row_labels = times};
    table.column_labels = must_copy(&scene->arena, headings, COLUMN_COUNT, sizeof *headings);
    struct panels panels = {scene_add_panel(scene, table), .has_screens = target <= MOST_DRAWN};
    if (panels.has_screens) {
        panels.screens =
            scene_add_panel(scene, (struct panel){tr("The screen"), seconds + 1, target,
                                                  .row_labels = times, .is_numbered = true});
    }
    return panels;
}

static void draw_entries(struct scene *scene, size_t panel, size_t second,
                         puri_emoticons_step step) {
    const bool copies = step.action == PURI_EMOTICONS_COPY;
    scene_put_text(scene, panel, cell_of(second, ACTION_COLUMN), ENTRY, "%s",
                   second == 0 ? tr("at first") : tr(ACTION_NAMES[step.action]));
    scene_put_text(scene, panel, cell_of(second, SCREEN_COLUMN), copies ? ENTRY : CHANGED_ENTRY,
                   "%zu", step.screen);
    scene_put_text(scene, panel, cell_of(second, CLIPBOARD_COLUMN), copies ? CHANGED_ENTRY : ENTRY,
                   "%zu", step.clipboard);
    scene_focus(scene, panel, cell_of(second, SCREEN_COLUMN));
}

static void draw_screen(struct scene *scene, size_t panel, size_t second,
                        puri_emoticons_step step) {
    const size_t pasted = step.action == PURI_EMOTICONS_PASTE ? step.clipboard : 0;
    const unsigned older = step.action == PURI_EMOTICONS_COPY ? COPIED : KEPT;
    for (size_t i = 0; i < step.screen; i++) {
        scene_put(scene, panel, cell_of(second, i), i + pasted < step.screen ? older : PASTED);
    }
    if (step.action == PURI_EMOTICONS_DELETE) {
        scene_put(scene, panel, cell_of(second, step.screen), DELETED);
    }
    scene_focus(scene, panel, cell_of(second, 0));
}

static void draw_step(struct scene *scene, struct panels panels, size_t second,
                      puri_emoticons_step step) {
    draw_entries(scene, panels.table, second, step);
    if (panels.has_screens) {
        draw_screen(scene, panels.screens, second, step);
    }
    if (second == 0) {
        scene_frame(scene, "%s", tr("One emoticon is on the screen, and the clipboard is empty."));
    } else if (step.action == PURI_EMOTICONS_COPY) {
        scene_frame(scene, tr("Second %zu: copy. The clipboard now holds %zu."), second,
                    step.clipboard);
    } else if (step.action == PURI_EMOTICONS_PASTE) {
        scene_frame(scene, tr("Second %zu: paste %zu. The screen now shows %zu."), second,
                    step.clipboard, step.screen);
    } else {
        scene_frame(scene, tr("Second %zu: delete one. The screen now shows %zu."), second,
                    step.screen);
    }
}

static void draw(const void *instance, size_t picture, struct scene *scene) {
    (void)picture;
    static const puri_emoticons_step START = {PURI_EMOTICONS_PASTE, .screen = 1, .clipboard = 0};
    const size_t target = *(const size_t *)instance;
    puri_emoticons_witness *witness = NULL;
    must_succeed(puri_emoticons_explain(target, &witness, NULL));
    if (witness->seconds == 0) {
        scene_summary(scene, "%s", tr("The screen shows the target from the start."));
    } else {
        scene_summary(scene, tr("The fewest seconds for a target of %zu: %zu."), target,
                      witness->seconds);
    }
    scene_use_styles(scene, STYLES, COUNT_OF(STYLES));
    const size_t shown = smaller(target, MOST_COUNTS);
    const size_t first = target + 1 - shown;
    add_counts(scene, first, shown);
    const struct panels panels = add_panels(scene, target, witness->seconds);
    draw_step(scene, panels, 0, START);
    draw_frontiers(
        scene,
        &(struct frontiers){
            .costs = best_times(target, witness->seconds, &scene->arena) + first,
            .goal = shown - 1,
            .style = FRONTIER,
            .goal_style = GOAL_COST,
            .passed_styles = (const unsigned[]){[UNREACHED] = ENTRY},
            .cost = tr("Seconds: %u"),
            .no_cost = tr("Seconds: 0"),
            .caption = tr("%s. Counts newly made: %zu, and not %zu."),
            .goal_caption = tr("%s. The target, %zu, is made for the first time."),
            .target = target,
            .note = tr(
                "Under each count are the fewest seconds that make it, so no plan is quicker.")});
    for (size_t second = 1; second <= witness->seconds; second++) {
        draw_step(scene, panels, second, witness->steps[second - 1]);
    }
    puri_witness_free(witness);
}

const struct picture_hooks emoticons_picture = {give_witness, .draw = draw};
