#include "view/story_code.h"

#include "base/sizes.h"
#include "memory/must.h"
#include "text/display.h"

enum { MOST_DIGITS = 9, LONGEST_NUMBER = 10 };

/* Returns the end of what it has put. */
static char *put_number(char *at, uint64_t number) {
    for (; number >= 0x80; number >>= 7) {
        *at++ = (char)(number | 0x80);
    }
    *at++ = (char)number;
    return at;
}

static void write_number(struct writer *out, uint64_t number) {
    const char *end = put_number(must_exist(writer_reserve(out, LONGEST_NUMBER)), number);
    out->length = (size_t)(end - out->buffer);
}

static uint64_t difference(uint64_t from, uint64_t to) {
    return to >= from ? 2 * (to - from) : 2 * (from - to) - 1;
}

/* Captions differ mostly in their numbers, so the words of each kind are stored only once. */
static void split_text(const char *text, struct writer *pattern, struct writer *numbers) {
    while (*text != '\0') {
        const size_t digits =
            *text < '1' || *text > '9' ? 0 : smaller(strspn(text, "0123456789"), MOST_DIGITS);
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

static void write_texts(struct writer *out, const struct scene *scene,
                        struct string_set *patterns) {
    struct arena scratch = {0};
    SCOPED(writer) pattern = {0};
    SCOPED(writer) numbers = {0};
    write_number(out, scene->texts.count);
    for (size_t i = 0; i < scene->texts.count; i++) {
        pattern.length = numbers.length = 0;
        split_text(harmless(&scratch, text_of(scene->texts.items[i])), &pattern, &numbers);
        write_number(out, string_set_add(patterns, must_text(&pattern).bytes));
        write_text(out, must_text(&numbers));
        arena_release(&scratch);
    }
}

static void write_cells(struct writer *out, const struct scene *scene) {
    SCOPED(arena) arena = {0};
    const size_t styles = scene->style_count;
    uint32_t *ranks = must_take(&arena, scene->texts.count * styles, sizeof *ranks);
    uint32_t known = 0;
    char *at = must_exist(writer_reserve(out, scene->cell_count * LONGEST_NUMBER));
    for (const struct look *look = scene->looks, *end = look + scene->cell_count; look < end;
         look++) {
        uint32_t *rank = &ranks[look->text * styles + look->style];
        if (*rank != 0) {
            at = put_number(at, *rank);
        } else {
            *rank = ++known;
            at = put_number(put_number(put_number(at, 0), look->style), look->text);
        }
    }
    out->length = (size_t)(at - out->buffer);
}

static bool same_look(struct look one, struct look other) {
    return one.style == other.style && one.text == other.text;
}

static void write_change(struct writer *out, struct change last, struct change next) {
    const bool has_new_look = !same_look(last.before, next.before);
    const bool has_new_text = last.before.text != next.before.text;
    write_number(out, 2 * difference(last.cell, next.cell) + has_new_look);
    if (has_new_look) {
        write_number(out, 2U * next.before.style + has_new_text);
    }
    if (has_new_text) {
        write_number(out, difference(last.before.text, next.before.text));
    }
}

/* To undo a frame, only each cell's first change in it counts. `is_due` starts and ends all false.
 */
static void write_changes(struct writer *out, const struct change *changes, size_t count,
                          bool *is_due, struct change *last) {
    size_t cells = 0;
    for (size_t i = 0; i < count; i++) {
        cells += !is_due[changes[i].cell];
        is_due[changes[i].cell] = true;
    }
    write_number(out, cells);
    for (size_t i = 0; i < count; i++) {
        if (is_due[changes[i].cell]) {
            is_due[changes[i].cell] = false;
            write_change(out, *last, changes[i]);
            *last = changes[i];
        }
    }
}

static void write_frames(struct writer *out, const struct scene *scene) {
    SCOPED(arena) arena = {0};
    bool *is_due = must_take(&arena, scene->cell_count, sizeof *is_due);
    struct frame last = {0};
    struct change last_change = {0};
    write_number(out, scene->frame_count);
    for (size_t frame = 0; frame < scene->frame_count; last = scene->frames[frame++]) {
        const struct frame *next = &scene->frames[frame];
        write_number(out, difference(last.caption, next->caption));
        for (size_t panel = 0; panel < scene->panel_count; panel++) {
            write_number(out, difference(last.focuses[panel], next->focuses[panel]));
        }
        const size_t count = next->changes_end - last.changes_end;
        write_changes(out, count != 0 ? &scene->changes[last.changes_end] : NULL, count, is_due,
                      &last_change);
    }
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

/* Browsers need no padding. */
static void write_base64(struct writer *out, struct writer *bytes) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const size_t length = bytes->length;
    write_bytes(bytes, "\0", 2); /* to fill the last three */
    const uint8_t *from = (const uint8_t *)must_text(bytes).bytes;
    char *at = must_exist(writer_reserve(out, 4 * divided_up(length, 3)));
    for (size_t i = 0; i < length; i += 3) {
        const uint32_t bits = (uint32_t)(from[i] << 16 | from[i + 1] << 8 | from[i + 2]);
        *at++ = DIGITS[bits >> 18];
        *at++ = DIGITS[bits >> 12 & 63];
        *at++ = DIGITS[bits >> 6 & 63];
        *at++ = DIGITS[bits & 63];
    }
    out->length += divided_up(4 * length, 3);
}

void write_story_code(struct writer *out, const struct scene *scene, struct string_set *patterns) {
    SCOPED(writer) bytes = {0};
    write_texts(&bytes, scene, patterns);
    write_cells(&bytes, scene);
    write_frames(&bytes, scene);
    write_strokes(&bytes, scene);
    write_base64(out, &bytes);
}
