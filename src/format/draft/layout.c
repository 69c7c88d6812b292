#include "format/draft/layout.h"

#include "format/parse/description.h"
#include "text/text_lines.h"

static bool is_alphanumeric(char letter) {
    return is_digit(letter) || is_latin(letter);
}

bool is_mentioned(const char *prose, struct text word) {
    for (const char *at = prose; at && word.length != 0 && (at = strchr(at, *word.bytes)); at++) {
        if (strncmp(at, word.bytes, word.length) == 0 && !is_alphanumeric(at[word.length]) &&
            (at == prose || !is_alphanumeric(at[-1]))) {
            return true;
        }
    }
    return false;
}

size_t amount_at(const struct cursor *cursor, struct amount amount) {
    long long value = amount.factor;
    for (size_t i = 0; i < amount.count; i++) {
        const struct sample_word *word =
            &cursor->starts[amount.numbers[i].piece]->words[amount.numbers[i].column];
        value = is_whole(word) && word->value >= 0
                    ? (amount.is_sum && i != 0 ? plus : times)(value, word->value)
                    : LLONG_MAX;
    }
    value = plus(value, amount.extra);
    return value >= 0 && value <= LONGEST_INPUT ? (size_t)value : SIZE_MAX;
}

size_t lines_left(const struct input_layout *layout, const struct cursor *cursor) {
    const size_t end = cursor->sample->count - (layout->frame == FRAME_CLOSED);
    return end > cursor->at ? end - cursor->at : 0;
}

static bool has_own_list(const struct sample_line *line, size_t width) {
    return line->count >= width && is_whole(&line->words[width - 1]) &&
           line->words[width - 1].value == (long long)(line->count - width);
}

static bool are_commands(const struct sample_line *lines, size_t count) {
    const struct sample_line *kinds[MOST_COMMANDS];
    size_t kind_count = 0;
    for (const struct sample_line *line = lines; line != lines + count; line++) {
        const struct sample_word *word = line->words;
        size_t i = 0;
        while (i < kind_count && !same_text(kinds[i]->words->text, word->text)) {
            i++;
        }
        if (i == MOST_COMMANDS || line->count == 0 || line->count > MOST_COLUMNS ||
            (i < kind_count && kinds[i]->count != line->count) ||
            (word->kind == KIND_NUMBER && word->text.length > 1)) {
            return false;
        }
        kinds[i] = line;
        kind_count += i == kind_count;
    }
    return true;
}

static bool fits(const struct piece *piece, const struct sample_line *line, size_t row,
                 size_t length) {
    if (line->gap && piece->form != FORM_LIST && piece->form != FORM_TEXT) {
        return piece->form == FORM_FREE_LIST && piece->width == 1 && !piece->last_word;
    }
    switch (piece->form) {
    case FORM_COLUMNS:
        return line->count == piece->width;
    case FORM_LIST:
        return line->count == length;
    case FORM_LETTERS:
        return line->count == 1 && line->words->text.length == length &&
               line->words->kind != KIND_FOREIGN;
    case FORM_OWN_LIST:
        return has_own_list(line, piece->width);
    case FORM_FREE_LIST:
        return line->count >= piece->width &&
               (piece->last_word
                    ? same_text(line->words[line->count - 1].text, text_of(piece->last_word))
                    : is_whole(line->words));
    case FORM_TRIANGLE:
        return line->count == row + 1;
    case FORM_BLANK:
        return line->count == 0;
    default:
        return line->count != 0 || piece->is_doubtful;
    }
}

bool follow_piece(const struct input_layout *layout, size_t number, struct cursor *cursor) {
    const struct piece *piece = &layout->pieces[number];
    const struct sample_line *lines = &cursor->sample->lines[cursor->at];
    const bool is_closed = piece->closing_line != NULL;
    size_t rows = amount_at(cursor, piece->rows);
    const size_t length = amount_at(cursor, piece->length);
    const size_t spare = piece->form == FORM_BLANK ? cursor->sample->blanks_after : 0;
    cursor->starts[number] = lines;
    cursor->work++;
    while (is_closed && rows < lines_left(layout, cursor) &&
           !same_words(lines[rows].text, text_of(piece->closing_line))) {
        rows++, cursor->work++;
    }
    if (rows + is_closed > lines_left(layout, cursor) &&
        (layout->frame == FRAME_CLOSED || cursor->at >= cursor->sample->count + spare ||
         spare == 0)) {
        return false;
    }
    for (size_t row = 0; row < rows; row++, cursor->work++) {
        if (!fits(piece, &lines[row], row, length)) {
            return false;
        }
        if (cursor->visit) {
            cursor->visit(cursor->context, number, &lines[row]);
        }
    }
    cursor->at += rows + is_closed;
    return piece->form != FORM_COMMANDS || are_commands(lines, rows);
}

bool follow_layout(const struct input_layout *layout, struct cursor *cursor) {
    const size_t first = layout->frame == FRAME_COUNTED;
    size_t cases = layout->frame == FRAME_NONE ? 1 : SIZE_MAX;
    if (first != 0) {
        if (!follow_piece(layout, 0, cursor)) {
            return false;
        }
        cases = amount_at(cursor, (struct amount){.factor = 1, .count = 1});
    }
    size_t done = 0;
    for (; done < cases && lines_left(layout, cursor) != 0; done++) {
        const size_t start = cursor->at;
        if (done != 0 && layout->has_blank_between &&
            cursor->sample->lines[cursor->at++].count != 0) {
            return false;
        }
        for (size_t i = first; i < layout->count; i++) {
            if (!follow_piece(layout, i, cursor)) {
                return false;
            }
        }
        const struct sample *sample = cursor->sample;
        if (cursor->at == start ||
            (layout->frame == FRAME_CLOSED &&
             same_words(sample->lines[start].text, sample->lines[sample->count - 1].text))) {
            return false;
        }
    }
    return lines_left(layout, cursor) == 0 && (layout->frame > FRAME_COUNTED || done == cases);
}
