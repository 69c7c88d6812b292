#include "view/terminal_view.h"

#include "base/sizes.h"
#include "memory/must.h"
#include "os/terminal.h"
#include "text/language.h"
#include "text/text_lines.h"
#include "view/terminal_panel.h"

enum {
    NARROWEST_PROSE = 36,
    WIDEST_PROSE = 100,
    FULL_PANEL_LINES = 50,
    SHORT_PANEL_LINES = 20,
    MOST_CAPTIONS = 60,
    MOST_SHORT_CAPTIONS = 9,
    MOST_FRAME_LINES = 240
};

static const char GAP[] = "    ";
static const char DIVIDER[] = "  |  ";

/* A scene on its way to the terminal. */
struct story {
    const struct scene *scene;
    struct screen screen;
    struct lines lines;
    bool has_skipped;
    bool omits_proof;
};

static struct story story_for(FILE *stream, const struct scene *scene, size_t panel_lines,
                              struct arena *arena) {
    struct screen screen = {arena, terminal_columns(stream), panel_lines,
                            .has_colour = terminal_wants_colour(stream)};
    return (struct story){scene, screen, .lines = {.arena = arena}};
}

static size_t prose_width(const struct story *story) {
    return smaller(story->screen.columns, WIDEST_PROSE);
}

static void say(struct story *story, const char *bullet, const char *paragraph) {
    lines_add_wrapped(&story->lines, bullet, paragraph, prose_width(story));
}

static void leave_line(struct story *story) {
    if (story->lines.items[story->lines.count - 1][0] != '\0') {
        lines_add(&story->lines, text_of(""));
    }
}

static const char *caption(const struct scene *scene, size_t frame) {
    return scene->texts.items[scene->frames[frame].caption];
}

/* Panels stand side by side while they fit, but long rows keep a line to themselves. */
static struct lines picture(struct story *story, const struct moment *moment) {
    struct lines above = {.arena = story->screen.arena};
    struct lines shelf = above;
    bool is_shelf_open = false;
    for (size_t i = story->omits_proof ? story->scene->proof_panels : 0;
         i < story->scene->panel_count; i++) {
        const struct lines panel = screen_panel(&story->screen, moment, i);
        const bool is_sociable = story->scene->panels[i].layout == LAYOUT_GRID ||
                                 story->scene->panels[i].layout == LAYOUT_TABLE;
        if (is_shelf_open && is_sociable &&
            shelf.width + strlen(GAP) + panel.width <= story->screen.columns) {
            shelf = lines_beside(&shelf, GAP, &panel);
            continue;
        }
        lines_append(&above, &shelf);
        if (shelf.count != 0 && story->scene->telling != TELL_FRAMES) {
            lines_add(&above, text_of(""));
        }
        shelf = panel;
        is_shelf_open = is_sociable;
    }
    lines_append(&above, &shelf);
    return above;
}

static void tell_still(struct story *story) {
    const struct moment still = moment_at(story->scene, story->scene->still, story->screen.arena);
    screen_measure(&story->screen, &still, still.frame);
    const struct lines lines = picture(story, &still);
    lines_append(&story->lines, &lines);
}

static const char *key_of(const struct style *style) {
    return style->glyph && style->glyph[0] != '\0' ? style->glyph : " ";
}

/* Without colour, a key is of use only if it can be seen and means one thing. */
static bool is_told_by_key(const struct story *story, const struct style *style) {
    size_t alike = 0;
    for (size_t i = 0; i < story->scene->style_count; i++) {
        const struct style *other = &story->scene->styles[i];
        alike += story->screen.is_style_shown[i] && other->legend &&
                 strcmp(other->legend, style->legend) != 0 &&
                 strcmp(key_of(other), key_of(style)) == 0;
    }
    return alike == 0 && strcmp(key_of(style), " ") != 0;
}

/* The entry that starts at style `*index`, which moves on to its last style. NULL if it has no key.
 */
static const char *legend_entry(const struct story *story, size_t *index) {
    const struct screen *screen = &story->screen;
    const struct style *style = NULL;
    const char *keys = "";
    for (;; ++*index) {
        style = &story->scene->styles[*index];
        if (style->legend && screen->is_style_shown[*index]) {
            const char *key =
                must_format(screen->arena, screen->has_colour ? " %s " : "%s ", key_of(style));
            if (screen->has_colour || (is_told_by_key(story, style) && !strstr(keys, key))) {
                keys = must_format(screen->arena, "%s%s", keys, screen_painted(screen, style, key));
            }
        }
        if (!shares_legend_with_next(story->scene, *index)) {
            break;
        }
    }
    return keys[0] == '\0' ? NULL
                           : must_format(screen->arena, "%s%s %s", keys,
                                         screen->has_colour ? "" : "=", tr(style->legend));
}

static void tell_legend(struct story *story) {
    const struct scene *scene = story->scene;
    const char *line = NULL;
    for (size_t i = 0; i < scene->style_count; i++) {
        const char *entry = legend_entry(story, &i);
        if (!entry) {
            continue;
        }
        const char *longer =
            line ? must_format(story->screen.arena, "%s   %s", line, entry) : entry;
        if (line && display_width(text_of(longer)) > prose_width(story)) {
            lines_add(&story->lines, text_of(line));
            longer = entry;
        }
        line = longer;
    }
    if (line) {
        lines_add(&story->lines, text_of(line));
    }
}

/* The frame to tell after `frame`, when only `most` can be: a long story loses its middle. */
static size_t next_frame(struct story *story, size_t frame, size_t most) {
    const size_t first = story->scene->proof_frames;
    const size_t count = story->scene->frame_count - first;
    const size_t ending = most / 3;
    if (count <= most + 1 || frame + 1 != first + most - ending) {
        return frame + 1;
    }
    say(story, "  ",
        must_format(story->screen.arena, tr("... %zu steps are left out ..."), count - most));
    story->has_skipped = true;
    return first + count - ending;
}

static void tell_captions(struct story *story, size_t most) {
    for (size_t frame = story->scene->proof_frames; frame < story->scene->frame_count;
         frame = next_frame(story, frame, most)) {
        say(story, "- ", caption(story->scene, frame));
    }
}

static void tell_frame(struct story *story, const struct moment *moment, size_t width) {
    struct lines lines = picture(story, moment);
    const char *text = caption(story->scene, moment->frame);
    lines.width = larger(width, lines.width);
    const size_t indent = lines.width + strlen(GAP);
    if (indent + NARROWEST_PROSE <= prose_width(story)) {
        struct lines words = {.arena = story->screen.arena};
        lines_add_wrapped(&words, "", text, prose_width(story) - indent);
        lines = lines_beside(&lines, GAP, &words);
    } else {
        say(story, "", text);
    }
    lines_append(&story->lines, &lines);
    leave_line(story);
}

static void tell_frames(struct story *story) {
    const struct scene *scene = story->scene;
    struct moment moment = moment_at(scene, scene->frame_count - 1, story->screen.arena);
    screen_measure(&story->screen, &moment, 0);
    const struct lines first = picture(story, &moment);
    const size_t most = larger(3, MOST_FRAME_LINES / (first.count + 1));
    for (size_t frame = scene->proof_frames; frame < scene->frame_count;
         frame = next_frame(story, frame, most)) {
        moment = moment_at(scene, frame, story->screen.arena);
        tell_frame(story, &moment, first.width + 1);
    }
}

static void tell_notes(struct story *story) {
    for (size_t i = story->omits_proof; i < story->scene->note_count; i++) {
        say(story, "", story->scene->notes[i]);
    }
}

static void tell_answer(struct story *story, struct answer answer) {
    const struct lines lines = answer_excerpt(answer, prose_width(story), story->screen.arena);
    if (lines.count == 1) {
        say(story, must_format(story->screen.arena, "%s ", answer.label), lines.items[0]);
    } else {
        say(story, "", answer.label);
        lines_append(&story->lines, &lines);
        leave_line(story);
    }
}

bool render_terminal(FILE *stream, struct answer answer, const struct scene *scene) {
    SCOPED(arena) arena = {0};
    const bool is_film = scene->telling == TELL_FRAMES;
    struct story story =
        story_for(stream, scene, is_film ? SHORT_PANEL_LINES : FULL_PANEL_LINES, &arena);
    tell_answer(&story, answer);
    say(&story, "", scene->summary);
    leave_line(&story);
    if (is_film) {
        tell_frames(&story);
    } else {
        tell_still(&story);
        leave_line(&story);
    }
    tell_legend(&story);
    if (scene->telling == TELL_CAPTIONS) {
        leave_line(&story);
        tell_captions(&story, MOST_CAPTIONS);
    }
    if (scene->note_count != 0) {
        leave_line(&story);
    }
    tell_notes(&story);
    print_lines(stream, &story.lines);
    return story.has_skipped || story.screen.has_cropped;
}

static struct lines split_lines(struct text text, struct arena *arena) {
    struct lines lines = {.arena = arena};
    while (text.length != 0) {
        lines_add(&lines, take_line(&text));
    }
    return lines;
}

/* Whether the proof would make the picture taller, not stand beside it. `story` is still empty. */
static bool is_proof_in_the_way(struct story story) {
    struct story bare = story;
    bare.omits_proof = true;
    tell_still(&story);
    tell_still(&bare);
    return story.lines.count > bare.lines.count;
}

static struct story short_story(FILE *stream, const struct scene *scene, size_t indent,
                                struct arena *arena) {
    struct story story = story_for(stream, scene, SHORT_PANEL_LINES, arena);
    story.screen.columns -= indent;
    story.omits_proof = scene->proof_frames != 0 && is_proof_in_the_way(story);
    say(&story, "", scene->summary);
    tell_still(&story);
    tell_legend(&story);
    if (scene->telling != TELL_STILL) {
        tell_captions(&story, MOST_SHORT_CAPTIONS);
    }
    tell_notes(&story);
    return story;
}

void render_beside(FILE *stream, struct text left, const struct scene *scene) {
    SCOPED(arena) arena = {0};
    struct lines lines = split_lines(left, &arena);
    const size_t indent = lines.width + strlen(DIVIDER);
    const struct story below = short_story(stream, scene, 0, &arena);
    const bool has_room = indent + NARROWEST_PROSE <= below.screen.columns;
    const struct story beside = has_room ? short_story(stream, scene, indent, &arena) : below;
    if (has_room && beside.screen.has_cropped == below.screen.has_cropped &&
        indent + beside.lines.width <= below.screen.columns) {
        lines = lines_beside(&lines, DIVIDER, &beside.lines);
    } else {
        lines_add(&lines, text_of(""));
        lines_append(&lines, &below.lines);
    }
    print_lines(stream, &lines);
}
