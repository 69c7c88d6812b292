/* Fills the {{gaps}} of page/page.html. */
#include "memory/must.h"
#include "text/assets.h"
#include "text/display.h"
#include "text/language.h"
#include "text/text_lines.h"
#include "view/markup.h"
#include "view/palette.h"
#include "view/story_code.h"

#include <assert.h>
#include <jansson.h>
#include <stdlib.h>

/* Each after those that it imports. */
static const char *const SCRIPTS[] = {
    "page_story.js", "page_plan.js",     "page_marks.js",  "page_dots.js",  "page_paint.js",
    "page_panel.js", "page_overview.js", "page_legend.js", "page_stage.js", "page_player.js"};

static const struct {
    const char *gap;
    const char *phrase;
} WORDS[] = {
    {"first", N_("First step")},
    {"back", N_("Step back")},
    {"play", N_("Play")},
    {"pause", N_("Pause")},
    {"forward", N_("Step forward")},
    {"last", N_("Last step")},
    {"step", N_("Current step")},
    {"speed", N_("Steps a second")},
    {"zoom-in", N_("Zoom in")},
    {"zoom-out", N_("Zoom out")},
    {"follow", N_("Follow the action")},
    {"theme", N_("Light or dark")},
    {"legend", N_("Legend")},
    {"nothing", N_("(nothing is printed)")},
    {"overview", N_("The whole")},
    {"focus", N_("where this step takes place")},
    {"in-view", N_("the part in view")},
    {"ring", N_("The row is a ring: its two ends meet.")},
    {"keys", N_("Keys: left and right arrows step (ten at once with Shift), Space plays, Home and "
                "End jump.")},
    {"no-script", N_("This page needs JavaScript to draw its picture.")},
};

struct page {
    struct writer *out;
    struct heading heading;
    const struct scene *scene;
    struct string_set *patterns; /* of the story's code, which comes before the scene */
};

static json_t *json_of_text(const char *text) {
    SCOPED(arena) arena = {0};
    return json_string(harmless(&arena, text_of(text ? text : "")));
}

static json_t *json_of_labels(const char *const *labels, size_t count) {
    json_t *json = labels ? json_array() : json_null();
    for (size_t i = 0; labels && i < count; i++) {
        json_array_append_new(json, json_of_text(labels[i]));
    }
    return json;
}

static json_t *json_of_panel(const struct panel *panel) {
    static const char *const LAYOUTS[] = {[LAYOUT_GRID] = "grid",
                                          [LAYOUT_STRIP] = "strip",
                                          [LAYOUT_RING] = "ring",
                                          [LAYOUT_TABLE] = "table"};
    return json_pack("{s:o, s:s, s:i, s:i, s:i, s:o, s:o, s:b, s:b}", "label",
                     json_of_text(panel->label), "layout", LAYOUTS[panel->layout], "rows",
                     (int)panel->rows, "columns", (int)panel->columns, "firstCell",
                     (int)panel->first_cell, "rowLabels",
                     json_of_labels(panel->row_labels, panel->rows), "columnLabels",
                     json_of_labels(panel->column_labels, panel->columns), "isNumbered",
                     panel->is_numbered, "rowsCountUpward", panel->rows_count_upward);
}

static json_t *json_of_shade(struct shade shade) {
    return json_pack("{s:s, s:s, s:s}", "fill", shade.fill, "ink", shade.ink, "line", shade.line);
}

static json_t *json_of_style(const struct style *style) {
    const struct paint *paint = paint_of(style);
    return json_pack("{s:o, s:o, s:b, s:b, s:b, s:b, s:b, s:o, s:o}", "glyph",
                     json_of_text(pictured_glyph(style)), "legend",
                     json_of_text(style->legend ? tr(style->legend) : NULL), "isRound",
                     style->is_round, "isPointing", style->is_pointing, "isTrail", is_trail(style),
                     "isBold", is_set_bold(style), "hasEdge", has_edge(style), "light",
                     json_of_shade(paint->light), "dark", json_of_shade(paint->dark));
}

static json_t *json_of_scene(const struct scene *scene, const struct string_set *patterns) {
    static const struct style FLOOR = {.colour = COLOUR_FLOOR};
    json_t *styles = json_array();
    for (size_t i = 0; i < scene->style_count; i++) {
        json_array_append_new(styles, json_of_style(&scene->styles[i]));
    }
    json_t *panels = json_array();
    for (size_t i = 0; i < scene->panel_count; i++) {
        json_array_append_new(panels, json_of_panel(&scene->panels[i]));
    }
    json_t *texts = json_array();
    for (size_t i = 0; i < patterns->count; i++) {
        json_array_append_new(texts, json_string(patterns->items[i]));
    }
    return json_pack("{s:o, s:o, s:o, s:o}", "styles", styles, "floor", json_of_style(&FLOOR),
                     "panels", panels, "patterns", texts);
}

/* With no "<" in it, nothing can end the element that holds it. */
static void write_scene(const struct page *page) {
    SCOPED(arena) arena = {0};
    json_t *json = json_of_scene(page->scene, page->patterns);
    char *text = must_exist(json_dumps(json, JSON_COMPACT));
    write_text(page->out, must_replace(&arena, text_of(text), "<", "\\u003C"));
    free(text);
    json_decref(json);
}

/* The modules become one, so their imports, each on a line of its own, are dropped. */
static void write_scripts(struct writer *out) {
    for (size_t i = 0; i < COUNT_OF(SCRIPTS); i++) {
        for (struct text rest = asset("%s", SCRIPTS[i]); rest.length != 0;) {
            const struct text line = take_line(&rest);
            if (!text_opens_with(line, "import ")) {
                write_format(out, "%.*s\n", (int)line.length, line.bytes);
            }
        }
    }
}

static void write_notes(const struct page *page) {
    for (size_t i = 0; i < page->scene->note_count; i++) {
        write_string(page->out, "<p>");
        write_escaped(page->out, page->scene->notes[i]);
        write_string(page->out, "</p>");
    }
}

static void write_answer(const struct page *page) {
    struct arena arena = {0};
    for (struct text rest = page->heading.answer.text; rest.length != 0;) {
        const struct text line = take_line(&rest);
        write_escaped(page->out, must_string(&arena, line));
        write_string(page->out, rest.length != 0 ? "\n" : "");
        arena_release(&arena);
    }
}

static bool is_gap(struct text gap, const char *name) {
    return same_text(gap, text_of(name));
}

static const char *text_for(const struct page *page, struct text gap) {
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (is_gap(gap, WORDS[i].gap)) {
            return tr(WORDS[i].phrase);
        }
    }
    if (is_gap(gap, "title")) {
        return page->heading.title;
    }
    if (is_gap(gap, "subtitle")) {
        return page->heading.subtitle;
    }
    if (is_gap(gap, "answer-label")) {
        return page->heading.answer.label;
    }
    if (is_gap(gap, "summary")) {
        return page->scene->summary;
    }
    assert(is_gap(gap, "language"));
    return language_code();
}

static void fill(const struct page *page, struct text gap) {
    if (is_gap(gap, "style")) {
        write_string(page->out, asset("page.css").bytes);
    } else if (is_gap(gap, "scripts")) {
        write_scripts(page->out);
    } else if (is_gap(gap, "answer")) {
        write_answer(page);
    } else if (is_gap(gap, "story")) {
        write_story_code(page->out, page->scene, page->patterns);
    } else if (is_gap(gap, "scene")) {
        write_scene(page);
    } else if (is_gap(gap, "notes")) {
        write_notes(page);
    } else {
        write_escaped(page->out, text_for(page, gap));
    }
}

void render_html(struct writer *out, struct heading heading, const struct scene *scene) {
    SCOPED(string_set) patterns = {0};
    const struct page page = {out, heading, scene, &patterns};
    const char *rest = asset("page.html").bytes;
    for (const char *open = strstr(rest, "{{"); open; open = strstr(rest, "{{")) {
        const struct text gap = {open + 2, strcspn(open + 2, "}")};
        write_bytes(out, rest, (size_t)(open - rest));
        fill(&page, gap);
        rest = gap.bytes + gap.length + 2;
    }
    write_string(out, rest);
}
