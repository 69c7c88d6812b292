#include "scene/scene.h"

#include "base/sizes.h"
#include "grid/grid.h"
#include "memory/must.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

/* In bytes. The longest caption, which quotes an error, takes about half of it. */
enum { LONGEST_TEXT = 2048 };

void scene_use_styles(struct scene *scene, const struct style *styles, size_t count) {
    scene->styles = styles;
    scene->style_count = count;
    string_set_add(&scene->texts, "");
}

size_t scene_add_panel(struct scene *scene, struct panel panel) {
    assert(scene->panel_count < SCENE_MOST_PANELS && scene->frame_count == 0);
    panel.first_cell = scene->cell_count;
    scene->cell_count += panel.rows * panel.columns;
    struct look *looks = must_take(&scene->arena, scene->cell_count, sizeof *looks);
    if (scene->looks) {
        memcpy(looks, scene->looks, panel.first_cell * sizeof *looks);
    }
    scene->looks = looks;
    scene->panels[scene->panel_count] = panel;
    return scene->panel_count++;
}

const char **scene_labels(struct scene *scene, const char *format, size_t first, size_t count) {
    const char **labels = must_take(&scene->arena, count, sizeof *labels);
    for (size_t i = 0; i < count; i++) {
        labels[i] = must_format(&scene->arena, format, first + i);
    }
    return labels;
}

static uint32_t cell_number(const struct scene *scene, size_t panel, puri_cell cell) {
    const struct panel *holder = &scene->panels[panel];
    assert(panel < scene->panel_count && cell.row < holder->rows && cell.column < holder->columns);
    return (uint32_t)(holder->first_cell + cell.row * holder->columns + cell.column);
}

VPRINTF_LIKE(2)
static uint32_t text_index(struct scene *scene, const char *format, va_list arguments) {
    char text[LONGEST_TEXT];
    vsnprintf(text, sizeof text, format, arguments);
    return string_set_add(&scene->texts, text);
}

static struct look look_of(unsigned style, uint32_t text) {
    assert(style <= 0xFF && text <= 0xFFFFFF);
    return (struct look){style & 0xFF, text & 0xFFFFFF};
}

static void change(struct scene *scene, uint32_t cell, struct look look) {
    assert(look.style < scene->style_count);
    struct look *now = &scene->looks[cell];
    if (scene->frame_count != 0 && (now->style != look.style || now->text != look.text)) {
        scene->changes = must_grow(scene->changes, scene->change_count, sizeof *scene->changes);
        scene->changes[scene->change_count++] = (struct change){cell, *now};
    }
    *now = look;
}

void scene_put(struct scene *scene, size_t panel, puri_cell cell, unsigned style) {
    change(scene, cell_number(scene, panel, cell), look_of(style, 0));
}

void scene_put_text(struct scene *scene, size_t panel, puri_cell cell, unsigned style,
                    const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    struct look look = look_of(style, text_index(scene, format, arguments));
    va_end(arguments);
    change(scene, cell_number(scene, panel, cell), look);
}

void scene_restyle(struct scene *scene, size_t panel, puri_cell cell, unsigned style) {
    uint32_t number = cell_number(scene, panel, cell);
    change(scene, number, look_of(style, scene->looks[number].text));
}

struct look scene_look(struct scene *scene, unsigned style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    struct look look = look_of(style, text_index(scene, format, arguments));
    va_end(arguments);
    return look;
}

void scene_set(struct scene *scene, size_t panel, size_t index, struct look look) {
    change(scene, (uint32_t)(scene->panels[panel].first_cell + index), look);
}

size_t scene_add_grid(struct scene *scene, const char *label, const puri_grid *grid,
                      const char *alphabet) {
    struct look of_letter[UINT8_MAX + 1] = {{0}};
    for (unsigned style = 0; alphabet[style] != '\0'; style++) {
        of_letter[(uint8_t)alphabet[style]] = look_of(style, 0);
    }
    const size_t panel = scene_add_panel(
        scene, (struct panel){label, grid->rows, grid->columns, .is_numbered = true});
    struct look *look = scene->looks + scene->panels[panel].first_cell;
    for (size_t row = 0; row < grid->rows; row++) {
        const char *letters = grid_row(grid, row);
        for (size_t column = 0; column < grid->columns; column++) {
            *look++ = of_letter[(uint8_t)letters[column]];
        }
    }
    return panel;
}

static bool lies_between(uint32_t first, uint32_t middle, uint32_t last) {
    return (first < middle && middle < last) || (first > middle && middle > last);
}

static bool carries_on(const struct stroke *last, const struct stroke *next) {
    if (last->is_arrow || next->is_arrow || last->panel != next->panel ||
        last->style != next->style || last->first_frame != next->first_frame ||
        last->end_frame != next->end_frame || !same_cell(last->to, next->from)) {
        return false;
    }
    puri_cell from = last->from;
    puri_cell joint = last->to;
    puri_cell to = next->to;
    return (from.row == joint.row && joint.row == to.row &&
            lies_between(from.column, joint.column, to.column)) ||
           (from.column == joint.column && joint.column == to.column &&
            lies_between(from.row, joint.row, to.row));
}

static size_t add_stroke(struct scene *scene, struct stroke stroke) {
    stroke.first_frame = (uint32_t)scene->frame_count;
    stroke.end_frame = UINT32_MAX;
    if (scene->stroke_count != 0 && carries_on(&scene->strokes[scene->stroke_count - 1], &stroke)) {
        scene->strokes[scene->stroke_count - 1].to = stroke.to;
        return scene->stroke_count - 1;
    }
    scene->strokes = must_grow(scene->strokes, scene->stroke_count, sizeof *scene->strokes);
    scene->strokes[scene->stroke_count] = stroke;
    return scene->stroke_count++;
}

size_t scene_line(struct scene *scene, size_t panel, puri_cell from, puri_cell to, unsigned style) {
    return add_stroke(scene, (struct stroke){(uint32_t)panel, from, to, style, .is_arrow = false});
}

size_t scene_arrow(struct scene *scene, size_t panel, puri_cell from, puri_cell to,
                   unsigned style) {
    return add_stroke(scene, (struct stroke){(uint32_t)panel, from, to, style, .is_arrow = true});
}

void scene_erase(struct scene *scene, size_t stroke) {
    scene->strokes[stroke].end_frame = (uint32_t)scene->frame_count;
}

void scene_focus(struct scene *scene, size_t panel, puri_cell cell) {
    const struct panel *holder = &scene->panels[panel];
    for (size_t i = 0; i < scene->panel_count; i++) {
        if (scene->panels[i].rows == holder->rows && scene->panels[i].columns == holder->columns) {
            scene->focuses[i] = cell_number(scene, panel, cell) - (uint32_t)holder->first_cell;
        }
    }
}

void scene_frame(struct scene *scene, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    struct frame frame = {text_index(scene, format, arguments), .changes_end = scene->change_count};
    va_end(arguments);
    memcpy(frame.focuses, scene->focuses, sizeof frame.focuses);
    if (!scene->is_still_kept) {
        scene->still = scene->frame_count;
    }
    scene->frames = must_grow(scene->frames, scene->frame_count, sizeof *scene->frames);
    scene->frames[scene->frame_count++] = frame;
}

bool scene_is_due(size_t step, size_t steps) {
    return step >= steps || step % divided_up(steps, SCENE_PACED_FRAMES) == 0;
}

void scene_keep_still(struct scene *scene) {
    scene->still = scene->frame_count - 1;
    scene->is_still_kept = true;
}

void scene_summary(struct scene *scene, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    scene->summary = must_vformat(&scene->arena, format, arguments);
    va_end(arguments);
}

void scene_note(struct scene *scene, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    scene->notes = must_grow(scene->notes, scene->note_count, sizeof *scene->notes);
    scene->notes[scene->note_count++] = must_vformat(&scene->arena, format, arguments);
    va_end(arguments);
}

void scene_release(struct scene *scene) {
    arena_release(&scene->arena);
    free(scene->changes);
    free(scene->strokes);
    free(scene->frames);
    free(scene->notes);
    string_set_release(&scene->texts);
    *scene = (struct scene){0};
}
