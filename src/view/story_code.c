#include "view/story_code.h"

#include "base/sizes.h"
#include "memory/must.h"
#include "text/display.h"
#include "view/moment.h"

#include <stdlib.h>

enum { MOST_DIGITS = 9 };

static void write_number(struct writer *out, uint64_t number) {
    for (; number >= 0x80; number >>= 7) {
        write_char(out, (char)(number | 0x80));
    }
    write_char(out, (char)number);
}

static uint64_t difference(uint64_t from, uint64_t to) {
    return to >= from ? 2 * (to - from) : 2 * (from - to) - 1;
}

/* Captions differ mostly in their numbers, so the words of each kind are stored only once. */
static void split_text(const char *text, struct writer *pattern, struct writer *numbers) {
    while (*text != '\0') {
        const size_t digits = *text == '0' ? 0 : smaller(strspn(text, "0123456789"), MOST_DIGITS);
        if (digits == 0) {
            write_char(pattern, *text++);
            continue;
        }
        uint64_t number = 0;
        for (size_t i = 0; i < digits; i++) {
            number = 10 * number + (uint64_t)(*text++ - '0');
        }
        write_number(numbers, number);
        write_char(pattern, '\n');
    }
    write_char(pattern, '\0');
}

static json_t *write_texts(struct writer *out, const struct scene *scene) {
    struct string_set patterns = {0};
    struct arena scratch = {0};
    write_number(out, scene->texts.count);
    for (size_t i = 0; i < scene->texts.count; i++) {
        struct writer pattern = {0};
        struct writer numbers = {0};
        split_text(harmless(&scratch, text_of(scene->texts.items[i])), &pattern, &numbers);
        write_number(out, string_set_add(&patterns, must_text(&pattern).bytes));
        write_bytes(out, must_text(&numbers).bytes, numbers.length);
        writer_release(&pattern);
        writer_release(&numbers);
        arena_release(&scratch);
    }
    json_t *list = json_array();
    for (size_t i = 0; i < patterns.count; i++) {
        json_array_append_new(list, json_string(patterns.items[i]));
    }
    string_set_release(&patterns);
    return list;
}

static int compare_numbers(uint32_t one, uint32_t other) {
    return (one > other) - (one < other);
}

/* Sorted so, a look is seldom new and the cells are close together. */
static int compare_changes(const void *first, const void *second) {
    const struct change *one = first;
    const struct change *other = second;
    int order = compare_numbers(one->look.style, other->look.style);
    order = order != 0 ? order : compare_numbers(one->look.text, other->look.text);
    return order != 0 ? order : compare_numbers(one->cell, other->cell);
}

static bool same_look(struct look one, struct look other) {
    return one.style == other.style && one.text == other.text;
}

/* The cells that look different since the frame before, each once. Brings `written` up to date. */
static size_t gather_changes(const struct moment *moment, struct look *written,
                             struct change *changes) {
    const struct scene *scene = moment->scene;
    const bool is_first = moment->frame == 0;
    const size_t start = is_first ? 0 : scene->frames[moment->frame - 1].changes_end;
    const size_t end = is_first ? scene->cell_count : scene->frames[moment->frame].changes_end;
    size_t count = 0;
    for (size_t i = start; i < end; i++) {
        const uint32_t cell = is_first ? (uint32_t)i : scene->changes[i].cell;
        if (!same_look(written[cell], moment->looks[cell])) {
            written[cell] = moment->looks[cell];
            changes[count++] = (struct change){cell, written[cell]};
        }
    }
    qsort(changes, count, sizeof *changes, compare_changes);
    return count;
}

static void write_change(struct writer *out, struct change last, struct change next) {
    const bool has_new_look = !same_look(last.look, next.look);
    const bool has_new_text = last.look.text != next.look.text;
    write_number(out, 2 * difference(last.cell, next.cell) + has_new_look);
    if (has_new_look) {
        write_number(out, 2 * next.look.style + has_new_text);
    }
    if (has_new_text) {
        write_number(out, difference(last.look.text, next.look.text));
    }
}

static void write_frames(struct writer *out, const struct scene *scene) {
    struct arena arena = {0};
    struct moment moment = moment_at(scene, 0, &arena);
    struct look *written = must_take(&arena, scene->cell_count, sizeof *written);
    struct change *changes = must_take(&arena, scene->cell_count, sizeof *changes);
    struct frame last_frame = {0};
    struct change last_change = {0};
    write_number(out, scene->frame_count);
    for (size_t frame = 0; frame < scene->frame_count; last_frame = scene->frames[frame++]) {
        moment_advance(&moment, frame);
        const size_t count = gather_changes(&moment, written, changes);
        write_number(out, difference(last_frame.caption, scene->frames[frame].caption));
        write_number(out, difference(last_frame.focus, scene->frames[frame].focus));
        write_number(out, count);
        for (size_t i = 0; i < count; last_change = changes[i++]) {
            write_change(out, last_change, changes[i]);
        }
    }
    arena_release(&arena);
}

static uint64_t cell_number(const struct scene *scene, uint32_t panel, puri_cell cell) {
    return scene->panels[panel].first_cell + cell.row * scene->panels[panel].columns + cell.column;
}

static void write_strokes(struct writer *out, const struct scene *scene) {
    struct stroke last = {.end_frame = UINT32_MAX};
    write_number(out, scene->stroke_count);
    for (size_t i = 0; i < scene->stroke_count; last = scene->strokes[i++]) {
        const struct stroke *next = &scene->strokes[i];
        const uint64_t last_end = cell_number(scene, last.panel, last.to);
        const uint64_t start = cell_number(scene, next->panel, next->from);
        const bool has_more = start != last_end || next->first_frame != last.first_frame ||
                              next->end_frame != last.end_frame || next->style != last.style ||
                              next->is_arrow != last.is_arrow;
        write_number(out,
                     2 * difference(start, cell_number(scene, next->panel, next->to)) + has_more);
        if (has_more) {
            write_number(out, difference(last_end, start));
            write_number(out, difference(last.first_frame, next->first_frame));
            write_number(out, (uint32_t)(next->end_frame + 1));
            write_number(out, 2 * next->style + next->is_arrow);
        }
    }
}

static json_t *json_of_bytes(struct text text) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    struct writer out = {0};
    uint32_t bits = 0;
    unsigned waiting = 0;
    for (size_t i = 0; i < text.length; i++) {
        bits = bits << 8 | (unsigned char)text.bytes[i];
        for (waiting += 8; waiting >= 6; waiting -= 6) {
            write_char(&out, DIGITS[bits >> (waiting - 6) & 63]);
        }
    }
    if (waiting != 0) { /* browsers need no padding */
        write_char(&out, DIGITS[bits << (6 - waiting) & 63]);
    }
    json_t *json = json_stringn(must_text(&out).bytes, out.length);
    writer_release(&out);
    return json;
}

json_t *story_code(const struct scene *scene) {
    struct writer out = {0};
    json_t *patterns = write_texts(&out, scene);
    write_frames(&out, scene);
    write_strokes(&out, scene);
    json_t *code =
        json_pack("{s:o, s:o}", "patterns", patterns, "bytes", json_of_bytes(must_text(&out)));
    writer_release(&out);
    return code;
}
